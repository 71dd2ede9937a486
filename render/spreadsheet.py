"""Rows as a CSV file that is safe to open in a spreadsheet."""

import csv
import io
import zipfile
from collections.abc import Iterable, Sequence

_LARGEST_UPLOAD = 9 * 2**20
_FORMULA = tuple("=+-@＝＋－＠")


def csv_file(name: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> tuple[str, bytes]:
    """The file's name and bytes, zipped if Discord would refuse its size."""
    text = io.StringIO()
    # Every text cell is quoted, so that a spreadsheet that splits on semicolons cannot start a cell inside one.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    data = text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents
    if len(data) <= _LARGEST_UPLOAD:
        return f"{name}.csv", data
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{name}.csv", data)
    return f"{name}.zip", packed.getvalue()


def _inert(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    parts = cell.replace("\t", " ").replace("\r", " ").replace("\n", " ").split(";")
    return ";".join(f"'{part}" if part.lstrip().startswith(_FORMULA) else part for part in parts)
