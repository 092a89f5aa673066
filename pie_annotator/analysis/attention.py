"""Where the attention goes: Table 2 and section 8 of Ehren, Kallmeyer and Lichte (2022)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from pie_annotator.analysis.results import (
    Entry,
    Table,
    count_entry,
    paired_headings,
    share_and_count,
    weight_entry,
)
from pie_annotator.domain import Label

if TYPE_CHECKING:
    from pandas import DataFrame, Series

READINGS = (Label.FIGURATIVE, Label.LITERAL)
WORD_CLASSES = ("noun", "adjective", "verb", "other")
CANNOT_ATTEND = "cannot attend"
_WORDS_AN_IDIOM = 15

# Frames of observations, by their title.
Groups = Mapping[str, "DataFrame"]


class Relations(NamedTuple):
    """A language's, by their codes."""

    names: Mapping[str, str]
    # Those that count as the paper's `sb` and `mo`.
    papers: Mapping[str, Sequence[str]]

    @property
    def foremost(self) -> list[str]:
        return [codes[0] for codes in self.papers.values()]


class Observation(NamedTuple):
    """One instance's MAT. A relation is empty where the components lack a verb or a noun."""

    id: str
    source_id: str
    idiom: str
    split: str
    label: str
    predicted: str
    confidence: float
    sentence: str
    length: int
    mat: str
    mat_position: int
    mat_lemma: str
    tag: str
    word_class: str
    on_component: bool
    on_verb: bool
    on_noun: bool
    verb_relation: str
    verb_relation_in_words: str
    noun_relation: str
    noun_relation_in_words: str
    max_attention: float
    second_attention: float
    rest_attention: float
    top_three: Sequence[str]
    lemmas: Sequence[str]


def attention_levels(weights: Sequence[float]) -> tuple[float, float, float]:
    """The highest, the second-highest, and the mean of all but the highest."""
    highest, *rest = sorted(weights, reverse=True)
    return (highest, rest[0], sum(rest) / len(rest)) if rest else (highest, 0.0, 0.0)


def as_frame(observations: Sequence[Observation]) -> "DataFrame":
    from pandas import DataFrame

    # As objects, since pandas's own strings are slow to hand back.
    frame = DataFrame(observations, columns=Observation._fields, dtype=object)
    kinds = Observation.__annotations__.items()
    return frame.astype({k: v for k, v in kinds if v in (int, float, bool)}).set_index("id")


def by_reading(frame: "DataFrame") -> dict[str, "DataFrame"]:
    return {each.title(): frame[frame["predicted"] == each] for each in READINGS}


def figures(
    frame: "DataFrame", relations: Relations, *, attends_components: bool
) -> dict[str, Any]:
    """None is what is undefined."""

    def share(hits: "Series[bool]") -> float | None:
        return float(hits.mean()) if len(hits) else None

    def shares(column: str) -> dict[str, float]:
        sizes = Counter(frame[column].tolist()).most_common()
        return {name or "none": size / len(frame) for name, size in sizes}

    highest = frame["max_attention"]
    return {
        "instances": len(frame),
        "mean_max_attention": float(highest.mean()) if len(frame) else None,
        "sd_max_attention": float(highest.std()) if len(frame) > 1 else None,
        **{k: share(frame[k]) if attends_components else None for k in ("on_verb", "on_noun")},
        **{name: share(frame["word_class"] == name) for name in WORD_CLASSES},
        **{k: share(frame["verb_relation"].isin(codes)) for k, codes in relations.papers.items()},
        "verb_relations": shares("verb_relation"),
        "noun_relations": shares("noun_relation"),
    }


def commonest(groups: Groups, column: str, first: Sequence[str] = ()) -> list[str]:
    sizes = Counter(value for frame in groups.values() for value in frame[column].tolist())
    return list(dict.fromkeys([*first, *sorted(sizes, key=lambda e: (not e, -sizes[e], e))]))


def _ids_by(frame: "DataFrame", column: str) -> defaultdict[object, list[str]]:
    ids = defaultdict(list)
    for id, value in zip(frame.index.tolist(), frame[column].tolist(), strict=True):
        ids[value].append(id)
    return ids


def mat_table(
    title: str,
    groups: Groups,
    relations: Relations,
    *,
    attends_components: bool,
    marks: Mapping[str, str] | None = None,
) -> Table:
    """`marks` has the titles of further rows, by the column that is true for their instances."""

    @cache
    def grouped(column: str) -> list[tuple[defaultdict[object, list[str]], int]]:
        return [(_ids_by(frame, column), len(frame)) for frame in groups.values()]

    def share_row(name: str, column: str, wanted: object) -> list[Entry]:
        pairs = (share_and_count(ids[wanted], total) for ids, total in grouped(column))
        return [Entry(name), *(entry for pair in pairs for entry in pair)]

    def rows() -> Iterator[list[Entry]]:
        every = [
            (figures(frame, relations, attends_components=attends_components), frame.index.tolist())
            for frame in groups.values()
        ]
        for name, key in (("Mean", "mean_max_attention"), ("SD", "sd_max_attention")):
            pairs = ((weight_entry(own[key], ids), count_entry(ids)) for own, ids in every)
            yield [Entry(f"{name} of the highest attention"), *(e for pair in pairs for e in pair)]
        for column, name in (marks or {}).items():
            yield share_row(name, column, True)
        for role in ("verb", "noun"):
            name = f"MAT is the idiom's {role}"
            if attends_components:
                yield share_row(name, f"on_{role}", True)
            else:
                yield [Entry(name), *[Entry(CANNOT_ATTEND), Entry("")] * len(groups)]
        for word_class in WORD_CLASSES:
            yield share_row(f"Word class: {word_class}", "word_class", word_class)
        for role, first in (("verb", relations.foremost), ("noun", ())):
            for code in commonest(groups, column := f"{role}_relation", first):
                name = (
                    f"{relations.names.get(code, code)} ({code})" if code else f"there is no {role}"
                )
                yield share_row(f"To the {role}: {name}", column, code)

    return Table(title, paired_headings(groups), list(rows()))


def word_table(frame: "DataFrame") -> Table:
    """For each idiom, the lemmas that draw the attention most often."""
    rows = []
    for idiom, own in sorted(frame.groupby("idiom"), key=lambda pair: str(pair[0]).casefold()):
        ids: list[str] = own.index.tolist()
        mat, top, present = (
            _by_word(ids, words)
            for words in (([each] for each in own["mat_lemma"]), own["top_three"], own["lemmas"])
        )
        labels = [dict(zip(ids, own[column], strict=True)) for column in ("predicted", "label")]
        ranked = sorted(top, key=lambda word: (-len(mat[word]) - len(top[word]), word))
        # Among words that come once, the choice would be the alphabet's.
        ranked = [word for word in ranked if len(top[word]) > 1] or ranked
        for word in ranked[:_WORDS_AN_IDIOM]:
            by_label = (
                [id for id in top[word] if each[id] == reading]
                for each in labels
                for reading in READINGS
            )
            counts = map(count_entry, (mat[word], top[word], present[word], *by_label))
            rows.append([Entry(str(idiom)), Entry(word, ids=top[word]), *counts])
    headings = ["Idiom", "Word", "MAT", "Top three", "Occurs"]
    headings += [f"{how} {reading}" for how in ("Predicted", "Labelled") for reading in READINGS]
    note = (
        f"Up to {_WORDS_AN_IDIOM} lemmas an idiom, and the number of instances in which each is "
        "the MAT, is among the three tokens with the most attention, and occurs at all. The "
        "labels are those of the instances under “Top three”."
    )
    return Table("The words that draw the attention", headings, rows, [note], names=2)


def _by_word(ids: Sequence[str], words: Iterable[Sequence[str]]) -> defaultdict[str, list[str]]:
    result = defaultdict(list)
    for id, own in zip(ids, words, strict=True):
        for word in set(own):
            result[word].append(id)
    return result
