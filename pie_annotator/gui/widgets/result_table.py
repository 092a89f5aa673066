"""A table of an analysis with its notes. A click on a figure opens its instances."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pie_annotator.gui.widgets.basic import Paragraph, column
from pie_annotator.gui.widgets.lazy_row import LazyRow
from pie_annotator.gui.widgets.text_table import Cell, TextTable
from pie_annotator.workflows.attention.study import Entry, Table
from pie_annotator.workflows.lists.selection import Picked, Selection


def picked(title: str, ids: Sequence[str]) -> Selection:
    return Selection(picked=Picked(title, dict.fromkeys(ids, "")))


class ResultTable(QWidget):
    # This carries a `Selection` of the clicked figure's instances.
    opened = Signal(object)

    def __init__(self, name: str, *, sortable: bool = False) -> None:
        super().__init__()
        self.table, self.notes = TextTable(name, [""], pinned=0 if sortable else None), Paragraph()
        self.table.opened.connect(lambda target: self.opened.emit(picked(*target)))
        self.setLayout(column(self.table, self.notes, grow=self.table))

    def present(self, table: Table, *, narrow: bool = True) -> None:
        def cells(row: Sequence[Entry]) -> list[Cell]:
            name = ", ".join(each.text for each in row[: table.names])
            return [
                Cell(
                    entry.text,
                    None if number < table.names else entry.value or 0,
                    (f"{name} · {heading.removesuffix(', n')}", entry.ids) if entry.ids else None,
                )
                for number, (entry, heading) in enumerate(zip(row, table.headings, strict=True))
            ]

        self.table.fill([LazyRow(cells, row) for row in table.rows], table.short_headings)
        if narrow:
            self.table.fit_columns()
        self.notes.setText(" ".join(table.notes))
        self.notes.setVisible(bool(table.notes))
