"""Reads the answer to "Are you ready?".

A wrong yes deals a hand to someone who is not there, so every word must be one that a yes can hold.
"""

import re

_YES = r"y|ye[sahp]*|yup|ok|okay|sure|here|present|ready|rdy|all set|good to go|lets (?:go|play)|im in|im back|👍|✅"
_BESIDE_IT = (
    r"i|am|im|we|are|were|all|both|and|now|right|still|so|very|totally|born|too|also|me|please|thanks|thank you|hi|hey"
    r"|hello|oh|sir|then|already|waiting|when you are|to (?:play|go|start|rumble)|no (?:problem|worries)|🍌"
)
_WHAT_FOR = r"for (?:it|(?:the |my |this )?(?:next )?(?:one|\w+ cup|tournament|round(?: \w+)?|final|hand|game|match))"
_ONLY_THOSE = re.compile(rf"(?:(?:{_YES}|{_BESIDE_IT}|{_WHAT_FOR}) )+")
_A_YES = re.compile(rf"(?:^| )(?:{_YES}) |^i am $")
_LONGEST = 60


def says_here(text: str) -> bool:
    """Whether a short message says yes and nothing else, as `yep` and `I'm ready for the final` do."""
    words = "".join(f"{word} " for word in re.findall(r"\w+|[?👍✅🍌👎❌]", re.sub("['’]", "", text.lower())))
    return len(text) <= _LONGEST and bool(_ONLY_THOSE.fullmatch(words) and _A_YES.search(words))
