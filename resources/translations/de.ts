<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name></name>
    <message>
        <source> (line {lines})</source>
        <translation> (Zeile {lines})</translation>
    </message>
    <message>
        <source> (lines {lines} and {n:,} more)</source>
        <translation> (Zeilen {lines} und {n:,} weitere)</translation>
    </message>
    <message>
        <source> (lines {lines})</source>
        <translation> (Zeilen {lines})</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>% go to everyone</source>
        <translation>% gehen an alle</translation>
    </message>
    <message>
        <source>&amp;Annotate</source>
        <translation>A&amp;nnotieren</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Team</source>
        <translation>&amp;Team</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>(blind)</source>
        <translation>(blind)</translation>
    </message>
    <message>
        <source>(model: {label})</source>
        <translation>(Modell: {label})</translation>
    </message>
    <message>
        <source>({n:,} new)</source>
        <translation>({n:,} neu)</translation>
    </message>
    <message>
        <source>* stands for any letters, and ? for one. “Regen*” finds words that begin with Regen, and “ins * Wasser” has one word between the two.</source>
        <translation>* steht für beliebig viele Buchstaben, ? für genau einen. „Regen*“ findet Wörter, die mit Regen beginnen; bei „ins * Wasser“ steht ein Wort dazwischen.</translation>
    </message>
    <message>
        <source>00,000 selected</source>
        <translation>00.000 ausgewählt</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% von</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-Intervall</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95% bis</translation>
    </message>
    <message>
        <source>A BiLSTM with attention on COLF-VID 1.0, split 70/15/15 within each idiom (Table 1).</source>
        <translation>Ein BiLSTM mit Attention auf COLF-VID 1.0, je Idiom 70/15/15 aufgeteilt (Tabelle 1).</translation>
    </message>
    <message>
        <source>A Hugging Face model&apos;s name, or its folder.</source>
        <translation>Der Name eines Modells von Hugging Face oder sein Ordner.</translation>
    </message>
    <message>
        <source>A category is your own name for a kind of use, and counts as one of the four labels. One that is offered for a single idiom is a sense. To merge two, give them the same name.</source>
        <translation>Mit einer Kategorie benennen Sie selbst eine Gebrauchsweise; sie zählt als eines der vier Labels. Gilt sie nur für ein Idiom, ist sie eine seiner Bedeutungen. Um zwei Kategorien zusammenzuführen, geben Sie ihnen denselben Namen.</translation>
    </message>
    <message>
        <source>A category or field has no name. Give it one.</source>
        <translation>Eine Kategorie oder ein Feld hat keinen Namen. Geben Sie einen an.</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>Einfachauswahl</translation>
    </message>
    <message>
        <source>A clear majority is more than half of the people, on an instance without a flag.</source>
        <translation>Eine Mehrheit ist klar, wenn mehr als die Hälfte der Personen übereinstimmt und der Beleg nicht vorgemerkt ist.</translation>
    </message>
    <message>
        <source>A click on a figure opens its instances.</source>
        <translation>Ein Klick auf eine Zahl öffnet die zugehörigen Belege.</translation>
    </message>
    <message>
        <source>A copy of {name}</source>
        <translation>Eine Kopie von {name}</translation>
    </message>
    <message>
        <source>A dash means undefined: no instance has two such labels, or they are all the same.</source>
        <translation>Ein Strich heißt „nicht definiert“: Kein Beleg hat zwei solche Labels, oder alle Labels sind gleich.</translation>
    </message>
    <message>
        <source>A fastText .bin or .vec file, or a spaCy pipeline.</source>
        <translation>Eine fastText-Datei (.bin oder .vec) oder eine spaCy-Pipeline.</translation>
    </message>
    <message>
        <source>A field cannot be called “{name}”. Its name must not hold =, or be one of: {taken}.</source>
        <translation>Ein Feld kann nicht „{name}“ heißen. Sein Name darf kein = enthalten und keiner von diesen sein: {taken}.</translation>
    </message>
    <message>
        <source>A field is a further question for each instance. A required one is asked right after the label. To rename a value with its answers, type over it.</source>
        <translation>Ein Feld ist eine weitere Frage zu jedem Beleg. Ein Pflichtfeld wird gleich nach dem Label abgefragt. Um einen Wert samt Antworten umzubenennen, überschreiben Sie ihn.</translation>
    </message>
    <message>
        <source>A file in WN-LMF…</source>
        <translation>Eine Datei in WN-LMF…</translation>
    </message>
    <message>
        <source>A fine-tuned encoder, as in Pannach and Dönicke (2021). The usual one is a download of 1.1 GB, and needs 5 GB of memory and, without a GPU, hours.</source>
        <translation>Ein Encoder mit Fine-Tuning wie bei Pannach und Dönicke (2021). Der übliche ist ein Download von 1,1 GB, braucht 5 GB Arbeitsspeicher und rechnet ohne GPU mehrere Stunden.</translation>
    </message>
    <message>
        <source>A folder for the files</source>
        <translation>Ein Ordner für die Dateien</translation>
    </message>
    <message>
        <source>A folder of text</source>
        <translation>Ein Ordner mit Texten</translation>
    </message>
    <message>
        <source>A label here settles the instance.</source>
        <translation>Wenn Sie hier ein Label vergeben, ist der Beleg entschieden.</translation>
    </message>
    <message>
        <source>A line ends each group. {keys} selects the group.</source>
        <translation>Eine Linie beendet jede Gruppe. {keys} wählt die Gruppe aus.</translation>
    </message>
    <message>
        <source>A long text is cut around the components. The authors&apos; code cuts off its end.</source>
        <translation>Ein langer Text wird um die Komponenten herum gekürzt. Der Originalcode schneidet sein Ende ab.</translation>
    </message>
    <message>
        <source>A model is the starter or descends from it.</source>
        <translation>Eines der Modelle ist das Startmodell oder baut darauf auf.</translation>
    </message>
    <message>
        <source>A model&apos;s prediction, accepted in bulk</source>
        <translation>Vom Modell übernommene Vorhersage</translation>
    </message>
    <message>
        <source>A modifier tells where, when, how or why.</source>
        <translation>Ein Modifikator gibt an, wo, wann, wie oder warum.</translation>
    </message>
    <message>
        <source>A new name goes to its {n} instance. To merge, give it another idiom&apos;s name.</source>
        <translation>Ein neuer Name gilt für {n} Beleg. Zum Zusammenführen geben Sie den Namen eines anderen Idioms an.</translation>
    </message>
    <message>
        <source>A new name goes to its {n} instances. To merge, give it another idiom&apos;s name.</source>
        <translation>Ein neuer Name gilt für {n} Belege. Zum Zusammenführen geben Sie den Namen eines anderen Idioms an.</translation>
    </message>
    <message>
        <source>A new one on today&apos;s labels takes {time}.</source>
        <translation>Ein neuer Lauf mit den aktuellen Labels dauert {time}.</translation>
    </message>
    <message>
        <source>A newer model takes over at the next instance.</source>
        <translation>Ab dem nächsten Beleg übernimmt ein neueres Modell.</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>A parser has worked out how the words depend on each other, and can be wrong. In brackets is its code for the first step from the idiom to this word.</source>
        <translation>Ein Parser hat automatisch bestimmt, wie die Wörter voneinander abhängen; er kann sich irren. In Klammern steht sein Kürzel für den ersten Schritt vom Idiom zu diesem Wort.</translation>
    </message>
    <message>
        <source>A person has checked the labels that came from a model</source>
        <translation>Ein Mensch hat die vom Modell übernommenen Labels geprüft</translation>
    </message>
    <message>
        <source>A predicate tells what something is or becomes.</source>
        <translation>Ein Prädikativ gibt an, was etwas ist oder wird.</translation>
    </message>
    <message>
        <source>A random word may be a mere article. Against a content word (a noun, verb or adjective), the MAT wins in {share:.1%} ({low:.1%} to {high:.1%}; n = {n:,}).</source>
        <translation>Ein zufälliges Wort kann auch bloß ein Artikel sein. Stärker als ein Inhaltswort (Nomen, Verb oder Adjektiv) wirkt das MAT in {share:.1%} der Fälle ({low:.1%} bis {high:.1%}; n = {n:,}).</translation>
    </message>
    <message>
        <source>A relative clause says more about a noun.</source>
        <translation>Ein Relativsatz bestimmt ein Nomen näher.</translation>
    </message>
    <message>
        <source>A run of {kind} was stopped.</source>
        <translation>Ein Lauf von {kind} wurde angehalten.</translation>
    </message>
    <message>
        <source>A run that would repeat another is left out.</source>
        <translation>Ein Lauf, der einen anderen wiederholen würde, entfällt.</translation>
    </message>
    <message>
        <source>A scheme has the lists “categories” and “fields”.</source>
        <translation>Ein Schema hat die Listen „categories“ und „fields“.</translation>
    </message>
    <message>
        <source>A scheme holds at most {n:,} categories or fields.</source>
        <translation>Ein Schema fasst höchstens {n:,} Kategorien oder Felder.</translation>
    </message>
    <message>
        <source>A small attention head on a frozen encoder. It retrains in seconds.</source>
        <translation>Ein kleiner Attention-Kopf auf einem eingefrorenen Encoder. Er ist in Sekunden neu trainiert.</translation>
    </message>
    <message>
        <source>A tag needs a name without a comma.</source>
        <translation>Ein Tag braucht einen Namen ohne Komma.</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>Freitext</translation>
    </message>
    <message>
        <source>A word such as “and”, or a comma, joins the two.</source>
        <translation>Ein Wort wie „und“ oder ein Komma verbindet die beiden.</translation>
    </message>
    <message>
        <source>A word such as “es” or “darauf” stands in for a clause.</source>
        <translation>Ein Wort wie „es“ oder „darauf“ steht stellvertretend für einen Nebensatz.</translation>
    </message>
    <message>
        <source>A word such as “that” or “because” opens the clause.</source>
        <translation>Ein Wort wie „dass“ oder „weil“ leitet den Nebensatz ein.</translation>
    </message>
    <message>
        <source>A wordnet</source>
        <translation>Ein Wortnetz</translation>
    </message>
    <message>
        <source>A workbook holds only {n:,} rows. Save this as .csv.</source>
        <translation>Eine Arbeitsmappe fasst nur {n:,} Zeilen. Speichern Sie als .csv.</translation>
    </message>
    <message>
        <source>A workbook&apos;s cell holds only {n:,} characters, and “{text}…” has more. Save this as .csv.</source>
        <translation>Eine Zelle einer Arbeitsmappe fasst nur {n:,} Zeichen, und „{text}…“ hat mehr. Speichern Sie als .csv.</translation>
    </message>
    <message>
        <source>About PIE Annotator</source>
        <translation>Über PIE Annotator</translation>
    </message>
    <message>
        <source>About {program}</source>
        <translation>Über {program}</translation>
    </message>
    <message>
        <source>Above each column stands what it was taken for. Change what is wrong.</source>
        <translation>Über jeder Spalte steht, wie sie erkannt wurde. Ändern Sie, was nicht stimmt.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Accept all {n:,}</source>
        <translation>Alle {n:,} übernehmen</translation>
    </message>
    <message>
        <source>Accept in bulk</source>
        <translation>Vorhersagen übernehmen</translation>
    </message>
    <message>
        <source>Accepted in bulk</source>
        <translation>Vom Modell übernommen</translation>
    </message>
    <message>
        <source>Accepted in bulk, so left as imported: {n:,}.</source>
        <translation>Vom Modell übernommen und daher wie importiert belassen: {n:,}.</translation>
    </message>
    <message>
        <source>Accepted in bulk: {n:,}.</source>
        <translation>Vom Modell übernommen: {n:,}.</translation>
    </message>
    <message>
        <source>Accepted {n} prediction. Undo takes them all back.</source>
        <translation>{n} Vorhersage übernommen. „Rückgängig“ nimmt sie zurück.</translation>
    </message>
    <message>
        <source>Accepted {n} predictions. Undo takes them all back.</source>
        <translation>{n} Vorhersagen übernommen. „Rückgängig“ nimmt alle zurück.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Accuracy</translation>
    </message>
    <message>
        <source>Adam&apos;s step size.</source>
        <translation>Die Schrittweite von Adam.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>tick</comment>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Add a category</source>
        <translation>Kategorie hinzufügen</translation>
    </message>
    <message>
        <source>Add a category or sense…</source>
        <translation>Kategorie oder Bedeutung hinzufügen…</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Add and label</source>
        <translation>Hinzufügen und vergeben</translation>
    </message>
    <message>
        <source>Add as categories</source>
        <translation>Als Kategorien übernehmen</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Add idioms</source>
        <translation>Idiome hinzufügen</translation>
    </message>
    <message>
        <source>Add idioms…</source>
        <translation>Idiome hinzufügen…</translation>
    </message>
    <message>
        <source>Add to dev</source>
        <translation>Neue Entwicklungsbelege</translation>
    </message>
    <message>
        <source>Add to test</source>
        <translation>Neue Testbelege</translation>
    </message>
    <message>
        <source>Add {n} idiom</source>
        <translation>{n} Idiom hinzufügen</translation>
    </message>
    <message>
        <source>Add {n} idioms</source>
        <translation>{n} Idiome hinzufügen</translation>
    </message>
    <message>
        <source>Add {n} instance</source>
        <translation>{n} Beleg hinzufügen</translation>
    </message>
    <message>
        <source>Add {n} instances</source>
        <translation>{n} Belege hinzufügen</translation>
    </message>
    <message>
        <source>Added although the project has the same words under another id: {n:,}.</source>
        <translation>Hinzugefügt, obwohl das Projekt denselben Wortlaut unter einer anderen ID hat: {n:,}.</translation>
    </message>
    <message>
        <source>Added the tag “{tag}”</source>
        <translation>Tag „{tag}“ hinzugefügt</translation>
    </message>
    <message>
        <source>Added {instances} from {files}.</source>
        <translation>Hinzugefügt: {instances} ({files}).</translation>
    </message>
    <message>
        <source>Added {instances}.</source>
        <translation>Hinzugefügt: {instances}.</translation>
    </message>
    <message>
        <source>Added {n} instance.</source>
        <translation>{n} Beleg hinzugefügt.</translation>
    </message>
    <message>
        <source>Added {n} instances.</source>
        <translation>{n} Belege hinzugefügt.</translation>
    </message>
    <message>
        <source>Adjudicate</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>Adjudicate the conflicts</source>
        <translation>Konflikte entscheiden</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Agreement by idiom</source>
        <translation>Übereinstimmung nach Idiom</translation>
    </message>
    <message>
        <source>Agreement with the model</source>
        <translation>Übereinstimmung mit dem Modell</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All corpora</source>
        <translation>Alle Korpora</translation>
    </message>
    <message>
        <source>All cross-checked</source>
        <translation>Alle mit Gegenprobe</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>All idioms</source>
        <translation>Alle Idiome</translation>
    </message>
    <message>
        <source>All instances</source>
        <translation>Alle Belege</translation>
    </message>
    <message>
        <source>All is removed but {names}, which is in use. Close your projects in all windows, and try again.</source>
        <translation>Alles ist entfernt bis auf {names}, das gerade benutzt wird. Schließen Sie Ihre Projekte in allen Fenstern, und versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>Alle Labels</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>All splits</source>
        <translation>Alle Teilkorpora</translation>
    </message>
    <message>
        <source>All that you ticked is here, and undamaged.</source>
        <translation>Alles Angehakte ist vorhanden und intakt.</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Already in the project: {instances}.</source>
        <translation>Schon im Projekt: {instances}.</translation>
    </message>
    <message>
        <source>Already in the project: {n:,}.</source>
        <translation>Schon im Projekt: {n:,}.</translation>
    </message>
    <message>
        <source>Also predict texts that seem to be in another language</source>
        <translation>Auch für Texte vorhersagen, die anderssprachig zu sein scheinen</translation>
    </message>
    <message>
        <source>Also search variants with related nouns</source>
        <translation>Auch Varianten mit verwandten Nomen suchen</translation>
    </message>
    <message>
        <source>Always the most frequent label: the score that any model has to beat.</source>
        <translation>Immer das häufigste Label: der Wert, den jedes Modell übertreffen muss.</translation>
    </message>
    <message>
        <source>An SVM and XLM-RoBERTa on the KONVENS 2021 shared task, with and without extra data (Tables 4 and 5).</source>
        <translation>Eine SVM und XLM-RoBERTa auf dem Shared Task der KONVENS 2021, mit und ohne Zusatzdaten (Tabellen 4 und 5).</translation>
    </message>
    <message>
        <source>An attribute says more about a noun.</source>
        <translation>Ein Attribut bestimmt ein Nomen näher.</translation>
    </message>
    <message>
        <source>An emptied label changes nothing</source>
        <translation>Ein gelöschtes Label ändert nichts</translation>
    </message>
    <message>
        <source>An encoder&apos;s folder</source>
        <translation>Ordner eines Encoders</translation>
    </message>
    <message>
        <source>An idiom is unseen if neither model has seen it.</source>
        <translation>Ein Idiom gilt als unbekannt, wenn keines der Modelle damit trainiert wurde.</translation>
    </message>
    <message>
        <source>An idiom, tag or column that this list was filtered by is gone, so it shows more rows than it did.</source>
        <translation>Ein Idiom, ein Tag oder eine Spalte, wonach diese Liste gefiltert war, gibt es nicht mehr. Sie zeigt daher mehr Zeilen als zuvor.</translation>
    </message>
    <message>
        <source>An instance cannot go to {n} people: name more annotators.</source>
        <translation>Ein Beleg kann nicht an {n} Personen gehen: Nennen Sie mehr Personen.</translation>
    </message>
    <message>
        <source>An instance stays with the label that was predicted before, and with its length then. The word classes are the parser&apos;s on both sides.</source>
        <translation>Jeder Beleg wird unter dem Label und der Länge gezählt, die er vor der Umformulierung hatte. Die Wortarten stammen in beiden Fällen vom Parser.</translation>
    </message>
    <message>
        <source>An instance with several values counts under each, so shares may add up to over 100%.</source>
        <translation>Ein Beleg mit mehreren Werten zählt bei jedem, die Anteile können also zusammen über 100 % ergeben.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>And {n} more remark of these kinds.</source>
        <translation>Und {n} weiterer Hinweis dieser Art.</translation>
    </message>
    <message>
        <source>And {n} more remarks of these kinds.</source>
        <translation>Und {n} weitere Hinweise dieser Art.</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Annotieren</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Annotators needed</source>
        <translation>Nötige Personen</translation>
    </message>
    <message>
        <source>Another name is another person: labels by {name} stay theirs, and changing one under the new name puts the two in conflict.</source>
        <translation>Ein anderer Name gilt als andere Person: Die Labels von {name} behalten diesen Namen, und wenn Sie eines unter dem neuen Namen ändern, entsteht ein Konflikt.</translation>
    </message>
    <message>
        <source>Another program has replaced {file}, so it was opened again.</source>
        <translation>Ein anderes Programm hat {file} ersetzt, daher wurde das Projekt neu geöffnet.</translation>
    </message>
    <message>
        <source>Another program is using the project. Try again when it is done.</source>
        <translation>Ein anderes Programm verwendet das Projekt. Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Answer the fields</source>
        <translation>Felder ausfüllen</translation>
    </message>
    <message>
        <source>Answers to fields by “{who}”: {n:,}.</source>
        <translation>Von „{who}“ ausgefüllte Felder: {n:,}.</translation>
    </message>
    <message>
        <source>Any corpus</source>
        <translation>Alle Korpora</translation>
    </message>
    <message>
        <source>Any idiom</source>
        <translation>Alle Idiome</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Alle Labels</translation>
    </message>
    <message>
        <source>Any prediction</source>
        <translation>Alle Vorhersagen</translation>
    </message>
    <message>
        <source>Any relation</source>
        <translation>Alle Relationen</translation>
    </message>
    <message>
        <source>Any split</source>
        <translation>Alle Teilkorpora</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Alle Tags</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Apple GPU (MPS)</source>
        <translation>Apple-GPU (MPS)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>As a list</source>
        <translation>Als Liste</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Als Tabelle</translation>
    </message>
    <message>
        <source>As fits the idiom</source>
        <translation>Passend zum Idiom</translation>
    </message>
    <message>
        <source>As imported</source>
        <translation>Wie importiert</translation>
    </message>
    <message>
        <source>As imported, with only the corrections changed</source>
        <translation>Wie importiert, nur mit den Korrekturen</translation>
    </message>
    <message>
        <source>As recognised</source>
        <translation>Wie erkannt</translation>
    </message>
    <message>
        <source>As the project; for an empty one, recognise it</source>
        <translation>Wie im Projekt; in einem leeren automatisch erkennen</translation>
    </message>
    <message>
        <source>As the rows or the file&apos;s name say: train, dev or test</source>
        <translation>Laut Zeilen oder Dateiname: train, dev oder test</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>As understood</source>
        <translation>So erkannt</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit Vorhersage</translation>
    </message>
    <message>
        <source>Assisted by a prediction</source>
        <translation>Mit sichtbarer Vorhersage</translation>
    </message>
    <message>
        <source>Assisted minus blind: {points:+.0f} points (95% interval {low:+.0f} to {high:+.0f}). {finding}</source>
        <translation>Mit Vorhersage minus blind: {points:+.0f} Prozentpunkte (95%-Intervall {low:+.0f} bis {high:+.0f}). {finding}</translation>
    </message>
    <message>
        <source>Assisted, left out</source>
        <translation>Mit Vorhersage, nicht gezählt</translation>
    </message>
    <message>
        <source>Assisted: with the model in use, and nobody&apos;s labels</source>
        <translation>Mit Vorhersagen des aktiven Modells, ohne fremde Labels</translation>
    </message>
    <message>
        <source>Assumed, for a dictionary&apos;s example</source>
        <translation>Angenommen, da Wörterbuchbeispiel</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Attention by sentence length</source>
        <translation>Attention nach Satzlänge</translation>
    </message>
    <message>
        <source>Attention study</source>
        <translation>Attention-Studie</translation>
    </message>
    <message>
        <source>Automatic retraining rests while your choice is in use.</source>
        <translation>Solange das von Ihnen gewählte Modell aktiv ist, wird nicht automatisch neu trainiert.</translation>
    </message>
    <message>
        <source>BIO tags</source>
        <translation>BIO-Tags</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Back to the proposal</source>
        <translation>Zurück zum Vorschlag</translation>
    </message>
    <message>
        <source>Background work</source>
        <translation>Hintergrundaufgaben</translation>
    </message>
    <message>
        <source>Background work has stopped.</source>
        <translation>Die Hintergrundaufgaben wurden abgebrochen.</translation>
    </message>
    <message>
        <source>Background work is paused.</source>
        <translation>Die Hintergrundaufgaben sind angehalten.</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Sicherung wird angelegt</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Vorher und nachher</translation>
    </message>
    <message>
        <source>Before and after the pronoun</source>
        <translation>Vor und nach dem Pronomen</translation>
    </message>
    <message>
        <source>Begin afresh</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Begin from it while there are under 1,000 labels</source>
        <translation>Darauf aufbauen, solange es weniger als 1.000 Labels gibt</translation>
    </message>
    <message>
        <source>Best device</source>
        <translation>Bestes Gerät</translation>
    </message>
    <message>
        <source>Best epoch</source>
        <translation>Beste Epoche</translation>
    </message>
    <message>
        <source>Better with many labels, but 2.2 GB and 3 times as slow</source>
        <translation>Besser bei vielen Labels, aber 2,2 GB und 3-mal so langsam</translation>
    </message>
    <message>
        <source>BiLSTM attention</source>
        <translation>BiLSTM-Attention</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Blind</translation>
    </message>
    <message>
        <source>Blind labels were given without a prediction or anyone else&apos;s label, and assisted ones with a prediction on screen. Open ones are the rest, as by a command. Rejected instances are not counted.</source>
        <translation>„Blind“ heißt: vergeben, ohne eine Vorhersage oder fremde Labels zu sehen. Bei „Mit Vorhersage“ war die Vorhersage sichtbar. „Offen“ sind alle übrigen Labels, etwa die über die Kommandozeile vergebenen. Verworfene Belege zählen nicht.</translation>
    </message>
    <message>
        <source>Blind mode</source>
        <translation>Blindmodus</translation>
    </message>
    <message>
        <source>Blind mode is on, so the model stays hidden until you have answered.</source>
        <translation>Der Blindmodus ist an: Die Vorhersage bleibt verborgen, bis Sie geantwortet haben.</translation>
    </message>
    <message>
        <source>Blind work, hand-outs and tables without labels show only the metadata that you tick here, since a column may give a label away.</source>
        <translation>Beim blinden Annotieren, in verteilten Dateien und in Tabellen ohne Labels sind nur die hier angehakten Metadaten zu sehen, denn eine Spalte kann das Label verraten.</translation>
    </message>
    <message>
        <source>Blind, answered again since</source>
        <translation>Blind, seither neu beantwortet</translation>
    </message>
    <message>
        <source>Blind, left out</source>
        <translation>Blind, nicht gezählt</translation>
    </message>
    <message>
        <source>Blind: no predictions, and nobody&apos;s labels</source>
        <translation>Blind: ohne Vorhersagen und ohne fremde Labels</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Both sets are empty. Give at least one of them a size.</source>
        <translation>Beide Teilkorpora sind leer. Geben Sie für mindestens eines eine Größe an.</translation>
    </message>
    <message>
        <source>Both: the two readings are meant at once, as in a pun.</source>
        <translation>Beides: Beide Lesarten sind zugleich gemeint, etwa in einem Wortspiel.</translation>
    </message>
    <message>
        <source>Building the files</source>
        <translation>Dateien werden erstellt</translation>
    </message>
    <message>
        <source>Bulk accept</source>
        <translation>Vorhersagen übernehmen</translation>
    </message>
    <message>
        <source>Bullet points</source>
        <translation>Aufzählung</translation>
    </message>
    <message>
        <source>But it overwrites sentences that were corrected here too: {n:,}.</source>
        <translation>Sie überschreibt aber Sätze, die auch hier korrigiert wurden: {n:,}.</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>By idiom: all labels</source>
        <translation>Nach Idiom: alle Labels</translation>
    </message>
    <message>
        <source>By idiom: assisted</source>
        <translation>Nach Idiom: mit Vorhersage</translation>
    </message>
    <message>
        <source>By idiom: blind</source>
        <translation>Nach Idiom: blind</translation>
    </message>
    <message>
        <source>By idiom: {question}</source>
        <translation>Nach Idiom: {question}</translation>
    </message>
    <message>
        <source>By pair</source>
        <translation>Nach Paar</translation>
    </message>
    <message>
        <source>By pair, assisted labels only</source>
        <translation>Nach Paar, nur Labels mit Vorhersage</translation>
    </message>
    <message>
        <source>By pair, blind labels only</source>
        <translation>Nach Paar, nur blind vergebene Labels</translation>
    </message>
    <message>
        <source>By pair: {question}</source>
        <translation>Nach Paar: {question}</translation>
    </message>
    <message>
        <source>C shows the context</source>
        <translation>C zeigt den Kontext</translation>
    </message>
    <message>
        <source>COLF-VID 1 to 3 are that corpus&apos;s three annotator columns.</source>
        <translation>COLF-VID 1 bis 3 sind die drei Annotationsspalten dieses Korpus.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel the background work</source>
        <translation>Hintergrundaufgaben abbrechen</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Kategorien</translation>
    </message>
    <message>
        <source>Categories and fields</source>
        <translation>Kategorien und Felder</translation>
    </message>
    <message>
        <source>Categories and fields…</source>
        <translation>Kategorien und Felder…</translation>
    </message>
    <message>
        <source>Categories and senses</source>
        <translation>Kategorien und Bedeutungen</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Change marking</source>
        <translation>Markierung ändern</translation>
    </message>
    <message>
        <source>Change the marked words or the idiom</source>
        <translation>Markierung oder Idiom ändern</translation>
    </message>
    <message>
        <source>Change the marked words or the idiom…</source>
        <translation>Markierung oder Idiom ändern…</translation>
    </message>
    <message>
        <source>Change to {language}</source>
        <translation>Auf {language} umstellen</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Changed to fit the format, as a token has white space or looks like markup: {instances}.</source>
        <translation>An das Format angepasst, da ein Token Leerraum enthält oder wie Markup aussieht: {instances}.</translation>
    </message>
    <message>
        <source>Changed {source_id} ({idiom}): {sentence}</source>
        <translation>Geändert: {source_id} ({idiom}): {sentence}</translation>
    </message>
    <message>
        <source>Changed, renamed, rewritten or marked by hand: {n:,}.</source>
        <translation>Geändert, umbenannt, umformuliert oder von Hand markiert: {n:,}.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Character offsets</source>
        <translation>Zeichenpositionen</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>verb</comment>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Check for damage</source>
        <translation>Auf Schäden prüfen</translation>
    </message>
    <message>
        <source>Check the network and the encoder&apos;s name.</source>
        <translation>Prüfen Sie das Netz und den Namen des Encoders.</translation>
    </message>
    <message>
        <source>Check the network and try again, or choose a wordnet file in WN-LMF.</source>
        <translation>Prüfen Sie das Netz und versuchen Sie es erneut, oder wählen Sie eine Wortnetz-Datei in WN-LMF.</translation>
    </message>
    <message>
        <source>Check the network and try again, or name a local copy.</source>
        <translation>Prüfen Sie das Netz und versuchen Sie es erneut, oder geben Sie eine lokale Kopie an.</translation>
    </message>
    <message>
        <source>Checking the model</source>
        <translation>Modell wird geprüft</translation>
    </message>
    <message>
        <source>Checking {name}</source>
        <translation>{name} wird geprüft</translation>
    </message>
    <message>
        <source>Choose a folder for the tables, the figures and the report</source>
        <translation>Ordner für die Tabellen, die Abbildungen und den Bericht wählen</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Choose the list&apos;s columns…</source>
        <translation>Spalten der Liste wählen…</translation>
    </message>
    <message>
        <source>Choose the name, format or language myself</source>
        <translation>Name, Format oder Sprache selbst wählen</translation>
    </message>
    <message>
        <source>Choose what “{value}” means, on the right.</source>
        <translation>Wählen Sie rechts, was „{value}“ bedeutet.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choosing the best epoch takes at least {least} labelled sentences, and there are {n}. Label more, or train without that option.</source>
        <translation>Um die beste Epoche zu wählen, sind mindestens {least} annotierte Sätze nötig; vorhanden sind {n}. Annotieren Sie mehr, oder trainieren Sie ohne diese Option.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clear the cache</source>
        <translation>Cache leeren</translation>
    </message>
    <message>
        <source>Clear the cache…</source>
        <translation>Cache leeren…</translation>
    </message>
    <message>
        <source>Click a figure to open its instances.

Idiomaticity is the figurative share of the labels, those accepted in bulk included.

A false negative is a literal instance that the model takes for something else, and a false positive is the reverse.</source>
        <translation>Ein Klick auf eine Zahl öffnet die zugehörigen Belege.

Die Idiomatizität ist der Anteil von „übertragen“ an allen Labels, auch den vom Modell übernommenen.

Falsch negativ ist ein wörtlicher Beleg, den das Modell nicht als wörtlich erkennt; falsch positiv ist der umgekehrte Fall.</translation>
    </message>
    <message>
        <source>Click a point to open its instances.</source>
        <translation>Ein Klick auf einen Punkt öffnet die zugehörigen Belege.</translation>
    </message>
    <message>
        <source>Click a row to edit it.</source>
        <translation>Klicken Sie eine Zeile an, um sie zu bearbeiten.</translation>
    </message>
    <message>
        <source>Click the idiom&apos;s words, or use the arrow keys and Space. Enter saves.</source>
        <translation>Klicken Sie die Wörter des Idioms an oder nutzen Sie Pfeiltasten und Leertaste. Die Eingabetaste speichert.</translation>
    </message>
    <message>
        <source>Click the words, or use the arrow keys and Space. Enter saves.</source>
        <translation>Klicken Sie die Wörter an oder nutzen Sie Pfeiltasten und Leertaste. Die Eingabetaste speichert.</translation>
    </message>
    <message>
        <source>Click to sort. Shift and a click add a further column to sort by.</source>
        <translation>Ein Klick sortiert. Mit Umschalt+Klick wird die Spalte zum nächsten Sortierkriterium.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close project</source>
        <translation>Projekt schließen</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa and Gwet&apos;s AC1, on what both labelled.</source>
        <translation>Cohens Kappa und Gwets AC1 für die Belege, die beide annotiert haben.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Colour all words by their effect</source>
        <translation>Alle Wörter nach ihrem Einfluss färben</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>Comparing sentences</source>
        <translation>Sätze werden verglichen</translation>
    </message>
    <message>
        <source>Comparing the sentences…</source>
        <translation>Die Sätze werden verglichen…</translation>
    </message>
    <message>
        <source>Comparing with the project</source>
        <translation>Abgleich mit dem Projekt</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Computed in {precision}.</source>
        <translation>Gerechnet in {precision}.</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>Konkordanz</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Confirm the label</source>
        <translation>Label bestätigen</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Confirmed as {label}</source>
        <translation>Als {label} bestätigt</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Confusion: {pair}</source>
        <translation>Konfusion: {pair}</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Copied the sentence.</source>
        <translation>Der Satz wurde kopiert.</translation>
    </message>
    <message>
        <source>Copied. Paste it into Word or Excel.</source>
        <translation>Kopiert. Sie können das jetzt in Word oder Excel einfügen.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>Details kopieren</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Wird kopiert</translation>
    </message>
    <message>
        <source>Corpora: {corpora}</source>
        <translation>Korpora: {corpora}</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>Correct the sentence</source>
        <translation>Satz korrigieren</translation>
    </message>
    <message>
        <source>Correct the sentence…</source>
        <translation>Satz korrigieren…</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>Corrected from: {text}</source>
        <translation>Vor der Korrektur: {text}</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>Could not download {name} ({cause}). {remedy} Import, labelling and export work without it.</source>
        <translation>{name} ließ sich nicht herunterladen ({cause}). {remedy} Importieren, annotieren und exportieren können Sie trotzdem.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>verb</comment>
        <translation>Zähle</translation>
    </message>
    <message>
        <source>Count COLF-VID&apos;s imported votes as three annotators</source>
        <translation>Die importierten Einzelurteile aus COLF-VID als drei Personen zählen</translation>
    </message>
    <message>
        <source>Count by idiom</source>
        <translation>Nach Idiom zählen</translation>
    </message>
    <message>
        <source>Count tokens from</source>
        <translation>Tokens zählen ab</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Wird gezählt</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Counting… If you cancel that, it begins again when you next open this tab.</source>
        <translation>Wird gezählt… Wenn Sie abbrechen, beginnt die Zählung neu, sobald Sie diesen Reiter wieder öffnen.</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Zählt als</translation>
    </message>
    <message>
        <source>Cross-checked by models trained on {labels}, {n} change ago.</source>
        <translation>Gegenprobe mit Modellen, die aus {labels} gelernt haben; seither {n} Änderung.</translation>
    </message>
    <message>
        <source>Cross-checked by models trained on {labels}, {n} changes ago.</source>
        <translation>Gegenprobe mit Modellen, die aus {labels} gelernt haben; seither {n} Änderungen.</translation>
    </message>
    <message>
        <source>Cross-checked by models trained on {labels}.</source>
        <translation>Gegenprobe mit Modellen, die aus {labels} gelernt haben.</translation>
    </message>
    <message>
        <source>Cross-checked on only {labels}, so the model often errs.</source>
        <translation>Gegenprobe mit nur {labels}: Das Modell irrt oft.</translation>
    </message>
    <message>
        <source>Cross-checking</source>
        <translation>Gegenprobe läuft</translation>
    </message>
    <message>
        <source>Cross-checking the labels in the background…</source>
        <translation>Im Hintergrund läuft die Gegenprobe der Labels…</translation>
    </message>
    <message>
        <source>Cue words</source>
        <translation>Signalwörter</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Data sheet: {title}</source>
        <translation>Datenblatt: {title}</translation>
    </message>
    <message>
        <source>Deal out</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete model {n}? This cannot be undone. Your labels stay.</source>
        <translation>Modell {n} löschen? Das lässt sich nicht rückgängig machen. Ihre Labels bleiben.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Details of the prediction</source>
        <translation>Details zur Vorhersage</translation>
    </message>
    <message>
        <source>Dev and test are labelled.
Go on with the queue “Most informative”.</source>
        <translation>Die Entwicklungs- und Testdaten sind annotiert.
Machen Sie mit der Auswahl „Lehrreichste zuerst“ weiter.</translation>
    </message>
    <message>
        <source>Dev and test, blind</source>
        <translation>Entwicklung und Test, blind</translation>
    </message>
    <message>
        <source>Dev or test was drawn at random from all idioms, and a draw stays as it is. Undo it, or split within each idiom.</source>
        <translation>Die Entwicklungs- oder Testdaten wurden zufällig aus allen Idiomen gezogen, und eine Ziehung bleibt bestehen. Machen Sie sie rückgängig, oder teilen Sie innerhalb jedes Idioms auf.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Differ</source>
        <translation>Ungleich</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Abweichungen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Does the model attend to a word, or to its role? This puts a pronoun in the place of each noun MAT&apos;s phrase, and predicts again. The corpus stays as it is.</source>
        <translation>Achtet das Modell auf ein Wort oder auf dessen Rolle im Satz? Wo das MAT ein Nomen ist, wird seine Phrase hier durch ein Pronomen ersetzt und das Modell erneut befragt. Das Korpus bleibt unverändert.</translation>
    </message>
    <message>
        <source>Done and left</source>
        <translation>Erledigt und offen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Download and train</source>
        <translation>Herunterladen und trainieren</translation>
    </message>
    <message>
        <source>Download {size}</source>
        <translation>{size} herunterladen</translation>
    </message>
    <message>
        <source>Downloading {name} ({size})</source>
        <translation>{name} wird heruntergeladen ({size})</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>Downloads and disk</source>
        <translation>Downloads und Speicher</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Draw dev and test</source>
        <translation>Entwicklungs- und Testdaten ziehen</translation>
    </message>
    <message>
        <source>Draw dev and test…</source>
        <translation>Entwicklungs- und Testdaten ziehen…</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Wird gezeichnet</translation>
    </message>
    <message>
        <source>Drawing the learning curve</source>
        <translation>Lernkurve wird berechnet</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>Drawn for {split}, so you answer without the model.</source>
        <translation>Dieser Beleg wurde für das Teilkorpus „{split}“ gezogen, daher antworten Sie ohne Vorhersage.</translation>
    </message>
    <message>
        <source>Draws the weights towards 0.</source>
        <translation>Zieht die Gewichte gegen 0.</translation>
    </message>
    <message>
        <source>Drop projects, or one model, without other files.</source>
        <translation>Ziehen Sie Projekte oder ein einzelnes Modell ohne andere Dateien hierher.</translation>
    </message>
    <message>
        <source>Each annotator&apos;s latest label for an instance counts once. Adjudications do not.</source>
        <translation>Je Person und Beleg zählt das zuletzt vergebene Label. Konfliktentscheidungen zählen nicht.</translation>
    </message>
    <message>
        <source>Each hit is one word, and names its instance. If it is a part of an idiom, name that (--idiom)</source>
        <translation>Jeder Treffer ist ein einzelnes Wort, nach dem der Beleg benannt wird. Ist es Teil eines Idioms, geben Sie dieses an (--idiom)</translation>
    </message>
    <message>
        <source>Each idiom 70/15/15</source>
        <translation>Jedes Idiom 70/15/15</translation>
    </message>
    <message>
        <source>Each is downloaded when it is first needed. To work offline, get them now.</source>
        <translation>Alles wird heruntergeladen, sobald es gebraucht wird. Wenn Sie offline arbeiten möchten, laden Sie es jetzt herunter.</translation>
    </message>
    <message>
        <source>Each label is saved with the name of whoever gave it.</source>
        <translation>Jedes Label wird mit dem Namen der Person gespeichert, die es vergeben hat.</translation>
    </message>
    <message>
        <source>Each layer&apos;s share of the rate above it.</source>
        <translation>Die Lernrate jeder Schicht als Anteil an der Lernrate der Schicht darüber.</translation>
    </message>
    <message>
        <source>Each line ends a sentence</source>
        <translation>Jede Zeile beendet einen Satz</translation>
    </message>
    <message>
        <source>Each sense has a button now.</source>
        <translation>Jede Bedeutung hat jetzt eine Schaltfläche.</translation>
    </message>
    <message>
        <source>Each system is trained once, so a gap of a point or two may be chance.</source>
        <translation>Jedes System wird einmal trainiert. Ein Abstand von ein, zwei Punkten kann daher Zufall sein.</translation>
    </message>
    <message>
        <source>Each word is hidden in turn, and the model is asked again. A word speaks for a label if the model is less sure of that label without it.</source>
        <translation>Die Wörter werden nacheinander verdeckt, und das Modell wird jeweils neu befragt. Ein Wort spricht für ein Label, wenn sich das Modell ohne das Wort bei diesem Label weniger sicher ist.</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>noun</comment>
        <translation>Bearbeitung</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Edit tags</source>
        <translation>Tags bearbeiten</translation>
    </message>
    <message>
        <source>Ehren, Kallmeyer and Lichte (2022)</source>
        <translation>Ehren, Kallmeyer und Lichte (2022)</translation>
    </message>
    <message>
        <source>Emptied, so the label by “{who}” is taken back</source>
        <translation>Gelöscht, daher wird das Label von „{who}“ zurückgenommen</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Encoder</translation>
    </message>
    <message>
        <source>Encoder folder</source>
        <translation>Encoder-Ordner</translation>
    </message>
    <message>
        <source>Encoding</source>
        <comment>of a text file</comment>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encoder rechnet</translation>
    </message>
    <message>
        <source>Encoding</source>
        <comment>of text</comment>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>End offset</source>
        <translation>Endposition</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Every instance here has a label. Check them under Review, or export the corpus.</source>
        <translation>Alle Belege hier haben ein Label. Sehen Sie sie unter „Prüfen“ durch, oder exportieren Sie das Korpus.</translation>
    </message>
    <message>
        <source>Every instance of this selection has been handed out before.</source>
        <translation>Alle gewählten Belege wurden schon verteilt.</translation>
    </message>
    <message>
        <source>Every instance outside dev and test has a label. Check them under Review.</source>
        <translation>Alle Belege außerhalb der Entwicklungs- und Testdaten haben ein Label. Sehen Sie sie unter „Prüfen“ durch.</translation>
    </message>
    <message>
        <source>Every labelled instance has its required answers.</source>
        <translation>Bei allen annotierten Belegen sind die Pflichtfelder ausgefüllt.</translation>
    </message>
    <message>
        <source>Everyone&apos;s labels and notes</source>
        <translation>Labels und Notizen aller Personen</translation>
    </message>
    <message>
        <source>Everyone&apos;s side by side, as a table</source>
        <translation>Labels aller Personen nebeneinander, als Tabelle</translation>
    </message>
    <message>
        <source>Everything is back, and nothing is in conflict. Export the corpus with its sheet.</source>
        <translation>Alles ist zurück, und es gibt keine Konflikte. Exportieren Sie das Korpus mit seinem Datenblatt.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Excel 97–2003 workbook</source>
        <translation>Excel-97–2003-Arbeitsmappe</translation>
    </message>
    <message>
        <source>Excel updates the formulas on opening the workbook. In LibreOffice, choose Data &gt; Calculate &gt; Recalculate Hard.</source>
        <translation>Excel berechnet die Formeln beim Öffnen der Arbeitsmappe neu. Wählen Sie in LibreOffice Daten &gt; Berechnen &gt; Unbedingte Neuberechnung.</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Experiments are running in the background.</source>
        <translation>Im Hintergrund laufen Experimente.</translation>
    </message>
    <message>
        <source>Experiments are running. Let them finish first, or cancel them.</source>
        <translation>Es laufen Experimente. Warten Sie ihr Ende ab, oder brechen Sie sie ab.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <comment>noun</comment>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export into a folder</source>
        <translation>In einen Ordner exportieren</translation>
    </message>
    <message>
        <source>Exported {instances} to {place}.</source>
        <translation>Exportiert: {instances} nach {place}.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Extra data</source>
        <translation>Zusatzdaten</translation>
    </message>
    <message>
        <source>False neg.</source>
        <translation>Falsch neg.</translation>
    </message>
    <message>
        <source>False pos.</source>
        <translation>Falsch pos.</translation>
    </message>
    <message>
        <source>Field to answer</source>
        <translation>Auszufüllendes Feld</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Figurative</source>
        <translation>Übertragen</translation>
    </message>
    <message>
        <source>Figurative F1</source>
        <translation>F1 übertragen</translation>
    </message>
    <message>
        <source>Figurative: the words are meant as the idiom.</source>
        <translation>Übertragen: Die Wörter sind idiomatisch gemeint.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Figures</source>
        <comment>numbers</comment>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Dateien und Ordner</translation>
    </message>
    <message>
        <source>Files handed out</source>
        <translation>Verteilte Dateien</translation>
    </message>
    <message>
        <source>Files to import</source>
        <translation>Zu importierende Dateien</translation>
    </message>
    <message>
        <source>Filled in by</source>
        <translation>Ausgefüllt von</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtern</translation>
    </message>
    <message>
        <source>Filter by</source>
        <translation>Filtern nach</translation>
    </message>
    <message>
        <source>Filter by category, field or metadata</source>
        <translation>Nach Kategorie, Feld oder Metadaten filtern</translation>
    </message>
    <message>
        <source>Filter by corpus</source>
        <translation>Nach Korpus filtern</translation>
    </message>
    <message>
        <source>Filter by field or metadata…</source>
        <translation>Nach Feld oder Metadaten filtern…</translation>
    </message>
    <message>
        <source>Filter by label</source>
        <translation>Nach Label filtern</translation>
    </message>
    <message>
        <source>Filter by prediction</source>
        <translation>Nach Vorhersage filtern</translation>
    </message>
    <message>
        <source>Filter by relation</source>
        <translation>Nach Relation filtern</translation>
    </message>
    <message>
        <source>Filter by split</source>
        <translation>Nach Teilkorpus filtern</translation>
    </message>
    <message>
        <source>Filter by tag</source>
        <translation>Nach Tag filtern</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>Filtern…</translation>
    </message>
    <message>
        <source>Final label</source>
        <translation>Endgültiges Label</translation>
    </message>
    <message>
        <source>Final labels</source>
        <translation>Endgültige Labels</translation>
    </message>
    <message>
        <source>Final labels that change: {n:,}. The history keeps the old ones.</source>
        <translation>Endgültige Labels, die sich ändern: {n:,}. Die alten bleiben im Verlauf erhalten.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Textsuche</translation>
    </message>
    <message>
        <source>Find a value</source>
        <translation>Wert suchen</translation>
    </message>
    <message>
        <source>Find idioms in your own texts: Word, PDF, web pages or plain text.</source>
        <translation>Finden Sie Idiome in Ihren eigenen Texten: Word, PDF, Webseiten oder reiner Text.</translation>
    </message>
    <message>
        <source>Finding the phrases</source>
        <translation>Phrasen werden gesucht</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Finds by idiom and variant</source>
        <translation>Treffer nach Idiom und Variante</translation>
    </message>
    <message>
        <source>Fine-tuning will take about {time}.</source>
        <translation>Das Fine-Tuning dauert etwa {time}.</translation>
    </message>
    <message>
        <source>Finishing the stopped run will take {time}.</source>
        <translation>Der Rest des angehaltenen Laufs dauert {time}.</translation>
    </message>
    <message>
        <source>Finishing the stopped run, on its labels of then, takes {time}.</source>
        <translation>Der Rest des angehaltenen Laufs dauert {time}, mit den damaligen Labels.</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Vormerken</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Vorgemerkt</translation>
    </message>
    <message>
        <source>Flagged, as the tokens are another sentence than their &apos;# text&apos;: {instances}.</source>
        <translation>Vorgemerkt, da die Tokens nicht zum Satz unter „# text“ passen: {instances}.</translation>
    </message>
    <message>
        <source>For an instance in the pasted text that the search does not find.</source>
        <translation>Für einen Beleg im eingefügten Text, den die Suche nicht findet.</translation>
    </message>
    <message>
        <source>For plain text. Documents are always recognised.</source>
        <translation>Gilt für reinen Text. Dokumente werden immer automatisch erkannt.</translation>
    </message>
    <message>
        <source>For the data sheet: each corpus&apos;s licence, and whom to credit.</source>
        <translation>Für das Datenblatt: die Lizenz jedes Korpus und wer zu nennen ist.</translation>
    </message>
    <message>
        <source>For this file, which was handed out</source>
        <translation>Für diese verteilte Datei</translation>
    </message>
    <message>
        <source>For this project</source>
        <translation>Für dieses Projekt</translation>
    </message>
    <message>
        <source>For you, in every project</source>
        <translation>Für Sie, in jedem Projekt</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Found by the variant “{variant}”. R, or a label, shows its rewrite for you to approve. X rejects it.</source>
        <translation>Über die Variante „{variant}“ gefunden. Mit R oder einem Label sehen Sie die Umformulierung und können sie freigeben. X verwirft den Treffer.</translation>
    </message>
    <message>
        <source>Found {found:,} in {n} sentence.</source>
        <translation>{found:,} Treffer in {n} Satz.</translation>
    </message>
    <message>
        <source>Found {found:,} in {n} sentences.</source>
        <translation>{found:,} Treffer in {n} Sätzen.</translation>
    </message>
    <message>
        <source>Free some room on the disk.</source>
        <translation>Schaffen Sie Platz auf dem Datenträger.</translation>
    </message>
    <message>
        <source>From a column</source>
        <translation>Aus einer Spalte</translation>
    </message>
    <message>
        <source>Further bad rows: {n:,}. The preview lists them all.</source>
        <translation>Weitere fehlerhafte Zeilen: {n:,}. Die Vorschau nennt sie alle.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Get the program&apos;s source code, delete any folder .venv in it, and run “python packaging/bootstrap.py” there. That fetches the build of torch for your card.</source>
        <translation>Laden Sie den Quellcode des Programms, löschen Sie darin einen etwaigen Ordner .venv, und führen Sie dort „python packaging/bootstrap.py“ aus. Das holt die Ausgabe von torch für Ihre Karte.</translation>
    </message>
    <message>
        <source>Give the other “{name}” a different name.</source>
        <translation>Geben Sie der zweiten Person „{name}“ einen anderen Namen.</translation>
    </message>
    <message>
        <source>Given a label that they lacked: {instances}.</source>
        <translation>Fehlendes Label ergänzt: {instances}.</translation>
    </message>
    <message>
        <source>Given by annotators</source>
        <translation>Von Annotierenden vergeben</translation>
    </message>
    <message>
        <source>Given with a prediction on screen, which can flatter the model: {labels}.</source>
        <translation>Bei sichtbarer Vorhersage vergeben, was das Modell zu gut aussehen lassen kann: {labels}.</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Paraphrase</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Go on with “{queue}”</source>
        <translation>Weiter mit „{queue}“</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <source>Hand out files with some overlap, and merge them when they come back.</source>
        <translation>Verteilen Sie Dateien, die sich überschneiden, und führen Sie sie zusammen, wenn sie zurückkommen.</translation>
    </message>
    <message>
        <source>Hand out makes a file for each annotator. When the files come back, drop them on this window. Then look at the agreement, adjudicate the conflicts, and export.</source>
        <translation>„Verteilen“ erstellt für jede Person eine Datei. Wenn die Dateien zurückkommen, ziehen Sie sie in dieses Fenster. Sehen Sie sich dann die Übereinstimmung an, entscheiden Sie die Konflikte und exportieren Sie.</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Verteilen…</translation>
    </message>
    <message>
        <source>Handed out</source>
        <translation>Verteilt</translation>
    </message>
    <message>
        <source>Handed out blind, to {folder}: {shares}</source>
        <translation>Blind verteilt, im Ordner {folder}: {shares}</translation>
    </message>
    <message>
        <source>Handed out with the model, to {folder}: {shares}</source>
        <translation>Mit Modell verteilt, im Ordner {folder}: {shares}</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Hidden until you have answered.</source>
        <translation>Verborgen, bis Sie geantwortet haben.</translation>
    </message>
    <message>
        <source>Hidden until you have labelled them: {n:,}.</source>
        <translation>Nicht aufgeführt, da Sie sie blind annotieren: {n:,}.</translation>
    </message>
    <message>
        <source>Hide the model for</source>
        <translation>Modell verbergen bei</translation>
    </message>
    <message>
        <source>Highest attention and length, overall: {trend}.</source>
        <translation>Höchste Attention und Länge, gesamt: {trend}.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Hold a tenth of the labels out, and keep the epoch that is best there.</source>
        <translation>Ein Zehntel der Labels zurückhalten und die Epoche behalten, die darauf am besten abschneidet.</translation>
    </message>
    <message>
        <source>How does this use depart from the idiom&apos;s usual form?</source>
        <translation>Wie weicht dieser Gebrauch von der üblichen Form des Idioms ab?</translation>
    </message>
    <message>
        <source>How far each word moves the SVM&apos;s decision, for or against it.</source>
        <translation>Wie stark jedes Wort für oder gegen die Entscheidung der SVM spricht.</translation>
    </message>
    <message>
        <source>How good would the model be after each 25 of your labels, had they come from the queue “Most informative”, or at random? This tries both on a copy, so your work stays as it is. It takes some minutes.</source>
        <translation>Wie gut wäre das Modell nach jeweils 25 Ihrer Labels, wenn Sie die Belege in der Auswahl „Lehrreichste zuerst“ oder in zufälliger Reihenfolge annotiert hätten? Beides wird an einer Kopie erprobt, Ihre Arbeit bleibt also unverändert. Das dauert einige Minuten.</translation>
    </message>
    <message>
        <source>How labels were made</source>
        <translation>Wie die Labels entstanden</translation>
    </message>
    <message>
        <source>How long will it take?</source>
        <translation>Wie lange dauert es?</translation>
    </message>
    <message>
        <source>How many of the encoder&apos;s upper layers learn.</source>
        <translation>Wie viele der oberen Schichten des Encoders lernen.</translation>
    </message>
    <message>
        <source>How much text the encoder reads.</source>
        <translation>Wie viel Text der Encoder liest.</translation>
    </message>
    <message>
        <source>How sure are you of your label?</source>
        <translation>Wie sicher sind Sie sich bei Ihrem Label?</translation>
    </message>
    <message>
        <source>How sure the model is.</source>
        <translation>Wie sicher sich das Modell ist.</translation>
    </message>
    <message>
        <source>How sure the model is. It can be sure and still be wrong.</source>
        <translation>Wie sicher sich das Modell ist. Auch wenn es sicher ist, kann es sich irren.</translation>
    </message>
    <message>
        <source>How that word is related to the idiom&apos;s verb, as the parser&apos;s code.</source>
        <translation>Die Relation dieses Wortes zum Verb des Idioms, als Kürzel des Parsers.</translation>
    </message>
    <message>
        <source>How the final labels came about</source>
        <translation>Wie die endgültigen Labels zustande kamen</translation>
    </message>
    <message>
        <source>I needed the context</source>
        <translation>Kontext war nötig</translation>
    </message>
    <message>
        <source>I needed the context to decide</source>
        <translation>Ich habe den Kontext gebraucht</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Idiom</source>
        <translation>Idiom</translation>
    </message>
    <message>
        <source>Idiomaticity</source>
        <translation>Idiomatizität</translation>
    </message>
    <message>
        <source>Idioms</source>
        <translation>Idiome</translation>
    </message>
    <message>
        <source>Idioms and text</source>
        <translation>Idiome und Text</translation>
    </message>
    <message>
        <source>If they are in another file, import both together.</source>
        <translation>Stehen sie in einer anderen Datei, importieren Sie beide zusammen.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>noun</comment>
        <translation>Import</translation>
    </message>
    <message>
        <source>Import a corpus, or use Find.</source>
        <translation>Importieren Sie ein Korpus, oder nutzen Sie die Textsuche.</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Datei importieren</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Datei importieren…</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>Ordner importieren</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Dateien importieren</translation>
    </message>
    <message>
        <source>Import preview</source>
        <translation>Importvorschau</translation>
    </message>
    <message>
        <source>Import without the {n} bad row</source>
        <translation>Ohne die {n} fehlerhafte Zeile importieren</translation>
    </message>
    <message>
        <source>Import without the {n} bad rows</source>
        <translation>Ohne die {n} fehlerhaften Zeilen importieren</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Imported votes</source>
        <translation>Importierte Einzelurteile</translation>
    </message>
    <message>
        <source>Imported votes differ</source>
        <translation>Importierte Urteile uneinig</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>In PARSEME, instances without a label have no code</source>
        <translation>In PARSEME haben Belege ohne Label keinen Code</translation>
    </message>
    <message>
        <source>In Review, Enter confirms too.</source>
        <translation>Unter „Prüfen“ können Sie auch mit der Eingabetaste bestätigen.</translation>
    </message>
    <message>
        <source>In all languages</source>
        <translation>In allen Sprachen</translation>
    </message>
    <message>
        <source>In blind mode, only what you have answered counts.</source>
        <translation>Im Blindmodus zählt nur, was Sie beantwortet haben.</translation>
    </message>
    <message>
        <source>In brackets are 95% bootstrap intervals.</source>
        <translation>In Klammern stehen 95%-Bootstrap-Intervalle.</translation>
    </message>
    <message>
        <source>In conflict</source>
        <translation>Im Konflikt</translation>
    </message>
    <message>
        <source>In conflict ({labels})</source>
        <translation>Im Konflikt ({labels})</translation>
    </message>
    <message>
        <source>In conflict afterwards: {instances}.</source>
        <translation>Danach im Konflikt: {instances}.</translation>
    </message>
    <message>
        <source>In conflict now, and to be settled under Team › Adjudicate: {n:,}.</source>
        <translation>Jetzt im Konflikt und unter Team › Entscheiden zu klären: {n:,}.</translation>
    </message>
    <message>
        <source>In conflict now, as only files have labelled them: {n:,}. Your own label settles each.</source>
        <translation>Jetzt im Konflikt, da ihre Labels nur aus Dateien stammen: {n:,}. Mit einem eigenen Label entscheiden Sie den jeweiligen Konflikt.</translation>
    </message>
    <message>
        <source>In conflict, so left with the imported label: {n:,}.</source>
        <translation>Im Konflikt und daher beim importierten Label belassen: {n:,}.</translation>
    </message>
    <message>
        <source>In dev and test, {instances} still to label, in the queue “Dev and test, blind”.</source>
        <translation>In den Entwicklungs- und Testdaten noch offen: {instances}, in der Auswahl „Entwicklung und Test, blind“.</translation>
    </message>
    <message>
        <source>In literal F1, {model} is better beyond chance.</source>
        <translation>Beim F1-Wert für „wörtlich“ ist {model} signifikant besser.</translation>
    </message>
    <message>
        <source>In place of an earlier label by “{who}”</source>
        <translation>Anstelle eines früheren Labels von „{who}“</translation>
    </message>
    <message>
        <source>In the column “{column}”: {problem}</source>
        <translation>In der Spalte „{column}“: {problem}</translation>
    </message>
    <message>
        <source>In these sentences, the VIDs that were not chosen have no code.</source>
        <translation>In diesen Sätzen haben die nicht gewählten VIDs keinen Code.</translation>
    </message>
    <message>
        <source>In train and dev or test</source>
        <translation>In Training und Entwicklung/Test</translation>
    </message>
    <message>
        <source>In use: {model}</source>
        <translation>Aktiv: {model}</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Instances have the answer “{value}” to “{name}”, so that value stays.</source>
        <translation>Der Wert „{value}“ bleibt im Feld „{name}“, da er bei Belegen eingetragen ist.</translation>
    </message>
    <message>
        <source>Instances that are blind for you, and so count as having no value: {n}.</source>
        <translation>Belege, die Sie blind annotieren und die daher unter „ohne Wert“ zählen: {n}.</translation>
    </message>
    <message>
        <source>Instances with a conflict, which have no value where people differ: {n}.</source>
        <translation>Belege mit einem Konflikt, die im strittigen Punkt keinen Wert haben: {n}.</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>Intervals are Wilson&apos;s, at 95%.</source>
        <translation>Die Intervalle sind Wilson-Intervalle zu 95 %.</translation>
    </message>
    <message>
        <source>Is the attention telling the truth? This masks each instance&apos;s MAT, and apart from it one random other word, and predicts again. If the attention is right, masking the MAT moves the decision more. Long words near the idiom often do that anyway, so the longest near word gets the same test. For a single instance, press W while you annotate.</source>
        <translation>Zeigt die Aufmerksamkeit, worauf es dem Modell ankommt? In jedem Beleg wird einmal das MAT und einmal ein zufälliges anderes Wort maskiert, und das Modell wird neu befragt. Ist die Aufmerksamkeit aussagekräftig, verschiebt das Maskieren des MAT die Entscheidung stärker. Für lange Wörter nahe am Idiom gilt das oft ohnehin, deshalb wird das längste nahe Wort ebenso geprüft. Für einen einzelnen Beleg drücken Sie beim Annotieren W.</translation>
    </message>
    <message>
        <source>Is the model leading you?</source>
        <translation>Beeinflusst das Modell Sie?</translation>
    </message>
    <message>
        <source>It does not apply to {n:,} of the rows.</source>
        <translation>Für {n:,} der Zeilen gilt das nicht.</translation>
    </message>
    <message>
        <source>It has no expression of the category VID, and so no instance. If it is a blind file, Find can search its sentences for idioms</source>
        <translation>Die Datei enthält keinen Ausdruck der Kategorie VID und daher keinen Beleg. Ist es eine Datei ohne Annotation, können Sie ihre Sätze mit der Textsuche nach Idiomen durchsuchen</translation>
    </message>
    <message>
        <source>It has no licence for: {corpora}.</source>
        <translation>Es nennt keine Lizenz für: {corpora}.</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>It is damaged, or a newer PIE Annotator saved it.</source>
        <translation>Es ist beschädigt oder stammt aus einer neueren Version von PIE Annotator.</translation>
    </message>
    <message>
        <source>It is not clear which words are “{words}” now. Put &lt;b&gt; and &lt;/b&gt; around the idiom&apos;s words.</source>
        <translation>Es ist nicht klar, welche Wörter jetzt „{words}“ entsprechen. Setzen Sie &lt;b&gt; und &lt;/b&gt; um die Wörter des Idioms.</translation>
    </message>
    <message>
        <source>It is not cross-checked yet.</source>
        <translation>Die Gegenprobe steht noch aus.</translation>
    </message>
    <message>
        <source>It is too old for torch. Everything works on the processor.</source>
        <translation>Sie ist für torch zu alt. Alles läuft auch auf dem Prozessor.</translation>
    </message>
    <message>
        <source>It runs in torch, and the paper&apos;s in TensorFlow on a TPU.</source>
        <translation>Das Modell läuft hier mit torch, im Aufsatz mit TensorFlow auf einer TPU.</translation>
    </message>
    <message>
        <source>It uses what is deleted from the scheme here: {names}. To see that, add it again.</source>
        <translation>Die Datei verwendet Einträge, die hier aus dem Schema gelöscht sind: {names}. Um sie zu sehen, fügen Sie sie wieder hinzu.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Der Vorgang wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Italics</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Its driver is missing or does not answer. Install NVIDIA&apos;s driver.</source>
        <translation>Ihr Treiber fehlt oder antwortet nicht. Installieren Sie den Treiber von NVIDIA.</translation>
    </message>
    <message>
        <source>Its driver, {driver}, is too old. Update it to {needed} or newer.</source>
        <translation>Der Treiber {driver} ist zu alt. Aktualisieren Sie ihn auf {needed} oder neuer.</translation>
    </message>
    <message>
        <source>Its encoder was fine-tuned on {labels}. That is saved once, beside the project.</source>
        <translation>Sein Encoder wurde feinabgestimmt ({labels}). Er wird einmal gespeichert, neben dem Projekt.</translation>
    </message>
    <message>
        <source>Its labels stay, and the export has the corrected text. Enter saves.</source>
        <translation>Die Labels bleiben erhalten, und der Export enthält den korrigierten Text. Die Eingabetaste speichert.</translation>
    </message>
    <message>
        <source>Its last backup is from {time}. Restore it, with the labels that were given on this computer since then?</source>
        <translation>Die letzte Sicherung ist vom {time}. Soll sie wiederhergestellt werden, samt den Labels, die seitdem auf diesem Computer vergeben wurden?</translation>
    </message>
    <message>
        <source>Its models are a download of {size}.</source>
        <translation>Download der Modelle: {size}.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>KONVENS train and dev</source>
        <translation>Trainings- und Entwicklungsdaten von KONVENS</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Kappa by pair</source>
        <translation>Kappa nach Paar</translation>
    </message>
    <message>
        <source>Kappa: {pair}</source>
        <translation>Kappa: {pair}</translation>
    </message>
    <message>
        <source>Keep in use</source>
        <translation>Beibehalten</translation>
    </message>
    <message>
        <source>Keep the idiom&apos;s words, in brackets.</source>
        <translation>Behalten Sie die Wörter des Idioms bei. Sie stehen in Klammern.</translation>
    </message>
    <message>
        <source>Keep the neighbouring sentences as context</source>
        <translation>Nachbarsätze als Kontext behalten</translation>
    </message>
    <message>
        <source>Keep the one that is best on a tenth of the labels</source>
        <translation>Die beste behalten, gemessen an einem Zehntel der Labels</translation>
    </message>
    <message>
        <source>Keep {language}</source>
        <translation>Bei {language} bleiben</translation>
    </message>
    <message>
        <source>Kept as metadata: what stands after the fourth column</source>
        <translation>Als Metadaten behalten: was nach der vierten Spalte steht</translation>
    </message>
    <message>
        <source>Kept epoch {epoch}, the best on {n:,} held-out labels.</source>
        <translation>Behalten wurde Epoche {epoch}, die beste auf {n:,} zurückgehaltenen Labels.</translation>
    </message>
    <message>
        <source>Kept in the split of their file or draw: {instances}.</source>
        <translation>Im Teilkorpus ihrer Datei oder Ziehung geblieben: {instances}.</translation>
    </message>
    <message>
        <source>Kept, but no instance, as having no span</source>
        <translation>Behalten, aber kein Beleg, da nichts markiert ist</translation>
    </message>
    <message>
        <source>Kept, but not shown, as their corpus is removed here: {n:,} labels and answers.</source>
        <translation>Behalten, aber nicht gezeigt, da ihr Korpus hier entfernt ist: {n:,} Labels und Antworten.</translation>
    </message>
    <message>
        <source>Kept, since instances have them: {names}.</source>
        <translation>Behalten, da bei Belegen verwendet: {names}.</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>on the keyboard</comment>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha and Gwet&apos;s AC1, on the instances with two labels or more. AC1 stays high where nearly all labels are the same. Each annotator&apos;s own latest label counts, and no adjudication.</source>
        <translation>Krippendorffs Alpha und Gwets AC1 für die Belege mit mindestens zwei Labels. AC1 bleibt auch dann hoch, wenn fast alle Labels gleich sind. Es zählt das letzte eigene Label jeder Person; Konfliktentscheidungen zählen nicht.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Label a few German idioms, and see what the model makes of them.</source>
        <translation>Annotieren Sie ein paar deutsche Idiome und sehen Sie, wie das Modell sie einschätzt.</translation>
    </message>
    <message>
        <source>Label all {n:,} selected rows “{label}”? They count as your own judgements.</source>
        <translation>Alle {n:,} ausgewählten Zeilen als „{label}“ annotieren? Die Labels zählen als Ihre eigenen Urteile.</translation>
    </message>
    <message>
        <source>Label at least one literal and one figurative instance first.</source>
        <translation>Annotieren Sie zuerst mindestens einen wörtlichen und einen übertragenen Beleg.</translation>
    </message>
    <message>
        <source>Label idioms as literal or figurative, beside a model that shows its evidence and learns from your corrections.</source>
        <translation>Annotieren Sie Idiome als wörtlich oder übertragen. Ein Modell hilft dabei, zeigt seine Anhaltspunkte und lernt aus Ihren Korrekturen.</translation>
    </message>
    <message>
        <source>Label them all</source>
        <translation>Alle annotieren</translation>
    </message>
    <message>
        <source>Label ↓  Model →</source>
        <translation>Label ↓  Modell →</translation>
    </message>
    <message>
        <source>Label: {label} ({details})</source>
        <translation>Label: {label} ({details})</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Annotiert</translation>
    </message>
    <message>
        <source>Labelled differently here than in the project: {instances}.</source>
        <translation>Hier anders annotiert als im Projekt: {instances}.</translation>
    </message>
    <message>
        <source>Labelled f, for a false extraction, and so left for you to label or reject</source>
        <translation>Mit f als Fehltreffer gekennzeichnet; Sie können sie selbst annotieren oder verwerfen</translation>
    </message>
    <message>
        <source>Labelled in {dev}, and in {test}.</source>
        <translation>Annotiert – {dev}; {test}.</translation>
    </message>
    <message>
        <source>Labelled in {split}.</source>
        <translation>Annotiert – {split}.</translation>
    </message>
    <message>
        <source>Labelled o, for another use than the usual two, and so read as undecidable</source>
        <translation>Mit o als sonstige Verwendung gekennzeichnet und daher als unentscheidbar gelesen</translation>
    </message>
    <message>
        <source>Labelled spans</source>
        <translation>Spannen mit Label</translation>
    </message>
    <message>
        <source>Labelled {label}</source>
        <translation>Label {label}</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Labels against the model, as a table</source>
        <translation>Labels und Vorhersagen als Tabelle</translation>
    </message>
    <message>
        <source>Labels are in</source>
        <translation>Labels stehen in</translation>
    </message>
    <message>
        <source>Labels changed against the source: {n:,}.</source>
        <translation>Gegenüber der Quelle geänderte Labels: {n:,}.</translation>
    </message>
    <message>
        <source>Labels given</source>
        <translation>Vergebene Labels</translation>
    </message>
    <message>
        <source>Labels in the order given</source>
        <translation>Labels in der Reihenfolge ihrer Vergabe</translation>
    </message>
    <message>
        <source>Labels that are only assumed, for Wiktionary&apos;s examples: {assumed:,}.</source>
        <translation>Nur angenommene Labels für Beispiele aus Wiktionary: {assumed:,}.</translation>
    </message>
    <message>
        <source>Labels that are only assumed: {n}.</source>
        <translation>Nur angenommene Labels: {n}.</translation>
    </message>
    <message>
        <source>Labels that change</source>
        <translation>Labels, die sich ändern</translation>
    </message>
    <message>
        <source>Labels that wait until their instances are imported again: {n:,}.</source>
        <translation>Labels, die erst nach erneutem Import ihrer Belege gelten: {n:,}.</translation>
    </message>
    <message>
        <source>Labels that were accepted in bulk from the model, and that no person has given: {n}.</source>
        <translation>Labels, die vom Modell übernommen und von keinem Menschen vergeben wurden: {n}.</translation>
    </message>
    <message>
        <source>Labels to one step.</source>
        <translation>Labels je Schritt.</translation>
    </message>
    <message>
        <source>Labels: {labels}</source>
        <translation>Labels: {labels}</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Language of the texts</source>
        <translation>Sprache der Texte</translation>
    </message>
    <message>
        <source>Larger encoder</source>
        <translation>Größerer Encoder</translation>
    </message>
    <message>
        <source>Larger sentence</source>
        <translation>Schrift größer</translation>
    </message>
    <message>
        <source>Last-layer attention</source>
        <translation>Attention, letzte Schicht</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Lead of the first (95% interval)</source>
        <translation>Vorsprung (95%-Intervall)</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Lernen aus</translation>
    </message>
    <message>
        <source>Learn from the lexicon&apos;s model-written examples too</source>
        <translation>Auch aus den modellgenerierten Beispielen des Lexikons lernen</translation>
    </message>
    <message>
        <source>Learn from them until an idiom has labels of its own</source>
        <translation>Daraus lernen, bis ein Idiom eigene Labels hat</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Lernkurve</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Leave out what has been handed out before</source>
        <translation>Schon Verteiltes auslassen</translation>
    </message>
    <message>
        <source>Leave those as they are</source>
        <translation>Diese unverändert lassen</translation>
    </message>
    <message>
        <source>Left context</source>
        <translation>Linker Kontext</translation>
    </message>
    <message>
        <source>Left out are answers where your queue, a draw or blind mode decided what you saw.</source>
        <translation>Nicht gezählt sind Antworten, bei denen Ihre Auswahl, eine Ziehung oder der Blindmodus bestimmt hat, was Sie sahen.</translation>
    </message>
    <message>
        <source>Left out for their language: {sizes}.</source>
        <translation>Wegen ihrer Sprache ausgelassen: {sizes}.</translation>
    </message>
    <message>
        <source>Left out {row}</source>
        <translation>Ausgelassen: {row}</translation>
    </message>
    <message>
        <source>Left out, as blind for you: {n} labelled instance.</source>
        <translation>Ausgelassen, da Sie ihn blind annotieren: {n} Beleg mit Label.</translation>
    </message>
    <message>
        <source>Left out, as blind for you: {n} labelled instances.</source>
        <translation>Ausgelassen, da Sie sie blind annotieren: {n} Belege mit Label.</translation>
    </message>
    <message>
        <source>Left out, as the MAT is a component or punctuation, or the only word: {n:,}.</source>
        <translation>Ausgelassen, weil das MAT eine Komponente, ein Satzzeichen oder das einzige Wort ist: {n:,}.</translation>
    </message>
    <message>
        <source>Left out, as the tokens are another sentence than the text: {n:,}.</source>
        <translation>Ausgelassen, weil die Tokens nicht zum Text passen: {n:,}.</translation>
    </message>
    <message>
        <source>Left out, because {model} was trained on the sentence: {instances}.</source>
        <translation>Ausgelassen, weil {model} mit dem Satz trainiert wurde: {instances}.</translation>
    </message>
    <message>
        <source>Left out: {n} bad row.</source>
        <translation>Ausgelassen: {n} fehlerhafte Zeile.</translation>
    </message>
    <message>
        <source>Left out: {n} bad rows.</source>
        <translation>Ausgelassen: {n} fehlerhafte Zeilen.</translation>
    </message>
    <message>
        <source>Left out: {n} case where two copies have different labels under one name.</source>
        <translation>Ausgelassen: {n} Fall, in dem zwei Kopien unter einem Namen verschiedene Labels haben.</translation>
    </message>
    <message>
        <source>Left out: {n} cases where two copies have different labels under one name.</source>
        <translation>Ausgelassen: {n} Fälle, in denen zwei Kopien unter einem Namen verschiedene Labels haben.</translation>
    </message>
    <message>
        <source>Left out: {reasons}.</source>
        <translation>Ausgelassen: {reasons}.</translation>
    </message>
    <message>
        <source>Leipzig: id, tab, sentence</source>
        <translation>Leipzig: ID, Tabulator, Satz</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Let a model suggest labels on this computer. One download: {size} for {language}.</source>
        <translation>Ein Modell soll Labels vorschlagen, auf diesem Computer. Ein Download: {size} für {language}.</translation>
    </message>
    <message>
        <source>Let the work in the progress window finish first, or cancel it.</source>
        <translation>Warten Sie, bis der Vorgang im Fortschrittsfenster fertig ist, oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Licence and credit</source>
        <translation>Lizenz und Urheber</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>Lizenzen…</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Like uses together</source>
        <translation>Ähnliche gruppiert</translation>
    </message>
    <message>
        <source>Likely literal</source>
        <translation>Wahrscheinlich wörtlich</translation>
    </message>
    <message>
        <source>Likewise in other rows</source>
        <translation>Ebenso in weiteren Zeilen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>in a figure</comment>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>List or single instance</source>
        <translation>Liste oder Einzelbeleg</translation>
    </message>
    <message>
        <source>Lists (*.txt *.tsv *.csv)</source>
        <translation>Listen (*.txt *.tsv *.csv)</translation>
    </message>
    <message>
        <source>Literal</source>
        <translation>Wörtlich</translation>
    </message>
    <message>
        <source>Literal F1</source>
        <translation>F1 wörtlich</translation>
    </message>
    <message>
        <source>Literal F1, seen idioms</source>
        <translation>F1 wörtlich, bekannte Idiome</translation>
    </message>
    <message>
        <source>Literal F1, unseen</source>
        <translation>F1 wörtlich, unbekannt</translation>
    </message>
    <message>
        <source>Literal F1, unseen idioms</source>
        <translation>F1 wörtlich, unbekannte Idiome</translation>
    </message>
    <message>
        <source>Literal precision</source>
        <translation>Precision wörtlich</translation>
    </message>
    <message>
        <source>Literal recall</source>
        <translation>Recall wörtlich</translation>
    </message>
    <message>
        <source>Literal: the words mean what they say.</source>
        <translation>Wörtlich: Die Wörter haben ihre gewöhnliche Bedeutung.</translation>
    </message>
    <message>
        <source>Load a list</source>
        <translation>Liste laden</translation>
    </message>
    <message>
        <source>Load a list…</source>
        <translation>Liste laden…</translation>
    </message>
    <message>
        <source>Load a scheme</source>
        <translation>Schema laden</translation>
    </message>
    <message>
        <source>Load model</source>
        <translation>Modell laden</translation>
    </message>
    <message>
        <source>Load model…</source>
        <translation>Modell laden…</translation>
    </message>
    <message>
        <source>Loading the encoder</source>
        <translation>Encoder wird geladen</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Modell wird geladen</translation>
    </message>
    <message>
        <source>Loading the parser</source>
        <translation>Parser wird geladen</translation>
    </message>
    <message>
        <source>Loading the project</source>
        <translation>Projekt wird geladen</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Look at the agreement, and then adjudicate the conflicts or settle the majorities.</source>
        <translation>Sehen Sie sich die Übereinstimmung an und entscheiden Sie dann die Konflikte, einzeln oder nach Mehrheit.</translation>
    </message>
    <message>
        <source>Look for all {n:,} idioms of the lexicon</source>
        <translation>Nach allen {n:,} Idiomen des Lexikons suchen</translation>
    </message>
    <message>
        <source>Looking</source>
        <translation>Wird gesucht</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Wird ermittelt…</translation>
    </message>
    <message>
        <source>Looks for</source>
        <translation>Gesucht wird</translation>
    </message>
    <message>
        <source>Looks for: {words}</source>
        <translation>Gesucht wird: {words}</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Loss</translation>
    </message>
    <message>
        <source>Loss curve</source>
        <translation>Loss-Kurve</translation>
    </message>
    <message>
        <source>MAGPIE has no label for both readings, so those instances have o, other</source>
        <translation>MAGPIE hat kein Label für beide Lesarten, daher haben diese Belege o (sonstige)</translation>
    </message>
    <message>
        <source>MAT</source>
        <translation>MAT</translation>
    </message>
    <message>
        <source>MAT is the idiom&apos;s noun</source>
        <translation>MAT ist das Nomen des Idioms</translation>
    </message>
    <message>
        <source>MAT is the idiom&apos;s verb</source>
        <translation>MAT ist das Verb des Idioms</translation>
    </message>
    <message>
        <source>MAT is the pronoun</source>
        <translation>MAT ist das Pronomen</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Make sure that you may write to {folder}.</source>
        <translation>Prüfen Sie, ob Sie in {folder} schreiben dürfen.</translation>
    </message>
    <message>
        <source>Manner</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Mark a new instance</source>
        <translation>Neuen Beleg markieren</translation>
    </message>
    <message>
        <source>Mark another idiom in this text…</source>
        <translation>Weiteres Idiom in diesem Text markieren…</translation>
    </message>
    <message>
        <source>Mark by hand…</source>
        <translation>Von Hand markieren…</translation>
    </message>
    <message>
        <source>Mark the words that move the decision</source>
        <translation>Ausschlaggebende Wörter kennzeichnen</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Marked in different ways</source>
        <translation>Unterschiedlich markiert</translation>
    </message>
    <message>
        <source>Marked in different ways, and so flagged: {n:,}.</source>
        <translation>Unterschiedlich markiert und daher vorgemerkt: {n:,}.</translation>
    </message>
    <message>
        <source>Marked in different ways, so written in one of them: {disputed:,}.</source>
        <translation>Unterschiedlich markiert und mit nur einer der Markierungen exportiert: {disputed:,}.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Vermerke</translation>
    </message>
    <message>
        <source>Masking</source>
        <translation>Maskierung</translation>
    </message>
    <message>
        <source>Masking the MAT and a random word</source>
        <translation>Maskieren des MAT und eines Zufallsworts</translation>
    </message>
    <message>
        <source>Masking the MAT changes the label</source>
        <translation>Maskieren des MAT ändert das Label</translation>
    </message>
    <message>
        <source>Masking the MAT moves the decision more than masking a random other word in {share:.1%} of {n} instance (95% interval {low:.1%} to {high:.1%}).</source>
        <translation>Das Maskieren des MAT verschiebt die Entscheidung in {share:.1%} der Fälle stärker als das eines zufälligen anderen Wortes ({n} Beleg; 95%-Intervall {low:.1%} bis {high:.1%}).</translation>
    </message>
    <message>
        <source>Masking the MAT moves the decision more than masking a random other word in {share:.1%} of {n} instances (95% interval {low:.1%} to {high:.1%}).</source>
        <translation>Das Maskieren des MAT verschiebt die Entscheidung in {share:.1%} der Fälle stärker als das eines zufälligen anderen Wortes ({n} Belege; 95%-Intervall {low:.1%} bis {high:.1%}).</translation>
    </message>
    <message>
        <source>Masking the longest near word changes the label</source>
        <translation>Maskieren des längsten nahen Wortes ändert das Label</translation>
    </message>
    <message>
        <source>Masking the random word changes the label</source>
        <translation>Maskieren des Zufallsworts ändert das Label</translation>
    </message>
    <message>
        <source>Matrix and idioms (M)</source>
        <translation>Matrix und Idiome (M)</translation>
    </message>
    <message>
        <source>Maximum attention token (MAT)</source>
        <translation>Meistbeachtetes Token (MAT)</translation>
    </message>
    <message>
        <source>Mean attention</source>
        <translation>Mittlere Attention</translation>
    </message>
    <message>
        <source>Mean of the highest attention</source>
        <translation>Mittel der höchsten Attention</translation>
    </message>
    <message>
        <source>Measure</source>
        <comment>noun</comment>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Measured effect</source>
        <translation>Gemessener Effekt</translation>
    </message>
    <message>
        <source>Measuring agreement</source>
        <translation>Übereinstimmung wird berechnet</translation>
    </message>
    <message>
        <source>Measuring… If you cancel that, it begins again when you next open this tab.</source>
        <translation>Wird berechnet… Wenn Sie abbrechen, beginnt die Berechnung neu, sobald Sie diesen Reiter wieder öffnen.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Merge all the same</source>
        <translation>Trotzdem zusammenführen</translation>
    </message>
    <message>
        <source>Merge returned files</source>
        <translation>Zurückgeschickte Dateien zusammenführen</translation>
    </message>
    <message>
        <source>Merged {n} file.</source>
        <translation>{n} Datei zusammengeführt.</translation>
    </message>
    <message>
        <source>Merged {n} files.</source>
        <translation>{n} Dateien zusammengeführt.</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Metadata in blind work</source>
        <translation>Metadaten beim blinden Annotieren</translation>
    </message>
    <message>
        <source>Misclassified</source>
        <translation>Fehlklassifiziert</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Model {number} ({kind}) is trained and in use.</source>
        <translation>Modell {number} ({kind}) ist trainiert und aktiv.</translation>
    </message>
    <message>
        <source>Model {number} ({kind}) is trained and under Models.</source>
        <translation>Modell {number} ({kind}) ist trainiert und steht unter „Modelle und Aufsätze“.</translation>
    </message>
    <message>
        <source>Model {number} is in use. Choose another before you delete it.</source>
        <translation>Modell {number} ist aktiv. Wählen Sie ein anderes, bevor Sie es löschen.</translation>
    </message>
    <message>
        <source>Model {n}</source>
        <translation>Modell {n}</translation>
    </message>
    <message>
        <source>Model-written examples</source>
        <translation>Modellgenerierte Beispiele</translation>
    </message>
    <message>
        <source>Model-written examples used: {first:,} by the first, {second:,} by the second.</source>
        <translation>Verwendete modellgenerierte Beispiele: {first:,} beim ersten, {second:,} beim zweiten.</translation>
    </message>
    <message>
        <source>Model-written: {text}</source>
        <translation>Modellgeneriert: {text}</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Models (*{ending})</source>
        <translation>Modelle (*{ending})</translation>
    </message>
    <message>
        <source>Models and papers</source>
        <translation>Modelle und Aufsätze</translation>
    </message>
    <message>
        <source>Models learn from train alone, and are scored on dev or test. What was imported or drawn as a split stays there. Unlabelled instances of dev and test are labelled blind.

This replaces an earlier split, and Undo takes it back.</source>
        <translation>Modelle lernen nur aus den Trainingsdaten und werden an den Entwicklungs- oder Testdaten bewertet. Was als Teilkorpus importiert oder gezogen wurde, bleibt dort. Entwicklungs- und Testbelege ohne Label werden blind annotiert.

Eine frühere Aufteilung wird ersetzt; „Rückgängig“ stellt sie wieder her.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>More instances were imported while the model predicted. Export again.</source>
        <translation>Während das Modell rechnete, wurden weitere Belege importiert. Exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Most informative</source>
        <translation>Lehrreichste zuerst</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Moved to another split, as the files&apos; draws apply here too: {n:,}.</source>
        <translation>In ein anderes Teilkorpus verschoben, da die Ziehungen der Dateien auch hier gelten: {n:,}.</translation>
    </message>
    <message>
        <source>NVIDIA GPU (CUDA)</source>
        <translation>NVIDIA-GPU (CUDA)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name at least one annotator.</source>
        <translation>Nennen Sie mindestens eine Person.</translation>
    </message>
    <message>
        <source>Names or initials, with commas between them</source>
        <translation>Namen oder Kürzel, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Needed for</source>
        <translation>Nötig für</translation>
    </message>
    <message>
        <source>Needs {first} and {second}.</source>
        <translation>Braucht {first} und {second}.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>New categories: {names}.</source>
        <translation>Neue Kategorien: {names}.</translation>
    </message>
    <message>
        <source>New fields: {names}.</source>
        <translation>Neue Felder: {names}.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>New tag</source>
        <translation>Neues Tag</translation>
    </message>
    <message>
        <source>New tag…</source>
        <translation>Neues Tag…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>No German entry in it is a “Redewendung”.</source>
        <translation>Kein deutscher Eintrag darin ist eine „Redewendung“.</translation>
    </message>
    <message>
        <source>No MAT here is a noun, so there is nothing to replace by a pronoun.</source>
        <translation>Kein MAT ist hier ein Nomen, daher lässt sich nichts durch ein Pronomen ersetzen.</translation>
    </message>
    <message>
        <source>No column is known to hold the labels, so there are none</source>
        <translation>Es wurde keine Spalte mit Labels erkannt, daher gibt es keine Labels</translation>
    </message>
    <message>
        <source>No conflict has a clear majority.</source>
        <translation>Kein Konflikt hat eine klare Mehrheit.</translation>
    </message>
    <message>
        <source>No corpus is ticked. Import {corpus}, or tick another corpus.</source>
        <translation>Kein Korpus ist angehakt. Importieren Sie {corpus}, oder haken Sie ein anderes Korpus an.</translation>
    </message>
    <message>
        <source>No corpus is ticked. Tick at least one to learn from.</source>
        <translation>Kein Korpus ist angehakt. Haken Sie mindestens eines an, aus dem das Modell lernen soll.</translation>
    </message>
    <message>
        <source>No cross-check yet.</source>
        <translation>Noch keine Gegenprobe.</translation>
    </message>
    <message>
        <source>No cross-check.</source>
        <translation>Keine Gegenprobe.</translation>
    </message>
    <message>
        <source>No disagreement between annotators has been settled yet.</source>
        <translation>Noch ist kein Konflikt zwischen Annotierenden entschieden.</translation>
    </message>
    <message>
        <source>No drawn instance is waiting for a label. Annotate › Draw dev and test draws more.</source>
        <translation>Kein gezogener Beleg wartet auf ein Label. Weitere erhalten Sie unter Annotieren › Entwicklungs- und Testdaten ziehen.</translation>
    </message>
    <message>
        <source>No file is in the split {split}, so there is nothing to export.</source>
        <translation>Keine Datei gehört zum Teilkorpus „{split}“, daher gibt es nichts zu exportieren.</translation>
    </message>
    <message>
        <source>No final label</source>
        <translation>Kein endgültiges Label</translation>
    </message>
    <message>
        <source>No idiom is ticked.</source>
        <translation>Kein Idiom ist angehakt.</translation>
    </message>
    <message>
        <source>No idioms yet. Choose “Add idioms” to type, paste or load some.</source>
        <translation>Noch keine Idiome. Unter „Idiome hinzufügen“ können Sie welche eintippen, einfügen oder laden.</translation>
    </message>
    <message>
        <source>No imported votes differ. COLF-VID&apos;s three annotator columns are such votes.</source>
        <translation>Die importierten Einzelurteile weichen nirgends voneinander ab. Solche Urteile stehen etwa in den drei Annotationsspalten von COLF-VID.</translation>
    </message>
    <message>
        <source>No instance fits, so there is nothing to export.</source>
        <translation>Kein Beleg passt, daher gibt es nichts zu exportieren.</translation>
    </message>
    <message>
        <source>No instance has labels by two annotators, so agreement is undefined.</source>
        <translation>Kein Beleg hat Labels von zwei Personen, die Übereinstimmung ist also nicht definiert.</translation>
    </message>
    <message>
        <source>No instances</source>
        <translation>Keine Belege</translation>
    </message>
    <message>
        <source>No label has been cross-checked.</source>
        <translation>Für kein Label gibt es bisher eine Gegenprobe.</translation>
    </message>
    <message>
        <source>No label is waiting to be confirmed.</source>
        <translation>Kein Label wartet auf Bestätigung.</translation>
    </message>
    <message>
        <source>No label yet</source>
        <translation>Noch kein Label</translation>
    </message>
    <message>
        <source>No labels are in conflict. Those of other people come in when you merge their files.</source>
        <translation>Es gibt keine Konflikte. Die Labels anderer Personen kommen hinzu, wenn Sie deren Dateien zusammenführen.</translation>
    </message>
    <message>
        <source>No model is ticked. Tick at least one.</source>
        <translation>Kein Modell ist angehakt. Haken Sie mindestens eines an.</translation>
    </message>
    <message>
        <source>No model-written examples were used.</source>
        <translation>Es wurden keine modellgenerierten Beispiele verwendet.</translation>
    </message>
    <message>
        <source>No parser has confirmed the matches, so those whose words stand apart count as weak.</source>
        <translation>Kein Parser hat die Treffer bestätigt. Stehen ihre Wörter getrennt, gelten sie deshalb als unsicher.</translation>
    </message>
    <message>
        <source>No prediction is sure enough for this precision. Ask for less, or label more first.</source>
        <translation>Keine Vorhersage ist für diese Genauigkeit sicher genug. Senken Sie den Wert, oder annotieren Sie erst mehr.</translation>
    </message>
    <message>
        <source>No row is in {language}. There are {sizes}.</source>
        <translation>Keine Zeile hat die Sprache {language}. Vorhanden sind: {sizes}.</translation>
    </message>
    <message>
        <source>No sentence of dev or test stands among the others, or nearly so.</source>
        <translation>Kein Satz der Entwicklungs- oder Testdaten kommt gleich oder fast gleich unter den übrigen vor.</translation>
    </message>
    <message>
        <source>No sentence was read. Check the text, and its layout if you named one.</source>
        <translation>Es wurde kein Satz gelesen. Prüfen Sie den Text und, falls angegeben, seinen Aufbau.</translation>
    </message>
    <message>
        <source>No single word moves the decision.</source>
        <translation>Kein einzelnes Wort verschiebt die Entscheidung.</translation>
    </message>
    <message>
        <source>No variant is waiting. Find adds them, if you ask it to search variants too.</source>
        <translation>Es sind keine Varianten offen. Sie kommen hinzu, wenn Sie in der Textsuche auch nach Varianten suchen.</translation>
    </message>
    <message>
        <source>No weak match is waiting. They are those finds that the parser did not confirm.</source>
        <translation>Es sind keine unsicheren Treffer offen. Unsicher ist ein Treffer, den der Parser nicht bestätigt hat.</translation>
    </message>
    <message>
        <source>No word can move this model&apos;s decision.</source>
        <translation>Kein Wort kann die Entscheidung dieses Modells ändern.</translation>
    </message>
    <message>
        <source>No word is marked. Click the idiom&apos;s words.</source>
        <translation>Kein Wort ist markiert. Klicken Sie die Wörter des Idioms an.</translation>
    </message>
    <message>
        <source>No word of the sentence has any weight.</source>
        <translation>Kein Wort des Satzes hat Gewicht.</translation>
    </message>
    <message>
        <source>No word of this sentence has any weight, so there is nothing to colour.</source>
        <translation>Kein Wort dieses Satzes hat ein Gewicht, daher gibt es nichts einzufärben.</translation>
    </message>
    <message>
        <source>No wordnet is known for {language}. For variants, choose a file in WN-LMF.</source>
        <translation>Für {language} ist kein Wortnetz bekannt. Wählen Sie für Varianten eine Datei im Format WN-LMF.</translation>
    </message>
    <message>
        <source>None goes to two people, so agreement will be undefined.</source>
        <translation>Kein Beleg geht an zwei Personen, die Übereinstimmung lässt sich also nicht berechnen.</translation>
    </message>
    <message>
        <source>None is chosen</source>
        <translation>Nichts gewählt</translation>
    </message>
    <message>
        <source>None of these models of the paper has “{setting}”.</source>
        <translation>Keines dieser Modelle des Aufsatzes hat „{setting}“.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>None yet: in conflict</source>
        <translation>Noch nichts: im Konflikt</translation>
    </message>
    <message>
        <source>None, for a colleague to label blind in a table</source>
        <translation>Keine, zum blinden Annotieren in einer Tabelle</translation>
    </message>
    <message>
        <source>None: download {name}</source>
        <translation>Keiner: {name} herunterladen</translation>
    </message>
    <message>
        <source>Not all instances are encoded yet. {cause}</source>
        <translation>Der Encoder hat noch nicht alle Belege verarbeitet. {cause}</translation>
    </message>
    <message>
        <source>Not an instance</source>
        <translation>Kein Beleg</translation>
    </message>
    <message>
        <source>Not back</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Not counted, as rejected</source>
        <translation>Nicht gezählt, da verworfen</translation>
    </message>
    <message>
        <source>Not counted, as variants that wait for their rewrite</source>
        <translation>Nicht gezählt, da Varianten, die noch umzuformulieren sind</translation>
    </message>
    <message>
        <source>Not cross-checked yet: {labels}.</source>
        <translation>Noch ohne Gegenprobe: {labels}.</translation>
    </message>
    <message>
        <source>Not drawn are {n:,} of the instances: a group of under {fewest} is too small for a band, and {longest} tokens are the limit.</source>
        <translation>Nicht dargestellt sind {n:,} der Belege: Gruppen unter {fewest} sind zu klein für ein Konfidenzband, und die Grafik endet bei {longest} Tokens.</translation>
    </message>
    <message>
        <source>Not in this list</source>
        <translation>Nicht in der Liste</translation>
    </message>
    <message>
        <source>Not opened until you have labelled them: {instances}.</source>
        <translation>Nicht geöffnet, da blind zu annotieren: {instances}.</translation>
    </message>
    <message>
        <source>Not searched for: {error}</source>
        <translation>Nicht gesucht: {error}</translation>
    </message>
    <message>
        <source>Not understood, and so not added: {n} line.</source>
        <translation>Nicht verstanden und daher ausgelassen: {n} Zeile.</translation>
    </message>
    <message>
        <source>Not understood, and so not added: {n} lines.</source>
        <translation>Nicht verstanden und daher ausgelassen: {n} Zeilen.</translation>
    </message>
    <message>
        <source>Not understood: {cause}</source>
        <translation>Nicht verstanden: {cause}</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Note: N to write, Enter to save</source>
        <translation>Notiz: N schreibt, Eingabe speichert</translation>
    </message>
    <message>
        <source>Nothing here so far. The list grows as the model&apos;s predictions come in.</source>
        <translation>Bisher ist hier nichts. Die Auswahl füllt sich, sobald das Modell Vorhersagen liefert.</translation>
    </message>
    <message>
        <source>Nothing here. Blind mode hides every instance that you have not answered.</source>
        <translation>Hier ist nichts. Der Blindmodus verbirgt jeden Beleg, den Sie nicht beantwortet haben.</translation>
    </message>
    <message>
        <source>Nothing in this queue matches.
Choose another queue, or clear the filters.</source>
        <translation>In dieser Auswahl passt kein Beleg.
Wechseln Sie die Auswahl, oder setzen Sie die Filter zurück.</translation>
    </message>
    <message>
        <source>Nothing is flagged. Press F on an instance to come back to it here.</source>
        <translation>Nichts ist vorgemerkt. Drücken Sie bei einem Beleg F, um ihn hier wiederzufinden.</translation>
    </message>
    <message>
        <source>Nothing is in conflict.</source>
        <translation>Es gibt keine Konflikte.</translation>
    </message>
    <message>
        <source>Nothing is rejected. Press X on what is not an instance.</source>
        <translation>Nichts ist verworfen. Drücken Sie X, wenn etwas kein Beleg ist.</translation>
    </message>
    <message>
        <source>Nothing to redo.</source>
        <translation>Nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Nothing to study in {selection}. {why}</source>
        <translation>Nichts zu untersuchen ({selection}). {why}</translation>
    </message>
    <message>
        <source>Nothing to undo.</source>
        <translation>Nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Nothing was found in {n} sentence</source>
        <translation>In {n} Satz wurde nichts gefunden</translation>
    </message>
    <message>
        <source>Nothing was found in {n} sentences</source>
        <translation>In {n} Sätzen wurde nichts gefunden</translation>
    </message>
    <message>
        <source>Nothing was imported, because of {n} bad row.</source>
        <translation>Wegen {n} fehlerhafter Zeile wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Nothing was imported, because of {n} bad rows.</source>
        <translation>Wegen {n} fehlerhafter Zeilen wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Noun MATs: {n:,}. Rewritten: {rewritten:,}.</source>
        <translation>Nominale MATs: {n:,}. Umformuliert: {rewritten:,}.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>Anlass</translation>
    </message>
    <message>
        <source>Occurs</source>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>Of a row that comes back, only the label and the comment are read.</source>
        <translation>Von einer zurückgeschickten Zeile werden nur Label und Kommentar gelesen.</translation>
    </message>
    <message>
        <source>Of a row that comes back, only the label, category, fields and comment are read.</source>
        <translation>Von einer zurückgeschickten Zeile werden nur Label, Kategorie, Felder und Kommentar gelesen.</translation>
    </message>
    <message>
        <source>Of each idiom, at most</source>
        <translation>Je Idiom höchstens</translation>
    </message>
    <message>
        <source>Of the others</source>
        <translation>Die übrigen</translation>
    </message>
    <message>
        <source>Of these, accepted in bulk</source>
        <translation>Davon vom Modell übernommen</translation>
    </message>
    <message>
        <source>Of these, assumed</source>
        <translation>Davon angenommen</translation>
    </message>
    <message>
        <source>Of these, from Wiktionary, and so assumed to be figurative: {n:,}.</source>
        <translation>Davon aus Wiktionary und daher als übertragen angenommen: {n:,}.</translation>
    </message>
    <message>
        <source>Of these, predictions accepted in bulk: {n:,}.</source>
        <translation>Davon vom Modell übernommen: {n:,}.</translation>
    </message>
    <message>
        <source>Of these, variants, which count once you approve their rewrite: {n:,}.</source>
        <translation>Davon Varianten, die erst zählen, wenn Sie ihre Umformulierung freigeben: {n:,}.</translation>
    </message>
    <message>
        <source>Of these, weak matches, which have a queue of their own: {n:,}.</source>
        <translation>Davon unsichere Treffer, für die es eine eigene Auswahl gibt: {n:,}.</translation>
    </message>
    <message>
        <source>Of these, where annotators differed</source>
        <translation>Davon mit abweichenden Labels</translation>
    </message>
    <message>
        <source>Of these, with a clear majority</source>
        <translation>Davon mit klarer Mehrheit</translation>
    </message>
    <message>
        <source>Offered for</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Once you have labelled both assisted instances and some of the random blind share, this says whether the model leads you.</source>
        <translation>Sobald Sie Belege mit Vorhersage und einige der zufällig blind gezeigten annotiert haben, steht hier, ob das Modell Sie beeinflusst.</translation>
    </message>
    <message>
        <source>One name for all rows</source>
        <translation>Ein Name für alle Zeilen</translation>
    </message>
    <message>
        <source>One name, or two people?</source>
        <translation>Eine Person oder zwei?</translation>
    </message>
    <message>
        <source>One person&apos;s labels</source>
        <translation>Labels einer Person</translation>
    </message>
    <message>
        <source>One undo takes the whole merge back.</source>
        <translation>„Rückgängig“ nimmt das ganze Zusammenführen in einem Schritt zurück.</translation>
    </message>
    <message>
        <source>One undo takes them all back.</source>
        <translation>„Rückgängig“ nimmt alle in einem Schritt zurück.</translation>
    </message>
    <message>
        <source>One verb depends on another, as in “wants to go”.</source>
        <translation>Ein Verb hängt von einem anderen ab, wie in „will gehen“.</translation>
    </message>
    <message>
        <source>Only in {language} ({n:,})</source>
        <translation>Nur {language} ({n:,})</translation>
    </message>
    <message>
        <source>Only one word is marked, and the idiom&apos;s other words were not found</source>
        <translation>Nur ein Wort ist markiert, und die übrigen Wörter des Idioms wurden nicht gefunden</translation>
    </message>
    <message>
        <source>Only the queue “Like uses together” has groups, while it is not sorted.</source>
        <translation>Gruppen gibt es nur in der Auswahl „Ähnliche gruppiert“, solange sie nicht sortiert ist.</translation>
    </message>
    <message>
        <source>Only those by {name}</source>
        <translation>Nur die von {name}</translation>
    </message>
    <message>
        <source>Only variants are here so far.
Choose the queue “Variants to rewrite”.</source>
        <translation>Bisher gibt es hier nur Varianten.
Wechseln Sie zur Auswahl „Offene Varianten“.</translation>
    </message>
    <message>
        <source>Only what was found by a variant is rewritten.</source>
        <translation>Umformuliert wird nur, was über eine Variante gefunden wurde.</translation>
    </message>
    <message>
        <source>Only {share:.0%} of the labelled sentences&apos; words have a vector. Choose vectors of the project&apos;s language.</source>
        <translation>Nur {share:.0%} der Wörter in den annotierten Sätzen haben einen Vektor. Wählen Sie Vektoren in der Sprache des Projekts.</translation>
    </message>
    <message>
        <source>Only: {filters}</source>
        <translation>Nur: {filters}</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>manner</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Open a project first, and then drop the model on it.</source>
        <translation>Öffnen Sie zuerst ein Projekt, und ziehen Sie dann das Modell darauf.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Open that file instead</source>
        <translation>Stattdessen diese Datei öffnen</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>Demo öffnen</translation>
    </message>
    <message>
        <source>Open the project to merge them into, and then drop these files on it.</source>
        <translation>Öffnen Sie das Projekt, in dem sie zusammengeführt werden sollen, und ziehen Sie die Dateien dann darauf.</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>Bericht öffnen</translation>
    </message>
    <message>
        <source>Open the {n} instance on which they differ</source>
        <translation>{n} Beleg mit verschiedener Vorhersage öffnen</translation>
    </message>
    <message>
        <source>Open the {n} instances on which they differ</source>
        <translation>{n} Belege mit verschiedener Vorhersage öffnen</translation>
    </message>
    <message>
        <source>OpenDocument spreadsheet</source>
        <translation>OpenDocument-Tabelle</translation>
    </message>
    <message>
        <source>Opening the workbook</source>
        <translation>Arbeitsmappe wird geöffnet</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Other columns: {headings}.</source>
        <translation>Weitere Spalten: {headings}.</translation>
    </message>
    <message>
        <source>Others of this idiom show here once labelled by you.</source>
        <translation>Andere Belege dieses Idioms erscheinen hier, sobald Sie sie annotiert haben.</translation>
    </message>
    <message>
        <source>Others of this idiom show here once labelled.</source>
        <translation>Andere Belege dieses Idioms erscheinen hier, sobald sie annotiert sind.</translation>
    </message>
    <message>
        <source>Our figures, and in brackets those of {paper}.</source>
        <translation>Unsere Werte, in Klammern die von {paper}.</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überschneidung</translation>
    </message>
    <message>
        <source>PARSEME has no category for both readings, so those instances are VIDs</source>
        <translation>PARSEME hat keine Kategorie für beide Lesarten, daher sind diese Belege VIDs</translation>
    </message>
    <message>
        <source>PARSEME has no literal category, so literal instances lose their code</source>
        <translation>PARSEME hat keine Kategorie für Wörtliches, daher verlieren wörtliche Belege ihren Code</translation>
    </message>
    <message>
        <source>PARSEME has no undecidable category, so those lose their code</source>
        <translation>PARSEME hat keine Kategorie für Unentscheidbares, daher verlieren diese Belege ihren Code</translation>
    </message>
    <message>
        <source>Padding is kept out of the BiLSTM. In the authors&apos; code, the backward direction reads it.</source>
        <translation>Das Padding bleibt aus dem BiLSTM heraus. Im Originalcode liest die Rückwärtsrichtung es mit.</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Pannach and Dönicke (2021)</source>
        <translation>Pannach und Dönicke (2021)</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Aufsatz</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>Aufsätze</translation>
    </message>
    <message>
        <source>Parser folder</source>
        <translation>Parser-Ordner</translation>
    </message>
    <message>
        <source>Parsing</source>
        <translation>Sätze werden geparst</translation>
    </message>
    <message>
        <source>Passed over, as a title</source>
        <translation>Als Titel übergangen</translation>
    </message>
    <message>
        <source>Passed over, as having no sentence, idiom or label</source>
        <translation>Übergangen, da ohne Satz, Idiom und Label</translation>
    </message>
    <message>
        <source>Passed over, as having no span</source>
        <translation>Übergangen, da nichts markiert ist</translation>
    </message>
    <message>
        <source>Passed over, as standing above the table</source>
        <translation>Übergangen, da oberhalb der Tabelle</translation>
    </message>
    <message>
        <source>Passed over: the hidden sheet “{name}”. To import it, unhide it in Excel, save the workbook and import that</source>
        <translation>Übergangen: das ausgeblendete Blatt „{name}“. Um es zu importieren, blenden Sie es in Excel ein, speichern Sie die Arbeitsmappe und importieren Sie diese</translation>
    </message>
    <message>
        <source>Passed over: the sheet “{name}”, as no column is known to hold its sentences</source>
        <translation>Übergangen: das Blatt „{name}“, da keine Spalte mit Sätzen erkannt wurde</translation>
    </message>
    <message>
        <source>Passes over the labels.</source>
        <translation>Zahl der Durchgänge durch die Trainingsdaten.</translation>
    </message>
    <message>
        <source>Paste a few sentences, or select them in the pasted text.</source>
        <translation>Fügen Sie ein paar Sätze ein oder wählen Sie sie im eingefügten Text aus.</translation>
    </message>
    <message>
        <source>Paste text here, or add files or folders below: Word, PDF, web pages, e-books, TEI, subtitles, plain text, Leipzig sentences, CoNLL-U or Wiktionary&apos;s JSON Lines.</source>
        <translation>Fügen Sie hier Text ein, oder wählen Sie unten Dateien oder Ordner: Word, PDF, Webseiten, E-Books, TEI, Untertitel, reiner Text, Sätze der Leipziger Korpora, CoNLL-U oder JSON Lines aus Wiktionary.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Perhaps “{name}”.</source>
        <translation>Vielleicht „{name}“.</translation>
    </message>
    <message>
        <source>Pick words…</source>
        <translation>Wörter wählen…</translation>
    </message>
    <message>
        <source>Precision</source>
        <comment>score</comment>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Predicted {label}</source>
        <translation>Vorhersage {label}</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>Vorhersagen werden berechnet</translation>
    </message>
    <message>
        <source>Prediction has changed</source>
        <translation>Vorhersage hat sich geändert</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Preparing to train</source>
        <translation>Training wird vorbereitet</translation>
    </message>
    <message>
        <source>Press 1 or 2, or a category&apos;s key.</source>
        <translation>Drücken Sie 1, 2 oder die Taste einer Kategorie.</translation>
    </message>
    <message>
        <source>Press 1 or 2.</source>
        <translation>Drücken Sie 1 oder 2.</translation>
    </message>
    <message>
        <source>Processor (CPU)</source>
        <translation>Prozessor (CPU)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Project overview</source>
        <translation>Projektübersicht</translation>
    </message>
    <message>
        <source>Projects (*{ending})</source>
        <translation>Projekte (*{ending})</translation>
    </message>
    <message>
        <source>Pronouns</source>
        <translation>Pronomen</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Wieder einfügen</translation>
    </message>
    <message>
        <source>Put that back, or leave it out for good? If you cancel, you are asked again.</source>
        <translation>Soll das wieder eingefügt oder endgültig weggelassen werden? Wenn Sie abbrechen, werden Sie später wieder gefragt.</translation>
    </message>
    <message>
        <source>Put the sentence into the form of “{idiom}”, and check articles and endings. If it cannot be put so, cancel, and reject it with X.</source>
        <translation>Formulieren Sie den Satz mit „{idiom}“ und prüfen Sie Artikel und Endungen. Geht das nicht, brechen Sie ab und verwerfen Sie den Beleg mit X.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Zufallsstartwert</translation>
    </message>
    <message>
        <source>Rate decay</source>
        <translation>Abnahme der Lernrate</translation>
    </message>
    <message>
        <source>Read as it stands, although the number of a sentence&apos;s last token is out of order</source>
        <translation>Unverändert gelesen, obwohl die Nummer des letzten Tokens eines Satzes aus der Reihe fällt</translation>
    </message>
    <message>
        <source>Reading files</source>
        <translation>Dateien werden gelesen</translation>
    </message>
    <message>
        <source>Reading the cache</source>
        <translation>Cache wird gelesen</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>Dateien werden gelesen</translation>
    </message>
    <message>
        <source>Reading the lexicon</source>
        <translation>Lexikon wird gelesen</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>Das Projekt wird gelesen</translation>
    </message>
    <message>
        <source>Reading the wordnet</source>
        <translation>Wortnetz wird gelesen</translation>
    </message>
    <message>
        <source>Reading what another program has saved</source>
        <translation>Änderungen eines anderen Programms werden gelesen</translation>
    </message>
    <message>
        <source>Reading word vectors</source>
        <translation>Wortvektoren werden gelesen</translation>
    </message>
    <message>
        <source>Ready schemes</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Recognise from the content</source>
        <translation>Am Inhalt erkennen</translation>
    </message>
    <message>
        <source>Recognising the language</source>
        <translation>Sprache wird erkannt</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation>Neu zeichnen</translation>
    </message>
    <message>
        <source>Reject as not an instance, or restore</source>
        <translation>Verwerfen (kein Beleg) oder wiederherstellen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Rejected by one and labelled by another, so left out: {n:,}.</source>
        <translation>Teils verworfen, teils annotiert und daher ausgelassen: {n:,}.</translation>
    </message>
    <message>
        <source>Rejected by one, labelled by another</source>
        <translation>Teils verworfen, teils annotiert</translation>
    </message>
    <message>
        <source>Rejected by {who}, so it is left out of training and exports. X or a label restores it.</source>
        <translation>Von {who} verworfen, daher fehlt der Beleg in Training und Export. Mit X oder einem Label stellen Sie ihn wieder her.</translation>
    </message>
    <message>
        <source>Rejected {source_id} ({idiom}): {sentence}</source>
        <translation>Verworfen: {source_id} ({idiom}): {sentence}</translation>
    </message>
    <message>
        <source>Rejected, and so left out: {n:,} ({ids}).</source>
        <translation>Verworfen und daher ausgelassen: {n:,} ({ids}).</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relation</translation>
    </message>
    <message>
        <source>Relations and Find</source>
        <translation>Relationen und Textsuche</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Remarks…</source>
        <translation>Hinweise…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove downloads</source>
        <translation>Downloads entfernen</translation>
    </message>
    <message>
        <source>Remove downloads…</source>
        <translation>Downloads entfernen…</translation>
    </message>
    <message>
        <source>Remove “{name}” with its {instances}? Those that another corpus has too will stay. Undo brings it back with its labels, and so does importing it again.</source>
        <translation>„{name}“ entfernen ({instances})? Belege, die auch zu einem anderen Korpus gehören, bleiben erhalten. Mit „Rückgängig“ oder einem neuen Import holen Sie es samt Labels zurück.</translation>
    </message>
    <message>
        <source>Removed the corpus “{name}”. Undo brings it back.</source>
        <translation>Das Korpus „{name}“ wurde entfernt. „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>Removed the flag</source>
        <translation>Vormerkung entfernt</translation>
    </message>
    <message>
        <source>Removed the tag “{tag}”</source>
        <translation>Tag „{tag}“ entfernt</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Rename or remove a corpus</source>
        <translation>Korpus umbenennen oder entfernen</translation>
    </message>
    <message>
        <source>Rename or remove a corpus…</source>
        <translation>Korpus umbenennen oder entfernen…</translation>
    </message>
    <message>
        <source>Rename, merge or gloss</source>
        <translation>Umbenennen, zusammenführen, paraphrasieren</translation>
    </message>
    <message>
        <source>Rename, merge or gloss the idiom…</source>
        <translation>Idiom umbenennen, zusammenführen, paraphrasieren…</translation>
    </message>
    <message>
        <source>Rename, merge, gloss…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Dubletten</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace their labels</source>
        <translation>Deren Labels ersetzen</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Replacing nouns by pronouns is not available for {language}. It has rules only for German and English.</source>
        <translation>Für {language} lassen sich Nomen nicht durch Pronomen ersetzen. Regeln dafür gibt es nur für Deutsch und Englisch.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>Required answer missing</source>
        <translation>Pflichtfeld offen</translation>
    </message>
    <message>
        <source>Restart the computer, and update the driver if that does not help.</source>
        <translation>Starten Sie den Computer neu, und aktualisieren Sie den Treiber, wenn das nicht hilft.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Wird wiederhergestellt</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Resume the background work</source>
        <translation>Hintergrundaufgaben fortsetzen</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>Fortsetzen…</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>Neu trainieren</translation>
    </message>
    <message>
        <source>Retrain it as the labels change</source>
        <translation>Neu trainieren, wenn sich die Labels ändern</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <translation>Umformulieren</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <comment>noun</comment>
        <translation>Umformulierung</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <comment>verb</comment>
        <translation>Umformulieren</translation>
    </message>
    <message>
        <source>Rewrite</source>
        <comment>with a pronoun</comment>
        <translation>Umformulierung</translation>
    </message>
    <message>
        <source>Rewrite a variant…</source>
        <translation>Variante umformulieren…</translation>
    </message>
    <message>
        <source>Rewrite with a pronoun</source>
        <translation>Mit einem Pronomen umformulieren</translation>
    </message>
    <message>
        <source>Rewrite, or why there is none</source>
        <translation>Umformulierung, oder warum sie fehlt</translation>
    </message>
    <message>
        <source>Rewrites</source>
        <translation>Umformulierungen</translation>
    </message>
    <message>
        <source>Rewritten</source>
        <translation>Umformuliert</translation>
    </message>
    <message>
        <source>Rewritten from: {text}</source>
        <translation>Vor der Umformulierung: {text}</translation>
    </message>
    <message>
        <source>Right context</source>
        <translation>Rechter Kontext</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Rows that it lacks stay too: {n:,}.</source>
        <translation>Auch die Zeilen, die darin fehlen, bleiben: {n:,}.</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>verb</comment>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Run a paper&apos;s experiments</source>
        <translation>Experimente eines Aufsatzes ausführen</translation>
    </message>
    <message>
        <source>Run a paper&apos;s experiments…</source>
        <translation>Experimente eines Aufsatzes ausführen…</translation>
    </message>
    <message>
        <source>Run on {date} at {time}.</source>
        <translation>Ausgeführt am {date} um {time}.</translation>
    </message>
    <message>
        <source>Run repeats these experiments on the project&apos;s copy of {corpus}.</source>
        <translation>„Ausführen“ wiederholt diese Experimente mit der Kopie von {corpus} im Projekt.</translation>
    </message>
    <message>
        <source>Run {n} of {total}, {kind}</source>
        <translation>Lauf {n} von {total}, {kind}</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Run…</source>
        <translation>Ausführen…</translation>
    </message>
    <message>
        <source>SD of the highest attention</source>
        <translation>SD der höchsten Attention</translation>
    </message>
    <message>
        <source>Same as the model</source>
        <translation>Wie das Modell</translation>
    </message>
    <message>
        <source>Same sentence, other label</source>
        <translation>Gleicher Satz, anderes Label</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as .pdf, .svg, .png or .html</source>
        <translation>Als .pdf, .svg, .png oder .html speichern</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei speichern…</translation>
    </message>
    <message>
        <source>Save as a table…</source>
        <translation>Als Tabelle speichern…</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Save model as…</source>
        <translation>Modell speichern unter…</translation>
    </message>
    <message>
        <source>Save my labels as</source>
        <translation>Meine Labels speichern als</translation>
    </message>
    <message>
        <source>Save the changes as .xlsx or .csv</source>
        <translation>Änderungen als .xlsx oder .csv speichern</translation>
    </message>
    <message>
        <source>Save the figures as .xlsx or .csv</source>
        <translation>Kennzahlen als .xlsx oder .csv speichern</translation>
    </message>
    <message>
        <source>Save the scheme</source>
        <translation>Schema speichern</translation>
    </message>
    <message>
        <source>Save the sentence as a picture…</source>
        <translation>Satz als Bild speichern…</translation>
    </message>
    <message>
        <source>Save this list</source>
        <translation>Diese Liste speichern</translation>
    </message>
    <message>
        <source>Save this list…</source>
        <translation>Diese Liste speichern…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Saved as the labels by {names}: {n:,}.</source>
        <translation>Als Labels von {names} gespeichert: {n:,}.</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Gespeichert als {file}.</translation>
    </message>
    <message>
        <source>Saved as {label}</source>
        <translation>Als {label} gespeichert</translation>
    </message>
    <message>
        <source>Saved as {label}, without asking the required fields</source>
        <translation>Als {label} gespeichert, ohne die Pflichtfelder abzufragen</translation>
    </message>
    <message>
        <source>Saved lists</source>
        <translation>Gespeicherte Listen</translation>
    </message>
    <message>
        <source>Saved lists…</source>
        <translation>Gespeicherte Listen…</translation>
    </message>
    <message>
        <source>Saved with each label that you give</source>
        <translation>Wird mit jedem Ihrer Labels gespeichert</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>{file} wurde gespeichert.</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>{name} wurde gespeichert.</translation>
    </message>
    <message>
        <source>Saved {n} change to {file}.</source>
        <translation>{n} Änderung in {file} gespeichert.</translation>
    </message>
    <message>
        <source>Saved {n} changes to {file}.</source>
        <translation>{n} Änderungen in {file} gespeichert.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Saving the model</source>
        <translation>Modell wird gespeichert</translation>
    </message>
    <message>
        <source>Say whether “{name}” in {file} is the same person.</source>
        <translation>Geben Sie an, ob „{name}“ in {file} dieselbe Person ist.</translation>
    </message>
    <message>
        <source>Schemes (*.json)</source>
        <translation>Schemata (*.json)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Score on</source>
        <translation>Bewerten an</translation>
    </message>
    <message>
        <source>Scored on</source>
        <translation>Bewertet an</translation>
    </message>
    <message>
        <source>Scored on {labels} held out for want of a labelled dev set, without the starter.</source>
        <translation>Bewertet ohne das Startmodell. Da es keine annotierten Entwicklungsdaten gibt, wurde dafür ein Teil zurückgehalten: {labels}.</translation>
    </message>
    <message>
        <source>Scored on {labels} of dev, without the starter.</source>
        <translation>Bewertet an {labels} der Entwicklungsdaten, ohne das Startmodell.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Scores by label</source>
        <translation>Kennzahlen nach Label</translation>
    </message>
    <message>
        <source>Scores on {instances} not trained on, {unseen:,} of them of unseen idioms</source>
        <translation>Kennzahlen für {instances} außerhalb der Trainingsdaten, davon {unseen:,} mit unbekannten Idiomen</translation>
    </message>
    <message>
        <source>Scores on {instances} of {split}, {unseen:,} of them of unseen idioms</source>
        <translation>Kennzahlen für {instances} im Teilkorpus „{split}“, davon {unseen:,} mit unbekannten Idiomen</translation>
    </message>
    <message>
        <source>Scoring in the background…</source>
        <translation>Wird im Hintergrund bewertet…</translation>
    </message>
    <message>
        <source>Search</source>
        <comment>verb</comment>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search texts</source>
        <translation>Texte durchsuchen</translation>
    </message>
    <message>
        <source>Search texts for idioms</source>
        <translation>Idiome in Texten suchen</translation>
    </message>
    <message>
        <source>Search, also with * and ?</source>
        <translation>Suchen, auch mit * und ?</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Seen from the idiom&apos;s noun: {word}, {relation}.</source>
        <translation>Vom Nomen des Idioms aus gesehen: {word}, {relation}.</translation>
    </message>
    <message>
        <source>Select all rows</source>
        <translation>Alle Zeilen auswählen</translation>
    </message>
    <message>
        <source>Select the group</source>
        <translation>Gruppe auswählen</translation>
    </message>
    <message>
        <source>Send each person their file, and merge the files when they come back.</source>
        <translation>Schicken Sie jeder Person ihre Datei und führen Sie die Dateien zusammen, wenn sie zurückkommen.</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>Bedeutungen</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Sentence length in tokens, by {n}s</source>
        <translation>Satzlänge in Tokens, in {n}er-Gruppen</translation>
    </message>
    <message>
        <source>Sentences are parsed with spaCy&apos;s {parser}, and not with the paper&apos;s de_dep_news_trf, so the relations are not strictly comparable with the paper&apos;s.</source>
        <translation>Die Sätze werden mit {parser} von spaCy geparst und nicht wie im Aufsatz mit de_dep_news_trf. Die Relationen sind daher nur bedingt mit denen des Aufsatzes vergleichbar.</translation>
    </message>
    <message>
        <source>Sentences run over line ends</source>
        <translation>Sätze laufen über Zeilenenden</translation>
    </message>
    <message>
        <source>Sentences that are the same or nearly so have the same labels.</source>
        <translation>Gleiche und fast gleiche Sätze haben dieselben Labels.</translation>
    </message>
    <message>
        <source>Sentences that the text holds more than once.</source>
        <translation>Sätze, die mehrmals im Text stehen.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Settings and guidelines are as they were then.</source>
        <translation>Einstellungen und Richtlinien sind auf dem damaligen Stand.</translation>
    </message>
    <message>
        <source>Settings: {settings}.</source>
        <translation>Einstellungen: {settings}.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>Settle majorities</source>
        <translation>Nach Mehrheit entscheiden</translation>
    </message>
    <message>
        <source>Settle majorities…</source>
        <translation>Nach Mehrheit entscheiden…</translation>
    </message>
    <message>
        <source>Settle {clear:,} of {n} conflict by majority?</source>
        <translation>{clear:,} von {n} Konflikt nach Mehrheit entscheiden?</translation>
    </message>
    <message>
        <source>Settle {clear:,} of {n} conflicts by majority?</source>
        <translation>{clear:,} von {n} Konflikten nach Mehrheit entscheiden?</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Settled by adjudication</source>
        <translation>Einzeln entschieden</translation>
    </message>
    <message>
        <source>Settled by majority</source>
        <translation>Nach Mehrheit entschieden</translation>
    </message>
    <message>
        <source>Settled disagreements</source>
        <translation>Entschiedene Konflikte</translation>
    </message>
    <message>
        <source>Settled {n} conflict by majority. Undo takes it back.</source>
        <translation>{n} Konflikt nach Mehrheit entschieden. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>Settled {n} conflicts by majority. Undo takes them all back.</source>
        <translation>{n} Konflikte nach Mehrheit entschieden. „Rückgängig“ nimmt alle zurück.</translation>
    </message>
    <message>
        <source>Settled, but a later label differs</source>
        <translation>Entschieden, aber ein späteres Label weicht ab</translation>
    </message>
    <message>
        <source>Settled, but flagged for a new label that differs: {n:,}.</source>
        <translation>Entschieden, aber wegen eines neuen, abweichenden Labels vorgemerkt: {n:,}.</translation>
    </message>
    <message>
        <source>Several choices</source>
        <translation>Mehrfachauswahl</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Share of MATs</source>
        <translation>Anteil der MATs</translation>
    </message>
    <message>
        <source>Share of the attention</source>
        <translation>Aufmerksamkeitsanteil</translation>
    </message>
    <message>
        <source>Share, with 95% interval</source>
        <translation>Anteil mit 95%-Intervall</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Show epochs, rates and other settings</source>
        <translation>Epochen, Raten und weitere Einstellungen zeigen</translation>
    </message>
    <message>
        <source>Show it only when I press C, and note that I needed it</source>
        <translation>Erst nach Taste C zeigen und dann als nötig vermerken</translation>
    </message>
    <message>
        <source>Show the history</source>
        <translation>Verlauf zeigen</translation>
    </message>
    <message>
        <source>Shown while you label</source>
        <translation>Beim Annotieren sichtbar</translation>
    </message>
    <message>
        <source>Similar, labelled</source>
        <translation>Ähnliche mit Label</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Simulated queues</source>
        <translation>Simulierte Auswahlen</translation>
    </message>
    <message>
        <source>Simulate…</source>
        <translation>Simulieren…</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulation läuft</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Skipped {error}</source>
        <translation>Übersprungen: {error}</translation>
    </message>
    <message>
        <source>Skipped {n} file that held no corpus.</source>
        <translation>{n} Datei ohne Korpus übersprungen.</translation>
    </message>
    <message>
        <source>Skipped {n} files that held no corpus.</source>
        <translation>{n} Dateien ohne Korpus übersprungen.</translation>
    </message>
    <message>
        <source>Skipped {reason}</source>
        <translation>Übersprungen: {reason}</translation>
    </message>
    <message>
        <source>Skipped: {reasons}.</source>
        <translation>Übersprungen: {reasons}.</translation>
    </message>
    <message>
        <source>Smaller sentence</source>
        <translation>Schrift kleiner</translation>
    </message>
    <message>
        <source>So far the difference could be chance.</source>
        <translation>Bisher könnte der Unterschied Zufall sein.</translation>
    </message>
    <message>
        <source>Some rows cannot be read. Correct them in the file, or leave them out.</source>
        <translation>Einige Zeilen sind nicht lesbar. Korrigieren Sie sie in der Datei, oder lassen Sie sie aus.</translation>
    </message>
    <message>
        <source>Some sentences, taken at random</source>
        <translation>Einige zufällig gewählte Sätze</translation>
    </message>
    <message>
        <source>Someone else, to be called</source>
        <translation>Eine andere Person, neuer Name:</translation>
    </message>
    <message>
        <source>Something went wrong in PIE Annotator. Every label that you have given is saved, and you can go on. If you report this, send the details along. They are also in {file}.</source>
        <translation>In PIE Annotator ist etwas schiefgegangen. Alle Ihre Labels sind gespeichert, und Sie können weiterarbeiten. Wenn Sie den Fehler melden, schicken Sie die Details mit. Sie stehen auch in {file}.</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Sort the list…</source>
        <translation>Liste sortieren…</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Space drops the selected rows, or takes them back.</source>
        <translation>Die Leertaste entfernt oder setzt den Haken bei den ausgewählten Zeilen.</translation>
    </message>
    <message>
        <source>Split</source>
        <comment>verb</comment>
        <translation>Aufteilen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilkorpus</translation>
    </message>
    <message>
        <source>Split into train, dev and test</source>
        <translation>In Trainings-, Entwicklungs- und Testdaten aufteilen</translation>
    </message>
    <message>
        <source>Split into train, dev and test…</source>
        <translation>In Trainings-, Entwicklungs- und Testdaten aufteilen…</translation>
    </message>
    <message>
        <source>Split {split}: {files}.</source>
        <translation>Teilkorpus „{split}“: {files}.</translation>
    </message>
    <message>
        <source>Splits in {file}: {sizes}.</source>
        <translation>Teilkorpora in {file}: {sizes}.</translation>
    </message>
    <message>
        <source>Splits: {splits}</source>
        <translation>Teilkorpora: {splits}</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Aufteilen…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>verb</comment>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Start offset</source>
        <translation>Startposition</translation>
    </message>
    <message>
        <source>Starter model</source>
        <translation>Startmodell</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Still in conflict, so without a new label: {n:,}.</source>
        <translation>Noch im Konflikt und daher ohne neues Label: {n:,}.</translation>
    </message>
    <message>
        <source>Study one corpus</source>
        <translation>Ein Korpus untersuchen</translation>
    </message>
    <message>
        <source>Study one idiom</source>
        <translation>Ein Idiom untersuchen</translation>
    </message>
    <message>
        <source>Study one split</source>
        <translation>Ein Teilkorpus untersuchen</translation>
    </message>
    <message>
        <source>Subwords</source>
        <translation>Subwörter</translation>
    </message>
    <message>
        <source>Such as “mit Flammen spielen” or “play with flames”. They are mostly literal.</source>
        <translation>Etwa „mit Flammen spielen“ oder „play with flames“. Sie sind meist wörtlich.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>TSV table</source>
        <translation>TSV-Tabelle</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Tags: T to edit; commas between</source>
        <translation>Tags (T), durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Take the answer away</source>
        <translation>Antwort entfernen</translation>
    </message>
    <message>
        <source>Take the lexicon&apos;s senses as categories…</source>
        <translation>Bedeutungen aus dem Lexikon übernehmen…</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Texts and documents</source>
        <translation>Texte und Dokumente</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>That is more than {n:,} tokens. Shorten the sentence.</source>
        <translation>Das sind mehr als {n:,} Tokens. Kürzen Sie den Satz.</translation>
    </message>
    <message>
        <source>The BiLSTM with attention of Ehren, Kallmeyer and Lichte (2022), over fastText vectors.</source>
        <translation>Das BiLSTM mit Attention von Ehren, Kallmeyer und Lichte (2022), auf fastText-Vektoren.</translation>
    </message>
    <message>
        <source>The BiLSTM&apos;s attention, over every token of the sentence and the components too.</source>
        <translation>Die Attention des BiLSTM, verteilt auf alle Tokens des Satzes einschließlich der Komponenten.</translation>
    </message>
    <message>
        <source>The GPU cannot be used, so the CPU does the work. The graphics card or its driver may be too old. ({cause})</source>
        <translation>Die GPU lässt sich nicht nutzen, daher rechnet die CPU. Vielleicht ist die Grafikkarte oder ihr Treiber zu alt. ({cause})</translation>
    </message>
    <message>
        <source>The GPU ran out of memory, so the work goes on on the CPU.</source>
        <translation>Der Speicher der GPU ist voll, daher geht es auf der CPU weiter.</translation>
    </message>
    <message>
        <source>The MAT</source>
        <translation>Das MAT</translation>
    </message>
    <message>
        <source>The MAT beats this baseline.</source>
        <translation>Das MAT übertrifft diese Baseline.</translation>
    </message>
    <message>
        <source>The MAT decides: masked, {change}.</source>
        <translation>Das MAT gibt den Ausschlag. Maskiert: {change}.</translation>
    </message>
    <message>
        <source>The MAT does not outweigh a random word</source>
        <translation>Das MAT wirkt nicht stärker als ein zufälliges Wort</translation>
    </message>
    <message>
        <source>The MAT does worse than this baseline.</source>
        <translation>Das MAT schneidet schlechter ab als diese Baseline.</translation>
    </message>
    <message>
        <source>The MAT hardly matters (rank {rank} of {n} words).</source>
        <translation>Das MAT hat kaum Einfluss (Rang {rank} von {n} Wörtern).</translation>
    </message>
    <message>
        <source>The MAT is a component or punctuation, so it is not masked. {most}</source>
        <translation>Das MAT ist eine Komponente oder ein Satzzeichen und wird daher nicht maskiert. {most}</translation>
    </message>
    <message>
        <source>The MAT is a cue word in {share:.0%} (95% interval {low:.0%} to {high:.0%}) of the {n:,} instances where people have marked some. A random word beside the idiom would be one in {baseline:.0%}.</source>
        <translation>Das MAT ist in {share:.0%} (95%-Intervall {low:.0%} bis {high:.0%}) der {n:,} Belege mit markierten Signalwörtern selbst ein Signalwort. Für ein zufälliges Wort außerhalb des Idioms wären es {baseline:.0%}.</translation>
    </message>
    <message>
        <source>The MAT is not clearly better or worse than this baseline.</source>
        <translation>Das MAT ist weder eindeutig besser noch schlechter als diese Baseline.</translation>
    </message>
    <message>
        <source>The MAT is the longest near word</source>
        <translation>Das MAT ist das längste nahe Wort</translation>
    </message>
    <message>
        <source>The MAT matters (rank {rank} of {n} words).</source>
        <translation>Das MAT hat Einfluss (Rang {rank} von {n} Wörtern).</translation>
    </message>
    <message>
        <source>The MAT matters most, but against the prediction: masked, {change}.</source>
        <translation>Das MAT hat den größten Einfluss, spricht aber gegen die Vorhersage. Maskiert: {change}.</translation>
    </message>
    <message>
        <source>The MAT matters most: masked, {change}.</source>
        <translation>Das MAT hat den größten Einfluss. Maskiert: {change}.</translation>
    </message>
    <message>
        <source>The MAT outweighs a content word</source>
        <translation>Das MAT wirkt stärker als ein Inhaltswort</translation>
    </message>
    <message>
        <source>The MAT outweighs a random word</source>
        <translation>Das MAT wirkt stärker als ein zufälliges Wort</translation>
    </message>
    <message>
        <source>The MAT&apos;s relation to the verb by sentence length</source>
        <translation>Relation des MAT zum Verb nach Satzlänge</translation>
    </message>
    <message>
        <source>The MAT&apos;s word class by sentence length</source>
        <translation>Wortart des MAT nach Satzlänge</translation>
    </message>
    <message>
        <source>The annotator&apos;s name is empty. Give a name or initials.</source>
        <translation>Der Name ist leer. Geben Sie einen Namen oder ein Kürzel an.</translation>
    </message>
    <message>
        <source>The backup of {time} is restored.</source>
        <translation>Die Sicherung vom {time} ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>The bands are 95% intervals.</source>
        <translation>Die Bänder sind 95%-Intervalle.</translation>
    </message>
    <message>
        <source>The baseline of Pannach and Dönicke (2021): a linear SVM on TF-IDF without stop words.</source>
        <translation>Die Baseline von Pannach und Dönicke (2021): eine lineare SVM auf TF-IDF ohne Stoppwörter.</translation>
    </message>
    <message>
        <source>The best one present</source>
        <translation>Das beste vorhandene</translation>
    </message>
    <message>
        <source>The changes are listed in {table}.</source>
        <translation>Die Änderungen stehen in {table}.</translation>
    </message>
    <message>
        <source>The changes can be listed once the model has predicted them all.</source>
        <translation>Die Änderungen lassen sich auflisten, sobald für alle Belege eine Vorhersage vorliegt.</translation>
    </message>
    <message>
        <source>The chart, as PDF…</source>
        <translation>Das Diagramm als PDF…</translation>
    </message>
    <message>
        <source>The chart, as PNG…</source>
        <translation>Das Diagramm als PNG…</translation>
    </message>
    <message>
        <source>The chart, as SVG…</source>
        <translation>Das Diagramm als SVG…</translation>
    </message>
    <message>
        <source>The class weights are worked out from the labels in use. The paper&apos;s are 2.93 for literal and 0.61 for figurative.</source>
        <translation>Die Klassengewichte werden aus den verwendeten Labels berechnet. Die des Aufsatzes sind 2,93 für wörtlich und 0,61 für übertragen.</translation>
    </message>
    <message>
        <source>The columns or labels of {file} were understood in another way there. Its imported labels stay as they are here.</source>
        <translation>Die Spalten oder Labels von {file} wurden dort anders zugeordnet. Die importierten Labels bleiben hier unverändert.</translation>
    </message>
    <message>
        <source>The computer has run out of memory. Your labels are saved. Close other programs and try again, or work with a smaller part of the corpus.</source>
        <translation>Dem Computer ist der Arbeitsspeicher ausgegangen. Ihre Labels sind gespeichert. Schließen Sie andere Programme und versuchen Sie es erneut, oder arbeiten Sie mit einem kleineren Teil des Korpus.</translation>
    </message>
    <message>
        <source>The corpus has no labelled dev or test set to score on. Import one, or split the project first.</source>
        <translation>Das Korpus hat keine annotierten Entwicklungs- oder Testdaten für die Bewertung. Importieren Sie welche, oder teilen Sie das Projekt zuerst auf.</translation>
    </message>
    <message>
        <source>The corpus has no name. Type one.</source>
        <translation>Das Korpus hat keinen Namen. Geben Sie einen ein.</translation>
    </message>
    <message>
        <source>The cross-check begins once the simulation is done or cancelled.</source>
        <translation>Die Gegenprobe beginnt, sobald die Simulation fertig oder abgebrochen ist.</translation>
    </message>
    <message>
        <source>The damaged file is now {file}.</source>
        <translation>Die beschädigte Datei heißt jetzt {file}.</translation>
    </message>
    <message>
        <source>The data sheet is {path}.</source>
        <translation>Das Datenblatt liegt unter {path}.</translation>
    </message>
    <message>
        <source>The difference in literal F1 could be chance.</source>
        <translation>Der Unterschied im F1-Wert für „wörtlich“ kann Zufall sein.</translation>
    </message>
    <message>
        <source>The difference is {gap:+.1f} points ({low:+.1f} to {high:+.1f}).</source>
        <translation>Der Unterschied beträgt {gap:+.1f} Prozentpunkte ({low:+.1f} bis {high:+.1f}).</translation>
    </message>
    <message>
        <source>The encoder or the vectors that this model was trained with have moved or changed. Put the model in use again and say where they are, or choose another.</source>
        <translation>Der Encoder oder die Vektoren, mit denen dieses Modell trainiert wurde, wurden verschoben oder verändert. Wählen Sie für das Modell erneut „Verwenden“ und geben Sie an, wo sie liegen, oder nehmen Sie ein anderes.</translation>
    </message>
    <message>
        <source>The estimate is cautious, as it rests on the model&apos;s hard cases: {n:,} more labels from the queue Random would give a fair one.</source>
        <translation>Die Schätzung ist vorsichtig, da sie auf Fällen beruht, die dem Modell schwerfallen. Mit {n:,} weiteren Labels aus der Auswahl „Zufällig“ wäre sie unverzerrt.</translation>
    </message>
    <message>
        <source>The experiments have stopped. {problem} A new start goes on there.</source>
        <translation>Die Experimente wurden abgebrochen. {problem} Beim nächsten Start geht es an dieser Stelle weiter.</translation>
    </message>
    <message>
        <source>The export leaves out the labels accepted in bulk.</source>
        <translation>Der Export lässt die vom Modell übernommenen Labels aus.</translation>
    </message>
    <message>
        <source>The extra data has {n:,} {labels} instance of “{idiom}”, which train lacks. A run that learns from it counts this idiom as seen, and has fewer unseen ones.</source>
        <translation>Die Zusatzdaten enthalten {n:,} Beleg ({labels}) für „{idiom}“, das in den Trainingsdaten fehlt. In einem Lauf, der daraus lernt, gilt dieses Idiom als bekannt; es bleiben also weniger unbekannte.</translation>
    </message>
    <message>
        <source>The extra data has {n:,} {labels} instances of “{idiom}”, which train lacks. A run that learns from it counts this idiom as seen, and has fewer unseen ones.</source>
        <translation>Die Zusatzdaten enthalten {n:,} Belege ({labels}) für „{idiom}“, das in den Trainingsdaten fehlt. In einem Lauf, der daraus lernt, gilt dieses Idiom als bekannt; es bleiben also weniger unbekannte.</translation>
    </message>
    <message>
        <source>The field is empty. Choose where the copy is.</source>
        <translation>Das Feld ist leer. Wählen Sie, wo die Kopie liegt.</translation>
    </message>
    <message>
        <source>The field “{name}” cannot have the value “{value}”.</source>
        <translation>Das Feld „{name}“ kann den Wert „{value}“ nicht haben.</translation>
    </message>
    <message>
        <source>The field “{name}” has answers, so its type cannot change. Add another field.</source>
        <translation>Das Feld „{name}“ ist schon ausgefüllt worden, daher lässt sich seine Art nicht ändern. Legen Sie ein neues Feld an.</translation>
    </message>
    <message>
        <source>The field “{name}” has no values to choose from. List them.</source>
        <translation>Das Feld „{name}“ hat keine Werte zum Auswählen. Geben Sie welche an.</translation>
    </message>
    <message>
        <source>The field “{name}” has the value “{value}” twice.</source>
        <translation>Das Feld „{name}“ hat den Wert „{value}“ zweimal.</translation>
    </message>
    <message>
        <source>The field “{name}” is deleted, and its answers no longer show.</source>
        <translation>Das Feld „{name}“ wird gelöscht, und seine Antworten sind nicht mehr zu sehen.</translation>
    </message>
    <message>
        <source>The field “{name}” is no choice, so it cannot have values.</source>
        <translation>Das Feld „{name}“ ist kein Auswahlfeld und kann daher keine vorgegebenen Werte haben.</translation>
    </message>
    <message>
        <source>The figure&apos;s points</source>
        <translation>Die Punkte der Abbildung</translation>
    </message>
    <message>
        <source>The file&apos;s or folder&apos;s name</source>
        <translation>Name der Datei oder des Ordners</translation>
    </message>
    <message>
        <source>The four labels alone</source>
        <translation>Nur die vier Labels</translation>
    </message>
    <message>
        <source>The graphics card ({card}) is not used.</source>
        <translation>Die Grafikkarte ({card}) wird nicht genutzt.</translation>
    </message>
    <message>
        <source>The idiom has no name. Type one, or choose it from the list.</source>
        <translation>Das Idiom hat keinen Namen. Geben Sie einen ein, oder wählen Sie ihn aus der Liste.</translation>
    </message>
    <message>
        <source>The idiom is marked more than once, and each use is an instance</source>
        <translation>Das Idiom ist mehrfach markiert, und jede Verwendung ist ein Beleg</translation>
    </message>
    <message>
        <source>The idiom&apos;s words stand there more than once, and the closest were taken</source>
        <translation>Die Wörter des Idioms kommen mehrmals vor; markiert wurden die am dichtesten beieinanderstehenden</translation>
    </message>
    <message>
        <source>The idiomaticity rate is the share of figurative instances among the labelled ones.</source>
        <translation>Die Idiomatizität ist der Anteil der übertragenen Belege an den annotierten.</translation>
    </message>
    <message>
        <source>The instance is added, and waits under Annotate.</source>
        <translation>Der Beleg wurde hinzugefügt. Sie finden ihn unter „Annotieren“.</translation>
    </message>
    <message>
        <source>The instances that a model picks for you are its hard cases, so scores on them say little about the corpus. These two sets are drawn at random, labelled blind and never trained on. Watch dev while you work, and keep test for the end.

There are {instances} to draw from. Undo takes a draw back.</source>
        <translation>Das Modell legt Ihnen die Belege vor, die ihm schwerfallen; Kennzahlen dafür sagen wenig über das Korpus. Entwicklungs- und Testdaten werden deshalb zufällig gezogen, blind annotiert und nie zum Training verwendet. Verfolgen Sie während der Arbeit die Werte der Entwicklungsdaten, und heben Sie die Testdaten für den Schluss auf.

Zur Verfügung: {instances}. „Rückgängig“ nimmt eine Ziehung zurück.</translation>
    </message>
    <message>
        <source>The keys are off while you type in a field. Enter or Esc leaves it.</source>
        <translation>Solange Sie in ein Feld schreiben, gelten die Tastenkürzel nicht. Mit Eingabe oder Esc verlassen Sie es.</translation>
    </message>
    <message>
        <source>The label {value}</source>
        <translation>Das Label {value}</translation>
    </message>
    <message>
        <source>The labelled instances have only stop words, which svm leaves out.</source>
        <translation>Die annotierten Belege enthalten nur Stoppwörter, und die lässt svm aus.</translation>
    </message>
    <message>
        <source>The labels are the model&apos;s predictions.</source>
        <translation>Die Labels sind die Vorhersagen des Modells.</translation>
    </message>
    <message>
        <source>The labels are those by {annotator}. Without one: {lacking:,}.</source>
        <translation>Die Labels sind die von {annotator}. Ohne Label: {lacking:,}.</translation>
    </message>
    <message>
        <source>The labels under {headings} are not read</source>
        <translation>Die Labels unter {headings} werden nicht gelesen</translation>
    </message>
    <message>
        <source>The last cross-check stands.</source>
        <translation>Die letzte Gegenprobe gilt weiter.</translation>
    </message>
    <message>
        <source>The lexicon has no further sense of “{idiom}”.</source>
        <translation>Das Lexikon kennt keine weitere Bedeutung von „{idiom}“.</translation>
    </message>
    <message>
        <source>The lexicon has these model-written senses of “{idiom}”:</source>
        <translation>Das Lexikon kennt diese modellgenerierten Bedeutungen von „{idiom}“:</translation>
    </message>
    <message>
        <source>The list in {view}</source>
        <translation>Die Liste unter „{view}“</translation>
    </message>
    <message>
        <source>The list is saved.</source>
        <translation>Die Liste ist gespeichert.</translation>
    </message>
    <message>
        <source>The list needs a name.</source>
        <translation>Die Liste braucht einen Namen.</translation>
    </message>
    <message>
        <source>The longest near word outweighs a content word</source>
        <translation>Das längste nahe Wort wirkt stärker als ein Inhaltswort</translation>
    </message>
    <message>
        <source>The longest near word outweighs a random word</source>
        <translation>Das längste nahe Wort wirkt stärker als ein zufälliges Wort</translation>
    </message>
    <message>
        <source>The longest near word, picked with no model, does so in {share:.1%} ({low:.1%} to {high:.1%}).</source>
        <translation>Dem längsten nahen Wort, ohne Modell gewählt, gelingt das in {share:.1%} ({low:.1%} bis {high:.1%}).</translation>
    </message>
    <message>
        <source>The loss grew beyond all bounds. Try a lower learning rate.</source>
        <translation>Der Loss divergiert. Versuchen Sie es mit einer niedrigeren Lernrate.</translation>
    </message>
    <message>
        <source>The matrix fills once labels have been cross-checked.</source>
        <translation>Die Matrix füllt sich, sobald die Gegenprobe der Labels vorliegt.</translation>
    </message>
    <message>
        <source>The maximum attention token (MAT), by predicted label</source>
        <translation>Das meistbeachtete Token (MAT), nach vorhergesagtem Label</translation>
    </message>
    <message>
        <source>The maximum attention token: the word that the model attends to most.</source>
        <translation>Das MAT (Maximum Attention Token) ist das Wort, auf das das Modell am meisten achtet.</translation>
    </message>
    <message>
        <source>The method is that of Ehren, Kallmeyer and Lichte (2022). A MAT&apos;s relation is the first arc on the dependency path from the idiom&apos;s verb or noun to it.</source>
        <translation>Die Methode ist die von Ehren, Kallmeyer und Lichte (2022). Die Relation eines MAT ist die erste Kante auf dem Dependenzpfad vom Verb oder Nomen des Idioms zu ihm.</translation>
    </message>
    <message>
        <source>The model agrees with every label that is not yet confirmed.</source>
        <translation>Das Modell stimmt jedem noch unbestätigten Label zu.</translation>
    </message>
    <message>
        <source>The model also learned from {n} model-written example, which is never scored.</source>
        <translation>Das Modell hat auch aus {n} modellgenerierten Beispiel gelernt, das nie in die Auswertung eingeht.</translation>
    </message>
    <message>
        <source>The model also learned from {n} model-written examples, which are never scored.</source>
        <translation>Das Modell hat auch aus {n} modellgenerierten Beispielen gelernt, die nie in die Auswertung eingehen.</translation>
    </message>
    <message>
        <source>The model disputes none of the labels that are not yet confirmed.</source>
        <translation>Das Modell widerspricht keinem der noch unbestätigten Labels.</translation>
    </message>
    <message>
        <source>The model had a say in which of these instances were labelled, so they are a selected sample, and their rates and scores do not hold for the corpus.</source>
        <translation>Das Modell hat mitbestimmt, welche dieser Belege annotiert wurden. Sie sind also keine Zufallsstichprobe, und ihre Anteile und Kennzahlen lassen sich nicht auf das Korpus übertragen.</translation>
    </message>
    <message>
        <source>The model has learned from {n:,} of these sentences.</source>
        <translation>Das Modell hat aus {n:,} dieser Sätze gelernt.</translation>
    </message>
    <message>
        <source>The model in use has over {size} MB, too much for a file that is to be sent. Put a smaller one in use, or hand out blind.</source>
        <translation>Das aktive Modell ist größer als {size} MB und damit zu groß zum Verschicken. Verwenden Sie ein kleineres, oder verteilen Sie blind.</translation>
    </message>
    <message>
        <source>The model in use stands in, and tends to agree with what it has learned.</source>
        <translation>Ersatzweise wird das aktive Modell verwendet. Es stimmt den Labels, aus denen es gelernt hat, meist zu.</translation>
    </message>
    <message>
        <source>The model in use, {kind}, does not read the sentence, so it has no attention to study. Train or choose another kind.</source>
        <translation>Das aktive Modell, {kind}, liest den Satz nicht, daher lässt sich seine Aufmerksamkeit nicht untersuchen. Trainieren oder wählen Sie ein Modell anderer Art.</translation>
    </message>
    <message>
        <source>The model is for the language {theirs!r}, and this project&apos;s is {ours!r}.</source>
        <translation>Das Modell ist für die Sprache {theirs!r}, dieses Projekt hat {ours!r}.</translation>
    </message>
    <message>
        <source>The model is hidden for a few instances at random, to see whether it sways you.</source>
        <translation>Bei einigen zufällig gewählten Belegen bleibt die Vorhersage verborgen. So zeigt sich, ob sie Sie beeinflusst.</translation>
    </message>
    <message>
        <source>The model is the starter or descends from it.</source>
        <translation>Das Modell ist das Startmodell oder baut darauf auf.</translation>
    </message>
    <message>
        <source>The model is up to date with the labels.</source>
        <translation>Das Modell ist mit den aktuellen Labels trainiert.</translation>
    </message>
    <message>
        <source>The model names the encoder “{name}”, which this computer lacks. Fetch it?</source>
        <translation>Das Modell braucht den Encoder „{name}“, der auf diesem Computer fehlt. Herunterladen?</translation>
    </message>
    <message>
        <source>The model shares its attention out among the words: the stronger a word&apos;s colour, the more it gets. The boxed word gets most, and is called the maximum attention token (MAT).</source>
        <translation>Das Modell verteilt seine Aufmerksamkeit auf die Wörter: Je kräftiger die Farbe, desto mehr achtet es auf das Wort. Am meisten beachtet es das umrahmte Wort, das MAT (Maximum Attention Token).</translation>
    </message>
    <message>
        <source>The model stays in use until you choose or train another.</source>
        <translation>Das Modell bleibt aktiv, bis Sie ein anderes wählen oder trainieren.</translation>
    </message>
    <message>
        <source>The model was trained on every labelled instance {where}</source>
        <translation>Das Modell wurde mit allen annotierten Belegen {where} trainiert</translation>
    </message>
    <message>
        <source>The model {attends} to {word}, {relation}.</source>
        <translation>Das Modell {attends} auf {word}, {relation}.</translation>
    </message>
    <message>
        <source>The model {attends} to {word}.</source>
        <translation>Das Modell {attends} auf {word}.</translation>
    </message>
    <message>
        <source>The model&apos;s attention, over the sentence less its components and its function words, such as articles and prepositions.</source>
        <translation>Die Attention des Modells über den Satz, ohne die Komponenten und ohne Funktionswörter wie Artikel und Präpositionen.</translation>
    </message>
    <message>
        <source>The model&apos;s predictions</source>
        <translation>Die Vorhersagen des Modells</translation>
    </message>
    <message>
        <source>The model, or the starter that it began from, has seen every labelled sentence {where}. The starter learned from {corpus}. For a score, keep a dev or test set, and retrain without the starter (in the settings, or with --no-starter).</source>
        <translation>Das Modell oder sein Startmodell kennt jeden annotierten Satz {where}. Das Startmodell hat aus {corpus} gelernt. Halten Sie für Kennzahlen Entwicklungs- oder Testdaten zurück, und trainieren Sie ohne das Startmodell neu (in den Einstellungen oder mit --no-starter).</translation>
    </message>
    <message>
        <source>The name “{name}…” is too long. Put the rest into its definition.</source>
        <translation>Der Name „{name}…“ ist zu lang. Schreiben Sie den Rest in die Definition.</translation>
    </message>
    <message>
        <source>The new model</source>
        <translation>Das neue Modell</translation>
    </message>
    <message>
        <source>The new model could not be saved, so the last one stays. {problem}</source>
        <translation>Das neue Modell ließ sich nicht speichern, daher bleibt das letzte. {problem}</translation>
    </message>
    <message>
        <source>The paper does not explain its “LR decay”. It is taken layer by layer, and the embeddings are frozen, as the authors&apos; code provides.</source>
        <translation>Der Aufsatz erklärt „LR decay“ nicht. Hier sinkt die Lernrate von Schicht zu Schicht, und die Embeddings sind eingefroren, wie es der Originalcode vorsieht.</translation>
    </message>
    <message>
        <source>The paper gives both attention matrices as 100 × 300. The keys have 200 dimensions, so theirs is 100 × 200 here, as in the authors&apos; code.</source>
        <translation>Der Aufsatz gibt beide Attention-Matrizen mit 100 × 300 an. Die Keys haben aber 200 Dimensionen, daher hat ihre Matrix hier 100 × 200, wie im Originalcode.</translation>
    </message>
    <message>
        <source>The paper has one split. These are the means of three others, made as &apos;split&apos; makes them, except where the files name their own.</source>
        <translation>Der Aufsatz verwendet eine einzige Aufteilung. Hier stehen die Mittelwerte aus drei anderen, erzeugt wie mit „Aufteilen“, sofern die Dateien keine eigene vorgeben.</translation>
    </message>
    <message>
        <source>The paper names neither its stop words nor its solver. These are spaCy&apos;s list and scikit-learn&apos;s LinearSVC at C = 1, on the sentence and its context.</source>
        <translation>Der Aufsatz nennt weder seine Stoppwörter noch seinen Solver. Hier sind es die Liste von spaCy und LinearSVC von scikit-learn mit C = 1, auf dem Satz und seinem Kontext.</translation>
    </message>
    <message>
        <source>The paper trains for 30 epochs. The row “best epoch” learns from nine tenths of train, and keeps the epoch with the best weighted F1 on the last tenth.</source>
        <translation>Der Aufsatz trainiert 30 Epochen. Die Zeile „beste Epoche“ lernt aus neun Zehnteln der Trainingsdaten und behält die Epoche mit dem besten gewichteten F1 auf dem letzten Zehntel.</translation>
    </message>
    <message>
        <source>The paper&apos;s experiments are done. The figures are under Model › Models and papers.</source>
        <translation>Die Experimente des Aufsatzes sind fertig. Die Zahlen stehen unter Modell › Modelle und Aufsätze.</translation>
    </message>
    <message>
        <source>The parser stopped unexpectedly. Memory may be short.</source>
        <translation>Der Parser wurde unerwartet beendet. Vielleicht ist der Arbeitsspeicher knapp.</translation>
    </message>
    <message>
        <source>The program&apos;s own</source>
        <translation>Vom Programm</translation>
    </message>
    <message>
        <source>The project goes back to how it was then. Its present state becomes a backup too, so you can return to it.
The backups are in {folder}.</source>
        <translation>Das Projekt wird auf den damaligen Stand zurückgesetzt. Auch der jetzige Stand wird gesichert, sodass Sie zu ihm zurückkehren können.
Die Sicherungen liegen in {folder}.</translation>
    </message>
    <message>
        <source>The project has changed since the preview. Import the file again.</source>
        <translation>Das Projekt hat sich seit der Vorschau geändert. Importieren Sie die Datei noch einmal.</translation>
    </message>
    <message>
        <source>The project has no copy of {corpus}. Import one, or choose another corpus.</source>
        <translation>Das Projekt hat keine Kopie von {corpus}. Importieren Sie eine, oder wählen Sie ein anderes Korpus.</translation>
    </message>
    <message>
        <source>The project has no corpus yet.</source>
        <translation>Das Projekt hat noch kein Korpus.</translation>
    </message>
    <message>
        <source>The project has none. Check the name, or choose another.</source>
        <translation>Das Projekt hat dort keine Belege. Prüfen Sie den Namen, oder wählen Sie etwas anderes.</translation>
    </message>
    <message>
        <source>The project has this instance, with other words marked. Change that one&apos;s marked words.</source>
        <translation>Diesen Beleg gibt es im Projekt schon, mit anderen markierten Wörtern. Ändern Sie dort die Markierung.</translation>
    </message>
    <message>
        <source>The project has {n:,} of them.</source>
        <translation>Davon schon im Projekt: {n:,}.</translation>
    </message>
    <message>
        <source>The project is empty, so there is nothing to export.</source>
        <translation>Das Projekt ist leer, daher gibt es nichts zu exportieren.</translation>
    </message>
    <message>
        <source>The project stays as it is.</source>
        <translation>Das Projekt bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>The project&apos;s language is now {language}.</source>
        <translation>Die Sprache des Projekts ist jetzt {language}.</translation>
    </message>
    <message>
        <source>The project&apos;s language is {language}.</source>
        <translation>Die Sprache des Projekts ist {language}.</translation>
    </message>
    <message>
        <source>The proxy does not answer, or refuses. Check the computer&apos;s proxy settings. If it asks for a password, set the variable HTTPS_PROXY to http://NAME:PASSWORD@HOST:PORT.</source>
        <translation>Der Proxy antwortet nicht oder lehnt ab. Prüfen Sie die Proxy-Einstellungen des Computers. Verlangt er ein Passwort, setzen Sie die Variable HTTPS_PROXY auf http://NAME:PASSWORT@HOST:PORT.</translation>
    </message>
    <message>
        <source>The queue&apos;s own order</source>
        <translation>Reihenfolge der Auswahl</translation>
    </message>
    <message>
        <source>The rows are in several languages: {sizes}. You can import one language at a time (--only-language CODE), each into a project of its own.</source>
        <translation>Die Zeilen haben verschiedene Sprachen: {sizes}. Sie können jede Sprache einzeln in ein eigenes Projekt importieren (--only-language CODE).</translation>
    </message>
    <message>
        <source>The rows are shuffled, and have no labels, notes, source ids or other columns.</source>
        <translation>Die Zeilen sind gemischt und enthalten weder Labels noch Notizen, Quell-IDs oder weitere Spalten.</translation>
    </message>
    <message>
        <source>The rows are the labels by {first}, and the columns those by {second}.</source>
        <translation>In den Zeilen stehen die Labels von {first}, in den Spalten die von {second}.</translation>
    </message>
    <message>
        <source>The runs with extra data are missing, as no corpus was chosen for that.</source>
        <translation>Die Läufe mit Zusatzdaten fehlen, da dafür kein Korpus gewählt wurde.</translation>
    </message>
    <message>
        <source>The same person</source>
        <translation>Dieselbe Person</translation>
    </message>
    <message>
        <source>The saved model</source>
        <translation>Das gespeicherte Modell</translation>
    </message>
    <message>
        <source>The saved model does not fit its encoder. Ask for a new copy.</source>
        <translation>Das gespeicherte Modell passt nicht zu seinem Encoder. Bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
        <source>The saved model lacks some of its weights. Ask for a new copy.</source>
        <translation>Dem gespeicherten Modell fehlen Gewichte. Bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
        <source>The scheme</source>
        <translation>Das Schema</translation>
    </message>
    <message>
        <source>The search is done. Its finds wait under Find.</source>
        <translation>Die Suche ist fertig. Die Treffer stehen unter „Textsuche“.</translation>
    </message>
    <message>
        <source>The sentence cannot be read: {cause}</source>
        <translation>Der Satz ist nicht lesbar: {cause}</translation>
    </message>
    <message>
        <source>The sentence differs from the project&apos;s, which stays</source>
        <translation>Der Satz weicht von dem im Projekt ab; dieser bleibt erhalten</translation>
    </message>
    <message>
        <source>The sentence is empty. To leave it out, reject the instance.</source>
        <translation>Der Satz ist leer. Um ihn wegzulassen, verwerfen Sie den Beleg.</translation>
    </message>
    <message>
        <source>The sentence is not parsed.</source>
        <translation>Der Satz ist nicht geparst.</translation>
    </message>
    <message>
        <source>The sentence lacks a word of “{idiom}”. Write it in.</source>
        <translation>Im Satz fehlt ein Wort von „{idiom}“. Ergänzen Sie es.</translation>
    </message>
    <message>
        <source>The starter is a part of the program, and cannot be deleted.</source>
        <translation>Das Startmodell gehört zum Programm und lässt sich nicht löschen.</translation>
    </message>
    <message>
        <source>The starter learned from German and English, and from no other language.</source>
        <translation>Das Startmodell hat nur aus deutschen und englischen Belegen gelernt.</translation>
    </message>
    <message>
        <source>The starter learned from KONVENS train, which holds most of COLF-VID, so scores on those may flatter it.</source>
        <translation>Das Startmodell hat aus den Trainingsdaten von KONVENS gelernt, die den Großteil von COLF-VID enthalten. Die Kennzahlen für diese Belege können daher zu gut ausfallen.</translation>
    </message>
    <message>
        <source>The starter learned from a part of MAGPIE, so scores on MAGPIE may flatter it.</source>
        <translation>Das Startmodell hat aus einem Teil von MAGPIE gelernt. Kennzahlen auf MAGPIE können daher zu gut ausfallen.</translation>
    </message>
    <message>
        <source>The starter stands in. {problem}</source>
        <translation>Ersatzweise wird das Startmodell verwendet. {problem}</translation>
    </message>
    <message>
        <source>The subject tells who or what the clause is about.</source>
        <translation>Das Subjekt gibt an, von wem oder wovon der Satz handelt.</translation>
    </message>
    <message>
        <source>The table, as CSV…</source>
        <translation>Die Tabelle als CSV…</translation>
    </message>
    <message>
        <source>The table, for Excel…</source>
        <translation>Die Tabelle für Excel…</translation>
    </message>
    <message>
        <source>The table, for LaTeX…</source>
        <translation>Die Tabelle für LaTeX…</translation>
    </message>
    <message>
        <source>The text looks like {found}, and is taken as {own}.</source>
        <translation>Der Text sieht nach {found} aus und wird als {own} behandelt.</translation>
    </message>
    <message>
        <source>The text seems to be in {found}, but it was searched as {own}.</source>
        <translation>Der Text sieht nach {found} aus, wurde aber als {own} durchsucht.</translation>
    </message>
    <message>
        <source>The text seems to be in {found}, but it was searched as {own}. Change the project&apos;s language, and then search again.</source>
        <translation>Die Sprache des Textes scheint {found} zu sein, gesucht wurde aber auf {own}. Stellen Sie die Sprache des Projekts um, und suchen Sie dann noch einmal.</translation>
    </message>
    <message>
        <source>The token indexes point at words unlike the idiom&apos;s</source>
        <translation>Die Token-Indizes zeigen auf Wörter, die denen des Idioms nicht ähneln</translation>
    </message>
    <message>
        <source>The total and the shares leave out “{none}”.</source>
        <translation>„{none}“ zählt bei Summe und Anteilen nicht mit.</translation>
    </message>
    <message>
        <source>The underlined words may be an idiom. Are they meant literally here, or figuratively?</source>
        <translation>Die unterstrichenen Wörter können ein Idiom sein. Sind sie hier wörtlich oder übertragen gemeint?</translation>
    </message>
    <message>
        <source>The vectors are the fastText ones of {pipeline}, which has no subwords: an unknown word takes the vector of its longest known ending, or zeros. The authors use fastText&apos;s own cc.de.300.</source>
        <translation>Die Vektoren sind die fastText-Vektoren von {pipeline}, ohne Subwörter: Ein unbekanntes Wort erhält den Vektor seines längsten bekannten Wortendes oder Nullen. Der Aufsatz verwendet cc.de.300 von fastText selbst.</translation>
    </message>
    <message>
        <source>The verb asks for this preposition, as in “wait for”.</source>
        <translation>Das Verb verlangt diese Präposition, wie in „warten auf“.</translation>
    </message>
    <message>
        <source>The wordnet gave {n} variant. Those with finds are listed.</source>
        <translation>Das Wortnetz ergab {n} Variante. Aufgeführt sind nur solche mit Treffern.</translation>
    </message>
    <message>
        <source>The wordnet gave {n} variants. Those with finds are listed.</source>
        <translation>Das Wortnetz ergab {n} Varianten. Aufgeführt sind nur solche mit Treffern.</translation>
    </message>
    <message>
        <source>The words stand as the idiom&apos;s would, but the parser does not link them.</source>
        <translation>Die Wörter stehen wie im Idiom, aber laut Parser gehören sie nicht zusammen.</translation>
    </message>
    <message>
        <source>The words that draw the attention</source>
        <translation>Die meistbeachteten Wörter</translation>
    </message>
    <message>
        <source>The words that fill a span&apos;s slots are not read as components</source>
        <translation>Die Wörter, die die Slots einer Spanne füllen, werden nicht als Komponenten gelesen</translation>
    </message>
    <message>
        <source>The work stopped unexpectedly. Memory may be short.</source>
        <translation>Die Arbeit wurde unerwartet abgebrochen. Vielleicht ist der Arbeitsspeicher knapp.</translation>
    </message>
    <message>
        <source>Their examples are assumed to be figurative.</source>
        <translation>Ihre Beispiele gelten ungeprüft als übertragen.</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Name der Person</translation>
    </message>
    <message>
        <source>Then by</source>
        <translation>Dann nach</translation>
    </message>
    <message>
        <source>There are enough labels for a model that takes longer to train, and makes fewer mistakes. You are told how long before it starts, and can label meanwhile.</source>
        <translation>Die Labels reichen für ein Modell, das länger trainiert und weniger Fehler macht. Vor dem Start erfahren Sie die Dauer, und Sie können währenddessen weiter annotieren.</translation>
    </message>
    <message>
        <source>There are no fields. Annotate › Categories and fields adds them.</source>
        <translation>Es gibt keine Felder. Unter Annotieren › Kategorien und Felder können Sie welche anlegen.</translation>
    </message>
    <message>
        <source>There are no labels by {name!r}. This project has labels by: {known}.</source>
        <translation>Es gibt keine Labels von {name!r}. In diesem Projekt haben annotiert: {known}.</translation>
    </message>
    <message>
        <source>There are none for a text in another language.</source>
        <translation>Für einen Text in einer anderen Sprache gibt es keine.</translation>
    </message>
    <message>
        <source>There are too few labels for a curve. It takes a dev set with a literal and a figurative label, or else {n} labels of each kind.</source>
        <translation>Für eine Kurve gibt es zu wenige Labels. Nötig sind Entwicklungsdaten mit einem wörtlichen und einem übertragenen Beleg oder aber {n} Labels jeder Art.</translation>
    </message>
    <message>
        <source>There are too few labels to estimate a precision of {percent:g}%. That takes {needed:,} outside dev and test, and the cross-check had {had:,}.</source>
        <translation>Es gibt zu wenige Labels, um eine Genauigkeit von {percent:g}% abzuschätzen. Nötig sind {needed:,} außerhalb der Entwicklungs- und Testdaten; die Gegenprobe hatte {had:,}.</translation>
    </message>
    <message>
        <source>There are too few labels to hold some out. Label at least two literal and two figurative sentences outside dev and test first.</source>
        <translation>Es gibt zu wenige Labels, um einige zurückzuhalten. Annotieren Sie zuerst mindestens zwei wörtliche und zwei übertragene Sätze außerhalb der Entwicklungs- und Testdaten.</translation>
    </message>
    <message>
        <source>There are two categories “{name}”. Rename one.</source>
        <translation>Es gibt zwei Kategorien „{name}“. Benennen Sie eine um.</translation>
    </message>
    <message>
        <source>There are two fields for “{name}”. Rename one.</source>
        <translation>Es gibt zwei Felder für „{name}“. Benennen Sie eines um.</translation>
    </message>
    <message>
        <source>There is a corpus “{new}” already. “{old}” will join it.</source>
        <translation>Es gibt schon ein Korpus „{new}“. „{old}“ geht darin auf.</translation>
    </message>
    <message>
        <source>There is a model now, so the most informative instances come first.</source>
        <translation>Es gibt jetzt ein Modell. Daher kommen zuerst die Belege, aus denen es am meisten lernt.</translation>
    </message>
    <message>
        <source>There is a saved list called “{name}” already.</source>
        <translation>Es gibt schon eine gespeicherte Liste „{name}“.</translation>
    </message>
    <message>
        <source>There is no corpus {corpus!r}. This project has: {known}.</source>
        <translation>Es gibt kein Korpus {corpus!r}. Dieses Projekt hat: {known}.</translation>
    </message>
    <message>
        <source>There is no corpus {name}. The project has {corpora}.</source>
        <translation>Es gibt kein Korpus {name}. Das Projekt hat {corpora}.</translation>
    </message>
    <message>
        <source>There is no dev or test set. Fair scores need one that is drawn at random.</source>
        <translation>Es gibt weder Entwicklungs- noch Testdaten. Aussagekräftige Kennzahlen setzen voraus, dass sie zufällig gezogen werden.</translation>
    </message>
    <message>
        <source>There is no field that several rows could share.</source>
        <translation>Es gibt kein Feld, das sich für mehrere Zeilen zugleich ausfüllen lässt.</translation>
    </message>
    <message>
        <source>There is no idiom to search for. Give some.</source>
        <translation>Es gibt kein Idiom, nach dem gesucht werden kann. Geben Sie welche an.</translation>
    </message>
    <message>
        <source>There is no label to confirm. Press 1 to 4 to give one.</source>
        <translation>Es gibt kein Label zu bestätigen. Vergeben Sie eines mit 1 bis 4.</translation>
    </message>
    <message>
        <source>There is no labelled instance {where}</source>
        <translation>Es gibt keinen annotierten Beleg {where}</translation>
    </message>
    <message>
        <source>There is no lexicon for {language}. Give the idioms yourself.</source>
        <translation>Für {language} gibt es kein Lexikon. Geben Sie die Idiome selbst an.</translation>
    </message>
    <message>
        <source>There is no parser for this language, so word classes and relations are left out.</source>
        <translation>Für diese Sprache gibt es keinen Parser, deshalb fehlen Wortarten und Relationen.</translation>
    </message>
    <message>
        <source>There is no parser for this language.</source>
        <translation>Für diese Sprache gibt es keinen Parser.</translation>
    </message>
    <message>
        <source>There is no prediction on screen, so there is nothing to colour.</source>
        <translation>Es ist keine Vorhersage zu sehen, also gibt es nichts einzufärben.</translation>
    </message>
    <message>
        <source>There is no prediction.</source>
        <translation>Es gibt keine Vorhersage.</translation>
    </message>
    <message>
        <source>There is no rewrite to compare. {counts}</source>
        <translation>Es gibt keine Umformulierung zum Vergleichen. {counts}</translation>
    </message>
    <message>
        <source>There is no text yet.</source>
        <translation>Es fehlt noch ein Text.</translation>
    </message>
    <message>
        <source>There is no word to mask, components and punctuation aside.</source>
        <translation>Außer Komponenten und Satzzeichen gibt es kein Wort zum Maskieren.</translation>
    </message>
    <message>
        <source>There is no {device} device that torch can use here. Choose auto or cpu.</source>
        <translation>Hier gibt es kein Gerät {device}, das torch nutzen kann. Wählen Sie auto oder cpu.</translation>
    </message>
    <message>
        <source>There is no {label} instance to train on in {corpora} outside dev and test.</source>
        <translation>In {corpora} ist außerhalb der Entwicklungs- und Testdaten kein Beleg als {label} annotiert.</translation>
    </message>
    <message>
        <source>There is no {label} instance to train on outside dev and test.</source>
        <translation>Außerhalb der Entwicklungs- und Testdaten ist kein Beleg als {label} annotiert.</translation>
    </message>
    <message>
        <source>There is none for {language}.</source>
        <translation>Für {language} gibt es keinen.</translation>
    </message>
    <message>
        <source>There is nothing to compare: every MAT here is a component, punctuation, or its sentence&apos;s only other word.</source>
        <translation>Es gibt nichts zu vergleichen: Jedes MAT ist hier eine Komponente, ein Satzzeichen oder das einzige übrige Wort seines Satzes.</translation>
    </message>
    <message>
        <source>There is nothing to count yet.</source>
        <translation>Es gibt noch nichts zu zählen.</translation>
    </message>
    <message>
        <source>There is nothing to count yet. Import a corpus, or use Find.</source>
        <translation>Es gibt noch nichts zu zählen. Importieren Sie ein Korpus, oder nutzen Sie die Textsuche.</translation>
    </message>
    <message>
        <source>There is too little to split. It takes at least {needed} whose files name no split. A file with “train”, “dev” or “test” in its name keeps that split.</source>
        <translation>Zum Aufteilen gibt es zu wenige Daten. Nötig sind mindestens {needed}, deren Dateien kein Teilkorpus vorgeben. Eine Datei mit „train“, „dev“ oder „test“ im Namen bleibt in diesem Teilkorpus.</translation>
    </message>
    <message>
        <source>These are from an earlier study: {files}.</source>
        <translation>Diese stammen aus einer früheren Untersuchung: {files}.</translation>
    </message>
    <message>
        <source>These are not all of the idiom&apos;s words.</source>
        <translation>Das sind nicht alle Wörter des Idioms.</translation>
    </message>
    <message>
        <source>These labels are a model&apos;s predictions, which count once checked (--checked)</source>
        <translation>Diese Labels sind Vorhersagen eines Modells, die erst nach einer Prüfung zählen (--checked)</translation>
    </message>
    <message>
        <source>These labels are only assumed, so any other label overrules them</source>
        <translation>Diese Labels sind nur angenommen, daher hat jedes andere Label Vorrang</translation>
    </message>
    <message>
        <source>These labels were accepted in bulk, so no model is scored against them</source>
        <translation>Diese Labels sind übernommene Vorhersagen, daher wird kein Modell an ihnen gemessen</translation>
    </message>
    <message>
        <source>These need a model.</source>
        <translation>Dafür ist ein Modell nötig.</translation>
    </message>
    <message>
        <source>These words are a rejected instance of “{idiom}” already.</source>
        <translation>Diese Wörter sind schon ein verworfener Beleg für „{idiom}“.</translation>
    </message>
    <message>
        <source>These words are an instance of “{idiom}” already.</source>
        <translation>Diese Wörter sind schon ein Beleg für „{idiom}“.</translation>
    </message>
    <message>
        <source>They differ on {n:,} of the scored instances, and on {rest:,} more that have no label or were trained on.</source>
        <translation>Sie unterscheiden sich bei {n:,} der bewerteten Belege und bei {rest:,} weiteren, die kein Label haben oder zum Training dienten.</translation>
    </message>
    <message>
        <source>They differ on {n:,} of the scored instances.</source>
        <translation>Sie unterscheiden sich bei {n:,} der bewerteten Belege.</translation>
    </message>
    <message>
        <source>They see</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>They show once this instance is encoded.</source>
        <translation>Sie erscheinen, sobald der Encoder diesen Beleg verarbeitet hat.</translation>
    </message>
    <message>
        <source>They work</source>
        <translation>Arbeitsweise</translation>
    </message>
    <message>
        <source>This computer does not trust the server&apos;s certificate. Log in to the network if it has a page for that, check the computer&apos;s date, or ask your IT service to install the network&apos;s certificate.</source>
        <translation>Dieser Computer vertraut dem Zertifikat des Servers nicht. Melden Sie sich im Netz an, falls es dafür eine Seite gibt, prüfen Sie das Datum des Computers, oder bitten Sie Ihr Rechenzentrum, das Zertifikat des Netzes zu installieren.</translation>
    </message>
    <message>
        <source>This copy of torch is for older or newer cards.</source>
        <translation>Diese Ausgabe von torch ist für ältere oder neuere Karten.</translation>
    </message>
    <message>
        <source>This copy of torch is for the processor only, as in every bundle.</source>
        <translation>Diese Ausgabe von torch ist nur für den Prozessor, wie in jedem Installationspaket.</translation>
    </message>
    <message>
        <source>This deletes predictions, parses, cross-checks and stopped training runs. They are worked out again when they are needed, which can take long. Your projects, labels, models and backups stay.</source>
        <translation>Das löscht Vorhersagen, Parses, Gegenproben und abgebrochene Trainingsläufe. Sie werden bei Bedarf neu berechnet, was lange dauern kann. Ihre Projekte, Labels, Modelle und Sicherungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>This deletes the encoders, parsers, vectors and wordnets that PIE Annotator has downloaded. You then need the network to get them again. What other programs have downloaded stays.</source>
        <translation>Das löscht die Encoder, Parser, Vektoren und Wortnetze, die PIE Annotator heruntergeladen hat. Um sie wiederzubekommen, brauchen Sie eine Internetverbindung. Was andere Programme heruntergeladen haben, bleibt erhalten.</translation>
    </message>
    <message>
        <source>This file was handed to {name}, so your labels in it are saved under that name. If you are someone else, change it under File › Settings.</source>
        <translation>Diese Datei wurde an {name} verteilt, daher werden Ihre Labels darin unter diesem Namen gespeichert. Sind Sie jemand anderes, ändern Sie das unter Datei › Einstellungen.</translation>
    </message>
    <message>
        <source>This file was handed to {name}, who has labelled {done:,} of its {instances}. Close the project, and send {file} back. You can do that as often as you like.</source>
        <translation>Diese Datei ging an {name} und enthält {instances}, davon {done:,} annotiert. Schließen Sie das Projekt und schicken Sie {file} zurück. Das können Sie beliebig oft tun.</translation>
    </message>
    <message>
        <source>This holds for new projects. Without a model, nothing is downloaded.</source>
        <translation>Das gilt für neue Projekte. Ohne Modell wird nichts heruntergeladen.</translation>
    </message>
    <message>
        <source>This is a core word of a noun phrase: article, adjective or noun.</source>
        <translation>Das Wort gehört zum Kern einer Nominalphrase: Artikel, Adjektiv oder Nomen.</translation>
    </message>
    <message>
        <source>This is a variant. Approve its rewrite first.</source>
        <translation>Dies ist eine Variante. Geben Sie zuerst ihre Umformulierung frei.</translation>
    </message>
    <message>
        <source>This is no new version: add it beside the earlier file</source>
        <translation>Das ist keine neue Fassung: neben der früheren Datei hinzufügen</translation>
    </message>
    <message>
        <source>This is still the original. Put a pronoun in for “{mat}”.</source>
        <translation>Das ist noch das Original. Setzen Sie für „{mat}“ ein Pronomen ein.</translation>
    </message>
    <message>
        <source>This is still the original. Put in the idiom&apos;s own noun.</source>
        <translation>Das ist noch das Original. Setzen Sie das Nomen des Idioms ein.</translation>
    </message>
    <message>
        <source>This is the model in use.</source>
        <translation>Dies ist das aktive Modell.</translation>
    </message>
    <message>
        <source>This language has no word vectors to fetch. Choose a fastText .bin or .vec file.</source>
        <translation>Für diese Sprache lassen sich keine Wortvektoren herunterladen. Wählen Sie eine fastText-Datei (.bin oder .vec).</translation>
    </message>
    <message>
        <source>This list is done.
Choose another queue or idiom, or export the corpus.</source>
        <translation>Diese Auswahl ist erledigt.
Wechseln Sie die Auswahl oder das Idiom, oder exportieren Sie das Korpus.</translation>
    </message>
    <message>
        <source>This list is done.
More is waiting in the queue “Variants to rewrite”.</source>
        <translation>Diese Auswahl ist erledigt.
Weiter geht es in der Auswahl „Offene Varianten“.</translation>
    </message>
    <message>
        <source>This list is done.
The queue “Settled disagreements”, under Team, keeps the record.</source>
        <translation>Diese Auswahl ist erledigt.
Nachlesen können Sie alles unter „Team“ in der Auswahl „Entschiedene Konflikte“.</translation>
    </message>
    <message>
        <source>This merges it and its {n} instance into “{name}”. Undo parts them again.</source>
        <translation>Das Idiom wird samt {n} Beleg mit „{name}“ zusammengeführt. „Rückgängig“ trennt beide wieder.</translation>
    </message>
    <message>
        <source>This merges it and its {n} instances into “{name}”. Undo parts them again.</source>
        <translation>Das Idiom wird samt {n} Belegen mit „{name}“ zusammengeführt. „Rückgängig“ trennt beide wieder.</translation>
    </message>
    <message>
        <source>This model does not read the sentence, so it has no evidence to show.</source>
        <translation>Dieses Modell liest den Satz nicht und kann daher keine Anhaltspunkte zeigen.</translation>
    </message>
    <message>
        <source>This model never saw the instance&apos;s label.</source>
        <translation>Dieses Modell hat das Label des Belegs nie gesehen.</translation>
    </message>
    <message>
        <source>This model was trained with the encoder “{name}”, which this computer does not know of. Choose a copy. A Hugging Face name is downloaded.</source>
        <translation>Dieses Modell wurde mit dem Encoder „{name}“ trainiert, den dieser Computer nicht kennt. Wählen Sie eine Kopie. Ein Name von Hugging Face wird heruntergeladen.</translation>
    </message>
    <message>
        <source>This model was trained with the vectors “{name}”, which this computer does not know of. Choose a copy.</source>
        <translation>Dieses Modell wurde mit den Vektoren „{name}“ trainiert, die dieser Computer nicht kennt. Wählen Sie eine Kopie.</translation>
    </message>
    <message>
        <source>This object tells to or for whom something happens.</source>
        <translation>Dieses Objekt gibt an, wem oder für wen etwas geschieht.</translation>
    </message>
    <message>
        <source>This object tells whom or what the action affects.</source>
        <translation>Dieses Objekt gibt an, wen oder was die Handlung betrifft.</translation>
    </message>
    <message>
        <source>This preset has no {kind}. It runs {kinds}.</source>
        <translation>{kind} gehört nicht zu diesen Experimenten. Vorgesehen sind: {kinds}.</translation>
    </message>
    <message>
        <source>This project has no backup yet. One is made once it has instances.</source>
        <translation>Dieses Projekt hat noch keine Sicherung. Sie wird angelegt, sobald es Belege hat.</translation>
    </message>
    <message>
        <source>This project is empty.
Drop corpus files, spreadsheets or folders here.</source>
        <translation>Dieses Projekt ist leer.
Ziehen Sie Korpusdateien, Tabellen oder Ordner hierher.</translation>
    </message>
    <message>
        <source>This project is empty. Import a corpus or use Find, and then hand it out here.</source>
        <translation>Dieses Projekt ist leer. Importieren Sie ein Korpus oder nutzen Sie die Textsuche. Danach können Sie die Belege hier verteilen.</translation>
    </message>
    <message>
        <source>This replaces {files} in {folder}.</source>
        <translation>Das ersetzt {files} in {folder}.</translation>
    </message>
    <message>
        <source>This search was to do without one.</source>
        <translation>Diese Suche sollte ohne Parser laufen.</translation>
    </message>
    <message>
        <source>This selection holds no instance to hand out.</source>
        <translation>Mit diesen Angaben gibt es keinen Beleg zum Verteilen.</translation>
    </message>
    <message>
        <source>This text is in {found}, and the model reads {own}. If that is wrong, see Settings.</source>
        <translation>Die Sprache dieses Textes ist {found}, die des Modells {own}. Falls das nicht stimmt, ändern Sie es in den Einstellungen.</translation>
    </message>
    <message>
        <source>This version was imported before, so the later answer stays</source>
        <translation>Diese Fassung wurde schon importiert, daher bleibt die spätere Antwort</translation>
    </message>
    <message>
        <source>Those without a label</source>
        <translation>Die ohne Label</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle wählen</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Keines wählen</translation>
    </message>
    <message>
        <source>Tick the values that instances are to have.</source>
        <translation>Haken Sie die Werte an, nach denen gefiltert werden soll.</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>duration</comment>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Timing a few steps</source>
        <translation>Dauer wird geschätzt</translation>
    </message>
    <message>
        <source>To add</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>To the noun: {name}</source>
        <translation>Zum Nomen: {name}</translation>
    </message>
    <message>
        <source>To the verb: {name}</source>
        <translation>Zum Verb: {name}</translation>
    </message>
    <message>
        <source>Token indexes</source>
        <translation>Token-Indizes</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Too few instances
for a band</source>
        <translation>Zu wenige Belege
für ein Band</translation>
    </message>
    <message>
        <source>Top three</source>
        <translation>Top 3</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>Modell trainieren</translation>
    </message>
    <message>
        <source>Train a model…</source>
        <translation>Modell trainieren…</translation>
    </message>
    <message>
        <source>Train a thorough model…</source>
        <translation>Gründliches Modell trainieren…</translation>
    </message>
    <message>
        <source>Train again: earlier models are scored only on what they have not seen.</source>
        <translation>Trainieren Sie neu: Frühere Modelle werden nur an Belegen bewertet, die sie nicht kennen.</translation>
    </message>
    <message>
        <source>Train with the same settings to go on from there.</source>
        <translation>Ein Training mit denselben Einstellungen setzt an dieser Stelle fort.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Training a BiLSTM</source>
        <translation>BiLSTM wird trainiert</translation>
    </message>
    <message>
        <source>Training a transformer</source>
        <translation>Transformer wird trainiert</translation>
    </message>
    <message>
        <source>Training failed, and the last model stays in use. {problem}</source>
        <translation>Das Training ist fehlgeschlagen, das letzte Modell bleibt aktiv. {problem}</translation>
    </message>
    <message>
        <source>Training labels</source>
        <translation>Trainingslabels</translation>
    </message>
    <message>
        <source>Training leaves out sentences that are in dev or test too: up to {n:,} a run.</source>
        <translation>Das Training lässt Sätze aus, die auch in den Entwicklungs- oder Testdaten stehen: bis zu {n:,} je Lauf.</translation>
    </message>
    <message>
        <source>Training models in the background. You can go on labelling.</source>
        <translation>Im Hintergrund werden Modelle trainiert. Sie können weiter annotieren.</translation>
    </message>
    <message>
        <source>Training on {device}</source>
        <translation>Training auf {device}</translation>
    </message>
    <message>
        <source>Training on {labels} will take {time}.</source>
        <translation>Das Training mit {labels} dauert {time}.</translation>
    </message>
    <message>
        <source>Training the encoder on {device}</source>
        <translation>Encoder wird auf {device} trainiert</translation>
    </message>
    <message>
        <source>Training was cancelled. The last model stays in use.</source>
        <translation>Das Training wurde abgebrochen. Das letzte Modell bleibt aktiv.</translation>
    </message>
    <message>
        <source>Train…</source>
        <translation>Trainieren…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>Two people under one name would spoil the agreement.</source>
        <translation>Zwei Personen unter einem Namen würden die Übereinstimmung verfälschen.</translation>
    </message>
    <message>
        <source>Type an answer…</source>
        <translation>Antwort eingeben…</translation>
    </message>
    <message>
        <source>Type or paste one idiom a line. A gloss may follow a tab or “ = ”.</source>
        <translation>Geben Sie ein Idiom pro Zeile ein. Nach einem Tabulator oder „ = “ kann eine Paraphrase folgen.</translation>
    </message>
    <message>
        <source>Unconfirmed, the most doubtful first</source>
        <translation>Unbestätigte, fraglichste zuerst</translation>
    </message>
    <message>
        <source>Undecidable</source>
        <translation>Unentscheidbar</translation>
    </message>
    <message>
        <source>Undecidable: the text does not tell which reading is meant.</source>
        <translation>Unentscheidbar: Der Text lässt nicht erkennen, welche Lesart gemeint ist.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo takes this back.</source>
        <translation>„Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>Unerwarteter Fehler</translation>
    </message>
    <message>
        <source>Unexpected error: {kind}: {problem}</source>
        <translation>Unerwarteter Fehler: {kind}: {problem}</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>Unlabelled: {unlabelled:,}; in conflict: {conflicts:,}; flagged: {flagged:,}</source>
        <translation>Ohne Label: {unlabelled:,}; im Konflikt: {conflicts:,}; vorgemerkt: {flagged:,}</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Bis zu</translation>
    </message>
    <message>
        <source>Up to {n} lemmas an idiom, and the number of instances in which each is the MAT, is among the three tokens with the most attention, and occurs at all. The labels are those of the instances under “Top three”.</source>
        <translation>Bis zu {n} Lemmata je Idiom, jeweils mit der Zahl der Belege, in denen das Lemma das MAT ist, zu den drei meistbeachteten Tokens zählt oder überhaupt vorkommt. Die Labels beziehen sich auf die Belege unter „Top 3“.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Usual size</source>
        <translation>Normale Größe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Variants in Find</source>
        <translation>Varianten in der Textsuche</translation>
    </message>
    <message>
        <source>Variants to rewrite</source>
        <translation>Offene Varianten</translation>
    </message>
    <message>
        <source>Variants whose rewrite is not yet approved are left out: {waiting:,}.</source>
        <translation>Varianten, deren Umformulierung noch nicht freigegeben ist, sind ausgelassen: {waiting:,}.</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Waiting for parses</source>
        <translation>Warten auf den Parser</translation>
    </message>
    <message>
        <source>Waiting for predictions</source>
        <translation>Warten auf Vorhersagen</translation>
    </message>
    <message>
        <source>Waiting for the encoder</source>
        <translation>Warten auf den Encoder</translation>
    </message>
    <message>
        <source>Waiting for the new model&apos;s prediction…</source>
        <translation>Warten auf die Vorhersage des neuen Modells…</translation>
    </message>
    <message>
        <source>Waiting for the training that is under way</source>
        <translation>Warten auf das laufende Training</translation>
    </message>
    <message>
        <source>Waits for more judgements ({labels})</source>
        <translation>Wartet auf weitere Urteile ({labels})</translation>
    </message>
    <message>
        <source>Weak matches</source>
        <translation>Unsichere Treffer</translation>
    </message>
    <message>
        <source>Weak matches are not shown: {n:,}.</source>
        <translation>Unsichere Treffer werden nicht gezeigt: {n:,}.</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Weight Decay</translation>
    </message>
    <message>
        <source>Weighted F1</source>
        <translation>F1 gewichtet</translation>
    </message>
    <message>
        <source>Weighted precision</source>
        <translation>Precision gewichtet</translation>
    </message>
    <message>
        <source>Weighted recall</source>
        <translation>Recall gewichtet</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>What differs from the paper</source>
        <translation>Abweichungen vom Aufsatz</translation>
    </message>
    <message>
        <source>What differs from the paper:</source>
        <translation>Abweichungen vom Aufsatz:</translation>
    </message>
    <message>
        <source>What is deleted or has another type there stays as it is, since instances have it here: {names}.</source>
        <translation>Was dort gelöscht ist oder eine andere Art hat, bleibt unverändert, da es hier bei Belegen verwendet wird: {names}.</translation>
    </message>
    <message>
        <source>What is measured: {evidence}</source>
        <translation>Gemessen wird: {evidence}</translation>
    </message>
    <message>
        <source>What the files bring</source>
        <translation>Was die Dateien enthalten</translation>
    </message>
    <message>
        <source>What the labels mean</source>
        <translation>Was die Labels bedeuten</translation>
    </message>
    <message>
        <source>What the model says</source>
        <translation>Einschätzung des Modells</translation>
    </message>
    <message>
        <source>What you were typing is not saved. {problem}</source>
        <translation>Ihre letzte Eingabe ist nicht gespeichert. {problem}</translation>
    </message>
    <message>
        <source>What you were typing is not saved:
{text}</source>
        <translation>Was Sie gerade getippt haben, ist nicht gespeichert:
{text}</translation>
    </message>
    <message>
        <source>What “{heading}” holds</source>
        <translation>Was „{heading}“ enthält</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>When files come back, drop them on this window. A file can be merged again later.</source>
        <translation>Wenn Dateien zurückkommen, ziehen Sie sie in dieses Fenster. Eine Datei lässt sich später erneut zusammenführen.</translation>
    </message>
    <message>
        <source>Where nearly all labels are the same, a few differences lower alpha and kappa a lot.</source>
        <translation>Wo fast alle Labels gleich sind, senken wenige Abweichungen Alpha und Kappa stark.</translation>
    </message>
    <message>
        <source>Where shall the new project be saved?</source>
        <translation>Wo soll das neue Projekt gespeichert werden?</translation>
    </message>
    <message>
        <source>Where the classifier&apos;s token looks in the last layer, among the sentence&apos;s words.</source>
        <translation>Auf welche Wörter des Satzes das Klassifikationstoken in der letzten Schicht achtet.</translation>
    </message>
    <message>
        <source>Where there is no final label, an exported file keeps the one that was imported.</source>
        <translation>Wo es kein endgültiges Label gibt, behält eine exportierte Datei das importierte.</translation>
    </message>
    <message>
        <source>Where {first} and {second} differ</source>
        <translation>Wo {first} und {second} voneinander abweichen</translation>
    </message>
    <message>
        <source>Which idioms does this text have at all? The lexicon is model-written.</source>
        <translation>Welche Idiome kommen in diesem Text überhaupt vor? Das Lexikon ist modellgeneriert.</translation>
    </message>
    <message>
        <source>Which labels</source>
        <translation>Welche Labels</translation>
    </message>
    <message>
        <source>Which words decided your label?</source>
        <translation>Welche Wörter waren für Ihr Label ausschlaggebend?</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Who has filled this in? The project has labels by “{name}” already. Under that name, this table replaces them. Under another, both count.</source>
        <translation>Wer hat das ausgefüllt? Das Projekt hat bereits Labels von „{name}“. Unter diesem Namen ersetzt die Tabelle sie. Unter einem anderen zählen beide.</translation>
    </message>
    <message>
        <source>Who {name} is</source>
        <translation>Wer {name} ist</translation>
    </message>
    <message>
        <source>Whole idioms, so that dev and test are unseen</source>
        <translation>Ganze Idiome: Entwicklungs- und Testdaten enthalten nur unbekannte</translation>
    </message>
    <message>
        <source>Wiktionary&apos;s idioms can be read only into a German project.</source>
        <translation>Die Idiome aus Wiktionary lassen sich nur in ein deutsches Projekt einlesen.</translation>
    </message>
    <message>
        <source>With another category or other answers: {n:,}.</source>
        <translation>Mit anderer Kategorie oder anderen Antworten: {n:,}.</translation>
    </message>
    <message>
        <source>With columns for the prediction and its MAT</source>
        <translation>Mit Spalten für die Vorhersage und ihr MAT</translation>
    </message>
    <message>
        <source>With cue words</source>
        <translation>Mit Signalwörtern</translation>
    </message>
    <message>
        <source>With only {n} literal among them, much of the up and down is chance.</source>
        <translation>Da nur {n} davon wörtlich sind, ist das Auf und Ab großenteils Zufall.</translation>
    </message>
    <message>
        <source>With other changes: {n:,}.</source>
        <translation>Mit anderen Änderungen: {n:,}.</translation>
    </message>
    <message>
        <source>With so few labels, its predictions are mostly chance. quick with the starter needs fewest.</source>
        <translation>Mit so wenigen Labels sind die Vorhersagen weitgehend Zufall. Am wenigsten braucht das Modell „quick“ mit dem Startmodell.</translation>
    </message>
    <message>
        <source>With the list of changes and a data sheet</source>
        <translation>Mit Änderungsliste und Datenblatt</translation>
    </message>
    <message>
        <source>With the pronoun: {label} {share:.0%}, MAT “{mat}”. {sentence}</source>
        <translation>Mit dem Pronomen: {label} {share:.0%}, MAT „{mat}“. {sentence}</translation>
    </message>
    <message>
        <source>With the {n} label accepted in bulk</source>
        <translation>Mit {n} vom Modell übernommenen Label</translation>
    </message>
    <message>
        <source>With the {n} labels accepted in bulk</source>
        <translation>Mit den {n} vom Modell übernommenen Labels</translation>
    </message>
    <message>
        <source>With variation and certainty</source>
        <translation>Mit Variation und Sicherheit</translation>
    </message>
    <message>
        <source>With {instances} to draw from, that would leave none to train on. Choose smaller sets.</source>
        <translation>Es gibt nur {instances}, sodass nichts zum Trainieren bliebe. Wählen Sie kleinere Teilkorpora.</translation>
    </message>
    <message>
        <source>With {n} literal instance, the scores are largely chance, and their intervals may be far too narrow.</source>
        <translation>Bei {n} wörtlichem Beleg sind die Werte weitgehend Zufall, und ihre Intervalle können viel zu eng sein.</translation>
    </message>
    <message>
        <source>With {n} literal instances, the scores are largely chance, and their intervals may be far too narrow.</source>
        <translation>Bei {n} wörtlichen Belegen sind die Werte weitgehend Zufall, und ihre Intervalle können viel zu eng sein.</translation>
    </message>
    <message>
        <source>Within the filters, {offer}</source>
        <translation>Mit den Filtern: {offer}</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Word class: {name}</source>
        <translation>Wortart: {name}</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>Wortvektoren</translation>
    </message>
    <message>
        <source>Word weight</source>
        <translation>Wortgewicht</translation>
    </message>
    <message>
        <source>Wordnet</source>
        <translation>Wortnetz</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Words of the sentence</source>
        <translation>Wörter des Satzes</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Zweifelsfälle</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Wird geschrieben</translation>
    </message>
    <message>
        <source>Writing the tables</source>
        <translation>Tabellen werden geschrieben</translation>
    </message>
    <message>
        <source>Written afresh as {format}, without {parts}.</source>
        <translation>Neu geschrieben als {format}, ohne {parts}.</translation>
    </message>
    <message>
        <source>Wrote {n} files to {folder}. Begin with {report}.</source>
        <translation>{n} Dateien wurden in {folder} gespeichert. Beginnen Sie mit {report}.</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>You agree less when you see the prediction.</source>
        <translation>Sie stimmen seltener zu, wenn Sie die Vorhersage sehen.</translation>
    </message>
    <message>
        <source>You agree more when you see the prediction, so it may be leading you.</source>
        <translation>Sie stimmen öfter zu, wenn Sie die Vorhersage sehen. Möglicherweise beeinflusst sie Sie.</translation>
    </message>
    <message>
        <source>You can also drop files on this window.</source>
        <translation>Sie können Dateien auch in dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>You can go on labelling. If you cancel or quit, it can be resumed.</source>
        <translation>Sie können weiter annotieren. Wenn Sie abbrechen oder das Programm beenden, lässt sich der Vorgang später fortsetzen.</translation>
    </message>
    <message>
        <source>You have labelled every instance here yourself. Export the corpus, or import more.</source>
        <translation>Sie haben jeden Beleg hier selbst annotiert. Exportieren Sie das Korpus, oder importieren Sie mehr.</translation>
    </message>
    <message>
        <source>You have labelled everything.
Close the project, and send {file} back.</source>
        <translation>Sie haben alles annotiert.
Schließen Sie das Projekt, und schicken Sie {file} zurück.</translation>
    </message>
    <message>
        <source>You have looked at every label that the model disputes.
It agrees with the others, so you can stop here.</source>
        <translation>Sie haben alle Labels durchgesehen, denen das Modell widerspricht.
Den übrigen stimmt es zu, Sie können hier also aufhören.</translation>
    </message>
    <message>
        <source>You have “{typed}” already, as “{name}”.</source>
        <translation>„{typed}“ haben Sie schon, als „{name}“.</translation>
    </message>
    <message>
        <source>You {did}.</source>
        <translation>Sie haben {did}.</translation>
    </message>
    <message>
        <source>Your Excel table, an export from DWDS, COSMAS or Sketch Engine, or a corpus.</source>
        <translation>Ihre Excel-Tabelle, ein Export aus DWDS, COSMAS oder Sketch Engine oder ein Korpus.</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>Ihre Antworten</translation>
    </message>
    <message>
        <source>Your corpus gives {train:,} train, {dev:,} dev, {test:,} test. The paper&apos;s has {n:,} instances.</source>
        <translation>Ihr Korpus ergibt {train:,} Trainings-, {dev:,} Entwicklungs- und {test:,} Testbelege. Das Korpus des Aufsatzes hat {n:,} Belege.</translation>
    </message>
    <message>
        <source>Your corpus gives {train:,} train, {dev:,} dev. The paper&apos;s has {n:,} instances.</source>
        <translation>Ihr Korpus ergibt {train:,} Trainings- und {dev:,} Entwicklungsbelege. Das Korpus des Aufsatzes hat {n:,} Belege.</translation>
    </message>
    <message>
        <source>Your corpus gives {train:,} train, {test:,} test. The paper&apos;s has {n:,} instances.</source>
        <translation>Ihr Korpus ergibt {train:,} Trainings- und {test:,} Testbelege. Das Korpus des Aufsatzes hat {n:,} Belege.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Ihre Daten</translation>
    </message>
    <message>
        <source>Your extra data has {literal:,} literal and {other:,} other labels. The paper&apos;s has {their_literal:,} and {their_other:,}.</source>
        <translation>Ihre Zusatzdaten haben {literal:,} wörtliche und {other:,} andere Labels. Die des Aufsatzes haben {their_literal:,} und {their_other:,}.</translation>
    </message>
    <message>
        <source>Your label is saved at once, and the next instance comes.</source>
        <translation>Ihr Label wird sofort gespeichert, und der nächste Beleg erscheint.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Your name is empty. Give a name or initials.</source>
        <translation>Ihr Name ist leer. Geben Sie einen Namen oder ein Kürzel an.</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Ihre Tabelle</translation>
    </message>
    <message>
        <source>Your work is saved in the project. {problem}</source>
        <translation>Ihre Arbeit ist im Projekt gespeichert. {problem}</translation>
    </message>
    <message>
        <source>[{low:.1f}, {high:.1f}]</source>
        <translation>[{low:.1f}; {high:.1f}]</translation>
    </message>
    <message>
        <source>a &lt;/b&gt; has no &lt;b&gt; before it. Add the &lt;b&gt;.</source>
        <translation>Vor einem &lt;/b&gt; fehlt das &lt;b&gt;. Ergänzen Sie es.</translation>
    </message>
    <message>
        <source>a &lt;b&gt; is not closed. Add &lt;/b&gt; after the idiom&apos;s word.</source>
        <translation>Ein &lt;b&gt; ist nicht geschlossen. Setzen Sie &lt;/b&gt; hinter das Wort des Idioms.</translation>
    </message>
    <message>
        <source>a CoNLL-U token row needs ten columns with tabs between them.</source>
        <translation>Eine Token-Zeile in CoNLL-U braucht zehn Spalten, getrennt durch Tabulatoren.</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>ein PDF-Dokument</translation>
    </message>
    <message>
        <source>a TEI document</source>
        <translation>ein TEI-Dokument</translation>
    </message>
    <message>
        <source>a Word document</source>
        <translation>ein Word-Dokument</translation>
    </message>
    <message>
        <source>a cell is longer than 1 MB. Shorten it.</source>
        <translation>Eine Zelle ist länger als 1 MB. Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>a change does not fit its instance</source>
        <translation>eine Änderung passt nicht zu ihrem Beleg</translation>
    </message>
    <message>
        <source>a change of idiom</source>
        <translation>einen Idiomwechsel</translation>
    </message>
    <message>
        <source>a change to a corpus</source>
        <translation>eine Änderung an einem Korpus</translation>
    </message>
    <message>
        <source>a change to the list of idioms</source>
        <translation>eine Änderung der Idiomliste</translation>
    </message>
    <message>
        <source>a change to the marked words</source>
        <translation>eine Änderung der Markierung</translation>
    </message>
    <message>
        <source>a change to the scheme</source>
        <translation>eine Änderung am Schema</translation>
    </message>
    <message>
        <source>a comma follows the verb. Give one idiom a line, and a gloss after “ = ”.</source>
        <translation>Auf das Verb folgt ein Komma. Schreiben Sie ein Idiom pro Zeile und die Paraphrase nach „ = “.</translation>
    </message>
    <message>
        <source>a component of the idiom</source>
        <translation>eine Komponente des Idioms</translation>
    </message>
    <message>
        <source>a context mark</source>
        <translation>einen Kontextvermerk</translation>
    </message>
    <message>
        <source>a corpus has an unknown format</source>
        <translation>ein Korpus hat ein unbekanntes Format</translation>
    </message>
    <message>
        <source>a corrected sentence would move all later offsets. Export in another format.</source>
        <translation>Ein korrigierter Satz würde alle späteren Zeichenpositionen verschieben. Exportieren Sie in einem anderen Format.</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>eine Ziehung</translation>
    </message>
    <message>
        <source>a file stands where a folder is needed. Choose another name.</source>
        <translation>Wo ein Ordner nötig ist, liegt eine Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>a flag</source>
        <translation>eine Vormerkung</translation>
    </message>
    <message>
        <source>a folder has that name. Choose another name.</source>
        <translation>So heißt schon ein Ordner. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>a label</source>
        <translation>ein Label</translation>
    </message>
    <message>
        <source>a model</source>
        <translation>ein Modell</translation>
    </message>
    <message>
        <source>a name does not tell its gender</source>
        <translation>ein Name verrät sein Genus nicht</translation>
    </message>
    <message>
        <source>a note</source>
        <translation>eine Notiz</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a position is negative. Empty the cell to have the words looked for.</source>
        <translation>Eine Position ist negativ. Leeren Sie die Zelle, dann werden die Wörter gesucht.</translation>
    </message>
    <message>
        <source>a quotation mark is not closed, and takes in the rows below. Remove it.</source>
        <translation>Ein Anführungszeichen ist nicht geschlossen, sodass die folgenden Zeilen mitgelesen werden. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>a range line or an empty node has a code. Move it to the words.</source>
        <translation>Eine Bereichszeile oder ein leerer Knoten hat einen Code. Setzen Sie ihn zu den Wörtern.</translation>
    </message>
    <message>
        <source>a rejection</source>
        <translation>das Verwerfen</translation>
    </message>
    <message>
        <source>a subtitle file</source>
        <translation>eine Untertiteldatei</translation>
    </message>
    <message>
        <source>a table&apos;s columns are unknown</source>
        <translation>die Spalten einer Tabelle sind unbekannt</translation>
    </message>
    <message>
        <source>a tag</source>
        <translation>ein Tag</translation>
    </message>
    <message>
        <source>a web archive</source>
        <translation>ein Webarchiv</translation>
    </message>
    <message>
        <source>a web page</source>
        <translation>eine Webseite</translation>
    </message>
    <message>
        <source>a web page came in its place, perhaps to log in or to block it</source>
        <translation>stattdessen kam eine Webseite, vielleicht eine Anmeldung oder eine Sperre</translation>
    </message>
    <message>
        <source>about {time} on {device}</source>
        <translation>etwa {time} auf {device}</translation>
    </message>
    <message>
        <source>accepted in bulk</source>
        <translation>vom Modell übernommen</translation>
    </message>
    <message>
        <source>accepted in bulk by {who}</source>
        <translation>vom Modell übernommen durch {who}</translation>
    </message>
    <message>
        <source>accepted {label} in bulk</source>
        <translation>die Vorhersage „{label}“ übernommen</translation>
    </message>
    <message>
        <source>accusative object</source>
        <translation>Akkusativobjekt</translation>
    </message>
    <message>
        <source>added it</source>
        <translation>den Beleg hinzugefügt</translation>
    </message>
    <message>
        <source>added the tag “{tag}”</source>
        <translation>das Tag „{tag}“ hinzugefügt</translation>
    </message>
    <message>
        <source>adjectival complement</source>
        <translation>adjektivisches Komplement</translation>
    </message>
    <message>
        <source>adjectival modifier</source>
        <translation>Adjektivattribut</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>Adjektiv</translation>
    </message>
    <message>
        <source>adjective component</source>
        <translation>Adjektivbestandteil</translation>
    </message>
    <message>
        <source>adjudicated</source>
        <translation>entschieden</translation>
    </message>
    <message>
        <source>adjudication</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>adjudications</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>adpositional case marker</source>
        <translation>Adposition</translation>
    </message>
    <message>
        <source>adverbial clause</source>
        <translation>Adverbialsatz</translation>
    </message>
    <message>
        <source>adverbial modifier</source>
        <translation>Adverbial</translation>
    </message>
    <message>
        <source>adverbial noun phrase</source>
        <translation>adverbiale Nominalphrase</translation>
    </message>
    <message>
        <source>adverbial phrase component</source>
        <translation>Bestandteil einer Adverbphrase</translation>
    </message>
    <message>
        <source>after</source>
        <comment>column</comment>
        <translation>Kontext danach</translation>
    </message>
    <message>
        <source>after {n} label changes</source>
        <translation>nach {n} geänderten Labels</translation>
    </message>
    <message>
        <source>agent</source>
        <translation>Agens</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>all</source>
        <comment>languages</comment>
        <translation>alle</translation>
    </message>
    <message>
        <source>all instances</source>
        <translation>alle Belege</translation>
    </message>
    <message>
        <source>all labelled instances</source>
        <translation>allen annotierten Belegen</translation>
    </message>
    <message>
        <source>an OpenDocument file</source>
        <translation>eine OpenDocument-Datei</translation>
    </message>
    <message>
        <source>an RTF document</source>
        <translation>ein RTF-Dokument</translation>
    </message>
    <message>
        <source>an addition</source>
        <translation>das Hinzufügen</translation>
    </message>
    <message>
        <source>an answer to a field</source>
        <translation>eine Antwort in einem Feld</translation>
    </message>
    <message>
        <source>an e-book</source>
        <translation>ein E-Book</translation>
    </message>
    <message>
        <source>an instance has lost its place in its corpus file</source>
        <translation>ein Beleg hat seine Stelle in der Korpusdatei verloren</translation>
    </message>
    <message>
        <source>an instance has lost its place in this file. Export in another format.</source>
        <translation>Ein Beleg hat seine Stelle in dieser Datei verloren. Exportieren Sie in einem anderen Format.</translation>
    </message>
    <message>
        <source>an instance is not whole</source>
        <translation>ein Beleg ist unvollständig</translation>
    </message>
    <message>
        <source>an instance or a corpus is missing</source>
        <translation>ein Beleg oder ein Korpus fehlt</translation>
    </message>
    <message>
        <source>an offset lies outside the middle sentence of the context.</source>
        <translation>Eine Position liegt außerhalb des mittleren Kontextsatzes.</translation>
    </message>
    <message>
        <source>annotator</source>
        <comment>column</comment>
        <translation>Person</translation>
    </message>
    <message>
        <source>another program has added SQL code to it</source>
        <translation>ein anderes Programm hat SQL-Code eingefügt</translation>
    </message>
    <message>
        <source>another program has locked the file, or you may not read it. Close it in that program and try again.</source>
        <translation>ein anderes Programm hat die Datei gesperrt, oder Sie dürfen sie nicht lesen. Schließen Sie sie in diesem Programm und versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>another program has the file open. Close it there and try again.</source>
        <translation>ein anderes Programm hat die Datei geöffnet. Schließen Sie sie dort und versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>another program is using the project. Try again when it is done.</source>
        <translation>Ein anderes Programm benutzt das Projekt. Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>another sentence than the file announces</source>
        <translation>mit einem anderen Satz, als die Datei angibt</translation>
    </message>
    <message>
        <source>answer to a field</source>
        <translation>Antwort in einem Feld</translation>
    </message>
    <message>
        <source>answered “{field}” with {value}</source>
        <translation>„{field}“ mit {value} beantwortet</translation>
    </message>
    <message>
        <source>answers to fields</source>
        <translation>Antworten in Feldern</translation>
    </message>
    <message>
        <source>apposition</source>
        <translation>Apposition</translation>
    </message>
    <message>
        <source>approved a rewrite with “{words}” as the components</source>
        <translation>eine Umformulierung mit „{words}“ als Komponenten freigegeben</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>mit Vorhersage</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>assumed to be {label}</source>
        <translation>als {label} angenommen</translation>
    </message>
    <message>
        <source>attends most</source>
        <translation>achtet vor allem</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>auxiliary</source>
        <translation>Hilfsverb</translation>
    </message>
    <message>
        <source>bad row</source>
        <translation>fehlerhafte Zeile</translation>
    </message>
    <message>
        <source>bad rows</source>
        <translation>fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>before</source>
        <comment>column</comment>
        <translation>Kontext davor</translation>
    </message>
    <message>
        <source>before a merge</source>
        <translation>vor dem Zusammenführen</translation>
    </message>
    <message>
        <source>before a restore</source>
        <translation>vor einer Wiederherstellung</translation>
    </message>
    <message>
        <source>before an upgrade</source>
        <translation>vor einem Update</translation>
    </message>
    <message>
        <source>best epoch</source>
        <translation>beste Epoche</translation>
    </message>
    <message>
        <source>bilstm, best epoch</source>
        <translation>bilstm, beste Epoche</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>binär</translation>
    </message>
    <message>
        <source>blind</source>
        <translation>blind</translation>
    </message>
    <message>
        <source>blind for you</source>
        <translation>blind zu annotieren</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beides</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>eingebaut</translation>
    </message>
    <message>
        <source>bulk</source>
        <translation>vom Modell</translation>
    </message>
    <message>
        <source>bulk-accepted label</source>
        <translation>vom Modell übernommenes Label</translation>
    </message>
    <message>
        <source>bulk-accepted labels</source>
        <translation>vom Modell übernommene Labels</translation>
    </message>
    <message>
        <source>by</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>by the variant “{variant}”</source>
        <translation>über die Variante „{variant}“</translation>
    </message>
    <message>
        <source>cannot attend</source>
        <translation>nicht möglich</translation>
    </message>
    <message>
        <source>category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>change of marked words</source>
        <translation>geänderte Markierung</translation>
    </message>
    <message>
        <source>change to the scheme</source>
        <translation>Änderung am Schema</translation>
    </message>
    <message>
        <source>changed label</source>
        <translation>geändertes Label</translation>
    </message>
    <message>
        <source>changed labels</source>
        <translation>geänderte Labels</translation>
    </message>
    <message>
        <source>changed the project</source>
        <translation>das Projekt geändert</translation>
    </message>
    <message>
        <source>changes of marked words</source>
        <translation>geänderte Markierungen</translation>
    </message>
    <message>
        <source>changes to the scheme</source>
        <translation>Änderungen am Schema</translation>
    </message>
    <message>
        <source>chapter</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>classifier on the summary</source>
        <translation>Klassifikator der Zusammenfassung</translation>
    </message>
    <message>
        <source>classifier on the tuned encoder</source>
        <translation>Klassifikator auf dem feinabgestimmten Encoder</translation>
    </message>
    <message>
        <source>classifier on the words</source>
        <translation>Klassifikator der Wörter</translation>
    </message>
    <message>
        <source>clausal complement</source>
        <translation>Komplementsatz</translation>
    </message>
    <message>
        <source>clausal modifier</source>
        <translation>Attributsatz</translation>
    </message>
    <message>
        <source>clausal object</source>
        <translation>satzwertiges Objekt</translation>
    </message>
    <message>
        <source>clausal passive subject</source>
        <translation>Subjektsatz im Passiv</translation>
    </message>
    <message>
        <source>clausal subject</source>
        <translation>Subjektsatz</translation>
    </message>
    <message>
        <source>collocational verb construction</source>
        <translation>Funktionsverbgefüge</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>comment</source>
        <comment>column</comment>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>comparative complement</source>
        <translation>Vergleichsergänzung</translation>
    </message>
    <message>
        <source>comparative conjunction</source>
        <translation>Vergleichskonjunktion</translation>
    </message>
    <message>
        <source>complement of a preposition</source>
        <translation>Komplement einer Präposition</translation>
    </message>
    <message>
        <source>complementiser</source>
        <translation>Komplementierer</translation>
    </message>
    <message>
        <source>component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>component, not masked</source>
        <translation>Komponente, nicht maskiert</translation>
    </message>
    <message>
        <source>components “{old}” to “{new}”</source>
        <translation>Komponenten „{old}“ zu „{new}“</translation>
    </message>
    <message>
        <source>compound part</source>
        <translation>Kompositumsglied</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>conjunct</source>
        <translation>Konjunkt</translation>
    </message>
    <message>
        <source>context mark</source>
        <translation>Kontextvermerk</translation>
    </message>
    <message>
        <source>context marks</source>
        <translation>Kontextvermerke</translation>
    </message>
    <message>
        <source>coordinating conjunction</source>
        <translation>nebenordnende Konjunktion</translation>
    </message>
    <message>
        <source>copula</source>
        <translation>Kopula</translation>
    </message>
    <message>
        <source>corrected from “{text}”</source>
        <translation>korrigiert aus „{text}“</translation>
    </message>
    <message>
        <source>corrected sentence</source>
        <translation>korrigierter Satz</translation>
    </message>
    <message>
        <source>corrected sentences</source>
        <translation>korrigierte Sätze</translation>
    </message>
    <message>
        <source>corrected slip</source>
        <translation>korrigierter Versprecher</translation>
    </message>
    <message>
        <source>correlative conjunction</source>
        <translation>korrelative Konjunktion</translation>
    </message>
    <message>
        <source>counting from {first}</source>
        <translation>gezählt ab {first}</translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm:ss</source>
        <translation>d. MMMM yyyy, HH:mm:ss</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>dative</source>
        <translation>Dativ</translation>
    </message>
    <message>
        <source>decade</source>
        <translation>Jahrzehnt</translation>
    </message>
    <message>
        <source>defaults</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>determiner</source>
        <translation>Determinierer</translation>
    </message>
    <message>
        <source>dev</source>
        <comment>split</comment>
        <translation>Entwicklung</translation>
    </message>
    <message>
        <source>dev or test draw</source>
        <translation>Ziehung für Entwicklungs- oder Testdaten</translation>
    </message>
    <message>
        <source>dev or test draws</source>
        <translation>Ziehungen für Entwicklungs- oder Testdaten</translation>
    </message>
    <message>
        <source>did not need the context</source>
        <translation>den Kontext nicht gebraucht</translation>
    </message>
    <message>
        <source>direct object</source>
        <translation>direktes Objekt</translation>
    </message>
    <message>
        <source>discourse marker</source>
        <translation>Diskursmarker</translation>
    </message>
    <message>
        <source>dislocated phrase</source>
        <translation>herausgestellte Phrase</translation>
    </message>
    <message>
        <source>downloaded</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>drew it at random for {split}</source>
        <translation>den Beleg zufällig für das Teilkorpus „{split}“ gezogen</translation>
    </message>
    <message>
        <source>each goes to {n} of the annotators</source>
        <translation>gehen an je {n} der Personen</translation>
    </message>
    <message>
        <source>each offset needs a start and an end, as in 12-16 17-20.</source>
        <translation>Jede Position braucht Anfang und Ende, wie in 12-16 17-20.</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>edited it, with “{words}” as the components</source>
        <translation>den Beleg bearbeitet, mit „{words}“ als Komponenten</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the ISO 639 code of this translation</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>encoder</source>
        <translation>Encoder</translation>
    </message>
    <message>
        <source>end</source>
        <comment>column</comment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>every idiom</source>
        <translation>jedes Idiom</translation>
    </message>
    <message>
        <source>examples in which the idiom was not found</source>
        <translation>Beispiele, in denen das Idiom nicht gefunden wurde</translation>
    </message>
    <message>
        <source>examples of under {n} tokens</source>
        <translation>Beispiele mit weniger als {n} Tokens</translation>
    </message>
    <message>
        <source>expected 4 columns with tabs between them (id, idiom, label and text), found {found}.</source>
        <translation>Erwartet sind 4 durch Tabulatoren getrennte Spalten (ID, Idiom, Label und Text), gefunden: {found}.</translation>
    </message>
    <message>
        <source>expected a token and then its tag, such as O, B-FIG or I-LIT.</source>
        <translation>Erwartet wurde ein Token und danach sein Tag, etwa O, B-FIG oder I-LIT.</translation>
    </message>
    <message>
        <source>expected a token&apos;s row with {n} columns, as the layers at the top say.</source>
        <translation>Erwartet wurde die Zeile eines Tokens mit {n} Spalten, wie die Ebenen oben es angeben.</translation>
    </message>
    <message>
        <source>expected token number {expected}, found {found!r}. A row or the comments of a new block may be missing.</source>
        <translation>Erwartet ist die Token-Nummer {expected}, gefunden: {found!r}. Vielleicht fehlen eine Zeile oder die Kommentare eines neuen Blocks.</translation>
    </message>
    <message>
        <source>expected {expected} columns with tabs between them, found {found}.</source>
        <translation>Erwartet sind {expected} durch Tabulatoren getrennte Spalten, gefunden: {found}.</translation>
    </message>
    <message>
        <source>expletive or reflexive pronoun</source>
        <translation>Expletivum oder Reflexivpronomen</translation>
    </message>
    <message>
        <source>expletive “es”</source>
        <translation>expletives „es“</translation>
    </message>
    <message>
        <source>expletive “there”</source>
        <translation>expletives „there“</translation>
    </message>
    <message>
        <source>export id</source>
        <comment>column</comment>
        <translation>Export-ID</translation>
    </message>
    <message>
        <source>exported label</source>
        <comment>column</comment>
        <translation>exportiertes Label</translation>
    </message>
    <message>
        <source>expression {number} has no category. Write {number}:VID or the like at its first word.</source>
        <translation>Ausdruck {number} hat keine Kategorie. Schreiben Sie an sein erstes Wort etwa {number}:VID.</translation>
    </message>
    <message>
        <source>expression {number} is {first} and {second}. Choose one.</source>
        <translation>Ausdruck {number} ist {first} und {second}. Wählen Sie eines.</translation>
    </message>
    <message>
        <source>fairly sure</source>
        <translation>ziemlich sicher</translation>
    </message>
    <message>
        <source>fastText vectors (*.bin *.vec *.gz)</source>
        <translation>fastText-Vektoren (*.bin *.vec *.gz)</translation>
    </message>
    <message>
        <source>figurative</source>
        <translation>übertragen</translation>
    </message>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>finds that are here too</source>
        <translation>Treffer, die es hier auch gibt</translation>
    </message>
    <message>
        <source>first; second; third</source>
        <translation>erster; zweiter; dritter</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>vorgemerkt</translation>
    </message>
    <message>
        <source>flag</source>
        <comment>noun</comment>
        <translation>Vormerkung</translation>
    </message>
    <message>
        <source>flagged</source>
        <translation>vorgemerkt</translation>
    </message>
    <message>
        <source>flags</source>
        <translation>Vormerkungen</translation>
    </message>
    <message>
        <source>found</source>
        <translation>gefunden</translation>
    </message>
    <message>
        <source>found in text</source>
        <translation>im Text gefunden</translation>
    </message>
    <message>
        <source>found, as a weak match</source>
        <translation>als unsicherer Treffer gefunden</translation>
    </message>
    <message>
        <source>four instances</source>
        <translation>vier Belege</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>aus einer Datei</translation>
    </message>
    <message>
        <source>from the list</source>
        <translation>in der Liste</translation>
    </message>
    <message>
        <source>from the starter</source>
        <translation>auf Basis des Startmodells</translation>
    </message>
    <message>
        <source>genitive attribute</source>
        <translation>Genitivattribut</translation>
    </message>
    <message>
        <source>genitive object</source>
        <translation>Genitivobjekt</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>grau</translation>
    </message>
    <message>
        <source>guidelines.md</source>
        <translation>guidelines.de.md</translation>
    </message>
    <message>
        <source>handed out</source>
        <translation>verteilt</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>zurückgehalten</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>höchste</translation>
    </message>
    <message>
        <source>hit</source>
        <comment>column</comment>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>id</source>
        <comment>column</comment>
        <translation>ID</translation>
    </message>
    <message>
        <source>idiom</source>
        <translation>Idiom</translation>
    </message>
    <message>
        <source>idiom</source>
        <comment>column</comment>
        <translation>Idiom</translation>
    </message>
    <message>
        <source>idiom or gloss change</source>
        <translation>Änderung an Idiom oder Paraphrase</translation>
    </message>
    <message>
        <source>idiom or gloss changes</source>
        <translation>Änderungen an Idiom oder Paraphrase</translation>
    </message>
    <message>
        <source>idiom “{name}”</source>
        <translation>Idiom „{name}“</translation>
    </message>
    <message>
        <source>idiom “{old}” to “{new}”</source>
        <translation>Idiom „{old}“ zu „{new}“</translation>
    </message>
    <message>
        <source>idioms</source>
        <translation>Idiome</translation>
    </message>
    <message>
        <source>idioms</source>
        <comment>after “of”</comment>
        <translation>Idiomen</translation>
    </message>
    <message>
        <source>idioms that are not verbal or have “wie”</source>
        <translation>Idiome ohne Verb oder mit „wie“</translation>
    </message>
    <message>
        <source>ids, the neighbouring sentences, splits, notes and other columns</source>
        <translation>IDs, die Nachbarsätze, Teilkorpora, Notizen und weitere Spalten</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importiert</translation>
    </message>
    <message>
        <source>imported a corrected version, with “{words}” as the components</source>
        <translation>eine korrigierte Fassung importiert, mit „{words}“ als Komponenten</translation>
    </message>
    <message>
        <source>imported as {label}</source>
        <translation>als {label} importiert</translation>
    </message>
    <message>
        <source>imported as {label}, which was accepted in bulk</source>
        <translation>als {label} importiert (vom Modell übernommen)</translation>
    </message>
    <message>
        <source>imported label</source>
        <translation>importiertes Label</translation>
    </message>
    <message>
        <source>imported labels</source>
        <translation>importierte Labels</translation>
    </message>
    <message>
        <source>imported with a model&apos;s prediction, {label}</source>
        <translation>importiert mit der Vorhersage eines Modells, {label}</translation>
    </message>
    <message>
        <source>imported without a label</source>
        <translation>ohne Label importiert</translation>
    </message>
    <message>
        <source>in a table</source>
        <translation>in einer Tabelle</translation>
    </message>
    <message>
        <source>in another language</source>
        <translation>in einer anderen Sprache</translation>
    </message>
    <message>
        <source>in the project</source>
        <translation>im Projekt</translation>
    </message>
    <message>
        <source>in the split {split}</source>
        <translation>im Teilkorpus „{split}“</translation>
    </message>
    <message>
        <source>indexes</source>
        <comment>column</comment>
        <translation>Indizes</translation>
    </message>
    <message>
        <source>indirect object</source>
        <translation>indirektes Objekt</translation>
    </message>
    <message>
        <source>informative</source>
        <translation>lehrreichste zuerst</translation>
    </message>
    <message>
        <source>instance</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>instances</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>interjection</source>
        <translation>Interjektion</translation>
    </message>
    <message>
        <source>it cannot be told whether the token indexes count from 0 or from 1. Say which (--first-index).</source>
        <translation>Es ist nicht erkennbar, ob die Token-Indizes ab 0 oder ab 1 zählen. Geben Sie es an (--first-index).</translation>
    </message>
    <message>
        <source>it cannot be written ({cause}).</source>
        <translation>Schreiben ist nicht möglich ({cause}).</translation>
    </message>
    <message>
        <source>it contradicts {file} on what was saved once and never changes</source>
        <translation>sie widerspricht {file} in etwas, das einmal gespeichert wird und sich nie ändert</translation>
    </message>
    <message>
        <source>it does not have exactly one hit between &lt; and &gt;.</source>
        <translation>Die Zeile hat nicht genau einen Treffer zwischen &lt; und &gt;.</translation>
    </message>
    <message>
        <source>it has another row&apos;s id, and its sentence cannot be read.</source>
        <translation>Die Zeile hat die ID einer anderen, und ihr Satz ist nicht lesbar.</translation>
    </message>
    <message>
        <source>it has more cells than there are headings. Put quotation marks around the sentence.</source>
        <translation>Die Zeile hat mehr Zellen, als es Überschriften gibt. Setzen Sie den Satz in Anführungszeichen.</translation>
    </message>
    <message>
        <source>it has no place for new labels. Export as .xlsx.</source>
        <translation>Sie hat keinen Platz für neue Labels. Exportieren Sie als .xlsx.</translation>
    </message>
    <message>
        <source>it has too many cells. Save it as .csv.</source>
        <translation>Sie hat zu viele Zellen. Speichern Sie sie als .csv.</translation>
    </message>
    <message>
        <source>it holds text that Word has yet to convert. Open it in Word, and save it again.</source>
        <translation>Die Datei enthält Text, den Word erst umwandeln muss. Öffnen Sie sie in Word und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>it is not a file on a disk</source>
        <translation>keine Datei auf einem Datenträger</translation>
    </message>
    <message>
        <source>it is not clear which feature holds the labels: {names}. Choose one (--column label=NAME).</source>
        <translation>Es ist unklar, welches Merkmal die Labels enthält: {names}. Wählen Sie eines (--column label=NAME).</translation>
    </message>
    <message>
        <source>it is not clear which holds the labels: {headings}. Choose one (--column label=NAME), or none (--column label=).</source>
        <translation>Es ist unklar, welche Spalte die Labels enthält: {headings}. Wählen Sie eine (--column label=NAME) oder keine (--column label=).</translation>
    </message>
    <message>
        <source>it needs two words to look for, as in “schwarzes Schaf”.</source>
        <translation>Es braucht zwei Wörter, nach denen gesucht werden kann, wie in „schwarzes Schaf“.</translation>
    </message>
    <message>
        <source>it needs two words to look for, as in “spill the beans”.</source>
        <translation>Für die Suche sind zwei Wörter nötig, wie in „spill the beans“.</translation>
    </message>
    <message>
        <source>it needs two words to look for.</source>
        <translation>für die Suche sind zwei Wörter nötig.</translation>
    </message>
    <message>
        <source>its XML is damaged, or uses entities that are not read ({cause}). Repair it, or save it as plain text.</source>
        <translation>Das XML ist beschädigt oder verwendet Entitäten, die nicht gelesen werden ({cause}). Reparieren Sie die Datei, oder speichern Sie sie als reinen Text.</translation>
    </message>
    <message>
        <source>its case, number or gender is unclear</source>
        <translation>Kasus, Numerus oder Genus ist unklar</translation>
    </message>
    <message>
        <source>its copy of {file} is not what was imported</source>
        <translation>die Kopie von {file} ist nicht das, was importiert wurde</translation>
    </message>
    <message>
        <source>its encoding, {encoding}, has no “{sign}”. Rename the idiom that has it, or export in another format.</source>
        <translation>Die Kodierung {encoding} hat kein „{sign}“. Benennen Sie das Idiom um, das es enthält, oder exportieren Sie in einem anderen Format.</translation>
    </message>
    <message>
        <source>its format is unknown</source>
        <translation>ihr Format ist unbekannt</translation>
    </message>
    <message>
        <source>its id is another sentence&apos;s. Perhaps only some of the columns were sorted. Put that right, or empty the ids.</source>
        <translation>Die ID gehört zu einem anderen Satz. Vielleicht wurde nur ein Teil der Spalten sortiert. Berichtigen Sie das oder leeren Sie die IDs.</translation>
    </message>
    <message>
        <source>its labels are only assumed, so it cannot be dev or test.</source>
        <translation>Die Labels sind nur angenommen, daher eignet sich die Datei nicht für Entwicklungs- oder Testdaten.</translation>
    </message>
    <message>
        <source>its labels are {values}, and corpora disagree on what those mean. Say it for each (--label {first}=LABEL).</source>
        <translation>Die Labels sind {values}, und Korpora verwenden sie verschieden. Geben Sie jeweils die Bedeutung an (--label {first}=LABEL).</translation>
    </message>
    <message>
        <source>its layer of chains is not read. Annotate the idioms in a layer of spans.</source>
        <translation>Ihre Ebene mit Ketten wird nicht gelesen. Annotieren Sie die Idiome in einer Ebene mit Spannen.</translation>
    </message>
    <message>
        <source>its settings cannot be read</source>
        <translation>die Einstellungen sind nicht lesbar</translation>
    </message>
    <message>
        <source>junctor</source>
        <translation>Junktor</translation>
    </message>
    <message>
        <source>kept</source>
        <comment>in a file&apos;s name</comment>
        <translation>aufbewahrt</translation>
    </message>
    <message>
        <source>kept by choice</source>
        <translation>fest gewählt</translation>
    </message>
    <message>
        <source>label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>label</source>
        <comment>column</comment>
        <translation>Label</translation>
    </message>
    <message>
        <source>labelled {label}</source>
        <translation>als {label} annotiert</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>last epoch</source>
        <translation>letzte Epoche</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>lemmas, tags, imported votes and context judgements</source>
        <translation>Lemmata, Tags, importierte Einzelurteile und Kontexturteile</translation>
    </message>
    <message>
        <source>lemmas, tags, votes, context judgements and notes</source>
        <translation>Lemmata, Tags, Einzelurteile, Kontexturteile und Notizen</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>hellblau</translation>
    </message>
    <message>
        <source>line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>Zeile {line}</translation>
    </message>
    <message>
        <source>line {line} answers the same instance. Keep one.</source>
        <translation>Zeile {line} betrifft denselben Beleg. Behalten Sie nur eine der beiden.</translation>
    </message>
    <message>
        <source>linked through “{word}”, which has “{component}” as its {relation}</source>
        <translation>verbunden über „{word}“, von dem „{component}“ als {relation} abhängt</translation>
    </message>
    <message>
        <source>list item</source>
        <translation>Listeneintrag</translation>
    </message>
    <message>
        <source>literal</source>
        <translation>wörtlich</translation>
    </message>
    <message>
        <source>literal and no figurative</source>
        <translation>wörtlich oder übertragen</translation>
    </message>
    <message>
        <source>made it an instance of “{idiom}”</source>
        <translation>den Beleg „{idiom}“ zugeordnet</translation>
    </message>
    <message>
        <source>manual</source>
        <translation>von Hand</translation>
    </message>
    <message>
        <source>marked as a cue</source>
        <translation>als Signalwort markiert</translation>
    </message>
    <message>
        <source>marked by hand</source>
        <translation>von Hand markiert</translation>
    </message>
    <message>
        <source>marked “{words}” as the components</source>
        <translation>„{words}“ als Komponenten markiert</translation>
    </message>
    <message>
        <source>marks as in {marked}</source>
        <translation>Markierungen wie in {marked}</translation>
    </message>
    <message>
        <source>masked, {change}</source>
        <translation>maskiert: {change}</translation>
    </message>
    <message>
        <source>mean of all but the highest</source>
        <translation>Mittel ohne die höchste</translation>
    </message>
    <message>
        <source>measure argument</source>
        <translation>Maßangabe</translation>
    </message>
    <message>
        <source>meta modifier</source>
        <translation>Metamodifikator</translation>
    </message>
    <message>
        <source>model {n}</source>
        <translation>Modell {n}</translation>
    </message>
    <message>
        <source>model: {label}</source>
        <translation>Modell: {label}</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>modifiziert</translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>morphological particle</source>
        <translation>morphologische Partikel</translation>
    </message>
    <message>
        <source>needed context</source>
        <translation>Kontext nötig</translation>
    </message>
    <message>
        <source>needed the context</source>
        <translation>den Kontext gebraucht</translation>
    </message>
    <message>
        <source>negated</source>
        <translation>negiert</translation>
    </message>
    <message>
        <source>negation</source>
        <translation>Negation</translation>
    </message>
    <message>
        <source>new instance</source>
        <translation>neuer Beleg</translation>
    </message>
    <message>
        <source>new instances</source>
        <translation>neue Belege</translation>
    </message>
    <message>
        <source>new row</source>
        <translation>neue Zeile</translation>
    </message>
    <message>
        <source>new rows</source>
        <translation>neue Zeilen</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>no column is known to hold the sentences. Its columns are: {headings}. Choose one (--column text=NAME).</source>
        <translation>Es wurde keine Spalte mit Sätzen erkannt. Die Spalten sind: {headings}. Wählen Sie eine (--column text=NAME).</translation>
    </message>
    <message>
        <source>no column is known to name the idiom. Choose one (--column idiom=NAME), or name the idiom (--idiom).</source>
        <translation>Es wurde keine Spalte mit dem Idiom erkannt. Wählen Sie eine (--column idiom=NAME) oder nennen Sie das Idiom (--idiom).</translation>
    </message>
    <message>
        <source>no column is understood.</source>
        <translation>Es wurde keine Spalte erkannt.</translation>
    </message>
    <message>
        <source>no idiom is annotated in it. To search its text for idioms, use Find.</source>
        <translation>Darin ist kein Idiom annotiert. Mit der Textsuche können Sie den Text nach Idiomen durchsuchen.</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>kein Label</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>no model</source>
        <translation>kein Modell</translation>
    </message>
    <message>
        <source>no model, as this file is blind</source>
        <translation>kein Modell, da diese Datei blind annotiert wird</translation>
    </message>
    <message>
        <source>no other file has exactly one sentence with the id {id!r}.</source>
        <translation>Keine andere Datei hat genau einen Satz mit der ID {id!r}.</translation>
    </message>
    <message>
        <source>no personal pronoun can take the phrase&apos;s role</source>
        <translation>kein Personalpronomen kann die Rolle der Phrase übernehmen</translation>
    </message>
    <message>
        <source>no row is in {language}.</source>
        <translation>keine Zeile hat die Sprache {language}.</translation>
    </message>
    <message>
        <source>no token of the block is marked. Give the idiom&apos;s words a label, or NONE.</source>
        <translation>Kein Token des Blocks ist markiert. Geben Sie den Wörtern des Idioms ein Label oder NONE.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>ohne Wert</translation>
    </message>
    <message>
        <source>no word is marked. Put &lt;b&gt; and &lt;/b&gt; around the idiom&apos;s words.</source>
        <translation>Kein Wort ist markiert. Setzen Sie &lt;b&gt; und &lt;/b&gt; um die Wörter des Idioms.</translation>
    </message>
    <message>
        <source>no word of the rewrite has any weight</source>
        <translation>kein Wort der Umformulierung hat ein Gewicht</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>nominal modifier</source>
        <translation>nominaler Modifikator</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no model</comment>
        <translation>keinem</translation>
    </message>
    <message>
        <source>none</source>
        <comment>corpus</comment>
        <translation>keines</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no split</comment>
        <translation>keines</translation>
    </message>
    <message>
        <source>none</source>
        <comment>vote</comment>
        <translation>keine</translation>
    </message>
    <message>
        <source>none</source>
        <comment>plural</comment>
        <translation>keine</translation>
    </message>
    <message>
        <source>none of these</source>
        <translation>nichts davon</translation>
    </message>
    <message>
        <source>not blind</source>
        <translation>nicht blind</translation>
    </message>
    <message>
        <source>not downloaded</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>not literal</source>
        <translation>nicht wörtlich</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>not understood</source>
        <translation>nicht verstanden</translation>
    </message>
    <message>
        <source>not yet predicted and parsed</source>
        <translation>noch nicht vorhergesagt und geparst</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>noted: {text}</source>
        <translation>notiert: {text}</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>nothing new</source>
        <translation>nichts Neues</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>Nomen</translation>
    </message>
    <message>
        <source>noun kernel element</source>
        <translation>Element des Nominalkerns</translation>
    </message>
    <message>
        <source>numeral</source>
        <translation>Numerale</translation>
    </message>
    <message>
        <source>numerical component</source>
        <translation>Zahlbestandteil</translation>
    </message>
    <message>
        <source>object of a preposition</source>
        <translation>Objekt einer Präposition</translation>
    </message>
    <message>
        <source>object predicate</source>
        <translation>Objektsprädikativ</translation>
    </message>
    <message>
        <source>offsets</source>
        <comment>column</comment>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>on which “{component}” depends in a chain of verbs ({code})</source>
        <translation>von dem „{component}“ in einer Verbkette abhängt ({code})</translation>
    </message>
    <message>
        <source>one of its entries cannot be read</source>
        <translation>einer der Einträge ist nicht lesbar</translation>
    </message>
    <message>
        <source>only on request</source>
        <translation>nur auf Wunsch</translation>
    </message>
    <message>
        <source>only {code} arcs</source>
        <translation>nur {code}-Kanten</translation>
    </message>
    <message>
        <source>only {corpora}</source>
        <translation>nur {corpora}</translation>
    </message>
    <message>
        <source>only “{idiom}”, as a sense of it</source>
        <translation>nur „{idiom}“, als eine seiner Bedeutungen</translation>
    </message>
    <message>
        <source>open clausal complement</source>
        <translation>infinites Komplement</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>origin</source>
        <comment>column</comment>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>other</source>
        <comment>word class</comment>
        <translation>sonstige</translation>
    </message>
    <message>
        <source>other change</source>
        <translation>weitere Änderung</translation>
    </message>
    <message>
        <source>other changes</source>
        <translation>weitere Änderungen</translation>
    </message>
    <message>
        <source>others</source>
        <comment>languages</comment>
        <translation>andere</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>über 99%</translation>
    </message>
    <message>
        <source>over {n}</source>
        <translation>über {n}</translation>
    </message>
    <message>
        <source>own id</source>
        <comment>column</comment>
        <translation>eigene ID</translation>
    </message>
    <message>
        <source>page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>parataxis</source>
        <translation>Parataxe</translation>
    </message>
    <message>
        <source>parenthesis</source>
        <translation>Parenthese</translation>
    </message>
    <message>
        <source>part of a fixed expression</source>
        <translation>Teil einer festen Fügung</translation>
    </message>
    <message>
        <source>part of a name</source>
        <translation>Teil eines Namens</translation>
    </message>
    <message>
        <source>part of a split word</source>
        <translation>Teil eines getrennten Wortes</translation>
    </message>
    <message>
        <source>part of the {relation} of “{component}”</source>
        <translation>Teil einer Phrase, die {relation} von „{component}“ ist</translation>
    </message>
    <message>
        <source>particle</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>passive</source>
        <translation>Passiv</translation>
    </message>
    <message>
        <source>passive auxiliary</source>
        <translation>Passivhilfsverb</translation>
    </message>
    <message>
        <source>passive subject</source>
        <translation>Passivsubjekt</translation>
    </message>
    <message>
        <source>passivised subject</source>
        <translation>Agensphrase im Passiv</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>eingefügter Text</translation>
    </message>
    <message>
        <source>phrasal genitive</source>
        <translation>Genitiversatz mit „von“</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>placeholder</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>possessive marker</source>
        <translation>Possessivmarker</translation>
    </message>
    <message>
        <source>possessor</source>
        <translation>Possessor</translation>
    </message>
    <message>
        <source>postnominal modifier</source>
        <translation>nachgestellter Modifikator</translation>
    </message>
    <message>
        <source>predeterminer</source>
        <translation>Prädeterminierer</translation>
    </message>
    <message>
        <source>predicate</source>
        <translation>Prädikativ</translation>
    </message>
    <message>
        <source>predicate noun</source>
        <translation>Prädikatsnomen</translation>
    </message>
    <message>
        <source>predicted as both or undecidable</source>
        <translation>als „beides“ oder „unentscheidbar“ vorhergesagt</translation>
    </message>
    <message>
        <source>prediction</source>
        <comment>column</comment>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>preposition or case marker</source>
        <translation>Präposition oder Kasusmarker</translation>
    </message>
    <message>
        <source>prepositional modifier</source>
        <translation>präpositionaler Modifikator</translation>
    </message>
    <message>
        <source>prepositional object</source>
        <translation>Präpositionalobjekt</translation>
    </message>
    <message>
        <source>prepositional or adverbial noun phrase</source>
        <translation>präpositionale oder adverbiale Nominalphrase</translation>
    </message>
    <message>
        <source>proper noun component</source>
        <translation>Eigennamenbestandteil</translation>
    </message>
    <message>
        <source>proposed</source>
        <translation>vorgeschlagen</translation>
    </message>
    <message>
        <source>punctuation</source>
        <translation>Satzzeichen</translation>
    </message>
    <message>
        <source>quantifier&apos;s modifier</source>
        <translation>Modifikator eines Quantors</translation>
    </message>
    <message>
        <source>quick is not in the paper. It is trained without the starter.</source>
        <translation>quick kommt im Aufsatz nicht vor. Es wird ohne das Startmodell trainiert.</translation>
    </message>
    <message>
        <source>quick together with a fine-tuned encoder, best from 1,000 labels on. That takes minutes once, and then it retrains in seconds.</source>
        <translation>quick zusammen mit einem feinabgestimmten Encoder, am besten ab 1.000 Labels. Das dauert einmal einige Minuten, danach trainiert es in Sekunden neu.</translation>
    </message>
    <message>
        <source>r = {short} up to {n} tokens, {every} for all</source>
        <translation>r = {short} bis {n} Tokens, {every} für alle</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>rate decay</source>
        <translation>Abnahme der Lernrate</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>redid {what}</source>
        <translation>{what} wiederholt</translation>
    </message>
    <message>
        <source>reflexive pronoun</source>
        <translation>Reflexivpronomen</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>rejected it as not an instance</source>
        <translation>den Beleg verworfen</translation>
    </message>
    <message>
        <source>rejected, and left out</source>
        <translation>verworfen und ausgelassen</translation>
    </message>
    <message>
        <source>rejection</source>
        <translation>verworfener Beleg</translation>
    </message>
    <message>
        <source>rejections</source>
        <translation>verworfene Belege</translation>
    </message>
    <message>
        <source>relative clause</source>
        <translation>Relativsatz</translation>
    </message>
    <message>
        <source>remnant of an ellipsis</source>
        <translation>Rest einer Ellipse</translation>
    </message>
    <message>
        <source>removed the flag</source>
        <translation>die Vormerkung entfernt</translation>
    </message>
    <message>
        <source>removed the note</source>
        <translation>die Notiz entfernt</translation>
    </message>
    <message>
        <source>removed the tag “{tag}”</source>
        <translation>das Tag „{tag}“ entfernt</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>Dublette</translation>
    </message>
    <message>
        <source>repeated element</source>
        <translation>wiederaufgenommenes Element</translation>
    </message>
    <message>
        <source>reported speech</source>
        <translation>Redewiedergabe</translation>
    </message>
    <message>
        <source>restored it</source>
        <translation>den Beleg wiederhergestellt</translation>
    </message>
    <message>
        <source>retrained</source>
        <translation>neu trainiert</translation>
    </message>
    <message>
        <source>rewritten from “{text}”</source>
        <translation>umformuliert aus „{text}“</translation>
    </message>
    <message>
        <source>same sentence</source>
        <translation>gleicher Satz</translation>
    </message>
    <message>
        <source>same sentence, {split}</source>
        <translation>gleicher Satz, {split}</translation>
    </message>
    <message>
        <source>second-highest</source>
        <translation>zweithöchste</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>sentence span</source>
        <comment>column</comment>
        <translation>Satzspanne</translation>
    </message>
    <message>
        <source>separable verb prefix</source>
        <translation>abgetrennte Verbpartikel</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>entschieden</translation>
    </message>
    <message>
        <source>settled by majority</source>
        <translation>nach Mehrheit entschieden</translation>
    </message>
    <message>
        <source>settled by {who}</source>
        <translation>entschieden von {who}</translation>
    </message>
    <message>
        <source>settled it</source>
        <translation>hat entschieden</translation>
    </message>
    <message>
        <source>settled it as {label}</source>
        <translation>als {label} entschieden</translation>
    </message>
    <message>
        <source>settled it as {label}, by majority</source>
        <translation>nach Mehrheit als {label} entschieden</translation>
    </message>
    <message>
        <source>settled “{field}” as {value}</source>
        <translation>„{field}“ als {value} entschieden</translation>
    </message>
    <message>
        <source>share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>sheet “{sheet}”</source>
        <translation>Blatt „{sheet}“</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>some of its entries are missing</source>
        <translation>einige Einträge fehlen</translation>
    </message>
    <message>
        <source>spans</source>
        <comment>column</comment>
        <translation>Spannen</translation>
    </message>
    <message>
        <source>speaks for {label}</source>
        <translation>spricht für „{label}“</translation>
    </message>
    <message>
        <source>split</source>
        <comment>column</comment>
        <translation>Teilkorpus</translation>
    </message>
    <message>
        <source>splits, lemmas, tags, votes, context judgements, notes and other columns</source>
        <translation>Teilkorpora, Lemmata, Tags, Einzelurteile, Kontexturteile, Notizen und weitere Spalten</translation>
    </message>
    <message>
        <source>start</source>
        <comment>column</comment>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>starter</source>
        <translation>Startmodell</translation>
    </message>
    <message>
        <source>starter model</source>
        <translation>Startmodell</translation>
    </message>
    <message>
        <source>subject</source>
        <translation>Subjekt</translation>
    </message>
    <message>
        <source>subordinating conjunction</source>
        <translation>unterordnende Konjunktion</translation>
    </message>
    <message>
        <source>subwords</source>
        <translation>Subwörter</translation>
    </message>
    <message>
        <source>sure</source>
        <translation>sicher</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>test</source>
        <comment>split</comment>
        <translation>Test</translation>
    </message>
    <message>
        <source>text</source>
        <comment>column</comment>
        <translation>Text</translation>
    </message>
    <message>
        <source>that component</source>
        <translation>diese Komponente</translation>
    </message>
    <message>
        <source>the annotator is missing. Name them in every row.</source>
        <translation>Die Person fehlt. Nennen Sie sie in jeder Zeile.</translation>
    </message>
    <message>
        <source>the block has comments but no token rows.</source>
        <translation>Der Block hat Kommentare, aber keine Token-Zeilen.</translation>
    </message>
    <message>
        <source>the block has no &apos;# vid_types = &apos; line naming its idiom.</source>
        <translation>Dem Block fehlt die Zeile „# vid_types = “, die sein Idiom nennt.</translation>
    </message>
    <message>
        <source>the columns must be id, idiom, label and text, in that order.</source>
        <translation>Die Spalten müssen ID, Idiom, Label und Text sein, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>the context has no middle sentence. It should be a list of five.</source>
        <translation>Der Kontext hat keinen mittleren Satz. Er sollte eine Liste von fünf Sätzen sein.</translation>
    </message>
    <message>
        <source>the disk is full. Free some space and try again.</source>
        <translation>Der Datenträger ist voll. Schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>the disk is too full</source>
        <translation>der Datenträger ist zu voll</translation>
    </message>
    <message>
        <source>the disk refused the operation. It may be full or disconnected.</source>
        <translation>Der Datenträger hat den Vorgang abgelehnt. Vielleicht ist er voll oder nicht verbunden.</translation>
    </message>
    <message>
        <source>the document is larger than 1 GB, packed or not. Split it.</source>
        <translation>Das Dokument ist gepackt oder entpackt größer als 1 GB. Teilen Sie es auf.</translation>
    </message>
    <message>
        <source>the e-book is copy-protected (DRM). Use a copy that is not.</source>
        <translation>Das E-Book ist kopiergeschützt (DRM). Verwenden Sie eine Ausgabe ohne Kopierschutz.</translation>
    </message>
    <message>
        <source>the file arrived damaged</source>
        <translation>die Datei kam beschädigt an</translation>
    </message>
    <message>
        <source>the file cannot be read ({cause}).</source>
        <translation>Die Datei lässt sich nicht lesen ({cause}).</translation>
    </message>
    <message>
        <source>the file has a password. Save a copy without one.</source>
        <translation>Die Datei hat ein Passwort. Speichern Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>the file holds no {format} instances.</source>
        <translation>Die Datei enthält keine Belege im Format {format}.</translation>
    </message>
    <message>
        <source>the file is compressed. Unpack it first.</source>
        <translation>Die Datei ist komprimiert. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>the file is damaged or cut short. Save or fetch it again.</source>
        <translation>Die Datei ist beschädigt oder unvollständig. Speichern Sie sie erneut oder laden Sie sie noch einmal herunter.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>the file is larger than 1 GB. Split it into smaller files.</source>
        <translation>Die Datei ist größer als 1 GB. Teilen Sie sie in kleinere Dateien.</translation>
    </message>
    <message>
        <source>the folder is read-only, or another program has the file open.</source>
        <translation>Der Ordner ist schreibgeschützt, oder ein anderes Programm hat die Datei geöffnet.</translation>
    </message>
    <message>
        <source>the folder is read-only. Choose another folder.</source>
        <translation>Der Ordner ist schreibgeschützt. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>the gzipped file is damaged or cut short. Fetch it again.</source>
        <translation>Die gzip-Datei ist beschädigt oder unvollständig. Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>the idiom column is empty. Name the idiom there.</source>
        <translation>Die Idiom-Spalte ist leer. Nennen Sie dort das Idiom.</translation>
    </message>
    <message>
        <source>the idiom is missing.</source>
        <translation>Das Idiom fehlt.</translation>
    </message>
    <message>
        <source>the idiom is missing. Name it in every row.</source>
        <translation>Das Idiom fehlt. Nennen Sie es in jeder Zeile.</translation>
    </message>
    <message>
        <source>the idiom&apos;s own {role}</source>
        <translation>das {role} des Idioms</translation>
    </message>
    <message>
        <source>the idioms&apos; names, ids, the neighbouring sentences, splits, notes and other columns</source>
        <translation>die Namen der Idiome, IDs, die Nachbarsätze, Teilkorpora, Notizen und weitere Spalten</translation>
    </message>
    <message>
        <source>the import of {files}</source>
        <translation>den Import von {files}</translation>
    </message>
    <message>
        <source>the imported files disagree</source>
        <translation>die importierten Dateien widersprechen sich</translation>
    </message>
    <message>
        <source>the instance has more than {most:,} tokens. Shorten it.</source>
        <translation>Der Beleg hat mehr als {most:,} Tokens. Kürzen Sie ihn.</translation>
    </message>
    <message>
        <source>the label is {label} here but {other} on line {line}. Give all words of the idiom the same label.</source>
        <translation>Das Label ist hier {label}, in Zeile {line} aber {other}. Geben Sie allen Wörtern des Idioms dasselbe Label.</translation>
    </message>
    <message>
        <source>the labels</source>
        <translation>die Labels</translation>
    </message>
    <message>
        <source>the labels by {name} from “{heading}”</source>
        <translation>die Labels von {name} aus „{heading}“</translation>
    </message>
    <message>
        <source>the line is longer than 1 MB. Split it or remove it.</source>
        <translation>Die Zeile ist länger als 1 MB. Teilen oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>the list holds no idiom. Write one on each line.</source>
        <translation>Die Liste enthält kein Idiom. Schreiben Sie eines in jede Zeile.</translation>
    </message>
    <message>
        <source>the mask has {marks} entries, and the sentence {words} words.</source>
        <translation>Die Maske hat {marks} Einträge, der Satz aber {words} Wörter.</translation>
    </message>
    <message>
        <source>the merge of {files}</source>
        <translation>das Zusammenführen von {files}</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>das Modell</translation>
    </message>
    <message>
        <source>the name mentions more than one split. Rename it, or choose the split.</source>
        <translation>Der Name nennt mehr als ein Teilkorpus. Benennen Sie die Datei um oder wählen Sie das Teilkorpus.</translation>
    </message>
    <message>
        <source>the neighbouring sentences, splits, lemmas, parses, other expressions than VIDs, votes, notes and other columns</source>
        <translation>die Nachbarsätze, Teilkorpora, Lemmata, Parses, andere Ausdrücke als VIDs, Einzelurteile, Notizen und weitere Spalten</translation>
    </message>
    <message>
        <source>the neighbouring sentences, splits, lemmas, tags, votes, context judgements, notes and other columns</source>
        <translation>die Nachbarsätze, Teilkorpora, Lemmata, Tags, Einzelurteile, Kontexturteile, Notizen und weitere Spalten</translation>
    </message>
    <message>
        <source>the neighbouring sentences, splits, tags, votes, notes and other columns</source>
        <translation>die Nachbarsätze, Teilkorpora, Tags, Einzelurteile, Notizen und weitere Spalten</translation>
    </message>
    <message>
        <source>the next free digit</source>
        <translation>die nächste freie Ziffer</translation>
    </message>
    <message>
        <source>the offsets do not enclose whole words, but {words}.</source>
        <translation>Die Positionen umschließen keine ganzen Wörter, sondern {words}.</translation>
    </message>
    <message>
        <source>the offsets point at no word.</source>
        <translation>Die Positionen zeigen auf kein Wort.</translation>
    </message>
    <message>
        <source>the path is too long. Choose another name, or a folder that lies less deep.</source>
        <translation>der Pfad ist zu lang. Wählen Sie einen anderen Namen oder einen Ordner, der weniger tief liegt.</translation>
    </message>
    <message>
        <source>the phrase holds a part of the idiom</source>
        <translation>die Phrase enthält einen Teil des Idioms</translation>
    </message>
    <message>
        <source>the phrase holds a word of the idiom</source>
        <translation>die Phrase enthält ein Wort des Idioms</translation>
    </message>
    <message>
        <source>the phrase is torn apart, or holds a clause</source>
        <translation>die Phrase ist diskontinuierlich oder enthält einen Teilsatz</translation>
    </message>
    <message>
        <source>the phrase is torn apart, or its punctuation is</source>
        <translation>die Phrase ist diskontinuierlich, oder ihre Satzzeichen sind es</translation>
    </message>
    <message>
        <source>the phrase negates, asks or opens its clause</source>
        <translation>die Phrase verneint, fragt oder leitet ihren Satz ein</translation>
    </message>
    <message>
        <source>the phrase tells a time, place or manner, which no pronoun can</source>
        <translation>die Phrase gibt Zeit, Ort oder Art und Weise an, was kein Pronomen leisten kann</translation>
    </message>
    <message>
        <source>the project cannot be opened. Check its folder&apos;s permissions.</source>
        <translation>Das Projekt lässt sich nicht öffnen. Prüfen Sie die Rechte seines Ordners.</translation>
    </message>
    <message>
        <source>the project cannot be used ({cause}).</source>
        <translation>Das Projekt ist nicht benutzbar ({cause}).</translation>
    </message>
    <message>
        <source>the project or its folder is read-only. Copy it to another folder.</source>
        <translation>Das Projekt oder sein Ordner ist schreibgeschützt. Kopieren Sie es in einen anderen Ordner.</translation>
    </message>
    <message>
        <source>the rejection</source>
        <translation>das Verwerfen</translation>
    </message>
    <message>
        <source>the removal of the corpus “{corpus}”</source>
        <translation>das Entfernen des Korpus „{corpus}“</translation>
    </message>
    <message>
        <source>the sentence has gained or lost words, and its tree would no longer fit. Export in another format.</source>
        <translation>Die Zahl der Wörter hat sich geändert, sodass der Dependenzbaum nicht mehr zum Satz passt. Exportieren Sie in einem anderen Format.</translation>
    </message>
    <message>
        <source>the sentence is missing. Fill it in, or remove the row.</source>
        <translation>Der Satz fehlt. Tragen Sie ihn ein oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>the sentence&apos;s span does not hold the components.</source>
        <translation>Die Satzspanne enthält die Komponenten nicht.</translation>
    </message>
    <message>
        <source>the settling by majority</source>
        <translation>die Mehrheitsentscheidung</translation>
    </message>
    <message>
        <source>the spreadsheet has turned the positions into {value}. Type them with spaces between them.</source>
        <translation>Die Tabellenkalkulation hat aus den Positionen {value} gemacht. Trennen Sie sie durch Leerzeichen.</translation>
    </message>
    <message>
        <source>the table has no rows.</source>
        <translation>Die Tabelle hat keine Zeilen.</translation>
    </message>
    <message>
        <source>the token has no &apos;# vid_types = &apos; line above it.</source>
        <translation>Über dem Token fehlt die Zeile „# vid_types = “.</translation>
    </message>
    <message>
        <source>the token&apos;s form is empty. Fill in the second column.</source>
        <translation>Die Wortform des Tokens ist leer. Füllen Sie die zweite Spalte aus.</translation>
    </message>
    <message>
        <source>the tokens are not those of the text, so its marks do not fit them.</source>
        <translation>Die Tokens sind nicht die des Textes, daher passen seine Markierungen nicht zu ihnen.</translation>
    </message>
    <message>
        <source>the variable HF_HUB_OFFLINE is set</source>
        <translation>die Variable HF_HUB_OFFLINE ist gesetzt</translation>
    </message>
    <message>
        <source>the wordnet has no nouns in the language “{code}”.</source>
        <translation>Das Wortnetz hat keine Nomen in der Sprache „{code}“.</translation>
    </message>
    <message>
        <source>the words of “{idiom}” do not stand at the hit.</source>
        <translation>Die Wörter von „{idiom}“ stehen nicht am Treffer.</translation>
    </message>
    <message>
        <source>the words of “{idiom}” were not found. Put &lt;b&gt; and &lt;/b&gt; around each of them.</source>
        <translation>Die Wörter von „{idiom}“ wurden nicht gefunden. Setzen Sie &lt;b&gt; und &lt;/b&gt; um jedes davon.</translation>
    </message>
    <message>
        <source>the {relation} of “{component}”</source>
        <translation>hier {relation} von „{component}“</translation>
    </message>
    <message>
        <source>their label</source>
        <comment>column</comment>
        <translation>Label der Person</translation>
    </message>
    <message>
        <source>there are over {most:,} keys.</source>
        <translation>Es gibt über {most:,} Schlüssel.</translation>
    </message>
    <message>
        <source>there is no column {name!r}. It has: {known}.</source>
        <translation>Es gibt keine Spalte {name!r}. Vorhanden sind: {known}.</translation>
    </message>
    <message>
        <source>there is no column {name}.</source>
        <translation>Es gibt keine Spalte {name}.</translation>
    </message>
    <message>
        <source>there is no encoding {encoding!r}. Try utf-8.</source>
        <translation>Es gibt keine Kodierung {encoding!r}. Versuchen Sie utf-8.</translation>
    </message>
    <message>
        <source>there is no noun</source>
        <translation>es gibt kein Nomen</translation>
    </message>
    <message>
        <source>there is no such file or folder. Check the name.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>there is no such wordnet. Check the name.</source>
        <translation>Dieses Wortnetz gibt es nicht. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>there is no token {index}, as they count from {first} to {last}.</source>
        <translation>Es gibt kein Token {index}, da von {first} bis {last} gezählt wird.</translation>
    </message>
    <message>
        <source>there is no verb</source>
        <translation>es gibt kein Verb</translation>
    </message>
    <message>
        <source>there is no word to look for. Write the idiom as in “{idiom}”.</source>
        <translation>Hier steht kein Wort zum Suchen. Schreiben Sie das Idiom wie „{idiom}“.</translation>
    </message>
    <message>
        <source>there is only a verb. Add the idiom&apos;s other words, as in “{idiom}”.</source>
        <translation>Hier steht nur ein Verb. Ergänzen Sie die übrigen Wörter, wie in „{idiom}“.</translation>
    </message>
    <message>
        <source>these are the tags of sentences that stand in another file, line by line. Paste the files side by side into a workbook, under the headings tokens, tags, idiom and label.</source>
        <translation>Das sind die Tags von Sätzen, die Zeile für Zeile in einer anderen Datei stehen. Fügen Sie die Dateien nebeneinander in eine Arbeitsmappe ein, unter den Überschriften tokens, tags, idiom und label.</translation>
    </message>
    <message>
        <source>this PDF has no text that can be read, so it is probably a scan. Run text recognition (OCR) on it, as in Adobe Acrobat or the free NAPS2, and search the result.</source>
        <translation>Dieses PDF enthält keinen lesbaren Text und ist wohl ein Scan. Führen Sie eine Texterkennung (OCR) aus, etwa mit Adobe Acrobat oder dem kostenlosen NAPS2, und durchsuchen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>this is JSON, but neither an array of objects nor one object a line. Save it as either.</source>
        <translation>Das ist JSON, aber weder ein Array von Objekten noch ein Objekt je Zeile. Speichern Sie es in einer dieser Formen.</translation>
    </message>
    <message>
        <source>this is RTF. If it comes from COSMAS II, export there as plain text (ASCII) instead.</source>
        <translation>Das ist RTF. Stammt es aus COSMAS II, exportieren Sie dort stattdessen reinen Text (ASCII).</translation>
    </message>
    <message>
        <source>this is XML or HTML. A concordance is read as CSV or as a workbook, and INCEpTION&apos;s work as WebAnno TSV 3. To search a text for idioms, use Find.</source>
        <translation>Das ist XML oder HTML. Eine Konkordanz wird als CSV oder Arbeitsmappe gelesen, Arbeit aus INCEpTION als WebAnno TSV 3. Mit der Textsuche können Sie einen Text nach Idiomen durchsuchen.</translation>
    </message>
    <message>
        <source>this is XML, but neither TEI nor HTML. Save it as plain text, or choose a layout to search it with its tags.</source>
        <translation>Das ist XML, aber weder TEI noch HTML. Speichern Sie es als reinen Text oder wählen Sie einen Aufbau, um es samt Tags zu durchsuchen.</translation>
    </message>
    <message>
        <source>this is a report, and not a corpus.</source>
        <translation>Das ist ein Bericht und kein Korpus.</translation>
    </message>
    <message>
        <source>this is a workbook. Choose another format.</source>
        <translation>Das ist eine Arbeitsmappe. Wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>this is a {format} corpus and not raw text. Import it instead.</source>
        <translation>Das ist ein Korpus im Format {format} und kein Rohtext. Importieren Sie es stattdessen.</translation>
    </message>
    <message>
        <source>this is an Office file that has a password, is damaged, or is no workbook. Save it as .xlsx without a password.</source>
        <translation>Das ist eine Office-Datei, die ein Passwort hat, beschädigt oder keine Arbeitsmappe ist. Speichern Sie sie ohne Passwort als .xlsx.</translation>
    </message>
    <message>
        <source>this is an old Office file (.doc), or has a password. Open it in Word, and save it as .docx without one.</source>
        <translation>Das ist eine alte Office-Datei (.doc), oder sie hat ein Passwort. Öffnen Sie sie in Word und speichern Sie sie ohne Passwort als .docx.</translation>
    </message>
    <message>
        <source>this is no JSON ({error}).</source>
        <translation>Dies ist kein JSON ({error}).</translation>
    </message>
    <message>
        <source>this is no MAGPIE record ({error}).</source>
        <translation>Das ist kein MAGPIE-Datensatz ({error}).</translation>
    </message>
    <message>
        <source>this is no corpus in a known format: a table with headings such as idiom, sentence and label, a concordance, COLF-VID, KONVENS TSV, PARSEME .cupt, MAGPIE, BIO tags or WebAnno TSV. To search raw text for idioms, use Find.</source>
        <translation>Das ist kein Korpus in einem bekannten Format: eine Tabelle mit Überschriften wie Idiom, Satz und Label, eine Konkordanz, COLF-VID, KONVENS TSV, PARSEME .cupt, MAGPIE, BIO-Tags oder WebAnno TSV. Mit der Textsuche können Sie Rohtext nach Idiomen durchsuchen.</translation>
    </message>
    <message>
        <source>this is not a text file. Save it as .xlsx, or as text in UTF-8.</source>
        <translation>Das ist keine Textdatei. Speichern Sie sie als .xlsx oder als Text in UTF-8.</translation>
    </message>
    <message>
        <source>this is not a text file. Unpack it, or save it as plain text.</source>
        <translation>Das ist keine Textdatei. Entpacken Sie sie oder speichern Sie sie als reinen Text.</translation>
    </message>
    <message>
        <source>this is not a whole wiktextract entry. Remove the line, or fetch the file again.</source>
        <translation>Das ist kein vollständiger wiktextract-Eintrag. Entfernen Sie die Zeile oder laden Sie die Datei erneut herunter.</translation>
    </message>
    <message>
        <source>this is not a wordnet in WN-LMF. Choose its .xml, .gz or .tar.xz file.</source>
        <translation>Das ist kein Wortnetz in WN-LMF. Wählen Sie seine .xml-, .gz- oder .tar.xz-Datei.</translation>
    </message>
    <message>
        <source>this is not a workbook. Choose another format.</source>
        <translation>Das ist keine Arbeitsmappe. Wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>this is not an Excel workbook, or it is damaged. Save it as .xlsx or .csv.</source>
        <translation>Das ist keine Excel-Arbeitsmappe, oder sie ist beschädigt. Speichern Sie sie als .xlsx oder .csv.</translation>
    </message>
    <message>
        <source>this is not one whole JSON object. Correct it or remove it.</source>
        <translation>Das ist kein vollständiges JSON-Objekt. Korrigieren oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>this is not {encoding} text. Name its encoding.</source>
        <translation>Das ist kein Text in {encoding}. Geben Sie seine Kodierung an.</translation>
    </message>
    <message>
        <source>this is not {encoding} text. Try utf-16-le, or name no encoding.</source>
        <translation>Das ist kein Text in {encoding}. Versuchen Sie utf-16-le oder geben Sie keine Kodierung an.</translation>
    </message>
    <message>
        <source>this is too long for an idiom. Give one idiom a line.</source>
        <translation>Das ist zu lang für ein Idiom. Schreiben Sie ein Idiom pro Zeile.</translation>
    </message>
    <message>
        <source>this is {format}, not the format that was chosen.</source>
        <translation>Das ist {format} und nicht das gewählte Format.</translation>
    </message>
    <message>
        <source>this is {kind}, and no corpus. To search it for idioms, use Find.</source>
        <translation>Das ist {kind} und kein Korpus. Mit der Textsuche können Sie darin nach Idiomen suchen.</translation>
    </message>
    <message>
        <source>this is {kind}, but no text was found in it. If you can see some, copy it into a text file.</source>
        <translation>Das ist {kind}, aber darin wurde kein Text gefunden. Wenn Sie welchen sehen, kopieren Sie ihn in eine Textdatei.</translation>
    </message>
    <message>
        <source>this is {kind}, which is not read. Open it in Word, and save it as .docx.</source>
        <translation>Das ist {kind}. Dieses Format wird nicht gelesen. Öffnen Sie die Datei in Word und speichern Sie sie als .docx.</translation>
    </message>
    <message>
        <source>this seems to be a concordance with each hit between &lt; and &gt;, as Sketch Engine saves it as text. It lacks the header or the references, so download it there as CSV or XLSX.</source>
        <translation>Das scheint eine Konkordanz mit Treffern zwischen &lt; und &gt; zu sein, wie Sketch Engine sie als Text speichert. Der Kopf oder die Quellenangaben fehlen. Laden Sie sie dort als CSV oder XLSX herunter.</translation>
    </message>
    <message>
        <source>this seems to have a token a line. That is read with a BIO tag last in each line, such as O, B-FIG or I-LIT, or as CoNLL-U with Find. Change its tags, or save it as a table with a sentence a row.</source>
        <translation>Hier steht offenbar ein Token je Zeile. Das wird gelesen, wenn jede Zeile mit einem BIO-Tag endet, etwa O, B-FIG oder I-LIT, oder in der Textsuche als CoNLL-U. Ändern Sie die Tags, oder speichern Sie eine Tabelle mit einem Satz je Zeile.</translation>
    </message>
    <message>
        <source>three idioms</source>
        <translation>drei Idiome</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>tokens</source>
        <comment>column</comment>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>too few instances for r</source>
        <translation>zu wenige Belege für r</translation>
    </message>
    <message>
        <source>took away the answer to “{field}”</source>
        <translation>die Antwort auf „{field}“ entfernt</translation>
    </message>
    <message>
        <source>train</source>
        <comment>split</comment>
        <translation>Training</translation>
    </message>
    <message>
        <source>trained</source>
        <translation>trainiert</translation>
    </message>
    <message>
        <source>trained on model-written examples</source>
        <translation>trainiert mit modellgenerierten Beispielen</translation>
    </message>
    <message>
        <source>trained on {n} label</source>
        <translation>trainiert mit {n} Label</translation>
    </message>
    <message>
        <source>trained on {n} labels</source>
        <translation>trainiert mit {n} Labels</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>unclassified dependent</source>
        <translation>unbestimmtes Dependens</translation>
    </message>
    <message>
        <source>undecidable</source>
        <translation>unentscheidbar</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>nicht definiert</translation>
    </message>
    <message>
        <source>undid {what}</source>
        <translation>{what} rückgängig gemacht</translation>
    </message>
    <message>
        <source>undo or redo step</source>
        <translation>Schritt „Rückgängig“ oder „Wiederholen“</translation>
    </message>
    <message>
        <source>undo or redo steps</source>
        <translation>Schritte „Rückgängig“ oder „Wiederholen“</translation>
    </message>
    <message>
        <source>unit component</source>
        <translation>Bestandteil einer Einheit</translation>
    </message>
    <message>
        <source>unlabelled</source>
        <translation>ohne Label</translation>
    </message>
    <message>
        <source>unpacked, it is larger than 1 GB. Split it.</source>
        <translation>Entpackt ist die Datei größer als 1 GB. Teilen Sie sie.</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>unsplit</source>
        <translation>keinem Teilkorpus zugeordnet</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>vectors</source>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>Verb</translation>
    </message>
    <message>
        <source>verb {verb}</source>
        <translation>Verb {verb}</translation>
    </message>
    <message>
        <source>vocative</source>
        <translation>Anrede</translation>
    </message>
    <message>
        <source>votes: {votes}</source>
        <translation>Einzelurteile: {votes}</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>weight decay</source>
        <translation>Weight Decay</translation>
    </message>
    <message>
        <source>weighted</source>
        <translation>gewichtet</translation>
    </message>
    <message>
        <source>which depends on “{component}” in a chain of verbs ({code})</source>
        <translation>das in einer Verbkette von „{component}“ abhängt ({code})</translation>
    </message>
    <message>
        <source>which has “{component}” as its {relation}</source>
        <translation>von dem „{component}“ als {relation} abhängt</translation>
    </message>
    <message>
        <source>with model-written examples</source>
        <translation>mit modellgenerierten Beispielen</translation>
    </message>
    <message>
        <source>with the model</source>
        <translation>mit Modell</translation>
    </message>
    <message>
        <source>without a word that has any weight</source>
        <translation>ohne ein Wort mit Gewicht</translation>
    </message>
    <message>
        <source>without one</source>
        <comment>split</comment>
        <translation>ohne Teilkorpus</translation>
    </message>
    <message>
        <source>words of the sentence</source>
        <translation>Wörter des Satzes</translation>
    </message>
    <message>
        <source>wrong label</source>
        <translation>falsches Label</translation>
    </message>
    <message>
        <source>wrong labels</source>
        <translation>falsche Labels</translation>
    </message>
    <message>
        <source>year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>ja oder nein</translation>
    </message>
    <message>
        <source>you left it out</source>
        <translation>von Ihnen ausgelassen</translation>
    </message>
    <message>
        <source>your edit does not fit the sentence</source>
        <translation>Ihre Bearbeitung passt nicht zum Satz</translation>
    </message>
    <message>
        <source>your own copy</source>
        <translation>eigene Kopie</translation>
    </message>
    <message>
        <source>{activity} You can label meanwhile.</source>
        <translation>{activity} Sie können währenddessen annotieren.</translation>
    </message>
    <message>
        <source>{by_idiom}, with the kappa of {pair}</source>
        <translation>{by_idiom}, mit dem Kappa von {pair}</translation>
    </message>
    <message>
        <source>{cause}, so there is nothing to score it on. Split the project and train again, or import a labelled file as dev or test.</source>
        <translation>{cause}, daher ist keine Bewertung möglich. Teilen Sie das Projekt auf und trainieren Sie neu, oder importieren Sie eine annotierte Datei als Entwicklungs- oder Testdaten.</translation>
    </message>
    <message>
        <source>{done:,} of {total:,} instances have a label, and {left:,} are left.</source>
        <translation>{done:,} von {total:,} Belegen haben ein Label, und {left:,} sind offen.</translation>
    </message>
    <message>
        <source>{doubt}: the work was done in two copies.</source>
        <translation>{doubt}: Gearbeitet wurde in zwei Kopien.</translation>
    </message>
    <message>
        <source>{doubt}: the work was done on another computer or in another project.</source>
        <translation>{doubt}: Gearbeitet wurde an einem anderen Computer oder in einem anderen Projekt.</translation>
    </message>
    <message>
        <source>{fewest:,} to {most:,}</source>
        <translation>{fewest:,} bis {most:,}</translation>
    </message>
    <message>
        <source>{files} and {n} other file</source>
        <translation>{files} und {n} weitere Datei</translation>
    </message>
    <message>
        <source>{files} and {n} other files</source>
        <translation>{files} und {n} weitere Dateien</translation>
    </message>
    <message>
        <source>{file} has characters that its fonts do not name: {n:,}. Words with them are not found. Text recognition (OCR) can put that right.</source>
        <translation>{file} enthält Zeichen, die sich wegen der Schriftarten nicht auslesen lassen: {n:,}. Wörter mit solchen Zeichen werden nicht gefunden. Eine Texterkennung (OCR) kann das beheben.</translation>
    </message>
    <message>
        <source>{file} has come back with no new label or comment.</source>
        <translation>{file} ist ohne neues Label und ohne Kommentar zurückgekommen.</translation>
    </message>
    <message>
        <source>{file} has come back with {labels} and {comments}, saved under the name “{who}”.</source>
        <translation>{file} ist zurückgekommen: {labels} und {comments}, gespeichert unter dem Namen „{who}“.</translation>
    </message>
    <message>
        <source>{file} has {n} line with characters that are not {encoding}. Words with such characters are not found.</source>
        <translation>{file} hat {n} Zeile mit Zeichen, die nicht {encoding} sind. Wörter mit solchen Zeichen werden nicht gefunden.</translation>
    </message>
    <message>
        <source>{file} has {n} lines with characters that are not {encoding}. Words with such characters are not found.</source>
        <translation>{file} hat {n} Zeilen mit Zeichen, die nicht {encoding} sind. Wörter mit solchen Zeichen werden nicht gefunden.</translation>
    </message>
    <message>
        <source>{file} has {n} page without text, which was not searched: {pages}. If it is a scan, run text recognition (OCR) on the file.</source>
        <translation>{file} hat {n} Seite ohne Text, die nicht durchsucht wurde: {pages}. Falls sie ein Scan ist, führen Sie eine Texterkennung (OCR) für die Datei aus.</translation>
    </message>
    <message>
        <source>{file} has {n} pages without text, which were not searched: {pages}. If they are scans, run text recognition (OCR) on the file.</source>
        <translation>{file} hat {n} Seiten ohne Text, die nicht durchsucht wurden: {pages}. Falls sie Scans sind, führen Sie eine Texterkennung (OCR) für die Datei aus.</translation>
    </message>
    <message>
        <source>{file} held something that the new file lacks, so it is kept as {name}.</source>
        <translation>{file} enthielt etwas, das der neuen Datei fehlt, und ist daher als {name} aufbewahrt.</translation>
    </message>
    <message>
        <source>{file} is an older copy: it lacks {work} that it has had.</source>
        <translation>{file} ist eine ältere Kopie. Gegenüber dem letzten Stand fehlen: {work}.</translation>
    </message>
    <message>
        <source>{file} is damaged. It is kept, under another name.</source>
        <translation>{file} ist beschädigt. Die Datei wird unter einem anderen Namen aufbewahrt.</translation>
    </message>
    <message>
        <source>{file} is in {project} already, read as {encoding}. To read it as {chosen}, undo its import or remove its corpus first.</source>
        <translation>{file} ist schon in {project}, gelesen als {encoding}. Um die Datei als {chosen} zu lesen, machen Sie zuerst ihren Import rückgängig oder entfernen Sie ihr Korpus.</translation>
    </message>
    <message>
        <source>{file} is in {project} already, with its columns or labels understood in another way. To read it anew, undo its import or remove its corpus first.</source>
        <translation>{file} ist schon in {project}, mit anders zugeordneten Spalten oder Labels. Um die Datei neu zu lesen, machen Sie zuerst ihren Import rückgängig oder entfernen Sie ihr Korpus.</translation>
    </message>
    <message>
        <source>{file} is no table that was exported with ids, so its labels count as imported, and not as by “{name}”.</source>
        <translation>{file} ist keine mit IDs exportierte Tabelle, daher gelten die Labels als importiert und nicht als die von „{name}“.</translation>
    </message>
    <message>
        <source>{file} is not there any more. If you have moved it, open it there.</source>
        <translation>{file} ist nicht mehr da. Falls Sie die Datei verschoben haben, öffnen Sie sie dort.</translation>
    </message>
    <message>
        <source>{file} is {theirs} there, and stays {ours}.</source>
        <translation>{file}: dort {theirs}, hier weiterhin {ours}.</translation>
    </message>
    <message>
        <source>{file} seems to be an unrelated project: it shares hardly any instance.</source>
        <translation>{file} scheint ein fremdes Projekt zu sein: Es gibt kaum gemeinsame Belege.</translation>
    </message>
    <message>
        <source>{file} updates the project&apos;s {earlier}: {changes}. What was done in the project stays.</source>
        <translation>{file} aktualisiert {earlier} im Projekt: {changes}. Ihre Arbeit im Projekt bleibt erhalten.</translation>
    </message>
    <message>
        <source>{file} was read as {encoding}. Check its letters, and if they are wrong, name its encoding.</source>
        <translation>{file} wurde als {encoding} gelesen. Prüfen Sie die Buchstaben, und geben Sie die Kodierung an, falls sie falsch sind.</translation>
    </message>
    <message>
        <source>{file} was read as {encoding}. Check its letters.</source>
        <translation>{file} wurde als {encoding} gelesen. Prüfen Sie die Buchstaben.</translation>
    </message>
    <message>
        <source>{file} was read as {theirs} there and as {ours} here. Sentences that differ by that come as new instances.</source>
        <translation>{file} wurde dort als {theirs} gelesen und hier als {ours}. Sätze, die sich dadurch unterscheiden, kommen als neue Belege.</translation>
    </message>
    <message>
        <source>{file} would count as by “{name}”, who has given other labels already. Say who has filled it in (--annotator). Nothing was imported.</source>
        <translation>{file} würde „{name}“ zugerechnet, doch unter diesem Namen gibt es schon andere Labels. Geben Sie an, wer die Tabelle ausgefüllt hat (--annotator). Nichts wurde importiert.</translation>
    </message>
    <message>
        <source>{file}, by {people}</source>
        <translation>{file}, von {people}</translation>
    </message>
    <message>
        <source>{file}, chapter “{chapter}”</source>
        <translation>{file}, Kapitel „{chapter}“</translation>
    </message>
    <message>
        <source>{file}, line {line}</source>
        <translation>{file}, Zeile {line}</translation>
    </message>
    <message>
        <source>{file}, page {page}</source>
        <translation>{file}, Seite {page}</translation>
    </message>
    <message>
        <source>{file}: a newer PIE Annotator saved this project. Update to open it.</source>
        <translation>{file}: Dieses Projekt stammt aus einer neueren Version von PIE Annotator. Aktualisieren Sie das Programm, um es zu öffnen.</translation>
    </message>
    <message>
        <source>{file}: end a figure&apos;s name with one of {endings}.</source>
        <translation>{file}: Der Name einer Abbildung muss eine dieser Endungen haben: {endings}.</translation>
    </message>
    <message>
        <source>{file}: that is the project itself. Choose another file.</source>
        <translation>{file}: Das ist das Projekt selbst. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>{file}: the file of model {number} is damaged or cut short.</source>
        <translation>{file}: Die Datei von Modell {number} ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>{file}: the file of model {number} is missing. When you move or rename a project, do the same with its .models folder.</source>
        <translation>{file}: Die Datei von Modell {number} fehlt. Wenn Sie ein Projekt verschieben oder umbenennen, tun Sie dasselbe mit seinem .models-Ordner.</translation>
    </message>
    <message>
        <source>{file}: the model cannot be read ({cause}).</source>
        <translation>{file}: Das Modell lässt sich nicht lesen ({cause}).</translation>
    </message>
    <message>
        <source>{file}: the model is damaged. Choose another in the Model view.</source>
        <translation>{file}: Das Modell ist beschädigt. Wählen Sie unter „Modelle und Aufsätze“ ein anderes.</translation>
    </message>
    <message>
        <source>{file}: the project file is damaged{detail}. Nothing was changed. Open it in the window to restore a backup, or ask for a new copy.</source>
        <translation>{file}: Die Projektdatei ist beschädigt{detail}. Nichts wurde geändert. Öffnen Sie sie im Fenster, um eine Sicherung wiederherzustellen, oder bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
        <source>{file}: the project was moved, deleted or replaced. Open it again.</source>
        <translation>{file}: Das Projekt wurde verschoben, gelöscht oder ersetzt. Öffnen Sie es erneut.</translation>
    </message>
    <message>
        <source>{file}: there is a file of that name already. Choose another.</source>
        <translation>{file}: Eine Datei dieses Namens gibt es schon. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>{file}: there is no such file. Choose a fastText .bin or .vec file.</source>
        <translation>{file}: Diese Datei gibt es nicht. Wählen Sie eine fastText-Datei (.bin oder .vec).</translation>
    </message>
    <message>
        <source>{file}: there is no such project. Check the name.</source>
        <translation>{file}: Dieses Projekt gibt es nicht. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>{file}: this file was handed out blind, so it has no model and shows no predictions. Label it, and send it back to be merged.</source>
        <translation>{file}: Diese Datei wurde blind verteilt, hat daher kein Modell und zeigt keine Vorhersagen. Annotieren Sie sie und schicken Sie sie zum Zusammenführen zurück.</translation>
    </message>
    <message>
        <source>{file}: this is not a PIE Annotator project. Choose a .pie file.</source>
        <translation>{file}: Das ist kein Projekt von PIE Annotator. Wählen Sie eine .pie-Datei.</translation>
    </message>
    <message>
        <source>{file}: this project works without a model. To use one, tick that in the window under File › Settings.</source>
        <translation>{file}: Dieses Projekt arbeitet ohne Modell. Um eines zu nutzen, kreuzen Sie das im Fenster unter Datei › Einstellungen an.</translation>
    </message>
    <message>
        <source>{file}: {cause} Nothing was changed.</source>
        <translation>{file}: {cause} Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>{file}: {cause}. Choose another place.</source>
        <translation>{file}: {cause}. Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>{file}: {format}, {encoding}, corpus {corpus}, split {split}</source>
        <translation>{file}: {format}, {encoding}, Korpus {corpus}, Teilkorpus {split}</translation>
    </message>
    <message>
        <source>{file}: {n} verbal idiom from Wiktionary.</source>
        <translation>{file}: {n} verbales Idiom aus Wiktionary.</translation>
    </message>
    <message>
        <source>{file}: {n} verbal idioms from Wiktionary.</source>
        <translation>{file}: {n} verbale Idiome aus Wiktionary.</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} und {second}</translation>
    </message>
    <message>
        <source>{first} or {second}</source>
        <translation>{first} oder {second}</translation>
    </message>
    <message>
        <source>{first} says {one}, and {second} {other}.</source>
        <translation>{first} sagt {one}, {second} sagt {other}.</translation>
    </message>
    <message>
        <source>{first}, as model {n} cannot be read</source>
        <translation>{first}, da Modell {n} unlesbar ist</translation>
    </message>
    <message>
        <source>{folder}: no backup could be made ({cause}). Check that the disk has space and that the folder is not read-only.</source>
        <translation>{folder}: Es konnte keine Sicherung angelegt werden ({cause}). Prüfen Sie, ob der Datenträger Platz hat und der Ordner nicht schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>{folder}: none of these backups can be read. Nothing was changed.</source>
        <translation>{folder}: Keine dieser Sicherungen ist lesbar. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>{folder}: the cache cannot be written ({cause}). Check that the disk has space and that the folder is not read-only.</source>
        <translation>{folder}: Der Cache lässt sich nicht schreiben ({cause}). Prüfen Sie, ob der Datenträger Platz hat und der Ordner nicht schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>{folder}: the cache is damaged, but your project is not. Close the project and open it again, and the cache is rebuilt.</source>
        <translation>{folder}: Der Cache ist beschädigt, Ihr Projekt aber nicht. Schließen Sie das Projekt und öffnen Sie es erneut, dann wird der Cache neu aufgebaut.</translation>
    </message>
    <message>
        <source>{folder}: the checkpoint cannot be written, so this run could not be resumed from here. The disk may be full.</source>
        <translation>{folder}: Der Zwischenstand lässt sich nicht schreiben, daher ließe sich dieser Lauf nicht von hier fortsetzen. Vielleicht ist der Datenträger voll.</translation>
    </message>
    <message>
        <source>{folder}: the tokenizer&apos;s files are missing, or another encoder&apos;s.</source>
        <translation>{folder}: Die Dateien des Tokenizers fehlen oder gehören zu einem anderen Encoder.</translation>
    </message>
    <message>
        <source>{folder}: the weights do not fit config.json.</source>
        <translation>{folder}: Die Gewichte passen nicht zu config.json.</translation>
    </message>
    <message>
        <source>{folder}: there is no encoder here. Its folder holds config.json and model.safetensors.</source>
        <translation>{folder}: Hier liegt kein Encoder. Sein Ordner enthält config.json und model.safetensors.</translation>
    </message>
    <message>
        <source>{folder}: there is no spaCy pipeline here. Choose a copy of {name}.</source>
        <translation>{folder}: Hier liegt keine spaCy-Pipeline. Wählen Sie eine Kopie von {name}.</translation>
    </message>
    <message>
        <source>{folder}: there is no such folder. Check the name.</source>
        <translation>{folder}: Diesen Ordner gibt es nicht. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>{folder}: there is no such folder. Choose one, or empty the field.</source>
        <translation>{folder}: Diesen Ordner gibt es nicht. Wählen Sie einen, oder leeren Sie das Feld.</translation>
    </message>
    <message>
        <source>{folder}: these are not the weights of {name}.</source>
        <translation>{folder}: Das sind nicht die Gewichte von {name}.</translation>
    </message>
    <message>
        <source>{folder}: this spaCy pipeline has no vectors.</source>
        <translation>{folder}: Diese spaCy-Pipeline hat keine Vektoren.</translation>
    </message>
    <message>
        <source>{folder}: {file} is missing. Choose a copy of {name}.</source>
        <translation>{folder}: {file} fehlt. Wählen Sie eine Kopie von {name}.</translation>
    </message>
    <message>
        <source>{format} cannot say that no person has given a label, so only this project will know that.</source>
        <translation>{format} kann nicht vermerken, dass ein Label von keinem Menschen stammt. Das bleibt also nur in diesem Projekt festgehalten.</translation>
    </message>
    <message>
        <source>{format} has no place for categories and fields, as a table has. Instances of which only the label is written: {n:,}.</source>
        <translation>{format} hat, anders als eine Tabelle, keinen Platz für Kategorien und Felder. Belege, von denen nur das Label geschrieben wird: {n:,}.</translation>
    </message>
    <message>
        <source>{format} has no room for ids or predictions. Export as .xlsx, .csv or .jsonl.</source>
        <translation>{format} hat keinen Platz für IDs oder Vorhersagen. Exportieren Sie als .xlsx, .csv oder .jsonl.</translation>
    </message>
    <message>
        <source>{format} is only read. Export as .xlsx.</source>
        <translation>{format} wird nur gelesen. Exportieren Sie als .xlsx.</translation>
    </message>
    <message>
        <source>{format}, with ids, so that it can come back from a colleague</source>
        <translation>{format}, mit IDs, zum Weitergeben und Wiedereinlesen</translation>
    </message>
    <message>
        <source>{idiom}: predicted {label} ({share:.0%})</source>
        <translation>{idiom}: Vorhersage {label} ({share:.0%})</translation>
    </message>
    <message>
        <source>{instances} cannot be shared among {people} in this way. Choose more instances, or more overlap.</source>
        <translation>{instances} kann man so nicht auf {people} Personen verteilen. Wählen Sie mehr Belege oder mehr Überschneidung.</translation>
    </message>
    <message>
        <source>{instances} in one file.</source>
        <translation>{instances} in einer Datei.</translation>
    </message>
    <message>
        <source>{instances} in {files} files, with {each} in each.</source>
        <translation>{instances} in {files} Dateien, in jeder {each}.</translation>
    </message>
    <message>
        <source>{instances} of {idioms}, with the project&apos;s final labels as of {date}. Rejected as not being instances, and left out: {rejected:,}.</source>
        <translation>{instances} zu {idioms}, mit den endgültigen Labels des Projekts vom {date}. Verworfen und ausgelassen: {rejected:,}.</translation>
    </message>
    <message>
        <source>{instances} of {n} idiom</source>
        <translation>{instances} zu {n} Idiom</translation>
    </message>
    <message>
        <source>{instances} of {n} idioms</source>
        <translation>{instances} zu {n} Idiomen</translation>
    </message>
    <message>
        <source>{instances}, as one file.</source>
        <translation>{instances}, als eine Datei.</translation>
    </message>
    <message>
        <source>{instances}, as {n} files in a folder.</source>
        <translation>{instances}, als {n} Dateien in einem Ordner.</translation>
    </message>
    <message>
        <source>{keys} takes it back.</source>
        <translation>{keys} macht das rückgängig.</translation>
    </message>
    <message>
        <source>{kind} has encoder {value}, as you chose.</source>
        <translation>{kind} hat auf Ihren Wunsch den Encoder {value}.</translation>
    </message>
    <message>
        <source>{kind} has epochs {value}, as you chose.</source>
        <translation>{kind} hat auf Ihren Wunsch die Epochenzahl {value}.</translation>
    </message>
    <message>
        <source>{kind} has vectors {value}, as you chose.</source>
        <translation>{kind} hat auf Ihren Wunsch die Vektoren {value}.</translation>
    </message>
    <message>
        <source>{kind}, all extra</source>
        <translation>{kind}, alle Zusatzdaten</translation>
    </message>
    <message>
        <source>{kind}, literal extra</source>
        <translation>{kind}, wörtliche Zusatzdaten</translation>
    </message>
    <message>
        <source>{kind}, trained on {labels}, beginning from the starter, in {time} on {device}.</source>
        <translation>{kind}, auf Basis des Startmodells mit {labels} trainiert, in {time} auf {device}.</translation>
    </message>
    <message>
        <source>{kind}, trained on {labels}, in {time} on {device}.</source>
        <translation>{kind}, trainiert mit {labels}, in {time} auf {device}.</translation>
    </message>
    <message>
        <source>{labels} (data revision {revision})</source>
        <translation>{labels} (Datenstand {revision})</translation>
    </message>
    <message>
        <source>{labels} of {corpora}</source>
        <translation>{labels} aus {corpora}</translation>
    </message>
    <message>
        <source>{labels}, each against a model that never saw it: literal F1 {f1}, accuracy {accuracy}.</source>
        <translation>{labels}, jeweils verglichen mit einem Modell, das dieses Label nicht kannte: F1 wörtlich {f1}, Accuracy {accuracy}.</translation>
    </message>
    <message>
        <source>{label} after</source>
        <translation>{label} nachher</translation>
    </message>
    <message>
        <source>{label} before</source>
        <translation>{label} vorher</translation>
    </message>
    <message>
        <source>{low:.0%} to {high:.0%}</source>
        <translation>{low:.0%} bis {high:.0%}</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} bis {high}</translation>
    </message>
    <message>
        <source>{model} ({kind}) on {selection}: {instances}</source>
        <translation>{model} ({kind}), {selection}: {instances}</translation>
    </message>
    <message>
        <source>{model} or the starter</source>
        <translation>{model} oder das Startmodell</translation>
    </message>
    <message>
        <source>{model}, in use</source>
        <translation>{model}, aktiv</translation>
    </message>
    <message>
        <source>{n:,} are kept back to be labelled blind.</source>
        <translation>{n:,} werden zurückgehalten und blind annotiert.</translation>
    </message>
    <message>
        <source>{n:,} as {reason}</source>
        <translation>{n:,} × {reason}</translation>
    </message>
    <message>
        <source>{n:,} go to everyone.</source>
        <translation>An alle: {n:,}.</translation>
    </message>
    <message>
        <source>{n:,} left</source>
        <translation>noch {n:,}</translation>
    </message>
    <message>
        <source>{n:,} more. Type to find them.</source>
        <translation>{n:,} weitere. Geben Sie einen Suchbegriff ein.</translation>
    </message>
    <message>
        <source>{n:,} of {total:,}</source>
        <translation>{n:,} von {total:,}</translation>
    </message>
    <message>
        <source>{n:,} of {total:,} unlabelled qualify.</source>
        <translation>{n:,} von {total:,} ohne Label kommen infrage.</translation>
    </message>
    <message>
        <source>{n:,} of {total:,} unlabelled qualify: {kinds}. Expect about {wrong} among them.</source>
        <translation>{n:,} von {total:,} ohne Label kommen infrage: {kinds}. Zu erwarten: etwa {wrong}.</translation>
    </message>
    <message>
        <source>{n:,} selected</source>
        <translation>{n:,} ausgewählt</translation>
    </message>
    <message>
        <source>{name} (in conflict)</source>
        <translation>{name} (im Konflikt)</translation>
    </message>
    <message>
        <source>{name} (required)</source>
        <translation>{name} (Pflicht)</translation>
    </message>
    <message>
        <source>{name} has got a row of headings, so that its changes can be read again.</source>
        <translation>{name} hat eine Kopfzeile bekommen, damit sich die Änderungen wieder einlesen lassen.</translation>
    </message>
    <message>
        <source>{name} has no code for {labels}, so that is written as a word.</source>
        <translation>{name} hat keinen Code für {labels}, daher steht dafür ein Wort.</translation>
    </message>
    <message>
        <source>{name} has no column for idioms, so new names are not in it.</source>
        <translation>{name} hat keine Spalte für Idiome, daher fehlen darin neue Namen.</translation>
    </message>
    <message>
        <source>{name} has no headings, so an import will not understand the columns added for changed markings, categories and fields. To keep those, export it with ids. Instances: {n:,}.</source>
        <translation>{name} hat keine Kopfzeile, daher versteht ein Import die Spalten nicht, die für geänderte Markierungen, Kategorien und Felder hinzukommen. Um diese zu behalten, exportieren Sie mit IDs. Belege: {n:,}.</translation>
    </message>
    <message>
        <source>{name} “{new}”</source>
        <translation>{name} „{new}“</translation>
    </message>
    <message>
        <source>{name} “{old}” removed</source>
        <translation>{name} „{old}“ entfernt</translation>
    </message>
    <message>
        <source>{name} “{old}” to “{new}”</source>
        <translation>{name} „{old}“ zu „{new}“</translation>
    </message>
    <message>
        <source>{name}, fetched on first use</source>
        <translation>{name}, wird bei Bedarf geladen</translation>
    </message>
    <message>
        <source>{name}, in blind mode</source>
        <translation>{name}, im Blindmodus</translation>
    </message>
    <message>
        <source>{name}, in bulk</source>
        <translation>{name}, vom Modell</translation>
    </message>
    <message>
        <source>{name}: a newer PIE Annotator saved this model. Update to use it.</source>
        <translation>{name}: Dieses Modell stammt aus einer neueren Version von PIE Annotator. Aktualisieren Sie das Programm, um es zu verwenden.</translation>
    </message>
    <message>
        <source>{name}: instances that share a row with a corrected one have its new text too, with offsets that fit it: {n:,}.</source>
        <translation>{name}: Belege, die mit einem korrigierten Beleg in einer Zeile stehen, haben ebenfalls den neuen Text, mit passenden Zeichenpositionen: {n:,}.</translation>
    </message>
    <message>
        <source>{name}: rows that are written more than once, as their instances now need different texts: {n:,}.</source>
        <translation>{name}: Zeilen, die mehrfach geschrieben werden, weil ihre Belege nun verschiedene Texte brauchen: {n:,}.</translation>
    </message>
    <message>
        <source>{name}: the model&apos;s weights are damaged. Ask for a new copy.</source>
        <translation>{name}: Die Gewichte des Modells sind beschädigt. Bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
        <source>{name}: this is a model of the type {family}. Choose an encoder of one of these types: {families}.</source>
        <translation>{name}: Das ist ein Modell vom Typ {family}. Wählen Sie einen Encoder eines dieser Typen: {families}.</translation>
    </message>
    <message>
        <source>{name}: this is not a PIE Annotator model, or it is damaged. Choose a .piemodel file.</source>
        <translation>{name}: Das ist kein Modell von PIE Annotator, oder es ist beschädigt. Wählen Sie eine .piemodel-Datei.</translation>
    </message>
    <message>
        <source>{nothing}. In {n:,} all the words of an idiom occur, but they do not belong together.</source>
        <translation>{nothing}. In {n:,} davon kommen alle Wörter eines Idioms vor, aber sie gehören nicht zusammen.</translation>
    </message>
    <message>
        <source>{nothing}: none has all the words of an idiom. Try more text, or other idioms.</source>
        <translation>{nothing}: Keiner enthält alle Wörter eines Idioms. Versuchen Sie es mit mehr Text oder anderen Idiomen.</translation>
    </message>
    <message>
        <source>{n} % of the unlabelled instances, at random</source>
        <translation>{n} % der Belege ohne Label, zufällig gewählt</translation>
    </message>
    <message>
        <source>{n} before a label counts</source>
        <translation>{n}, damit ein Label gilt</translation>
    </message>
    <message>
        <source>{n} idiom, and no text yet</source>
        <translation>{n} Idiom, aber noch kein Text</translation>
    </message>
    <message>
        <source>{n} idioms, and no text yet</source>
        <translation>{n} Idiome, aber noch kein Text</translation>
    </message>
    <message>
        <source>{n} in {language} ({code})</source>
        <translation>{n} auf {language} ({code})</translation>
    </message>
    <message>
        <source>{n} instance is in {found}, so it gets no prediction: the model reads {own}.</source>
        <translation>{n} Beleg erhält keine Vorhersage: Seine Sprache ist {found}, die des Modells {own}.</translation>
    </message>
    <message>
        <source>{n} instances are in {found}, so they get no prediction: the model reads {own}.</source>
        <translation>{n} Belege erhalten keine Vorhersage: Ihre Sprache ist {found}, die des Modells {own}.</translation>
    </message>
    <message>
        <source>{n} later label could not be put back, since its instance came later too.</source>
        <translation>{n} späteres Label ließ sich nicht wieder einfügen, da auch sein Beleg erst später hinzukam.</translation>
    </message>
    <message>
        <source>{n} later label is put back.</source>
        <translation>{n} späteres Label wurde wieder eingefügt.</translation>
    </message>
    <message>
        <source>{n} later labels are put back.</source>
        <translation>{n} spätere Labels wurden wieder eingefügt.</translation>
    </message>
    <message>
        <source>{n} later labels could not be put back, since their instances came later too.</source>
        <translation>{n} spätere Labels ließen sich nicht wieder einfügen, da auch ihre Belege erst später hinzukamen.</translation>
    </message>
    <message>
        <source>{n} of the {total:,} selected rows has another label than “{label}”.</source>
        <translation>{n} der {total:,} ausgewählten Zeilen hat ein anderes Label als „{label}“.</translation>
    </message>
    <message>
        <source>{n} of the {total:,} selected rows have another label than “{label}”.</source>
        <translation>{n} der {total:,} ausgewählten Zeilen haben ein anderes Label als „{label}“.</translation>
    </message>
    <message>
        <source>{n} of {total} needed context</source>
        <translation>Kontext nötig bei {n} von {total}</translation>
    </message>
    <message>
        <source>{n} remarks…</source>
        <translation>{n} Hinweise…</translation>
    </message>
    <message>
        <source>{n} remark…</source>
        <translation>{n} Hinweis…</translation>
    </message>
    <message>
        <source>{other} and {file} would both count as “{name}”. Import each alone, under its author&apos;s name.</source>
        <translation>{other} und {file} würden beide „{name}“ zugerechnet. Importieren Sie jede Datei einzeln unter dem Namen der Person, die sie ausgefüllt hat.</translation>
    </message>
    <message>
        <source>{out}: a corpus cannot be exported as {ending}. Use {endings} or a folder.</source>
        <translation>{out}: Ein Korpus lässt sich nicht als {ending} exportieren. Verwenden Sie {endings} oder einen Ordner.</translation>
    </message>
    <message>
        <source>{out}: other programs would not open the format {format} by that name. End it with {ending}.</source>
        <translation>{out}: Unter diesem Namen würden andere Programme das Format {format} nicht öffnen. Lassen Sie ihn auf {ending} enden.</translation>
    </message>
    <message>
        <source>{out}: that is the project itself. Choose another name.</source>
        <translation>{out}: Das ist das Projekt selbst. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>{panel}, {lengths} tokens, {line}: {value}</source>
        <translation>{panel}, {lengths} Tokens, {line}: {value}</translation>
    </message>
    <message>
        <source>{paper} use no extra data. Leave it out.</source>
        <translation>{paper} verwenden keine Zusatzdaten. Lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>{paths}: no corpus file was found.</source>
        <translation>{paths}: Es wurde keine Korpusdatei gefunden.</translation>
    </message>
    <message>
        <source>{path}: end a table&apos;s name with .xlsx or .csv.</source>
        <translation>{path}: Der Name einer Tabelle muss auf .xlsx oder .csv enden.</translation>
    </message>
    <message>
        <source>{path}: end the data sheet&apos;s name with {ending}.</source>
        <translation>{path}: Der Name des Datenblatts muss auf {ending} enden.</translation>
    </message>
    <message>
        <source>{path}: end the name with one of {endings}.</source>
        <translation>{path}: Der Name muss eine dieser Endungen haben: {endings}.</translation>
    </message>
    <message>
        <source>{path}: end the name with {endings} or .html.</source>
        <translation>{path}: Der Name muss auf {endings} oder .html enden.</translation>
    </message>
    <message>
        <source>{path}: none of the corpus&apos;s words has a vector here. Choose fastText vectors of the project&apos;s language.</source>
        <translation>{path}: Kein Wort des Korpus hat hier einen Vektor. Wählen Sie fastText-Vektoren in der Sprache des Projekts.</translation>
    </message>
    <message>
        <source>{path}: some vectors are not numbers. The file may be damaged.</source>
        <translation>{path}: Manche Vektoren sind keine Zahlen. Die Datei ist vielleicht beschädigt.</translation>
    </message>
    <message>
        <source>{path}: that is a project&apos;s name. End a model&apos;s with {ending}.</source>
        <translation>{path}: Das ist der Name eines Projekts. Der eines Modells endet auf {ending}.</translation>
    </message>
    <message>
        <source>{path}: the corpus goes there. Give the sheet another name.</source>
        <translation>{path}: Dorthin kommt das Korpus. Geben Sie dem Datenblatt einen anderen Namen.</translation>
    </message>
    <message>
        <source>{path}: the file is damaged or cut short. Fetch it again.</source>
        <translation>{path}: Die Datei ist beschädigt oder unvollständig. Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>{path}: the model file cannot be read ({cause}).</source>
        <translation>{path}: Die Modelldatei lässt sich nicht lesen ({cause}).</translation>
    </message>
    <message>
        <source>{path}: the parser cannot be used ({cause}). To get it again, use Remove downloads under Settings › Downloads and disk.</source>
        <translation>{path}: Der Parser lässt sich nicht verwenden ({cause}). Um ihn neu zu holen, wählen Sie „Downloads entfernen“ unter Einstellungen › Downloads und Speicher.</translation>
    </message>
    <message>
        <source>{path}: the vectors cannot be read ({cause}).</source>
        <translation>{path}: Die Vektoren lassen sich nicht lesen ({cause}).</translation>
    </message>
    <message>
        <source>{path}: there is no model {number}. It may have been deleted.</source>
        <translation>{path}: Es gibt kein Modell {number}. Es wurde vielleicht gelöscht.</translation>
    </message>
    <message>
        <source>{path}: these are not word vectors that can be read. Choose a fastText .bin or .vec file.</source>
        <translation>{path}: Das sind keine lesbaren Wortvektoren. Wählen Sie eine fastText-Datei (.bin oder .vec).</translation>
    </message>
    <message>
        <source>{path}: this fastText model is compressed, or of another version. Choose a fastText .bin or .vec file.</source>
        <translation>{path}: Dieses fastText-Modell ist komprimiert oder hat eine andere Version. Wählen Sie eine fastText-Datei (.bin oder .vec).</translation>
    </message>
    <message>
        <source>{places}: no text was found.</source>
        <translation>{places}: Es wurde kein Text gefunden.</translation>
    </message>
    <message>
        <source>{place}: the model was trained with other files than these. It needs a copy of “{name}”.</source>
        <translation>{place}: Das Modell wurde mit anderen Dateien trainiert. Es braucht eine Kopie von „{name}“.</translation>
    </message>
    <message>
        <source>{problem} Nothing was imported.</source>
        <translation>{problem} Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>{problem} Press W twice to try again.</source>
        <translation>{problem} Drücken Sie zweimal W, um es erneut zu versuchen.</translation>
    </message>
    <message>
        <source>{program} {version}, under the MIT licence.</source>
        <translation>{program} {version}, unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>{progress}, {time} left</source>
        <translation>{progress}, noch {time}</translation>
    </message>
    <message>
        <source>{project} is in {language}, and a project has one language. Use a new project.</source>
        <translation>Die Sprache von {project} ist {language}, und ein Projekt hat nur eine Sprache. Legen Sie ein neues Projekt an.</translation>
    </message>
    <message>
        <source>{project} is {old}, and a project has one language. Import the {new} corpus into a new project.</source>
        <translation>Die Sprache von {project} ist {old}, und ein Projekt hat nur eine Sprache. Importieren Sie das Korpus ({new}) in ein neues Projekt.</translation>
    </message>
    <message>
        <source>{project}-results</source>
        <translation>{project}-Ergebnisse</translation>
    </message>
    <message>
        <source>{project}-scheme.json</source>
        <translation>{project}-Schema.json</translation>
    </message>
    <message>
        <source>{role} from “{heading}”</source>
        <translation>{role} aus „{heading}“</translation>
    </message>
    <message>
        <source>{saved}, in conflict with another label</source>
        <translation>{saved}, im Konflikt mit einem anderen Label</translation>
    </message>
    <message>
        <source>{share:.0%} of the attention</source>
        <translation>{share:.0%} der Aufmerksamkeit</translation>
    </message>
    <message>
        <source>{share:.1%} of the words had a vector.</source>
        <translation>{share:.1%} der Wörter hatten einen Vektor.</translation>
    </message>
    <message>
        <source>{size:.1f} GB</source>
        <translation>{size:.1f} GB</translation>
    </message>
    <message>
        <source>{size} MB</source>
        <translation>{size} MB</translation>
    </message>
    <message>
        <source>{size} in {folder}</source>
        <translation>{size} in {folder}</translation>
    </message>
    <message>
        <source>{split}: {done:,} of {total:,}</source>
        <translation>{split}: {done:,} von {total:,}</translation>
    </message>
    <message>
        <source>{table}: the corpus goes there. Give the table another name.</source>
        <translation>{table}: Dorthin kommt das Korpus. Geben Sie der Tabelle einen anderen Namen.</translation>
    </message>
    <message>
        <source>{time} on {device}</source>
        <translation>{time} auf {device}</translation>
    </message>
    <message>
        <source>{title} (the largest groups)</source>
        <translation>{title} (die größten Gruppen)</translation>
    </message>
    <message>
        <source>{value!r} is no code. Write codes such as 1:VID, 1 or 1;2.</source>
        <translation>{value!r} ist kein Code. Schreiben Sie Codes wie 1:VID, 1 oder 1;2.</translation>
    </message>
    <message>
        <source>{value!r} is no list of positions.</source>
        <translation>{value!r} ist keine Liste von Positionen.</translation>
    </message>
    <message>
        <source>{value!r} is no list of spans with labels.</source>
        <translation>{value!r} ist keine Liste von Spannen mit Labels.</translation>
    </message>
    <message>
        <source>{value!r} is no reading. Use literal, non-literal, non-literal-mwe, both, both-mwe, undecidable or *.</source>
        <translation>{value!r} ist keine Lesart. Verwenden Sie literal, non-literal, non-literal-mwe, both, both-mwe, undecidable oder *.</translation>
    </message>
    <message>
        <source>{value!r} is no split. Use training, development or test.</source>
        <translation>{value!r} ist kein Teilkorpus. Verwenden Sie training, development oder test.</translation>
    </message>
    <message>
        <source>{value!r} is not a label. Use i, l, o, f or ?.</source>
        <translation>{value!r} ist kein Label. Verwenden Sie i, l, o, f oder ?.</translation>
    </message>
    <message>
        <source>{value!r} is not a label. Use literal, figurative, both or undecidable, or say what it means (--label).</source>
        <translation>{value!r} ist kein Label. Verwenden Sie literal, figurative, both oder undecidable, oder geben Sie die Bedeutung an (--label).</translation>
    </message>
    <message>
        <source>{value!r} is not a label. Use literal, figurative, both or undecidable.</source>
        <translation>{value!r} ist kein Label. Verwenden Sie literal, figurative, both oder undecidable.</translation>
    </message>
    <message>
        <source>{value!r} is not a label. Use literal, figurative, both, undecidable, or NONE for no label.</source>
        <translation>{value!r} ist kein Label. Verwenden Sie literal, figurative, both, undecidable oder NONE für kein Label.</translation>
    </message>
    <message>
        <source>{value!r} may or may not include its end. Write 3-5 or 3 4 5.</source>
        <translation>bei {value!r} ist unklar, ob das Ende dazugehört. Schreiben Sie 3-5 oder 3 4 5.</translation>
    </message>
    <message>
        <source>{value} ({low} to {high})</source>
        <translation>{value} ({low} bis {high})</translation>
    </message>
    <message>
        <source>{what} (undone)</source>
        <translation>{what} (rückgängig gemacht)</translation>
    </message>
    <message>
        <source>{what} by {by}</source>
        <translation>{what} nach {by}</translation>
    </message>
    <message>
        <source>{what} cannot be read: {cause}.</source>
        <translation>{what} ist nicht lesbar: {cause}.</translation>
    </message>
    <message>
        <source>{what} has the label “{label}”. Use literal, figurative, both or undecidable.</source>
        <translation>{what} hat das Label „{label}“. Verwenden Sie literal, figurative, both oder undecidable.</translation>
    </message>
    <message>
        <source>{what} has the type “{type}”. The types are: {types}.</source>
        <translation>{what} hat die Art „{type}“. Es gibt: {types}.</translation>
    </message>
    <message>
        <source>{what} has the unknown key “{key}”. The keys are: {keys}.</source>
        <translation>{what} hat den unbekannten Schlüssel „{key}“. Es gibt: {keys}.</translation>
    </message>
    <message>
        <source>{what} is no object in braces.</source>
        <translation>{what} ist kein Objekt in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>{what} of {n:,} instances</source>
        <translation>{what} bei {n:,} Belegen</translation>
    </message>
    <message>
        <source>{what}: the encoder cannot be loaded ({cause}). It may be damaged or incomplete.</source>
        <translation>{what}: Der Encoder lässt sich nicht laden ({cause}). Er ist vielleicht beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>{who} {did}</source>
        <translation>{who} hat {did}</translation>
    </message>
    <message>
        <source>{words}, with no verb</source>
        <translation>{words}, ohne Verb</translation>
    </message>
    <message>
        <source>{words}; without {others}</source>
        <translation>{words}; ohne {others}</translation>
    </message>
    <message>
        <source>“es” cannot stand there</source>
        <translation>„es“ kann dort nicht stehen</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” count as two idioms, but differ only in spelling. You may want to merge them.</source>
        <translation>„{first}“ und „{second}“ zählen als zwei Idiome, unterscheiden sich aber nur in der Schreibung. Sie können sie zusammenführen.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” have the same words, and the finds go to the first. You may want to merge them.</source>
        <translation>„{first}“ und „{second}“ haben dieselben Wörter; die Treffer werden dem ersten zugeordnet. Vielleicht möchten Sie beide zusammenführen.</translation>
    </message>
    <message>
        <source>“{idiom}” cannot be looked for in {language}, as {cause} Or put &lt;b&gt; and &lt;/b&gt; around its words.</source>
        <translation>„{idiom}“ lässt sich in der Sprache {language} nicht suchen: {cause} Oder setzen Sie &lt;b&gt; und &lt;/b&gt; um die Wörter.</translation>
    </message>
    <message>
        <source>“{idiom}” has instances, so it stays. To leave it out of a search, take its tick away.</source>
        <translation>„{idiom}“ hat Belege und bleibt daher. Um es bei einer Suche auszulassen, entfernen Sie seinen Haken.</translation>
    </message>
    <message>
        <source>“{name}” cannot be a sense of “{idiom}”, since instances of “{other}” have it.</source>
        <translation>„{name}“ kann keine Bedeutung von „{idiom}“ sein, da Belege von „{other}“ ihr zugeordnet sind.</translation>
    </message>
    <message>
        <source>“{name}” cannot count as {label}, since files use that word for something else. Give it another name.</source>
        <translation>„{name}“ kann nicht als {label} zählen, da Dateien dieses Wort für etwas anderes verwenden. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>“{name}” cannot have the key {key}, which gives the label {label}.</source>
        <translation>„{name}“ kann die Taste {key} nicht haben, denn sie vergibt das Label {label}.</translation>
    </message>
    <message>
        <source>“{name}” counts as {label}, and the label is {other}. Change one.</source>
        <translation>„{name}“ zählt als {label}, und das Label ist {other}. Ändern Sie eines von beiden.</translation>
    </message>
    <message>
        <source>“{name}” counts as {label}.</source>
        <translation>„{name}“ zählt als {label}.</translation>
    </message>
    <message>
        <source>“{name}” has the colour “{colour}”. Write it as in #1f77b4.</source>
        <translation>„{name}“ hat die Farbe „{colour}“. Schreiben Sie sie wie #1f77b4.</translation>
    </message>
    <message>
        <source>“{name}” has the key “{key}”. Choose one letter or digit.</source>
        <translation>„{name}“ hat die Taste „{key}“. Wählen Sie einen Buchstaben oder eine Ziffer.</translation>
    </message>
    <message>
        <source>“{name}” has {n:,} values, too many for columns. Take it for the rows.</source>
        <translation>„{name}“ hat {n:,} Werte, zu viele für Spalten. Nehmen Sie es für die Zeilen.</translation>
    </message>
    <message>
        <source>“{name}” in {file} may be another person than “{name}” here</source>
        <translation>„{name}“ in {file} ist vielleicht eine andere Person als „{name}“ hier</translation>
    </message>
    <message>
        <source>“{name}” is a category of this project, and counts as {label}. To give it another label, change it under Annotate › Categories and fields.</source>
        <translation>„{name}“ ist eine Kategorie dieses Projekts und zählt als {label}. Ein anderes Label geben Sie ihr unter Annotieren › Kategorien und Felder.</translation>
    </message>
    <message>
        <source>“{name}” is a sense of “{idiom}”, and this is an instance of “{own}”.</source>
        <translation>„{name}“ ist eine Bedeutung von „{idiom}“, und dies ist ein Beleg für „{own}“.</translation>
    </message>
    <message>
        <source>“{name}” is chosen twice. Choose two different things.</source>
        <translation>„{name}“ ist zweimal gewählt. Wählen Sie zwei verschiedene Dinge.</translation>
    </message>
    <message>
        <source>“{name}” is named twice. Give each person a name of their own.</source>
        <translation>„{name}“ ist doppelt genannt. Geben Sie jeder Person einen eigenen Namen.</translation>
    </message>
    <message>
        <source>“{name}” is the name of a column. Choose another.</source>
        <translation>„{name}“ ist der Name einer Spalte. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>“{name}”: {cause}</source>
        <translation>„{name}“: {cause}</translation>
    </message>
    <message>
        <source>“{old}” ({instances}) is merged into “{new}”.</source>
        <translation>„{old}“ ({instances}) wird mit „{new}“ zusammengeführt.</translation>
    </message>
    <message>
        <source>“{old}” ({instances}) will count as {label}.</source>
        <translation>„{old}“ ({instances}) zählt künftig als {label}.</translation>
    </message>
    <message>
        <source>“{old}” is deleted, so only the label stays for {instances}.</source>
        <translation>„{old}“ wird gelöscht, es bleibt nur das Label ({instances}).</translation>
    </message>
    <message>
        <source>“{old}” is now called “{new}”.</source>
        <translation>„{old}“ heißt jetzt „{new}“.</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” both have the key {key}. Give one another key.</source>
        <translation>„{one}“ und „{other}“ haben beide die Taste {key}. Ändern Sie eine der Tasten.</translation>
    </message>
    <message>
        <source>“{setting}” must be a number, such as 0.01 or 2e-5, and not “{text}”.</source>
        <translation>„{setting}“ muss eine Zahl wie 0,01 oder 2e-5 sein, nicht „{text}“.</translation>
    </message>
    <message>
        <source>“{setting}” must be from {low:g} to {high:g}, not {value}.</source>
        <translation>„{setting}“ muss zwischen {low:g} und {high:g} liegen, nicht bei {value}.</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>„{text}“</translation>
    </message>
    <message>
        <source>“{text}” is no number or date. Write it as in 1998 or 31.12.1998.</source>
        <translation>„{text}“ ist keine Zahl und kein Datum. Schreiben Sie es wie 1998 oder 31.12.1998.</translation>
    </message>
    <message>
        <source>“{value}” is no answer to “{field}”, which takes {wanted}.</source>
        <translation>„{value}“ ist keine Antwort auf „{field}“. Möglich: {wanted}.</translation>
    </message>
    <message>
        <source>“{value}” is no label and no category. “{idiom}” has these categories: {names}.</source>
        <translation>„{value}“ ist kein Label und keine Kategorie. „{idiom}“ hat diese Kategorien: {names}.</translation>
    </message>
    <message>
        <source>“{value}” is {label}</source>
        <translation>„{value}“ ist {label}</translation>
    </message>
    <message>
        <source>“{word}”</source>
        <translation>„{word}“</translation>
    </message>
    <message>
        <source>“{word}” belongs to the idiom. Keep its words as they are.</source>
        <translation>„{word}“ gehört zum Idiom. Lassen Sie dessen Wörter, wie sie sind.</translation>
    </message>
    <message>
        <source>“{word}” matters most: masked, {change}.</source>
        <translation>„{word}“ hat den größten Einfluss. Maskiert: {change}.</translation>
    </message>
    <message>
        <source>⚠ A weak match: the parser does not confirm that these words belong together.</source>
        <translation>⚠ Unsicherer Treffer: Der Parser bestätigt nicht, dass diese Wörter zusammengehören.</translation>
    </message>
    <message>
        <source>⚠ Earlier results, not for the choice above. They are for: {heading}</source>
        <translation>⚠ Frühere Ergebnisse, nicht für die Angaben oben. Sie gelten für: {heading}</translation>
    </message>
    <message>
        <source>⚠ Marked in different ways: {rivals}. Press E to settle that.</source>
        <translation>⚠ Unterschiedlich markiert: {rivals}. Drücken Sie E, um das zu entscheiden.</translation>
    </message>
    <message>
        <source>⚠ The tokens below are another sentence than the file announces, so this instance is left out of training. Announced: {text}</source>
        <translation>⚠ Die Tokens unten passen nicht zu dem Satz, den die Datei angibt, daher fehlt dieser Beleg im Training. Angegeben ist: {text}</translation>
    </message>
    <message>
        <source>⚠ {rivals}. What you save here settles that.</source>
        <translation>⚠ {rivals}. Es gilt, was Sie hier speichern.</translation>
    </message>
</context>
</TS>
