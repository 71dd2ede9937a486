"""Rows as a CSV file that is safe to open in a spreadsheet."""

import codecs
import csv
import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice

_FORMULA = tuple("=+-@＝＋－＠")
_ROWS_A_CHUNK = 1000


def csv_file(
    name: str, columns: Sequence[str], rows: Iterable[Sequence[object]], largest: int
) -> tuple[str, bytes] | None:
    """The file's name and bytes, zipped if it is over `largest` bytes. None if even the zip is.

    It takes the rows as they come and stops once it has too many, so it holds little more than twice `largest`.
    """
    chunks, unzipped = _chunks(chain([columns], rows)), bytearray(codecs.BOM_UTF8)  # or Excel misreads accents
    for chunk in chunks:
        unzipped += chunk
        if len(unzipped) > largest:
            break
    else:
        return f"{name}.csv", bytes(unzipped)
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive, archive.open(f"{name}.csv", "w") as file:
        file.write(unzipped)
        for chunk in chunks:
            if zipped.tell() > largest:
                return None
            file.write(chunk)
    return (f"{name}.zip", zipped.getvalue()) if zipped.tell() <= largest else None


def _chunks(rows: Iterator[Sequence[object]]) -> Iterator[bytes]:
    while some := list(islice(rows, _ROWS_A_CHUNK)):
        text = io.StringIO()
        # Every text cell is quoted, so that a spreadsheet that splits on semicolons cannot start a cell inside one.
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
            [_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in some
        )
        yield text.getvalue().encode()


@lru_cache(maxsize=4096)
def _inert(cell: str) -> str:
    parts = cell.replace("\t", " ").replace("\r", " ").replace("\n", " ").split(";")
    return ";".join(f"'{part}" if part.lstrip().startswith(_FORMULA) else part for part in parts)
