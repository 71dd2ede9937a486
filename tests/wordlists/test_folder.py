import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlists.folder import host_files, list_name, meant_name, name_of_file


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("Club Words.txt", "club-words"),
        ("csw.2021.TXT.gz", "csw-2021"),
        ("csw.2021", "csw-2021"),
        ("the official list of our little club.txt", "the-official-list-of-our-little"),
    ],
)
def test_a_file_names_its_list(file, name):
    assert name_of_file(file) == name


@given(st.text(st.sampled_from("aZ9 .-_éİß"), max_size=60))
def test_every_name_that_is_given_is_accepted(file):
    name = name_of_file(file)
    assert list_name(name) == name
    assert meant_name(name, {name}) == (name or None)


def test_no_file_in_the_folder_hides_another_or_takes_its_name(tmp_path):
    for file in ("club.csv", "club.txt", "club-2.txt", "csw-2019.txt", "csw.2019.txt"):
        (tmp_path / file).touch()
    assert {name: path.name for name, path in host_files(tmp_path).items()} == {
        "club": "club.txt",
        "club-2": "club-2.txt",
        "club-3": "club.csv",
        "csw-2019": "csw-2019.txt",
        "csw-2019-2": "csw.2019.txt",
    }
