"""Corpus files written for the tests."""

import csv
import io
import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import openpyxl

from pie_annotator.domain import Idiom, Instance, Label, Prediction, no_progress
from pie_annotator.language.german import GERMAN
from pie_annotator.workflows.exporting.preview import ExportPreview
from pie_annotator.workflows.exporting.scope import ExportOptions
from pie_annotator.workflows.exporting.writing import ExportJob
from pie_annotator.workflows.finding import candidates
from pie_annotator.workflows.finding.searching import Pasted, Search, search
from pie_annotator.workflows.importing.adding import add_corpora
from pie_annotator.workflows.importing.options import ImportOptions, Target
from pie_annotator.workflows.importing.reading import read_corpora
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.evidence import Evidence
from pie_annotator.workflows.lists.selection import Selection, select
from pie_annotator.workflows.system.preferences import Preferences

CASES = Path(__file__).with_name("cases")
RELEASES = Path(__file__).with_name("releases")
LITERAL, FIGURATIVE = Label.LITERAL, Label.FIGURATIVE

KONVENS = (
    "k1\tins Wasser fallen\tfiguratively\t"
    "Es goss in Strömen . Das Konzert <b>fiel</b> <b>ins</b> <b>Wasser</b> . Schade .\n"
    "k2\tins Wasser fallen\tliterally\t"
    "Der Schlüssel ist <b>ins</b> <b>Wasser</b> <b>gefallen</b> .\n"
    "k3\tLuft holen\tNONE\tDie Läuferin <b>holte</b> tief <b>Luft</b> .\n"
)


def colf_block(id, sentence, marks, *, text=None, tagged=True, idiom="in Wasser fallen"):
    """`sentence` has `form/TAG` words, starred if components; `marks` the four label columns."""
    words = [word.split("/") for word in sentence.split()]
    lines = [
        f"# sent_id = {id}",
        f"# text = {text or ' '.join(form.lstrip('*') for form, _ in words)}",
        f"# vid_types = {idiom}",
        "# context_judgement_1 = 0",
        "# context_judgement_2 = 1",
    ]
    for number, (form, tag) in enumerate(words, start=1):
        word = form.lstrip("*")
        labels = marks.split() if form.startswith("*") else ["*"] * 4
        lines.append("\t".join([str(number), word, *([word.lower(), tag] * tagged), *labels]))
    return "\n".join(lines) + "\n\n"


FEAST = "Das/ART Fest/NN *fällt/VVFIN *ins/APPRART *Wasser/NN ./$."
BALL = "Der/ART Ball/NN *fiel/VVFIN oft/ADV *ins/APPRART *Wasser/NN ./$."
COLF = colf_block(1, FEAST, "FIG FIG LIT FIG") + colf_block(2, BALL, "LIT LIT LIT LIT")


def corpus_text(size, *, unlabelled=0, start=0):
    """Every third instance is literal, and has a subject of its own to show it."""
    lines = []
    for number in range(start, start + size):
        subject, label = ("Stein", "literally") if number % 3 == 0 else ("Plan", "figuratively")
        idiom, words = (
            ("ins Wasser fallen", "<b>fiel</b> <b>ins</b> <b>Wasser</b>"),
            ("am Boden liegen", "<b>lag</b> <b>am</b> <b>Boden</b>"),
        )[number % 2]
        label = "NONE" if number - start < unlabelled else label
        lines.append(
            f"s{number}\t{idiom}\t{label}\tEs war spät . Der {subject} N{number} {words} .\n"
        )
    return "".join(lines)


def instance(marked, *, idiom="ins Wasser fallen", sentence=None, tags=None):
    """Components are starred."""
    words = marked.split(" ")
    return Instance(
        id=marked,
        source_id="",
        idiom=idiom,
        tokens=tuple(word.removeprefix("*") for word in words),
        components=tuple(index for index, word in enumerate(words) if word.startswith("*")),
        sentence=sentence or range(len(words)),
        pos_tags=tags and tuple(tags.split()),
    )


def leaning(literal, model="m", words=1):
    """A prediction that gives `literal` this probability, and `figurative` the rest."""
    return Prediction(model, (literal, 1 - literal, 0, 0), (1 / words,) * words)


def write(path: Path, content) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def execute(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(sql)


def damage(path, how):
    """As a failing disk, an interrupted copy or a slip of the hand would."""
    data, half = path.read_bytes(), path.stat().st_size // 8192 * 4096
    if how == "deleted":
        path.unlink()
        return path
    left = {
        "pages": data[:half] + b"\xff" * (len(data) - half),
        "beginning": bytes(512) + data[512:],
        "cut": data[:half],
        "emptied": b"",
    }
    return write(path, left[how])


def read(path, **options):
    return read_corpora([path], ImportOptions(**options)).files[0]


def add(project, *paths, **options):
    return add_corpora(
        project, read_corpora(paths, ImportOptions(**options), target=Target.of(project))
    )


WATER, FIRE = "ins Wasser fallen", "mit dem Feuer spielen"
TEXT = (
    "Es regnete.\nDas Fest fiel ins Wasser.\nSchade.\n"
    "Kinder spielen mit Flammen.\nDer Ball fiel ins Wasser.\n"
)


def wordnet_text(language="de"):
    """Feuer has the synonym Brand and the hyponym Flamme, and Glut is two steps away."""
    nouns = {"Feuer": 1, "Brand": 1, "Flamme": 2, "Glut": 3, "offenes Feuer": 2}
    entries = "".join(
        f'<LexicalEntry id="t-w{number}"><Lemma writtenForm="{noun}" partOfSpeech="n"/>'
        f'<Sense id="t-s{number}" synset="t-{synset}"/></LexicalEntry>'
        for number, (noun, synset) in enumerate(nouns.items())
    )
    synsets = '<Synset id="t-1" ili="" partOfSpeech="n"/>' + "".join(
        f'<Synset id="t-{number}" ili="" partOfSpeech="n">'
        f'<SynsetRelation relType="hypernym" target="t-{number - 1}"/></Synset>'
        for number in (2, 3)
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE LexicalResource SYSTEM '
        '"http://globalwordnet.github.io/schemas/WN-LMF-1.0.dtd">\n<LexicalResource>'
        f'<Lexicon id="t" label="Test" language="{language}" email="" license="" version="1">'
        f"{entries}{synsets}</Lexicon></LexicalResource>"
    )


def finds(*texts, idioms=(WATER,), progress=no_progress, **options):
    texts = [Pasted(each) if isinstance(each, str) else each for each in texts]
    job = Search(list(map(Idiom, idioms)), texts, **options)
    return search(job, GERMAN, Preferences(), progress)


def add_finds(annotator, *texts, corpus=None, **options):
    found = finds(*texts, **options)
    with annotator.action() as action:
        return candidates.add_finds(action, found, found.candidates, corpus, found.searched)


def queue(perspective, name, **filters):
    return [each.source_id for each in select(perspective, Selection(name, **filters))]


def predict_all(perspective, literal=lambda instance: 0.1):
    perspective.evidence.add_predictions(
        {
            each.content_key: leaning(literal(each), words=len(each.sentence))
            for each in perspective.project.instances.values()
        }
    )


def wait_for(condition, step=lambda: None, seconds=180):
    deadline = time.monotonic() + seconds
    while True:
        step()
        if condition():
            return
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)


def plan_export(project, out, options, *details, **more):
    return ExportJob.of(project, out, options, *details, **more).plan()


def changes(project, options):
    """Return the changes that the export dialog lists."""
    perspective = Perspective(project, Evidence(project), "first")
    return ExportPreview.of(perspective, options=options, predicted=False).changes


def contents(plan):
    return [each.data for each in plan.outputs.values()]


def as_csv(rows, delimiter=",", encoding="utf-8", line_end="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=line_end).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(sheets, saved_by=None):
    """`sheets` has rows by the sheet's name."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    book.properties.lastModifiedBy = saved_by
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def as_json_lines(objects):
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in objects)


def fill_in(path, changes, saved_by="Second"):
    """As a colleague does in Excel. `changes` has cells by heading, by either id."""
    book = openpyxl.load_workbook(path)
    headings, *rows = book.active.rows
    for row in rows:
        cells = {heading.value: cell for heading, cell in zip(headings, row, strict=True)}
        for heading, value in (
            changes.get(cells["source_id"].value) or changes.get(cells["id"].value, {})
        ).items():
            cells[heading].value = value
    book.properties.lastModifiedBy = saved_by
    book.save(path)
    return path


def named(project, source_id):
    """Finds an instance of `corpus_text` in a hand-out too, which has no source ids."""
    if project.settings.assignment:
        return next(e for e in project.all_instances.values() if f"N{source_id[1:]}" in e.tokens)
    return project.find(source_id)


def exported(project, name, **options):
    """The one file's bytes, and the report."""
    plan = plan_export(project, project.path.parent / name, ExportOptions(**options))
    (output,) = plan.outputs.values()
    return output.data, plan.write(project)


def changed_lines(old, new):
    """Those of `new`, which has as many."""
    pairs = zip(old.split(b"\n"), new.split(b"\n"), strict=True)
    return [after.decode() for before, after in pairs if before != after]
