"""The bot's replies are worded for someone who types in Discord. These reword them for someone who has buttons."""

import re

from engine.replies import Reply
from render.manual import MOVES_ANYWHERE

_ALWAYS = (
    ("say `stuck`", "choose “I'm stuck” in the Menu"),
    (" Say `split` to play another.", ""),  # the card has the button
    (" Say `split` when everyone is in.", ""),
    (": say `split` again", ""),
)
_BESIDE_YES = (("Say `y`", "Press Yes"), ("say `y` or", "press Yes or type"), ("say `", "type `"), ("`y`", "Yes"))
# The page's text box has one line, and what it has sent cannot be edited.
_ONLY_IN_DISCORD = re.compile(r"\n- A code block.*| Editing a sent message.*")

HELP = _ONLY_IN_DISCORD.sub("", MOVES_ANYWHERE)


def for_buttons(reply: Reply) -> str:
    text = reply.text
    for typed, pressed in (*_ALWAYS, *(_BESIDE_YES if reply.offer else ())):
        text = text.replace(typed, pressed)
    return text
