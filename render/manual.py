"""The help texts.

A phone shows about 36 characters a line, and wraps a longer one with no indent. So each entry is a paragraph or a list
item of its own, and starts with the thing that it explains.
"""

from engine.actions.tables.seats import FREE_TO_LEAVE
from engine.club.ratings import PROVISIONAL_UNDER
from engine.rules import LEAST_RANKED_TILES, VARIANTS
from render.text import Page

_GOAL = "Be the first to use all your tiles in one crossword."

LESSON = (
    f"🍌 Your board will come here. **{_GOAL}**\n"
    "- Type a word, and I find where it goes. `n` tries its next spot, and `u` undoes.\n"
    "- To rebuild, `-rate` lifts RATE. `dump q` swaps a Q for three tiles.\n"
    "- When all your tiles are placed, type `!`.\n"
    "`help` has the rest."
)

HOW_TO_START = (
    "You are not in a hand. Say `split` for a solitaire. `/new` opens a table: in a server for friends, or here "
    "for computers. `/daily` is the day's deal, and `/help` explains the game."
)

WITHOUT_DMS = "Or play on in the channel with `/place` and `/grid`: only you see your board."

_RULES = f"""\
**{_GOAL}** There are no turns, and you can rebuild as you like.

**Your tiles**
- Your **rack** holds those that you have yet to place.
- Your **grid** is your own crossword. All its words must join up.
- The **bunch** is the face-down pile that everyone draws from.

**The calls**
- **Split** starts a hand, which is one race. Your board comes by DM.
- **Peel** when your rack is empty: everyone draws a tile.
- **Dump** a tile that you can't use, and draw three.
- **Bananas** wins: empty your rack when the bunch is too small for a peel.
- Say `stuck` if you see no way out. If a hand stalls, the fewest tiles remaining wins.

**To play**
- With friends: `/new`, then they press Join, and anyone presses Split.
- Alone: say `split` in my DM, or try `/daily`."""

_MOVES = """\
**The goal:** use all your tiles in one crossword.

**Build**
- `crate` places CRATE at its best spot
- `crate down`, `crate h8` or `crate through the r` says where
- `n` tries its next spot
- `u` undoes, and `redo` redoes
- `dump q` swaps a Q for three tiles
- `!` calls Peel, or Bananas at the end

**Rebuild**
- `-crate` lifts that word
- `cat>coast` swaps one for another
- `cut crate` lifts it, and all that it would leave loose
- `reattach` joins a loose piece on
- `take loose` lifts every loose piece
- `clear all` lifts everything

**Plain words work too**
- `remove crate`, or `oops`
- `replace cat with coast`
- `is jo a word?`"""

_MORE_MOVES = """\
**Choose the spot**
- `crate down` or `crate across`
- `c(r)ate` crosses on that R
- `crate h8 down` starts at cell H8
- `s h8` places one tile
- `move crate h8 down` moves it

**Cells and blocks**
- `-h8` lifts a tile
- `-h8:k10` lifts a block
- `move h8:k10 m3` moves one
- A code block of letters, with dots for gaps, becomes your whole grid

**And also**
- `crate!` places it and calls
- `y` accepts what I offer, and `no` declines
- `grid` shows your board
- `shuffle` reorders your rack
- `hint` offers a move, alone or against computers
- `+next` places a word that is also a command
- `turn q e` turns a cube in a Duel

Several moves can share a message, and apply all or none. Editing a sent message does nothing."""

MOVES_ANYWHERE = f"{_MOVES}\n\n{_MORE_MOVES}"  # with no word of Discord, for the terminal

# By the name of its option in `/new`.
_HOUSE_RULES = {
    "best_of": "how many hands make a series",
    "check": "`live` marks bad words as you build. `final` checks only at Bananas, where a bad word puts you out as "
    "the Rotten Banana, unless the table allows it",
    "min_word": "the fewest letters in a word",
    "enable_peel": "if off, the first to use the tiles dealt wins",
    "enable_dump": "if off, you keep what you draw",
    "dump_limit": "how many dumps each has in a hand",
    "tiles": "how many are in the game. Fewer make a quicker hand",
    "deal": "how many tiles each starts with",
    "teams": "how many people may share a rack and grid",
    "time_limit": "minutes, after which the fewest tiles remaining wins",
    "bunch_count": "`hidden` says only roughly how many tiles are left to draw",
    "touch": "`false` keeps the table to typing",
    "words": "another of this server's word lists",
    "watch": "lets those who are not in a hand see its grids, but no rack",
    "name": "a name for the series, to find it by in `/standings`",
}

_COMMANDS = """\
**Tables**
- `/new` opens one
- `/tables` lists this server's
- `/join` seats you. Its `table` option chooses where
- `/split` starts a hand
- `/leave` gives up your seat
- `/table status` shows yours
- `/table team` picks your team
- `/table handicap` makes your words longer
- `/table remove` unseats someone
- `/table close` ends it
- `/tournament open` starts a tournament

**Playing in a channel**
- `/place` takes any move
- `/board` opens a page where you drag your tiles, if the host has turned it on
- `/grid` shows your board
- `/peel`, `/dump` and `/bananas` are the calls
- `/word` says if a word is allowed

**Records**
- `/daily` is the day's deal
- `/standings` has series and leaderboards
- `/stats` has a player's record
- `/record` enters a hand played with real tiles

**Settings and data**
- `/settings` has auto-peel, a light theme, and a text board for screen readers
- `/export` gives you your results
- `/forget-me` erases your data

**With Manage Server**
- `/season start` and `/season end` run a season
- `/server strike` takes a series, tournament, hand or player off the leaderboards
- `/server settings` has the daily post, a role to ping and family words
- `/wordlist` changes the server's words"""

_RANKING = f"""\
**What is ranked**
Hands between people, online or with real tiles. These are not:
- one with under {LEAST_RANKED_TILES} `tiles`, or a changed `deal`
- a stalemate or forfeit whose winner used under half of their tiles
- one entered with `/record`, until someone who lost it, or a moderator, confirms it. Anyone named can dispute it
- whatever a moderator strikes off

**Ratings**
You start at 1500 in each server. A win raises it and a loss lowers it, by more if that was a surprise. `?` marks it \
provisional, under {PROVISIONAL_UNDER} rated hands. `/stats` plots it.

Leaving a hand is a rated loss, except in its first {FREE_TO_LEAVE:.0f} seconds with no tile laid.

**Seasons**
A season is a fresh leaderboard that ends with a podium. `/standings` leads to it. Once it has ended, only a moderator \
can amend it, and that is announced."""

_TOURNAMENTS = """\
`/tournament open` posts a card. People press **Join**, and whoever opened it presses **Start**. It then runs by itself.
- Before each round, press **I'm ready** or say `ready`. Miss two rounds, and you are dropped
- A win, a walkover or a bye is a point, once you have played a hand. The final's winner is champion
- With `real_tiles:true` I deal nothing. Play at the table that I give you, and if you lose, tell me who won
- `/tournament standings` shows how it stands, and `/tournament drop` takes you out

**For its organiser**
- **More time** makes a ready check longer
- `/tournament winner` sets or corrects a table's winner. It changes no rating or leaderboard
- `/tournament drop` drops a `player`, and with `undo:true` lets them back
- `/tournament cancel` calls it off
- If you play too, whatever could cost a rival takes their word or a moderator's
- Anyone at a table can **Dispute** your ruling on it, which leaves it to a moderator"""

_PRIVACY = """\
I store your Discord id and name, your settings, and your moves and results, until they are deleted. I do not store \
the text of your messages, or read a server's channels. I DM only those who have used me.
- `/export` gives you your results
- `/forget-me` erases you
- My host can delete a whole server's data"""

_VARIANTS = [f"- **{variant.title}** · {variant.summary}" for variant in VARIANTS.values()]
_OPTIONS = [f"- `{name}`: {meaning}" for name, meaning in _HOUSE_RULES.items()]

TOPICS = {
    "rules": Page("🍌 How to play", _RULES),
    "moves": Page("⌨️ Moves", f"{_MOVES}\n\nType moves in my DM, or after `/place`. `/help` has more."),
    "more moves": Page("⌨️ More moves", _MORE_MOVES),
    "variants": Page("🎲 Variants", "\n".join(["Choose one with the `variant` option of `/new`.", *_VARIANTS])),
    "house rules": Page("🏠 House rules", "\n".join(["Each is an option of `/new`, and can be left out.", *_OPTIONS])),
    "ratings and seasons": Page("🏆 Ratings and seasons", _RANKING),
    "tournaments": Page("🏆 Tournaments", _TOURNAMENTS),
    "commands": Page("📋 Commands", _COMMANDS),
    "privacy": Page("🔒 Privacy and contact", _PRIVACY),
}


def privacy_page(contact: str, policy_url: str | None) -> Page:
    """The privacy topic, with what only the host can supply."""
    reach = (
        f"contact my host: {contact}" if contact else "ask whoever added me to your server. My host gave no contact."
    )
    policy = f"\n\n[The full privacy policy](<{policy_url}>)" if policy_url else ""
    return Page(TOPICS["privacy"].title, f"{_PRIVACY}\n\nTo report a problem or ask about your data, {reach}{policy}")
