"""The laws of lifting and moving, over random play."""

import re
from collections import Counter
from copy import copy
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from data.tables.codec import decode, encode
from engine.board.grid import bounds, cell_name, pieces, runs, shifted
from engine.commands import Play
from engine.moves import Again, Call, Cut, Lift, Place, Reattach, Swap, TakeLoose
from engine.state.fold import fold
from engine.value import replace
from tests.bench import typist
from tests.support.game import Game

SEEDS = 3
NEXT, UNDO, REDO = Again("next"), Again("undo"), Again("redo")


def ideas(rng, board):
    rack = "".join(rng.sample(board.rack, min(4, len(board.rack))))
    return sorted({word for word, _ in typist.ideas(board.grid, rack)}) or ["AT"]


def wander(rng, game):
    """One move of any kind, by either player of the team."""
    board = game.view().board
    word, old = rng.choice(ideas(rng, board)), rng.choice([run.word for run in runs(board.grid)] or ["AT"])
    x, y = rng.choice([*board.grid, (1, 1)])
    near, tile = (max(0, x + rng.randint(-2, 2)), max(0, y + rng.randint(-2, 2))), rng.choice(board.rack or "E")
    block = f"{cell_name((x, y))}:{cell_name(near)}"
    moves = [
        *[Place(word)] * 8,
        *(NEXT, NEXT, UNDO, REDO, Place(word, near), Place(tile, near), Lift(old), Swap(old, Place(word))),
        *(Swap(old, Place(old)), Cut(old), TakeLoose(), Reattach(), Reattach(), Call("dump", tile)),
        *(f"-{cell_name((x, y))}", f"move {block} {cell_name((x + 3, y + 3))}", "move a1:zz99 a1"),
    ]
    move = rng.choice(moves)
    game.say(move if isinstance(move, str) else (move,), person=rng.choice(game.team))


def restarted(game):
    game.table = replace(game.table, hand=fold(decode(*encode(stamped)) for stamped in game.history))
    return game


def branch(game):
    """A copy of the game, to try something on."""
    other = copy(game)
    other.history, other.replies, other.rng = list(game.history), {}, copy(game.rng)
    return other


def tiles(game):
    """The grid, wherever it has shifted to, and the rack."""
    grid = game.view().board.grid
    left, top = bounds(grid)[:2] if grid else (0, 0)
    return shifted(grid, (-left, -top)), game.rack()


@cache
def moments(check, seed):
    """One team's hand, at every third move."""
    rng, game = Random(seed), Game(4, teams=2, deal=30, check=check, seed=seed).start()
    game.team = [person for person in range(1, 5) if game.table.seat_of(person) == game.table.seat_of(1)]
    found = []
    for _ in range(20):
        for _ in range(3):
            wander(rng, game)
        found.append(branch(game))
    return found


@pytest.fixture(params=[(check, seed) for check in ("live", "final") for seed in range(SEEDS)], ids=str)
def games(request):
    """Each moment of a hand, with random numbers for what to try there."""
    rng = Random(str(request.param))
    return [(rng, branch(game)) for game in moments(*request.param)]


def place_directly(rng, game):
    """Places some word that lifts nothing and covers no shorter one, and returns it, or None."""
    before = game.view().board
    word = rng.choice(ideas(rng, before))
    reply = game.say((Place(word),))
    for _ in range(rng.randint(0, 3)):
        reply = again if reply.ok and (again := game.say((NEXT,))).ok else reply
    if not reply.ok or "in place of" in reply.text:
        return None
    board = game.view().board
    run = next(run for run in runs(board.grid) if run.word == word and board.last <= set(run.cells))
    old = [cell not in board.last for cell in run.cells]
    return None if any(map(all, pairwise(old))) else word


def test_a_word_placed_directly_is_lifted_to_leave_what_there_was(games):
    tried = 0
    for rng, game in games:
        before = tiles(game)
        if word := place_directly(rng, game):
            for detour in rng.choice([[], [(UNDO,), (REDO,)], [(Lift(word),), (UNDO,)], ["clear all", (UNDO,)]]):
                game.plays(detour)
            (restarted(game) if rng.random() < 0.3 else game).plays((Lift(word),), person=rng.choice(game.team))
            assert tiles(game) == before
            tried += 1
    assert tried > 2


def test_a_peel_changes_no_law():
    game = Game().deal("BRAKEPOND", "OUTSIDERS", bunch="FEEE").plays("brake", "pond")
    game.plays("outsiders!", person=2)
    assert branch(game).plays("-pond").rack() == "DFNOP"
    assert branch(game).plays("move pond").rack() == "F"
    assert branch(game).plays("pond>fond").rack() == "P"


def test_move_and_swap_have_a_spot_whenever_next_would(games):
    tried = 0
    for rng, game in games:
        word, other = (rng.choice(ideas(rng, game.view().board)) for _ in range(2))
        other_fits = branch(game).say((Place(other),)).ok
        if game.say((Place(word),)).ok:
            if branch(game).say((NEXT,)).ok:
                assert branch(game).say((Swap(word, Place(word)),)).ok
                tried += 1
            if other_fits and other != word:
                assert branch(game).say((Swap(word, Place(other)),)).ok
    assert tried > 2


def test_the_spot_that_is_played_is_the_first_that_next_goes_through(games):
    for rng, game in games:
        word, old = rng.choice(ideas(rng, game.view().board)), rng.choice(game.view().words or ["AT"])
        for move in (Place(word), Swap(old, Place(word)), Swap(old, Place(old))):
            trial = branch(game)
            if (reply := trial.say((move,))).ok and "Took back" not in reply.text:
                lit, reply = trial.view().can_next, trial.say((NEXT,))
                assert lit == ("(2 of" in reply.text)


def test_next_spot_is_lit_exactly_when_next_does_something(games):
    for _, game in games:
        lit, before = game.view().can_next, game.view().board.grid
        game.say((NEXT,))
        assert lit == (game.view().board.grid != before)


def test_words_lifted_together_leave_the_same_in_any_order_and_all_of_them_leave_no_word(games):
    for rng, game in games:
        counts = Counter(run.word for run in runs(game.view().board.grid))
        named = [Lift(word) for word in game.view().words if counts[word] == 1]
        some = rng.sample(named, min(3, len(named)))
        others = counts - Counter(move.word for move in some)
        if some:
            assert tiles(branch(game).plays(tuple(some))) == tiles(branch(game).plays(tuple(some[::-1])))
            assert not runs(game.plays((*some, *map(Lift, others.elements()))).view().board.grid)


def told(text, how):
    """The tiles that a reply says something of, as in "C, A and T came back"."""
    return Counter(re.findall(r"\b[A-Z]\b", " ".join(re.findall(rf"((?:\b[A-Z]\b(?:, | and | ))+){how}", text))))


def test_the_reply_says_what_became_of_the_tiles(games):
    tried = 0
    for rng, game in games:
        before, old = Counter(game.rack()), rng.choice(game.view().words or ["AT"])
        new, another = rng.choice(ideas(rng, game.view().board)), rng.choice(game.view().words or ["AT"])
        messages = [(Lift(old),), (Cut(old),), (Lift(old), Lift(another)), (TakeLoose(),), (Reattach(),)]
        messages += [(Swap(old, Place(new)),), (Swap(old, Place(old)),), (Swap(old, Place(old, (30, 40))),)]
        for message in messages:
            trial = branch(game)
            reply = trial.do(Play(1, message))
            if reply.ok and " tiles came" not in reply.text:
                back, spent = told(reply.text, "came back"), told(reply.text, "came from your rack")
                assert before + back - spent == Counter(trial.rack())
                words = [run.word for run in runs(trial.view().board.grid)]
                for letter, holder in re.findall(r"\b([A-Z]) (?:stayed )?for ([A-Z]+)", reply.text):
                    assert any(holder == word and letter in word for word in words), reply.text
                tried += 1
    assert tried > 30


def test_whole_parts_leave_a_sound_grid_and_undo_puts_them_back(games):
    for rng, game in games:
        before, board = tiles(game), game.view().board
        for move in (Cut(rng.choice(game.view().words or ["AT"])), TakeLoose(), Reattach()):
            trial = branch(game)
            if trial.say((move,)).ok:
                after = trial.view().board
                if move == Reattach():
                    assert len(pieces(after.grid)) < len(pieces(board.grid))
                    assert not Counter(run.word for run in after.bad) - Counter(run.word for run in board.bad)
                else:
                    assert not after.islands
                assert tiles(trial.plays((UNDO,))) == before
                assert trial.view().marks == game.view().marks
