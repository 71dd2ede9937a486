from render.locales.language import ENGLISH
from render.say import say


def english(text, medium="discord"):
    return say(text, ENGLISH, medium)
