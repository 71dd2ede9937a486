import io

import pytest
from PIL import Image

from engine.value import replace
from engine.views.tournament import bracket
from render.pictures.tournament import tournament_png
from render.tournaments.cards import standings_page, tournament_card
from tests.support.english import english
from tests.support.evening import Evening


def with_long_names(tournament):
    entrants = tuple(replace(one, name=f"@_*{one.person:02}" + "_" * 27) for one in tournament.entrants)
    return replace(tournament, name="W" * 40, entrants=entrants)


@pytest.mark.parametrize("format", ["swiss", "knockout"])
@pytest.mark.parametrize(("field", "size"), [(3, 2), (20, 8), (64, 2)])
def test_every_size_fits_a_phone_and_its_text_fits_an_embed(format, field, size):
    evening = Evening(field, format, size).start()
    first_round, finished = with_long_names(evening.tournament), with_long_names(evening.play_out())
    pictures = [tournament_png(tournament) for tournament in (first_round, finished)]
    assert pictures[0] != pictures[1]
    for width, height in (Image.open(io.BytesIO(picture)).size for picture in pictures):
        assert height <= 2 * width == 1536
    for page in (tournament_card(first_round), standings_page(finished)):
        assert len(english(page.text)) <= 4096
        assert "@_" not in english(page.text)


def test_the_askers_own_row_is_shown_from_any_page():
    tournament = Evening(40).start().play_out()
    assert "P39:" not in english(standings_page(tournament).text)
    assert "P39:" in english(standings_page(tournament, asker=39).text)


def test_a_brackets_tables_are_in_the_order_of_those_that_they_feed():
    first, second, _ = bracket(Evening(7, "knockout", 2).start().play_out())
    through = [seat.entrant for table in first.tables for seat in table if seat.fate in ("won", "bye")]
    assert [set(through[:2]), set(through[2:])] == [{seat.entrant for seat in table} for table in second.tables]
