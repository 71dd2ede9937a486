import io
import zipfile
from itertools import count
from random import Random

from render.records.spreadsheet import csv_file


def test_no_cell_starts_a_formula_even_where_semicolons_split_cells():
    _, data = csv_file("x", ["name"], [["+1"], ["-1"], ["@SUM(1)"], ["\t=1"], ["a;=1"], ["fine"]], 1000)
    cells = [cell.strip('" ') for line in data.decode("utf-8-sig").splitlines() for cell in line.split(";")]
    assert "fine" in cells
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)


def test_a_file_that_is_too_large_is_zipped_whole():
    rows = [["Zoë", number] for number in range(5000)]
    _, whole = csv_file("x", ["name", "number"], rows, 10**6)
    name, zipped = csv_file("x", ["name", "number"], rows, 20_000)
    assert name == "x.zip"
    assert zipfile.ZipFile(io.BytesIO(zipped)).read("x.csv") == whole


def test_it_stops_reading_once_even_the_zip_is_too_large():
    rng = Random(1)
    assert csv_file("x", ["noise"], ([rng.random()] for _ in count()), 20_000) is None
