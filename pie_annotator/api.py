"""What Python programs may rely on."""

import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd


def read_instances(project: str | os.PathLike[str]) -> "pd.DataFrame":
    """A project's instances in import order, with the keys of the command `list` as columns.

    Raises `PieError` if the file is not a project that this version can open, and warns if it
    is an older copy.
    """
    # Here, so that importing the package, as every command and child process does, stays quick.
    import pandas as pd

    from pie_annotator.workflows.desk import Desk
    from pie_annotator.workflows.evidence import Evidence
    from pie_annotator.workflows.project import Project
    from pie_annotator.workflows.reporting import RECORD_KEYS, instance_record

    with Project.open(Path(project), warnings.warn) as opened:
        desk = Desk(opened, Evidence.from_cache(opened), annotator="")
        records = [instance_record(desk, each) for each in opened.instances.values()]
    return pd.DataFrame(records, columns=list(RECORD_KEYS))
