"""Matches each board that the bot sends to the moves that it shows, and keeps how long they waited."""

import re
import time
from collections import defaultdict
from functools import cache

from engine.views.seat import seat_view
from render.locales.language import ENGLISH
from render.play.captions import caption, grid_in_words
from render.text import clipped
from tests.support.english import english
from wordlists.packed import built_in


def _look(content, description, over):
    rack = re.search(r"^Rack: .*", content, re.MULTILINE)
    return rack and rack[0], description, over


def look_of(message):
    return _look(message.content, message.descriptions.get("board.png"), "Replay" in message.labels)


@cache
def look_after(script, steps, seat):
    """What tells that seat's board from its others: the rack, and the picture's description."""
    view = seat_view(script.after(steps), seat + 1, built_in(), 0)
    described = clipped(grid_in_words(view.board, ENGLISH), 1024)
    return _look(english(caption(view, ENGLISH, [], 0)), described, view.table.result is not None)


class Watch:
    def __init__(self, discord):
        self.waits = defaultdict(list)  # seconds, by the kind of thing that was waited for
        self.newest = {}  # the look that each person should end on
        self._boards, self._cards = defaultdict(list), defaultdict(list)
        self._results = {}  # by table
        discord.watchers.append(self._shown)

    def expect_board(self, person, kind, look, since):
        self._boards[person].append((kind, look, since))
        self.newest[person] = look

    def expect_card(self, channel, since):
        self._cards[channel].append(since)

    def expect_result(self, table, since):
        self._results[table] = since

    @property
    def boards_owed(self):
        return sum(map(bool, self._boards.values()))

    @property
    def cards_owed(self):
        return sum(map(bool, self._cards.values()))

    def close(self):
        """What never came has waited until now."""
        now = time.monotonic()
        for kind, _, since in (one for owed in self._boards.values() for one in owed):
            self.waits[kind].append(now - since)
        self.waits["posted"] += [now - since for since in self._results.values()]
        self.waits["card"] += [now - since for owed in self._cards.values() for since in owed]

    def _shown(self, message):
        at, person = message.edited_at or message.at, message.channel.recipient
        if person:
            look, owed = look_of(message), self._boards[person]
            shown = max((n for n, (_, one, since) in enumerate(owed, 1) if one == look and since <= at), default=0)
            for kind, _, since in owed[:shown]:
                self.waits[kind].append(at - since)
            del owed[:shown]
        elif not message.viewer and message.embeds:
            for item in message.items:
                table = re.match(r"button:replay:(\d+)", item.get("custom_id", ""))
                if table and int(table[1]) in self._results:
                    self.waits["posted"].append(at - self._results.pop(int(table[1])))
            owed = self._cards[message.channel]
            self.waits["card"] += [at - since for since in owed if since <= at]
            owed[:] = [since for since in owed if since > at]
