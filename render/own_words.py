"""The part of the help that lists a language's own words for the moves, each beside the notation that it stands for."""

from engine.notation.phrasebook import own_phrases
from engine.text import NOTHING, Text, arranged, in_lines, paragraphs, tr, verbatim
from engine.value import replace
from render.manual import TOPICS
from render.text import Page
from wordlists.language import alphabet, folders

_NOTATION = {
    "across": "{word} across",  # not read
    "down": "{word} down",  # not read
    **{meaning: meaning for meaning in ("next", "undo", "redo")},
    "lift": "-{old}",
    "swap": "{old}>{word}",
    "move": "move {old}",  # not read
    "clear": "clear all",  # not read
    "dump": "dump {letter}",  # not read
    "done": "!",
    "yes": "y",
    **{meaning: meaning for meaning in ("no", "hint", "stuck", "grid", "shuffle", "help")},
    "look_up": "/word {word}",  # not read
    "free_wild": "free *",  # not read
    "aim": "{rival}",
    "again": "split",
    "ready": "ready",
}


def own_words(language: str) -> Text:
    """Nothing for English, or for a language that has no words of its own."""
    if language not in folders() or not (tiles := alphabet(language)).phrases:
        return NOTHING
    book, lines = own_phrases(tiles), []
    for meaning, notation in _NOTATION.items():
        if (phrase := book.example(meaning)) and phrase != notation:
            phrase = f"{{word}} {phrase}" if meaning in ("across", "down") else phrase
            own, usual = (verbatim(one.format_map(book.examples)) for one in (phrase, notation))
            lines.append(arranged("- `{own}` = `{usual}`", own=own, usual=usual))
    return in_lines(
        tr("**Where the tiles are in this language: {language}**", language=tiles.name),
        *lines,
        tr("A word that fits beats an English command. A slash makes it the command, as in `/hint`."),
    )


def moves_page(language: str) -> Page:
    """The help's page of moves, for someone who types that language."""
    page, words = TOPICS["moves"], own_words(language)
    return replace(page, text=paragraphs(words, page.text)) if words else page
