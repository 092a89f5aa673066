"""The verbs whose stem changes. Prefixed verbs follow their base."""

# A row has the infinitive, the past, the participle without "ge", and the third person's stem
# where it differs. A slash separates alternatives.
_TABLE = """
backen buk backen bäck; bergen barg borgen birg; bersten barst borsten birst; biegen bog bogen;
bieten bot boten; binden band bunden; bitten bat beten; blasen blies blasen bläs;
bleiben blieb blieben; bleichen blich blichen; braten briet braten brät; beißen biss bissen;
brechen brach brochen brich; brennen brannte brannt; bringen brachte bracht; denken dachte dacht;
dreschen drosch droschen drisch; dringen drang drungen; dürfen durfte durft darf;
essen aß gessen iss; fahren fuhr fahren fähr; fallen fiel fallen fäll; fangen fing fangen fäng;
fechten focht fochten ficht; finden fand funden; flechten flocht flochten flicht;
fliegen flog flogen; fliehen floh flohen; fließen floss flossen; fressen fraß fressen friss;
frieren fror froren; gären gor goren; geben gab geben gib; gehen ging gangen;
gelten galt/golt golten gilt; gießen goss gossen; gleichen glich glichen; gleiten glitt glitten;
glimmen glomm glommen; graben grub graben gräb; greifen griff griffen; haben hatte habt hat;
halten hielt halten hält; hängen hing hangen; hauen hieb hauen; heben hob/hub hoben;
heißen hieß heißen; helfen half/hulf holfen hilf; kennen kannte kannt; klimmen klomm klommen;
klingen klang klungen; kneifen kniff kniffen; kommen kam kommen; können konnte konnt kann;
kriechen kroch krochen; laden lud laden läd; lassen ließ lassen läss; laufen lief laufen läuf;
leiden litt litten; leihen lieh liehen; lesen las lesen lies; liegen lag legen; lügen log logen;
mahlen mahlte mahlen; meiden mied mieden; melken molk molken; messen maß messen miss;
mögen mochte mocht mag; müssen musste musst muss; nehmen nahm nommen nimm; nennen nannte nannt;
pfeifen pfiff pfiffen; preisen pries priesen; quellen quoll quollen quill; raten riet raten rät;
reiben rieb rieben; reißen riss rissen; reiten ritt ritten; rennen rannte rannt;
riechen roch rochen; ringen rang rungen; rinnen rann ronnen; rufen rief rufen;
salzen salzte salzen; saufen soff soffen säuf; saugen sog sogen; schaffen schuf schaffen;
schallen scholl schollen; scheiden schied schieden; scheinen schien schienen;
scheißen schiss schissen; schelten schalt scholten schilt; scheren schor schoren;
schieben schob schoben; schießen schoss schossen; schinden schund schunden;
schlafen schlief schlafen schläf; schlagen schlug schlagen schläg; schleichen schlich schlichen;
schleifen schliff schliffen; schleißen schliss schlissen; schließen schloss schlossen;
schlingen schlang schlungen; schmeißen schmiss schmissen; schmelzen schmolz schmolzen schmilz;
schneiden schnitt schnitten; schrecken schrak schrocken schrick; schreiben schrieb schrieben;
schreien schrie schrien/schrieen; schreiten schritt schritten; schweigen schwieg schwiegen;
schwellen schwoll schwollen schwill; schwimmen schwamm/schwomm schwommen;
schwinden schwand schwunden; schwingen schwang schwungen; schwören schwor/schwur schworen;
sehen sah sehen sieh; senden sandte sandt; sieden sott sotten; singen sang sungen;
sinken sank sunken; sinnen sann sonnen; sitzen saß sessen; spalten spaltete spalten;
speien spie spien; spinnen spann/sponn sponnen; sprechen sprach sprochen sprich;
sprießen spross sprossen; springen sprang sprungen; stechen stach stochen stich;
stecken stak steckt; stehen stand/stund standen; stehlen stahl stohlen stiehl;
steigen stieg stiegen; sterben starb/sturb storben stirb; stieben stob stoben;
stinken stank stunken; stoßen stieß stoßen stöß; streichen strich strichen;
streiten stritt stritten; tragen trug tragen träg; treffen traf troffen triff;
treiben trieb trieben; treten trat treten tritt; trinken trank trunken; trügen trog trogen;
tun tat tan; wachsen wuchs wachsen wächs; wägen wog wogen; waschen wusch waschen wäsch;
weben wob woben; weichen wich wichen; weisen wies wiesen; wenden wandte wandt;
werben warb/wurb worben wirb; werden wurde/ward worden wird; werfen warf/wurf worfen wirf;
wiegen wog wogen; winden wand wunden; winken winkte wunken; wissen wusste wusst weiß;
wollen wollte wollt will; wringen wrang wrungen; zeihen zieh ziehen; ziehen zog zogen;
zwingen zwang zwungen
"""
# These have no base of their own, so the participle is whole.
_PREFIXED = """
befehlen befahl/befohl befohlen befiehl; beginnen begann/begonn begonnen; bewegen bewog bewogen;
empfehlen empfahl/empfohl empfohlen empfiehl; erlöschen erlosch erloschen erlisch;
gebären gebar geboren gebier; gedeihen gedieh gediehen; gelingen gelang gelungen;
genesen genas genesen; genießen genoss genossen; geschehen geschah geschehen geschieh;
gewinnen gewann/gewonn gewonnen; misslingen misslang misslungen;
verderben verdarb/verdurb verdorben verdirb; verdrießen verdross verdrossen;
vergessen vergaß vergessen vergiss; verlieren verlor verloren
"""


def _rows(table: str) -> dict[str, tuple[list[str], list[str], list[str]]]:
    rows = (row.split() for row in table.split(";"))
    return {
        infinitive.replace("ß", "ss"): (
            past.split("/"),
            participle.split("/"),
            third[0].split("/") if third else [],
        )
        for infinitive, past, participle, *third in rows
    }


WITHOUT_GE = frozenset(_rows(_PREFIXED))
# This maps an infinitive, with ss for ß, to its past stems, participles and third-person stems.
STRONG_VERBS = _rows(_TABLE) | _rows(_PREFIXED)
