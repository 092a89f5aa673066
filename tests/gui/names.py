"""Finds the controls that a screen reader could not name."""

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QProgressBar,
    QScrollArea,
    QTabBar,
    QWidget,
)

CONTROLS = (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QProgressBar,
)
# What stands inside these is Qt's own.
COMPOUNDS = (QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QTabBar)


def name_of(widget):
    interface = QAccessible.queryAccessibleInterface(widget)
    if isinstance(widget, QComboBox):
        # On Linux, Qt gives its value as its name, and a reader goes by its label.
        labels = [other.text(QAccessible.Text.Name) for other, _ in interface.relations()]
        return widget.accessibleName() or "".join(labels)
    return interface.text(QAccessible.Text.Name)


def is_a_part(widget):
    parent = widget.parentWidget()
    return parent is not None and (isinstance(parent, COMPOUNDS) or is_a_part(parent))


def nameless(root):
    return [
        f"{type(each).__name__} in {type(each.parentWidget()).__name__}"
        for each in root.findChildren(QWidget)
        if isinstance(each, CONTROLS) and not isinstance(each, QHeaderView | QScrollArea)
        if not (is_a_part(each) or each.objectName().startswith("qt_") or name_of(each))
    ]
