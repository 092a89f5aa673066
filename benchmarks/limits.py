"""Times how soon `import` refuses input that is past a limit, and reads its memory."""

import argparse
import subprocess
import time
import zipfile
from collections.abc import Iterable
from pathlib import Path

import openpyxl
import psutil
from harness import COMMAND, Targets, peak_gigabytes, workplace

ROW = b"s\tin Wasser fallen\tNONE\tDas Fest <b>fiel</b> <b>ins</b> <b>Wasser</b> .\n"
BLOCK = b"# sent_id = 1\n# vid_types = in Wasser fallen\n1\tfiel\tFIG\tFIG\tFIG\tFIG\n"
MEGABYTE = 10**6


def write(path: Path, *parts: Iterable[bytes]) -> Path:
    with path.open("wb") as file:
        for part in parts:
            file.writelines(part)
    return path


def megabytes(number: int, unit: bytes) -> list[bytes]:
    return [unit * (MEGABYTE // len(unit))] * number


def workbook(path: Path, start: bytes, middle: list[bytes], end: bytes) -> Path:
    openpyxl.Workbook().save(empty := path.with_stem("empty"))
    sheet = "xl/worksheets/sheet1.xml"
    packing = {"compression": zipfile.ZIP_DEFLATED, "compresslevel": 1}
    with zipfile.ZipFile(empty) as old, zipfile.ZipFile(path, "w", **packing) as new:
        for name in set(old.namelist()) - {sheet}:
            new.writestr(name, old.read(name))
        with new.open(sheet, "w", force_zip64=True) as part:
            part.writelines([b"<worksheet><sheetData>", start, *middle, end])
            part.write(b"</sheetData></worksheet>")
    return path


def cases(folder: Path) -> Iterable[tuple[str, Path, str]]:
    """Each with a part of the message that it must get."""
    file, book = folder / "corpus.tsv", folder / "corpus.xlsx"
    yield "A file of 1.1 GB", write(file, megabytes(1100, ROW)), "larger than 1 GB"
    yield "One line of 900 MB", write(file, megabytes(900, b"x ")), "longer than 1 MB"
    parts = megabytes(900, ROW), megabytes(2, b"x ")
    yield "A line of 2 MB after 900 MB of good ones", write(file, *parts), "longer than 1 MB"
    yield "A row of 400,000 tokens", write(file, [ROW, ROW[:-1], b" x" * 400_000]), "2,000 tokens"
    rows = (b"%d\tx\t*\t*\t*\t*\n" % number for number in range(2, 1_000_000))
    yield "A block of a million tokens", write(file, [BLOCK], rows), "2,000 tokens"
    cell = (b'<row><c t="inlineStr"><is><t>', b"</t></is></c></row>")
    rows = megabytes(2000, b"<row/>")
    yield "A workbook that unpacks to 2 GB", workbook(book, b"", rows, b""), "larger than 1 GB"
    text = megabytes(900, b"x ")
    yield "A workbook with a cell of 900 MB", workbook(book, cell[0], text, cell[1]), "than 1 MB"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    targets = Targets()
    with workplace() as folder:
        for name, file, cause in cases(folder):
            began = time.perf_counter()
            command = [*COMMAND, "import", folder / "new.pie", file]
            process = psutil.Popen(command, stderr=subprocess.PIPE, text=True)
            peak, seconds = peak_gigabytes(process), time.perf_counter() - began
            if cause not in (said := process.stderr.read()) or (folder / "new.pie").exists():
                raise SystemExit(f"{name} was not refused for its size: {said}")
            targets.at_most(f"{name}, s", seconds, 5)
            targets.at_most(f"{name}, GB", peak, 0.3)
    targets.finish()


if __name__ == "__main__":
    main()
