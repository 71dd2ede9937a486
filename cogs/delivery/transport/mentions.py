"""Turns the commands that a message names, such as `/stats`, into mentions that can be tapped.

The rest of the bot writes a command in backticks, and knows nothing of the id that Discord gave it. Someone's own text
never matches, because `render.say` has escaped its backticks.
"""

import re
from collections.abc import Mapping

# An escaped character and a code block are matched too, so that no backtick in them is taken to open a span.
_CODE = re.compile(r"\\.|```.*?```|`([^`]*)`", re.DOTALL)
_DEEPEST = 3  # words in a command's name: a group, a subgroup and the command


class CommandMentions:
    """Knows the slash commands' ids, once Discord has given them. Until then it leaves text as it is."""

    def __init__(self) -> None:
        self._ids: dict[str, int] = {}

    def learn(self, ids: Mapping[str, int]) -> None:
        """`ids` is by full name, such as "table close". A subcommand has its group's id."""
        self._ids = dict(ids)

    def linked(self, text: str) -> str:
        return _CODE.sub(self._mention, text) if "`/" in text else text

    def _mention(self, code: re.Match[str]) -> str:
        if code[1] and code[1].startswith("/"):
            words = code[1][1:].split(" ")
            for length in range(1, _DEEPEST + 1):
                name, options = " ".join(words[:length]), " ".join(words[length:])
                if name in self._ids:
                    return f"</{name}:{self._ids[name]}>" + (f" `{options}`" if options else "")
        return code[0]
