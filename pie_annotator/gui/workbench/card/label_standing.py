"""Says in a line what label an instance has, and who gave it."""

from collections.abc import Iterable

from pie_annotator.domain import Annotation, Judgement, Origin
from pie_annotator.i18n import term, tr
from pie_annotator.scheme import Scheme
from pie_annotator.workflows.lists.conflicts import BY_MAJORITY, how_settled


def label_standing(annotation: Annotation, scheme: Scheme) -> str:
    def listed(judgements: Iterable[Judgement]) -> list[str]:
        return sorted(
            f"{each.annotator}: {scheme.name_of(each.category) or term(each.label)}"
            for each in judgements
        )

    given = ", ".join(listed(annotation.judgements))
    if (
        annotation.open_fields
        and (annotation.label or not given)
        and not annotation.rival_categories
    ):
        names = (each.name for each in scheme.fields if each.id in annotation.open_fields)
        return tr("In conflict ({labels})", labels=", ".join(names))
    if annotation.conflict:
        imported = [
            f"{term(Origin.IMPORTED)}: {term(e)}" for e in sorted(annotation.unseen_imports)
        ]
        labels = ", ".join([*listed(annotation.judgements), *imported])
        return tr("In conflict ({labels})", labels=labels or tr("the imported files disagree"))
    if annotation.label is None:
        return (
            tr("Waits for more judgements ({labels})", labels=given)
            if given
            else tr("No label yet")
        )
    if annotation.origin in (Origin.IMPORTED, Origin.ASSUMED):
        details = [term(annotation.origin), given]
    else:
        dissent = (each for each in annotation.judgements if each.label is not annotation.label)
        details = [_given_by(annotation), *listed(dissent)]
    return tr(
        "Label: {label} ({details})",
        label=", ".join(
            filter(None, [scheme.name_of(annotation.category), term(annotation.label)])
        ),
        details="; ".join(filter(None, details)),
    )


def _given_by(annotation: Annotation) -> str:
    people = ", ".join(e.annotator for e in annotation.judgements if e.label is annotation.label)
    if how_settled(annotation) == BY_MAJORITY:
        return tr("settled by majority")
    if annotation.origin is Origin.ADJUDICATED:
        return tr("settled by {who}", who=people)
    if not people:
        return tr("accepted in bulk")
    return (
        tr("accepted in bulk by {who}", who=people) if annotation.origin is Origin.BULK else people
    )
