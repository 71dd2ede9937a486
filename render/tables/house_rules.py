"""A ruleset in words."""

from engine.phrases import counted
from engine.rules import Ruleset
from render.text import plain


def title(rules: Ruleset) -> str:
    if rules.day:
        return f"Daily {rules.day}"
    return rules.preset.title + (f", best of {rules.best_of}" if rules.best_of > 1 else "")


def differences(rules: Ruleset) -> list[str]:
    """What differs from the variant as it comes."""
    phrases = {
        "check": "words are checked only at Bananas, where a wrong one can put you out of the hand",
        "min_word": f"words of {rules.min_word} letters or more",
        "enable_peel": "peeling on" if rules.enable_peel else "no peeling",
        "enable_dump": "dumping on" if rules.enable_dump else "no dumping",
        "dump_limit": f"{counted(rules.dump_limit or 0, 'dump')} a hand",
        "tiles": f"{rules.tiles} tiles",
        "deal": f"a deal of {rules.deal}",
        "teams": f"teams of up to {rules.teams}",
        "time_limit": f"a {rules.time_limit}-minute limit",
        "bunch_count": "the bunch's count is hidden",
        "watch": "anyone not in a hand can watch its grids",
        "touch": "typing only, with no touch board",
        "words": f"word list {plain(rules.words or '')}",
    }
    unnamed_list = ["a server's own words"] if rules.words_of and not rules.words else []
    return [*(phrases[name] for name in rules.house_rules() if name != "best_of"), *unnamed_list]


def description(rules: Ruleset) -> str:
    """What differs from the standard game."""
    preset, lines = rules.preset, []
    if rules.variant != "standard":
        keeps_usual_limit = preset.rules.time_limit is not None and rules.time_limit == preset.rules.time_limit
        usual_limit = f"; a {rules.time_limit}-minute limit" if keeps_usual_limit else ""
        lines.append(f"{preset.summary.capitalize()}{usual_limit}.")
    if house := differences(rules):
        lines.append(f"**House rules:** {'; '.join(house)}.")
    return "\n".join(lines)
