"""The help texts."""

from engine.rules import VARIANTS
from render.text import Page

LESSON = (
    "🍌 Your board will come here. **Type a word** and I find where it goes; `n` tries its next spot, `u` undoes.\n"
    "A longer word reworks one that is there (RATE and a V make `avert`); `-rate` lifts one; `dump q` swaps a tile.\n"
    "Rack empty? Type `!` to Peel, and at the end to call Bananas. `help` has the rest."
)

HOW_TO_START = (
    "You are not in a hand. Say `split` for a solitaire. `/new` opens a table: in a server for friends, or here "
    "for computers. `/daily` is the day's deal, and `/help` explains the game."
)

CLOSED_DMS = (
    "I can't send you DMs. To allow them, tap the server's name, then Privacy Settings, and turn on Direct Messages; "
    "then send me any message. Or play on in the channel with `/place` and `/grid`: only you see your board."
)

_MOVES = """\
Type in my DM, or use `/place` anywhere.
`crate` puts CRATE at its best spot, reworking a word if it must
`n` moves it to its next spot · `u` undoes · `redo`
`!` calls Peel, or Bananas when the bunch is out: `crate!` does both
`dump q` swaps a tile for three
`-crate` lifts a word · `cat>coast` swaps one · `y` accepts my offer

**More control**
`c(r)ate` crosses on that R · `crate down` · `crate h8 down` · `s h8`
`-h8` lifts a tile, `-h8:k10` a block · `clear all`
`move crate h8 down` · `move h8:k10 m3`
A code block of letters, with dots for gaps, becomes your whole grid
`+next` places a word that is also a command
`grid` · `shuffle` · `hint` · `stuck` · `turn q e` (Duel)

Several moves can share a message, and apply all or none. Editing a sent message does nothing."""

_RULES = """\
Race to put all your tiles in one crossword. There are no turns, and you can rearrange as you like.
**Split** starts the hand. Your board comes by DM.
**Peel** when your rack is empty and your grid is valid: everyone draws a tile.
**Dump** a tile that you can't use, and draw three.
**Bananas** wins: an empty rack and a valid grid, when the bunch has too few tiles to peel.
No way out? Say `stuck`. If the hand stalls, the fewest tiles remaining wins.

**To play:** `/new` opens a table, friends press Join, and anyone presses Split. Alone? Add a computer, say `split` \
in my DM for a solitaire, or try `/daily`."""

_HOUSE_RULES = """\
**House rules**, all optional in `/new`
`best_of` a series · `teams` share a grid · `time_limit` in minutes
`check: final` checks words only at Bananas: a bad word, unless the table allows it, makes you the Rotten Banana
`min_word` · `tiles` · `deal` · `enable_peel` · `enable_dump` · `dump_limit` · `bunch_count` · `words`"""

_COMMANDS = """\
`/new` `/join` `/leave` `/split` open a table and start
`/place` `/grid` `/peel` `/dump` `/bananas` play without DMs
`/table` status, team, handicap, remove, close
`/standings` `/stats` records · `/record` a hand played with real tiles
`/daily` the day's deal · `/word` is it allowed?
`/settings` auto-peel, a text board for screen readers, light or dark
`/wordlist` a server's own lists · `/export` `/forget-me` your data"""

TOPICS = {
    "rules": Page("🍌 How to play", _RULES),
    "moves": Page("⌨️ Moves", _MOVES),
    "variants": Page(
        "🎲 Variants",
        "\n".join([*(f"**{variant.title}**: {variant.summary}" for variant in VARIANTS.values()), "", _HOUSE_RULES]),
    ),
    "commands": Page("📋 Commands", _COMMANDS),
}
