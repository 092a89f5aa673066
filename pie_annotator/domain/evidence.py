"""What a model and a parser say of an instance."""

from dataclasses import dataclass

from pie_annotator.domain.labels import LABELS, Label
from pie_annotator.lazy import kept


@dataclass(frozen=True)
class Prediction:
    """A model's answer. `attention` has one weight for each token of the target sentence.

    The weights add up to 1, or are all 0 where the model has no evidence to show.
    """

    model: str
    probabilities: tuple[float, ...]
    attention: tuple[float, ...]

    @kept
    def label(self) -> Label:
        return LABELS[self.probabilities.index(self.confidence)]

    @kept
    def confidence(self) -> float:
        return max(self.probabilities)

    @kept
    def mat_position(self) -> int:
        """Return the sentence index of the token with the most attention, the first if tied."""
        return self.attention.index(max(self.attention))

    @kept
    def margin(self) -> float:
        """Return by how much the likeliest label leads the second."""
        shares = sorted(self.probabilities)
        return shares[-1] - shares[-2]

    @property
    def by_label(self) -> dict[str, float]:
        return dict(zip(map(str, LABELS), self.probabilities, strict=True))


@dataclass(frozen=True)
class Parse:
    """A dependency tree over the target sentence. The root is its own head."""

    heads: tuple[int, ...]
    relations: tuple[str, ...]
    pos_tags: tuple[str, ...]
    lemmas: tuple[str, ...]


@dataclass(frozen=True)
class Arc:
    head: int
    dependent: int
    relation: str


@dataclass(frozen=True)
class Relation:
    """How the MAT relates to one component, and the arcs that lead from there to it."""

    component: int
    code: str
    words: str
    path: tuple[Arc, ...]


@dataclass(frozen=True)
class Mat:
    """The maximum attention token. Fields that need a parse are None until there is one."""

    index: int
    weight: float
    tag: str | None = None
    word_class: str | None = None
    parsed: bool = False
    verb_relation: Relation | None = None
    noun_relation: Relation | None = None
