"""Where the frozen app starts."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    # A windowed program on Windows has neither, and libraries write to both.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    if sys.platform == "linux":
        # A browser that opens a report must not get our libraries. Our own child sets them anew.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
    # The parser's process is this same program, and turns off here.
    multiprocessing.freeze_support()
    # A desktop names the file that was double-clicked, and no command.
    if len(sys.argv) == 2 and sys.argv[1].lower().endswith(".pie"):
        sys.argv[1:1] = ["open", "--desktop", "--"]

    from pie_annotator.cli import main

    main()
