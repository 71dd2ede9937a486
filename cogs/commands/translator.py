"""The slash commands' descriptions and choices in each of Discord's languages that has a catalogue."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from cogs.commands.base import LONGEST_CHOICE
from engine.text import Message
from render.locales import language as languages
from render.text import clipped

# Names stay English, as the help and other players' advice give them.
_TRANSLATED = (
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
    Location.choice_name,
)


class Translator(app_commands.Translator):
    """Discord's `pt-BR` is read from `pt_BR.po`, or else from `pt.po`."""

    def __init__(self) -> None:
        found = {path.stem for path in languages.FOLDER.glob("*.po")}
        self.catalogues = {
            locale: name
            for locale in discord.Locale
            for name in (locale.value.partition("-")[0], locale.value.replace("-", "_"))
            if name in found
        }

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if locale not in self.catalogues or context.location not in _TRANSLATED:
            return None
        translated = languages.language(self.catalogues[locale]).template(Message(string.message))
        # One that is too long would have Discord refuse every command.
        return None if translated == string.message else clipped(translated, LONGEST_CHOICE)
