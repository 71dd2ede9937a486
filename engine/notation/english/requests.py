"""Turns the slots that one clause has filled into a wish, or straight into moves if it needs no look at the grid."""

import re
from collections import Counter
from typing import cast

from engine.board.grid import Cell
from engine.moves import Again, Ask, Call, Cut, Flip, Keep, LookUp, Move, Paste, Place, Reattach, TakeLoose, Turn
from engine.notation.english.labels import CHATTY, NUMBERS
from engine.notation.matching import Filled
from engine.notation.parser import cell_and_direction, parse
from engine.notation.wishes import MIDDLE, How, Scene, Thing, Where, Wish
from engine.replies import Refusal
from engine.text import tr
from engine.value import replace

Step = Wish | Move
SAY_WHAT_REPLACES_IT = tr("Say which word and what replaces it, as in `cat>coast`.")

_SIDES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0), "middle": MIDDLE}
_FROM_THE_START = "FIRST 1ST SECOND 2ND THIRD 3RD FOURTH 4TH FIFTH 5TH SIXTH 6TH SEVENTH 7TH"
_ORDINALS = {name: index // 2 for index, name in enumerate(_FROM_THE_START.split())}
_ORDINALS |= {"PENULTIMATE": -2, "LAST": -1, "FINAL": -1}
SIMPLE: dict[str, Move] = {
    "undo": Again("undo"),
    "redo": Again("redo"),
    "next": Again("next"),
    "shuffle": Ask("shuffle"),
    "hint": Ask("hint"),
    "help": Ask("help"),
    "grid": Ask("grid"),
    "peel": Call("peel"),
    "bananas": Call("bananas"),
    "due": Call("due"),
    "leave": Call("leave?"),
    "reattach": Reattach(),
    "flip_all": Flip(),
}


class Requests:
    """Gathers a message's `steps`, clause by clause. A later clause may finish an earlier one, or speak of its word."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.steps: list[Step] = []
        self.sure = True
        self.may_dump = False  # whether some clause can only mean a dump
        self.named: Thing | None = None  # what `it` is, if the message or the offer has named something
        self.pointed_to: Thing | None = None  # named by a clause of its own, for the next one to use
        for move in scene.offer:
            if isinstance(move, Place):
                self.named = Thing(move.word)
            elif isinstance(move, Call) and move.letter:
                self.named = Thing(letters=move.letter, tiles=1)

    def add(self, clause: Filled) -> None:
        verb, what = clause["verb"], [self.thing(slot) for slot in clause.all("what")]
        if verb == "unfinished":
            raise Refusal(SAY_WHAT_REPLACES_IT)
        if {"IT", "THAT"} & {*clause.text.split()}:
            self.pointed_to = None
        if verb == "point":
            self.sure &= self.pointed_to is None
            self.pointed_to = what[0]
        elif verb == "leave_rest":
            self.sure &= not any(isinstance(step, Keep | Paste) for step in self.steps)
        elif verb == "clear":
            self._keep([])
        elif verb == "undo" and "IT" in clause.text.split() and self.named and self.named.word in self.scene.words:
            self._lift(clause, [self.named])  # `i hate cat, take it back`
        elif verb in SIMPLE:
            self.steps += [SIMPLE[verb]] * NUMBERS.get(clause["count"], 1)
        elif verb == "notation":
            self.steps += parse(clause["text"], self.scene.allowed.alphabet, self.scene.words)
        elif verb == "check":
            self.steps += [LookUp(thing.word) for thing in what if thing.word]
        elif verb == "cut":
            self.steps += [Cut(_word_of(thing)) for thing in what]
        elif verb == "dump":
            if what[0].letters == "A" and re.search(r"(?<!THE )(?<!AN )(?<!MY )\bA (?:TILE|LETTER|DUMP)", clause.text):
                what = [Thing()]  # `dump a tile` names none
            self.may_dump |= not clause["weak"]
            self._dump(what[0])
        elif verb == "lift":
            self._lift(clause, what)
        elif verb == "spare" and self.steps[-1:] == [Paste({})]:
            self.steps[-1] = Keep(tuple(map(_word_of, what)))
        elif verb == "spare":
            self.steps.append(Wish("spare", tuple(what)))
        else:
            self._lay(clause, what[0])
        if len(what) == 1:
            self.named = Thing(clause["into"]) if clause["into"] else what[0]

    def thing(self, slot: Filled, subject: str = "") -> Thing:
        """What a phrase points to. `subject` is the word that is being placed or moved."""
        is_one_of = slot.text.startswith("ONE OF") or slot["every"]
        letters = slot["letters"][:1] if is_one_of else "".join(slot.texts("letters"))
        tiles = len(letters) or max((NUMBERS.get(count, 1) for count in slot.texts("count")), default=0)
        word, where = slot["word"], cell_and_direction(slot["cell"])
        if (
            word not in self.scene.words
            and (tiles or slot["owns"])
            and slot.text.startswith(word)
            and word.endswith("S")
        ):
            word = word[:-1]  # `cat's t`
        if slot["only"] and len(self.scene.rack) == 1:
            return Thing(letters=self.scene.rack, tiles=1)
        if slot["it"] and not tiles and self.named:
            return self.named
        if slot["own"] and subject:
            word = subject
        elif slot["it"] or slot["own"] or (tiles and not (word or letters or where)):
            word = (self.named and self.named.word in self.scene.words and self.named.word) or self.scene.latest
        elif slot["size"]:
            length = {"short": min, "long": max}[slot["size"]](map(len, self.scene.words), default=0)
            fitting = [word for word in self.scene.words if len(word) == length]
            word = fitting[0] if len(fitting) == 1 else ""
        elif slot["initial"] or slot["has"] or slot["length"]:
            fitting = [word for word in self.scene.words if _is_as_described(word, slot)]
            word = fitting[0] if len(fitting) == 1 else ""
        other_than = (subject if subject in self.scene.words else self.scene.latest) if slot["other"] else None
        nth, cell = _ORDINALS.get(slot["nth"]), where and where[0]
        nth = NUMBERS[slot["position"]] - 1 if slot["position"] else nth
        tiles = tiles or int(bool(cell))
        crosses, every = slot["crosses"], bool(slot["every"])
        return Thing(word, letters, tiles, nth, _side(slot), _way(slot), other_than, cell, crosses, every)

    def _dump(self, tile: Thing) -> None:
        if len(tile.letters) == 1 and not tile.every:
            lift = Wish("lift", (tile,))  # `this k has to go, dump it` is one wish
            self.steps = [step for step in self.steps if step != lift or tile.letters not in self.scene.rack]
            self.steps.append(Call("dump", tile.letters))
        elif tile.word in self.scene.words and self.named:
            self.steps.append(Wish("lift", (tile,)))
        else:
            raise Refusal(tr("Say which one tile, as in `dump q`."))

    def _lift(self, clause: Filled, what: list[Thing]) -> None:
        scene, tile = self.scene, what[0] if len(what) == 1 else Thing()
        on_rack = tile == Thing(letters=tile.letters, tiles=1) and tile.letters != "" and tile.letters in scene.rack
        is_laid = tile.letters in scene.laid or any(word in clause.text for word in ("BOARD", "GRID", "RACK"))
        # `take off the t` may be the word TAKE, hanging off the T.
        head = clause["head"]
        self.sure &= not (
            tile.letters and f"{head} OFF" in clause.text and tile.letters in head and scene.in_reach(head)
        )
        if clause["bunch"] or (on_rack and not clause["into"] and (clause["rid"] or not is_laid)):
            # A dump can't be undone, so it is made only if nothing else could be meant.
            self.may_dump |= bool(clause["bunch"]) or (clause["rid"] == "yes" and not is_laid)
            self._dump(tile)
        elif self.steps[-1:] == [Wish("lift", (tile,))] and any(one["it"] for one in clause.all("what")):
            pass  # `i don't want cat, take it off` asks once
        elif clause["loose"]:
            self.steps.append(TakeLoose())
        elif clause["all"]:
            kept = [self.thing(slot) for keep in clause.all("keep") for slot in keep.all("what")]
            if clause["all"] == "rest" and not (kept or self.steps) and self.named and not self.named.tiles:
                kept, self.sure = [self.named], False  # `i only like cat, remove the others`
            self._keep(kept)
            self.sure &= clause["all"] != "rest" or self.steps[-1] != Paste({})
        else:
            self.steps.append(
                Wish(
                    "lift",
                    tuple(what),
                    clause["into"],
                    where=tuple(self._where(one, "") for one in clause.all("where")),
                )
            )

    def _keep(self, kept: list[Thing]) -> None:
        """Lifts everything but these words, and any that the message has just spared."""
        while self.steps and isinstance(last := self.steps[-1], Wish) and last.verb == "spare":
            kept += last.what
            self.steps.pop()
        if not all(thing.word for thing in kept):
            self.steps.append(Wish("keep", tuple(kept)))  # `all but the top word`
        elif not (self.steps and isinstance(self.steps[-1], Keep | Paste)):  # `clear it all and start again`
            self.steps.append(Keep(tuple(map(_word_of, kept))) if kept else Paste({}))

    def _lay(self, clause: Filled, thing: Thing) -> None:
        """Reads a clause that puts tiles down: one that places, moves, turns or replaces."""
        scene, verb, said = self.scene, clause["verb"], clause.all("what")[0]
        if verb in ("word", "place"):
            verb, thing = self._placed(clause, said, thing)
        for within in clause.all("within"):
            thing = replace(thing, word=self.thing(within).word)
        wish = self._with_slots(Wish(verb, (thing,)), clause)  # type: ignore[arg-type]
        if wish.letters and not thing.tiles:
            raise Refusal(SAY_WHAT_REPLACES_IT)
        if self.pointed_to and verb == "place" and thing.word and not (wish.where or wish.cell):
            self.steps.append(replace(wish, where=(Where("through", self.pointed_to),)))  # `see the s? sun goes there`
            self.pointed_to = None
            return
        if wish.into in scene.words and thing.word in scene.words and verb == "replace":
            if "AND" in clause.text.split():
                raise Refusal(tr("I can't make two words change places. Move each, as in `move crate h8 down`."))
            self.sure = False
        last = self.steps[-1] if self.steps and isinstance(self.steps[-1], Wish) else None
        last_word = last.what[0] if last and len(last.what) == 1 else None
        fills_the_gap = (
            last_word and last_word.tiles and wish == Wish("place", (thing,), wish.into) and thing != last_word
        )
        if (
            last
            and last_word
            and last.verb == "lift"
            and verb == "place"
            and (clause["instead"] or (fills_the_gap and thing.tiles))
        ):
            self.steps.pop()  # `take cat off and put coat in its place`
            how = "change" if clause["instead"] == "there" or thing.tiles else "replace"
            wish = replace(wish, verb=how, what=last.what, into=wish.into or thing.word, letters=thing.letters)  # type: ignore[arg-type]
        elif last and last_word == thing and verb in ("place", "move") and last.verb in ("lift", "place", "move"):
            self.steps.pop()  # `take cat off and put it under the o`, `play cat and make it go down`
            wish = self._with_slots(replace(last, verb="move", where=()) if last.verb == "lift" else last, clause)
        elif last and last_word and last == Wish("place", (Thing(last_word.word),)) and _spells(wish, last_word.word):
            self.steps.pop()  # `rainbow, add bow to rain`
            wish = replace(wish, into=last_word.word)
        elif verb == "place" and clause["instead"] and thing.word and not (scene.turned_down or self.steps):
            self.sure = False
            if scene.latest:
                wish = replace(wish, verb="replace", what=(Thing(scene.latest),), into=thing.word)
        elif last and last.verb == "lift" and last_word == thing and wish.letters:
            self.steps.pop()  # `remove the c and replace it with a b`
        elif wish.into and said["it"] and not thing.tiles and verb in ("replace", "change"):
            if last and last.verb == "lift" and last_word == thing:
                self.steps.pop()  # `forget cat, make it coat`
            elif thing.word not in scene.words or (scene.turned_down and not self.named):
                self.sure &= scene.turned_down or bool(self.named)
                wish = replace(wish, verb="place", what=(Thing(wish.into),), into="")  # the other was never laid
                if last and last_word == thing and not (wish.where or wish.cell or wish.across is not None):
                    wish = replace(wish, where=last.where, across=last.across, cell=last.cell)
                self.steps = [step for step in self.steps if not (isinstance(step, Wish) and step.what == (thing,))]
            else:
                self.sure &= "MEAN" not in clause.text
        is_a_cube = "TURN" in clause.text.split() and wish.letters and thing == Thing(letters=thing.letters, tiles=1)
        self.steps.append(Turn(thing.letters, wish.letters) if is_a_cube and thing.letters in scene.rack else wish)

    def _placed(self, clause: Filled, said: Filled, thing: Thing) -> tuple[str, Thing]:
        """Whether `put` places a word or moves one, and which: in `add it` the word may be IT."""
        scene = self.scene
        says_where = bool(clause.all("where") or clause["cell"] or clause["way"])
        is_put_off = thing.word in ("LATER", "TOMORROW") and re.search(rf"\b(IN|ON|DOWN|OUT) {thing.word}", clause.text)
        self.sure &= says_where or not (said["article"] or is_put_off)  # `make a move`, `put on later`
        if said.text in ("IT", "THAT", "THIS", "THEM", "EM"):
            is_a_word = not self.named and (scene.in_reach(said.text) or not (says_where and scene.latest))
            self.sure &= not (is_a_word and says_where and scene.latest and clause["verb"] != "word")
            thing = Thing(said.text) if is_a_word else self.named or Thing(scene.latest)
        elif clause["verb"] == "word" and any(at["it"] for where in clause.all("where") for at in where.all("thing")):
            self.sure &= bool(self.named)  # `let me sleep on it`
        elif clause["verb"] == "word" and thing.word in CHATTY and not says_where:
            self.sure &= clause.text == thing.word
        elif clause["verb"] == "word" and thing.word == "NOT":  # `not on the t` may be said of the last word
            named = {at["letters"] for where in clause.all("where") for at in where.all("thing")}
            self.sure &= not scene.offer and not (scene.latest and all(one in scene.latest for one in named))
        if thing.word in scene.words and says_where and not (said["again"] or clause["again"] or thing.tiles):
            return ("move" if clause["instead"] or said["it"] else "place"), thing
        return "place", thing

    def _with_slots(self, wish: Wish, clause: Filled) -> Wish:
        """Adds what the clause says of where, which way and into what. To say two things of one slot is unclear."""
        subject = clause["into"] if wish.verb in ("replace", "change") else wish.what[0].word
        where = [self._where(slot, subject) for slot in clause.all("where")]
        where += [Where("making", Thing(word)) for word in clause.texts("also")]
        cell, across = cell_and_direction(clause["cell"]) or (wish.cell, None)
        across = next((way for way in (_way(clause), across, wish.across) if way is not None), None)
        if across is not None:  # `down from the h` starts there, whereas `off the h` may only cross it
            for index, slot in enumerate(clause.all("where")):
                if slot["how"] == "off" and slot.text.startswith("FROM") and slot.all("thing")[0]["letters"]:
                    where[index] = replace(where[index], how="from")
        self.sure &= all(len(set(clause.texts(name))) < 2 for name in ("way", "cell", "into"))
        # `rat to rot, swapping the a for an o` says one thing twice, and the two must agree.
        old, new = Counter(wish.what[0].word * (wish.verb != "place")), Counter(clause["into"] or subject)
        for name, changed in (("adds", new - old), ("drops", old - new)):
            self.sure &= Counter("".join(self.thing(slot).letters for slot in clause.all(name))) <= changed
        by = _side(clause)
        if by:
            count = NUMBERS.get(clause["count"], 0)
            self.sure &= bool(count)
            by = (by[0] * (count or 1), by[1] * (count or 1))
        letters = "".join(self.thing(slot).letters for slot in clause.all("by"))
        return Wish(wish.verb, wish.what, clause["into"] or wish.into, letters, (*wish.where, *where), across, cell, by)

    def _where(self, slot: Filled, subject: str) -> Where:
        things = [self.thing(inner, subject) for inner in slot.all("thing")]
        if things and subject and things[0] == Thing(self.scene.latest, tiles=1, nth=things[0].nth):
            # `from the first letter` names no word. If the last word's will not do, it is the new word's own.
            letter = things[0].word[things[0].nth :][:1]
            if slot.text.endswith("LETTER") and letter not in subject:
                things = [replace(things[0], word=subject)]
        is_held = slot["how"] == "using" and any(inner["held"] for inner in slot.all("thing"))
        return Where(
            "spending" if is_held else cast(How, slot["how"]), things[0] if things else None, _side(slot) or MIDDLE
        )


def _spells(wish: Wish, word: str) -> bool:
    """Whether a wish adds to a word of the grid just what makes it this one."""
    added = wish.what[0].word or wish.what[0].letters
    olds = [where.thing.word for where in wish.where if where.thing and where.thing.word]
    return wish.verb == "place" and any(word in (old + added, added + old) for old in olds)


def _is_as_described(word: str, slot: Filled) -> bool:
    return word.startswith(slot["initial"]) and slot["has"] in word and NUMBERS.get(slot["length"]) in (None, len(word))


def _word_of(thing: Thing) -> str:
    if thing.tiles or not thing.word:
        raise Refusal(tr("Say which word you mean, by its letters."))
    return thing.word


def _side(slot: Filled) -> Cell | None:
    sides = [_SIDES[name] for name in slot.texts("side")]
    return (sum(x for x, _ in sides), sum(y for _, y in sides)) if sides else None


def _way(slot: Filled) -> bool | None:
    return {"across": True, "down": False}.get(slot["way"])
