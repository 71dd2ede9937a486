"""`play`, `words` and `solve`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from cogs.cli.app import app
from tests.support.validator import problems, read_rows
from wordlists.builtin import builtin_words

BANANAGRAMS = [sys.executable, str(Path(__file__).parents[4] / "bot.py")]


def run(*arguments, typed=""):
    return subprocess.run([*BANANAGRAMS, *map(str, arguments)], input=typed, capture_output=True, encoding="utf-8")


def play(typed, *arguments):
    """In this process, which has the words loaded already."""
    done = CliRunner().invoke(app, ["play", "--json", *map(str, arguments)], input=typed, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_play_prints_a_line_for_each_message_and_stops_when_the_hand_is_won():
    lines = play("cat\n\n  \ntoes\n```\nCAT\n..O\n```\n!\ntop!\nignored\n", "--bunch", "catop", "--deal", 4)
    assert lines[0] == {
        "ok": True,
        "message": "CAT at M20 across.",
        "rack": "O",
        "grid": ["CAT"],
        "bunch": 1,
        "won": False,
    }
    assert [line["ok"] for line in lines] == [True, False, True, True, True]
    assert (lines[-1]["grid"], lines[-1]["won"]) == (["CAT", "..O", "..P"], True)


def test_a_dumped_tile_goes_to_the_end_of_the_bunch():
    assert [line["rack"] for line in play("dump q\ndump x\n", "--bunch", "QAXYZBC", "--deal", 2)] == ["AXYZ", "ABCQYZ"]


def test_a_wild_is_a_star_among_the_tiles_and_lower_case_on_a_grid():
    lines = play("grid\ncat!\n", "--bunch", "C*T")
    assert (lines[0]["rack"], lines[1]["grid"], lines[1]["won"]) == ("*CT", ["CaT"], True)
    assert play("grid\n", "--wilds", 3, "--deal", 147)[0]["rack"].count("*") == 3
    (grid,) = json.loads(run("solve", typed="QZ**\n").stdout).values()
    assert sorted(char.islower() for char in "".join(grid) if char.isalpha()) == [False, False, True, True]


def test_a_seed_fixes_the_tiles():
    first, other = (play("grid\n", "--seed", seed)[0] for seed in (1, 2))
    again = json.loads(run("play", "--json", "--seed", 1, typed="grid\n").stdout)
    assert first == again != other
    assert len(first["rack"]) == 21


def test_check_final_inspects_at_bananas():
    last = play("tca\nbananas\n", "--bunch", "CAT", "--check", "final")[-1]
    assert not last["won"]
    assert not last["ok"]
    assert "Rotten Banana" in last["message"]
    assert "TCA" in last["message"]


def test_play_answers_each_message_before_the_next_is_sent_and_rewrites_the_picture(tmp_path):
    picture, pictures = tmp_path / "board.png", []
    command = [*BANANAGRAMS, "play", "--json", "--bunch", "CATS", "--min-word", "3", "--picture", picture]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for message in ("at", "cat"):
            print(message, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["ok"] == (message == "cat")
            pictures.append(Image.open(picture).tobytes())
    assert pictures[0] != pictures[1]
    assert process.returncode == 0


def test_play_for_a_person_shows_the_grid_and_rack():
    shown = run("play", "--bunch", "CATS", typed="cat\n").stdout
    assert " 20  C A T" in shown
    assert "Rack: S" in shown


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["play", "--bunch", "C4T"], "letters from A to Z"),
        (["play", "--bunch", "CAT", "--deal", 9], "there are 3"),
        (["play", "--min-word", 9], "from 2 to 4"),
        (["play", "--picture", "/no/such/folder.png"], "Cannot write"),
        (["words", "--file", "/no/such/file"], "Cannot read"),
    ],
)
def test_a_mistake_gets_one_sentence(arguments, why):
    done = run(*arguments)
    assert done.returncode
    assert why in done.stderr
    assert done.stderr.count("\n") == 1


def test_words_prints_the_built_in_list_or_a_file_as_it_would_be_read(tmp_path):
    assert run("words").stdout.split("\n") == [*sorted(builtin_words()), ""]
    (tmp_path / "own.csv").write_bytes("Word;Score\r\nzoo;12\r\ncafé;9\r\n".encode("cp1252"))
    assert run("words", "--file", tmp_path / "own.csv").stdout == "CAFE\nZOO\n"


def test_solve_answers_every_line():
    racks = ["aaeeeiiounrrsttldgcmp", "QQQ", "", "c4t"]
    grids = [json.loads(line)["grid"] for line in run("solve", typed="\n".join(racks) + "\n").stdout.splitlines()]
    assert not problems(read_rows(grids[0]), builtin_words(), racks[0].upper())
    assert grids[1:] == [None] * 3


def test_play_takes_plain_talk_and_gives_a_hint_at_once_and_lets_the_player_leave():
    lines = play("put cat down\nhint\nquit\nyes\nignored\n", "--bunch", "catsop", "--deal", 4)
    assert lines[0]["grid"] == ["C", "A", "T"]
    assert "Try" in lines[1]["message"]
    assert "You have left" in lines[-1]["message"]
    assert len(lines) == 4


def test_play_prints_a_win_where_output_has_windows_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    done = run("play", "--bunch", "cat", "--deal", 3, typed="cat!\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "🍌" in done.stdout
