"""What `--help` prints."""

import re

import pytest
from typer.testing import CliRunner

from cogs.cli.app import app


def help_of(*command):
    return CliRunner().invoke(app, [*command, "--help"], terminal_width=80).output


def test_no_description_of_a_command_is_cut_off():
    assert "..." not in help_of().split("Commands:")[1]


@pytest.mark.parametrize("command", ["demo", "play", "words", "setup", "doctor", "forget-server", "backup"])
def test_help_has_no_braces_or_formulas(command):
    assert re.findall(r"[{}]|[<>]=", help_of(command)) == []


def test_backup_says_that_it_takes_a_folder():
    assert "folder" in help_of("backup")


@pytest.mark.parametrize("arguments", [("demo", "--port", "65536"), ("doctor", "--try", "0")])
def test_a_number_out_of_range_is_refused(arguments):
    assert CliRunner().invoke(app, arguments).exit_code == 2
