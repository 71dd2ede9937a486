"""/word: whether a word is allowed, and what it means."""

from dataclasses import dataclass
from urllib.parse import quote

import discord
from discord import app_commands

from cogs.commands.base import TableCog, refusable
from cogs.commands.tile_language import chosen_tiles, tile_choices
from cogs.delivery.transport.answer import answer_to
from cogs.service.tables.index import LiveTable
from cogs.service.tables.seating import Seating
from cogs.service.words.list_files import BUILT_IN
from cogs.service.words.word_lists import WordLists
from data.venue import NO_SERVER
from engine.actions.play.questions import next_min_word, verdict
from engine.board.alphabet import ENGLISH
from engine.board.words import Lexicon
from engine.notation.tokens import one_word
from engine.rules import Ruleset
from engine.text import Text, arranged, described, in_lines, sentences, tr, verbatim
from render.tables.house_rules import in_language


@dataclass
class WordLookUp(TableCog):
    """Looks a word up, for the command or for a question in a DM."""

    word_lists: WordLists
    seating: Seating

    @app_commands.command(description=described("Is this word allowed, and what does it mean?"))
    @app_commands.describe(
        word=described("The word to look up"), language=described("The language to look in (that of your table)")
    )
    @app_commands.autocomplete(language=tile_choices)
    @refusable
    async def word(self, interaction: discord.Interaction, word: str, language: str | None = None) -> None:
        answer, language = answer_to(interaction), chosen_tiles(interaction, language)
        await answer.send(await self.look_up(word, answer.person, self.table_here(answer), answer.guild, language))

    async def look_up(
        self, typed: str, person: int, here: LiveTable | None, guild: int = NO_SERVER, language: str | None = None
    ) -> Text:
        """Says whether the word is allowed in their live hand, or else in the hand that they would play `here`.

        With a `language` that is not that hand's, it is looked for in the server's list for that language.
        """
        racing = self.tables.racing(person)
        hand, seat = (racing.table.hand, racing.table.seat_of(person)) if racing else (None, None)
        if here and language not in (None, here.table.rules.language):
            here = None
        if racing and hand and seat is not None and language not in (None, hand.rules.language):
            hand.lexicon_to_ask(seat, await self.tables.words(racing))  # languages share words, so it may be refused
            racing = None
        if racing and hand and seat is not None:
            words = await self.tables.words(racing)
            lexicon = hand.lexicon_to_ask(seat, words)
            current = await self.word_lists.for_rules(racing.table.rules, racing.venue.guild)
            name = current.name if current.digest == hand.words else ""  # or the list has changed since the deal
        else:
            language = language or await self.seating.own_language(person, guild)
            rules = here.table.rules if here else Ruleset(language=language)
            words = await self.word_lists.for_rules(rules, here.venue.guild if here else guild)
            min_word = next_min_word(here.table, person) if here else rules.min_word
            lexicon = Lexicon(words.words, words.alphabet, min_word, words.refused)
            name = words.name
        word = one_word(typed, words.alphabet)
        if word in lexicon.refused:
            return arranged("❌ {objection}", objection=lexicon.objection(word))
        unlisted = word not in lexicon and len(word) >= lexicon.min_word
        which = tr("The list in use is **{name}**.", name=name) if unlisted and name not in ("", BUILT_IN) else None
        found = in_language(verdict(word, lexicon), words.alphabet.code)
        if meaning := await self.word_lists.meaning(word, words, guild, asked=True):
            return in_lines(found, meaning)
        return sentences(found, which, _link(word, typed, words.alphabet.code))


def _link(word: str, typed: str, language: str) -> Text:
    """Beyond English it is a search, as a page's name has accents and capitals that may not have been typed."""
    if language == ENGLISH:
        page = f"wiki/{word.lower()}"
    else:
        page = f"w/index.php?search={quote((typed if typed.isalpha() else word).lower())}"
    return tr("[Wiktionary](<{address}>)", address=verbatim(f"https://{language}.wiktionary.org/{page}"))
