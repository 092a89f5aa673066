"""Settles which language each row of an import is in, and keeps the rows of one language."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from pie_annotator.domain import Progress, SourceRow, name_key
from pie_annotator.i18n import number, tr
from pie_annotator.spelling import folded
from pie_annotator.text_languages import (
    can_be_recognised,
    language_code,
    language_name,
    language_names,
    languages_of,
    main_language,
)
from pie_annotator.workflows.importing.corpus_file import CorpusFile

_HEADINGS = ("language", "lang", "sprache")


def with_languages(file: CorpusFile, expected: str, progress: Progress) -> CorpusFile:
    """Give each instance its language, and each bad row whose text is known."""
    texts = [each.text for each in file.instances]
    stated = _stated(file.rows, texts)
    unread = list(file.unread.values())
    idioms = [*(each.idiom_key for each in file.instances), *unread]
    found = languages_of([*texts, *unread], progress, idioms=idioms, expected=expected)
    codes = [own or code for own, code in zip(stated, found, strict=False)]
    return replace(
        file,
        instances=[
            replace(e, language=code) for e, code in zip(file.instances, codes, strict=True)
        ],
        bad_languages=dict(zip(file.unread, found[len(texts) :], strict=True)),
    )


def _stated(rows: Sequence[SourceRow], texts: Sequence[str]) -> list[str]:
    """Return the language that a column gives each row, or "".

    The column counts only if the texts bear it out. In a learner corpus it may be the writer's.
    """
    values = [
        next((str(value) for key, value in row.metadata if name_key(key) in _HEADINGS), "")
        for row in rows
    ]
    codes = {value: language_code(value) for value in set(values) if value}
    codes = {value: code for value, code in codes.items() if code in language_names()}
    groups = defaultdict(list)
    for value, text in zip(values, texts, strict=True):
        groups[codes.get(value, "")].append(text)
    checked = [code for code in groups if code and can_be_recognised(code)]
    holds = checked and all(main_language(groups[code], code) in (code, "") for code in checked)
    return [codes.get(value, "") if holds else "" for value in values]


def sizes_by_language(files: Iterable[CorpusFile]) -> dict[str, int]:
    """Count the rows, good and bad, by language. The commonest comes first."""
    sizes = Counter[str]()
    for file in files:
        sizes.update([*(each.language for each in file.instances), *file.bad_languages.values()])
    return {code: size for code, size in sizes.most_common() if code}


def describe_sizes(sizes: Mapping[str, int]) -> str:
    return ", ".join(
        tr("{n} in {language} ({code})", n=number(size), language=language_name(code), code=code)
        for code, size in sizes.items()
    )


def describe_spellings(
    known: Mapping[str, str], old: Container[str], language: str
) -> Iterator[str]:
    """Point out each new idiom that is only another spelling, as with a Turkish capital."""
    first: dict[str, str] = {}
    for key in sorted(known, key=lambda key: key not in old):
        name = known[key]
        other = first.setdefault(folded(name, language), name)
        if other != name and key not in old:
            yield tr(
                "“{first}” and “{second}” count as two idioms, but differ only in spelling. "
                "You may want to merge them.",
                first=other,
                second=name,
            )


def only_in(language: str, file: CorpusFile) -> CorpusFile:
    """Return the file without what is in another language. What cannot be told stays."""
    pairs = list(zip(file.instances, file.rows, strict=True))
    gone = {(row.part, row.line) for each, row in pairs if each.language not in ("", language)}
    kept = [(each, row) for each, row in pairs if each.language in ("", language)]
    ids = {each.id for each, _ in kept}
    return replace(
        file,
        instances=[each for each, _ in kept],
        rows=[row for _, row in kept],
        answers=[each for each in file.answers if each.place not in gone],
        opinions=[(each, opinion) for each, opinion in file.opinions if each.id in ids],
        bad_rows=[e for e in file.bad_rows if file.bad_languages.get(e, "") in ("", language)],
    )


def taken_as(language: str, recognised: str, file: CorpusFile) -> CorpusFile:
    """Return the file with `language` wherever it was recognised as the other one."""
    instances = [
        replace(each, language=language) if each.language == recognised else each
        for each in file.instances
    ]
    return replace(file, instances=instances)
