"""Reads the answer to "Are you ready?"."""

import re

_HERE = re.compile(r"\b(y|yes|yeah|yep|yup|ok|okay|sure|here|present|ready|i am)\b|[👍✅]")
_NOT = re.compile(r"\b(no|not|nope|\w+n['’]?t|wait|later|soon|sorry|sec|minute)\b")
_LONGEST = 40


def says_here(text: str) -> bool:
    """Whether a short message says yes and nothing against it, as `yep` and `I'm here` do."""
    text = text.lower()
    return len(text) <= _LONGEST and bool(_HERE.search(text)) and not _NOT.search(text.replace("present", ""))
