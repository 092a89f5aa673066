"""What an export has written, and what it had to change or leave out."""

from dataclasses import dataclass, field

from pie_annotator.domain import Instance
from pie_annotator.wording import count

_REJECTED_NAMED = 10


@dataclass
class ExportReport:
    instances: int = 0
    changed: int = 0
    conflicts: int = 0
    accepted_in_bulk: int = 0
    bulk_left_out: int = 0
    files: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    mended: int = 0
    # Of each: id, source id, idiom and sentence.
    rejected: list[dict[str, str]] = field(default_factory=list)
    # The same, of those whose tokens the format cannot hold as they are.
    altered: list[dict[str, str]] = field(default_factory=list)

    def summary(self) -> list[str]:
        place = self.files[0] if len(self.files) == 1 else count(len(self.files), "file")
        lines = [
            f"Exported {count(self.instances, 'instance')} to {place}.",
            f"Labels changed against the source: {self.changed:,}.",
        ]
        if self.accepted_in_bulk:
            lines.append(f"Of these, predictions accepted in bulk: {self.accepted_in_bulk:,}.")
        if self.bulk_left_out:
            lines.append(f"Accepted in bulk, so left as imported: {self.bulk_left_out:,}.")
        if self.conflicts:
            lines.append(f"In conflict, so left with the imported label: {self.conflicts:,}.")
        if self.mended:
            lines.append(f"Mended, renamed, rewritten or marked by hand: {self.mended:,}.")
        if self.rejected:
            named = ", ".join(each["source_id"] for each in self.rejected[:_REJECTED_NAMED])
            more = ", …" * (len(self.rejected) > _REJECTED_NAMED)
            lines.append(f"Rejected, and so left out: {len(self.rejected):,} ({named}{more}).")
        if self.altered:
            lines.append(
                "Changed to fit the format, as a token has white space or looks like markup: "
                f"{count(len(self.altered), 'instance')}."
            )
        return lines + self.notes

    def details(self) -> list[str]:
        return [
            "{} {source_id} ({idiom}): {sentence}".format(what, **each)
            for what, instances in (("Rejected", self.rejected), ("Changed", self.altered))
            for each in instances
        ]


def described(instance: Instance) -> dict[str, str]:
    return {
        "id": instance.id,
        "source_id": instance.source_id,
        "idiom": instance.idiom,
        "sentence": " ".join(instance.sentence_tokens),
    }
