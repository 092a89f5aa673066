"""PIE Annotator. The names in `__all__` are the public interface; all else is private."""

from pie_annotator.api import read_instances
from pie_annotator.errors import PieError

__all__ = ["PieError", "read_instances"]
