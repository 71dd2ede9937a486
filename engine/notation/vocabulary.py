"""The words of plain talk: the cues that say what a player wants, and the small words that say nothing.

Each table is written as a player would type it, less apostrophes. Entries are parted by commas, and `a/b c` stands for
both `a c` and `b c`. `plain.py` says how they are used.
"""

from itertools import product


def _phrases(table: str) -> frozenset[tuple[str, ...]]:
    entries = (entry.upper().split() for entry in table.split(","))
    return frozenset(phrase for entry in entries for phrase in product(*(word.split("/") for word in entry)) if phrase)


def _words(table: str) -> frozenset[str]:
    return frozenset(table.upper().split())


def _cues(**tables: str) -> dict[tuple[str, ...], frozenset[str]]:
    """Turns the phrases of each wish into the wishes of each phrase."""
    cues: dict[tuple[str, ...], frozenset[str]] = {}
    for wish, table in tables.items():
        for phrase in _phrases(table):
            cues[phrase] = cues.get(phrase, frozenset()) | {wish}
    return cues


_GREETINGS = """hi, hello, hey, hiya, heya, howdy, yo, sup, greetings, good morning/afternoon/evening, whats up,
    how are you/u, hows it going, who/what are you, are you there, anyone there"""
_THANKS = "thanks, thank you/u/ya, thx, ty, tysm, thanx, cheers, ta, appreciate, appreciated"
_CHAT = """nice, cool, great, good, awesome, amazing, brilliant, perfect, lovely, sweet, neat, wow, whoa, yay,
    woo, woohoo, phew, lol, lmao, rofl, haha, hahaha, hehe, ha, omg, ugh, argh, aargh, grr, meh, hm, hmm, huh,
    damn, dang, darn, crap, wtf, sigh, yikes, gg, gl, glhf, good game/luck/bot/job, well played/done, fun, hard,
    tough, tricky, brb, afk, wait, hang/hold on, one sec/second/moment/minute, thinking, let me think, i see,
    got it, sorry, love/like this, these letters/tiles, my letters/tiles/rack are/is/suck/sucks, what a,
    bad/terrible/awful/horrible letters/tiles/rack, im back, bless, well played, loving, enjoying, addictive,
    too many vowels/consonants, no vowels/consonants/worries/problem"""

# One phrase may be a cue for several wishes: what comes with it settles which. `swap q` dumps, and `swap cat for
# coat` replaces.
CUES = _cues(
    place="""put, place, play, add, lay, set, make, spell, build, write, try, use, insert, stick, attach, hook,
        enter, form, go with/for, start with, how/what about, lets do/have, ill do/have, do, fit, fits, drop,
        slot, pop, throw, tack, append, next word, i have/see/got, ive got, lets see, throw/chuck down/in/on,
        gimme, pluralize, pluralise, type, run, found, spotted, create, position, plonk, slap, hang,
        open/begin/lead with""",
    lift="""remove, lift, take, pull, pick up, delete, del, erase, undo, unplace, unplay, clear, rid, scrap, drop,
        ditch, lose, kill, cancel, retract, recall, return, withdraw, yank, grab, scratch, dump, discard, toss,
        bin, trash, nix, back, dont want/like/need, do not want/like/need, off the board/grid, pick, break up,
        dismantle, forget, has/have/needs/need to go, can/must/should/gotta go away, destroy, rm, unset, detach,
        disconnect, free, release, reclaim, retrieve, wipe, axe, zap, yeet, strike, eliminate, strip, peel off,
        hate, on/to/in/into/onto my/the rack/hand, back on/in/to/onto/into my/the rack/hand, off my board/grid,
        come off/out/up""",
    cut="cut, chop, prune, snip, sever, tear, rip, everything after/attached/hanging/connected/below/beyond",
    move="""move, shift, slide, relocate, reposition, nudge, drag, bump, transfer, mv, new home, in the way,
        scoot, push, elsewhere, somewhere/anywhere else, somewhere different,
        another/different/other/next/new/better/wrong spot/place/position/location, not there/here""",
    flip="flip, rotate, turn, pivot, other way/direction, wrong way/direction",
    replace="""replace, swap, switch, change, exchange, trade, substitute, sub, turn, make, convert, extend,
        rework, instead, rather, in place of, becomes, become, should be, meant, upgrade, transform, into, morph,
        lengthen, grow, correct, fix, edit, update, overwrite, now be, should say/read""",
    dump="""dump, dumping, swap, trade, exchange, discard, toss, ditch, chuck, drop, rid, return, bin, trash,
        throw, lose, replace, change, switch, redraw, remove, take, back, dont want/need/like,
        do not want/need/like, cant/cannot use/place/play, stuck with, hate, scrap, recycle, yeet, delete, unload,
        offload, sacrifice, give up, hand in, useless, has/needs to go, gotta/must go, for three/3, bye, goodbye,
        no use, bunch, bag, pile, sick/tired of, new tiles/letters/ones, three/3 for, get out""",
    loose="""take/lift/remove/clear/return/delete/collect/gather/grab/rid/pull/back, pick/clean/tidy/sweep up""",
    reattach="""reattach, reconnect, rejoin, connect, attach, join, link, merge, reunite, stick, back together,
        fix""",
    clear="""clear, reset, wipe, restart, start over/again/afresh/fresh, from scratch, clean slate/board/grid,
        fresh/new start, blank slate/board/grid, begin again, start again, nuke, scrap/tear it/them all,
        start from, clean the/my board/grid, empty the/my board/grid""",
    undo="""undo, back, revert, reverse, rewind, rollback, ctrl z, ctrl+z, ctrl-z, cmd z, cmd+z,
        scratch/scrap that, didnt mean/want, did not mean/want, not what i meant/wanted, changed my mind,
        previous, unplay, how/way/like/as/where it was, shouldnt have, ignore/disregard that, take backs,
        takeback, backspace, cancel that/my/last, cancel the last, roll back""",
    oops="""oops, whoops, woops, oopsie, oop, my bad, mistake, wrong, typo, accident, uh oh, oh no,
        messed/screwed up, oh dear, wrong word""",
    redo="""redo, ctrl y, ctrl+y, ctrl-y, undo the/my/that undo, undo undo, reapply, restore, back again/on,
        forward, undid, undone, unundo, un-undo, re-do, re do, bring back, bring it/that back,
        didnt mean/want to undo, reverse/cancel/revert the/my/that undo, after all, reinstate, do it/that again""",
    next="""next, another, elsewhere, somewhere/anywhere else, somewhere different, not there/here,
        dont like it there,
        another/different/other/new/better/wrong/bad spot/spots/place/places/position/location/placement/option/options,
        where else, try again, alternative, alternatives, cycle, somewhere better, not that spot/place,
        different one, dont like that/this/the spot/place/position/placement, dont like where, dont want it there,
        next spot/place/position/location, other spots/places/positions, rather not there""",
    shuffle="""shuffle, reshuffle, mix, scramble, jumble, rearrange, reorder, shake, randomize, randomise, remix,
        different/new/another order, order, jiggle, stir, muddle, sort, move/switch/swap my/the letters/tiles""",
    hint="""hint, hints, clue, tip, suggest, suggestion, suggestions, idea, ideas, nudge, what can/should/could i,
        what word/words can/should/could, find me/a, give me a word, help me out/find, best move/word,
        what do i do with, what should, any word/words/moves/options, anything i can, what would you,
        show me a/one word/move, assist, pointer, advice, what to play/do/make, where can/does/should,
        tell me a word, cheat, give me a hand, little help, solve, tips, clues, suggest/find/need a word, any help""",
    help="""help, commands, instructions, rules, controls, manual, tutorial, explain, how do/does/to/can,
        confused, im lost, dont understand/know, dont get it, what do i, what now, now what, what does,
        what can you, what can/do i type/say, menu, guide, im new, first time, what am i supposed/meant,
        no idea/clue how, what is this, whats this, teach, options, syntax, how it/this works, never played,
        what is/whats a peel/dump/split/bunch, the goal/point/aim""",
    look="""grid, board, rack, show, look, see, view, display, status, refresh, picture, my tiles/letters/hand,
        letters, tiles, what do i have, what have i, where am/was i, where are/were we, how many, whats left,
        bunch, whos winning/ahead, who is winning/ahead, how am i doing, what ive got, what i have, whatve i,
        how does it/my/the look/board/grid, redraw, resend, print, image, pic, layout, so far, peek, remind,
        progress, state, crossword, on/in my/the rack/hand, what does my/the grid/board/rack, hows it/my, looking,
        gimme my/the, where do i stand""",
    finish="""done, finished, finish, complete, completed, thats it/all/everything, i win/won, i did it, went out,
        banana, bananagram, bananagrams, all used/placed/gone/out/set, used all/them/everything/every,
        placed all/everything, no more tiles/letters, no tiles/letters left, out of tiles/letters, rack is empty,
        racks empty, empty rack, rack empty, call it, submit, draw, another/next/new tile/letter,
        more tiles/letters, hit me, winner, victory, nothing left, none left, all tiles/letters used/placed/down,
        all my tiles/letters are, every tile/letter, thats the lot, i made it, nailed it, ran/run out, voila,
        tada, ta da""",
    peel="""peel, peeling, call peel""",
    bananas="""bananas, call bananas""",
    out="im out, i am out",
    stuck="""stuck, stumped, no moves, no way out, cant/cannot go/move/finish,
        cant/cannot do/make/find/see anything/any, nothing fits/works, pass""",
    leave="""quit, leave, leaving, exit, stop, resign, forfeit, surrender, concede, abandon, abort,
        give/giving up, bye, goodbye, cya, see you/ya, good night, goodnight, gtg, g2g, gotta go/run,
        got/have/need to go/run, must go, im off, end it, end game/hand,
        end/close/cancel the/this/my game/hand/round, take/remove/drop/kick/sign/log me, bedtime, to bed, ttyl,
        signing/logging off, log/sign off/out, ragequit, quitting, bail, peace out, throw in the towel,
        withdraw from, im through/gone, thats enough, enough for, no more for, call it quits, heading off/out,
        night, done playing, done with this/the, done for today/now/tonight, had enough, count me out,
        get/let me out, dont want to play, dont wanna play, drop out, call it a day/night, im outta/going""",
    check="""check, look up, lookup, dictionary, valid, allowed, allow, legal, legit, acceptable, accepted,
        playable, real, a word, word as, exist, exists, count, counts, word list, wordlist, define, verify,
        spelled, spelt""",
    yes="""yes, yeah, yea, yep, yup, ya, yah, aye, sure, ok, okay, okey, kk, alright, go ahead/on, go for it,
        do it/that, confirm, confirmed, accept, agreed, sounds good, please do, why not, of course, absolutely,
        definitely, correct, thats right/fine, affirmative""",
    no="""no, nope, nah, naw, no thanks/thank/way, cancel, never mind, nevermind, nvm, forget it/that,
        leave/keep it, not now/yet/really, rather not, keep playing/going, stay, decline, cancel that""",
    greeting=_GREETINGS,
    thanks=_THANKS,
    chat=_CHAT,
)

# What is asked for when there is no hand to play.
BETWEEN_HANDS = _cues(
    split="""split, rematch, again, ready, another, one more, next, new game/hand/round, start, begin, deal,
        lets go, play, restart""",
    replay="replay, gif, recap",
    computer="computer, computers, cpu, ai, opponent, a/another/easy/medium/hard bot",
    hint="hint, solution, how could, way out",
    help="help, rules, instructions, how do/does/to",
    leave="leave, quit, exit",
    greeting=_GREETINGS,
    thanks=_THANKS,
    chat=_CHAT,
)

# The slash commands that cannot be typed as moves, and other names that people have for them.
SLASH_COMMANDS = {
    name: command
    for command, names in {
        "stats": "stats statistics record records profile",
        "standings": "standings leaderboard score scores scoreboard rankings results",
        "daily": "daily",
        "settings": "settings preferences",
        "export": "export",
        "forget-me": "forget-me",
        "wordlist": "wordlist",
    }.items()
    for name in _words(names)
}

# An emoji means something only in a message that has no other cue.
EMOJI = {
    **dict.fromkeys("👍👌✅✔☑🆗", "OK"),
    **dict.fromkeys("👎❌✖🚫", "NO"),
    **dict.fromkeys("🍌🏁", "DONE"),
    **dict.fromkeys("↩⏪🔙⬅", "UNDO"),
    **{"↪": "REDO", "⏭": "NEXT", "➡": "NEXT", "🔀": "SHUFFLE", "👀": "LOOK", "💡": "HINT", "❓": "HELP", "🆘": "HELP"},
    **{"👋": "HELLO", "🙏": "THANKS", "🏳": "RESIGN"},
}

DIRECTIONS = {
    **dict.fromkeys(_words("across horizontal horizontally horiz sideways rightward rightwards"), True),
    **dict.fromkeys(_words("down downward downwards vertical vertically vert"), False),
}
# Other ways to write a word, replaced before a message is cut up.
SPELLED_OUT = {
    r"[➡⏩👉▶↔]|left[ -]to[ -]right": " across ",
    r"[⬇↓⏬👇🔽↕]|top[ -]to[ -]bottom": " down ",
    r"[🗑🚮]|^[❌✖🚫](?=.{0,3}[a-z]+$)(?! ?no)": " trash ",
    r"(?<=\b[a-z])-(?=[a-z]\b)": "",
    r"(?<!<)@": " at ",
    r"&|(?<=\w) \+ ": " and ",
    r"\bw/": " with ",
    r"(?<![\w'’])([a-z])[ -](\d\d)\b": r"\1\2",
    r"\b((?:at|to|on) [b-z])[ -](\d)\b": r"\1\2",
    r"\b([a-z])['’]s\b": r" the \1 ",
    r"\b([a-z]+) ?(?:-*>|→) ?([a-z]{1,2}\d)": r"move \1 \2",
    r"\b([a-z]+) ?=>? ?([a-z]+)": r"\1>\2",
}
OFTEN_MISSPELT = (
    *("PLACE", "PLAY", "REMOVE", "LIFT", "TAKE", "DELETE", "MOVE", "REPLACE", "SWAP", "CHANGE", "DUMP", "TRADE"),
    *("EXCHANGE", "UNDO", "REDO", "NEXT", "SHUFFLE", "HINT", "HELP", "BOARD", "GRID", "RACK", "SHOW", "CHECK", "CLEAR"),
    *("PEEL", "BANANAS", "DONE", "FINISHED", "QUIT", "LEAVE", "REATTACH", "LOOSE", "PLEASE", "THANKS", "WORD", "TILES"),
    *("LETTERS", "VALID", "ALLOWED", "INSTEAD", "EVERYTHING", "ANOTHER", "SOMEWHERE", "WITH"),
)
STEPS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
NUMBERS = {
    name: number
    for number, names in enumerate(("1 one once", "2 two twice", "3 three", "4 four", "5 five"), 1)
    for name in _words(names)
}

PRONOUNS = _words("it that this last latest")  # the word just named, or else the word just played
EVERYTHING = _words("all everything whole entire")
ISLANDS = _words("loose island islands stray strays floating disconnected unconnected detached orphan orphans orphaned")
CROSSING = _words("through thru using crossing cross off from on onto at with via over")
# How a sentence says where a word goes.
LEADS_TO_A_SPOT = (CROSSING - {"WITH"}) | _words("to under below above beside")
STARTING = _words("from off starting starts beginning begins hanging")
ENDING = _words("ending ends finishing")
ORDINALS = {"FIRST": 0, "SECOND": 1, "THIRD": 2, "FOURTH": 3, "LAST": -1}
WHICH_ONE = _words("the a an my that this its other another same top bottom left right middle letter of") | {*ORDINALS}
OF_A_SPOT = (
    CROSSING | LEADS_TO_A_SPOT | STARTING | ENDING | WHICH_ONE | _words("in going running end side corner please")
)
# Where a tile goes from the letter or the word that is named next, as in `s after the t`.
NEXT_TO = {
    **dict.fromkeys(_words("under below beneath underneath"), (0, 1)),
    **dict.fromkeys(_words("above over"), (0, -1)),
    **dict.fromkeys(_words("before front left"), (-1, 0)),
    **dict.fromkeys(_words("after end right"), (1, 0)),
}
OPENERS = _words("ok okay alright right now so and then well oh um just please lets maybe")  # said before a word
REFUSALS = _words("no nope nah naw")
NEGATIONS = _words("dont not never wont didnt shouldnt")
GOING = _words("off out away gone go goes no bye without minus")  # beside a word of the grid, these ask to lift it
HEDGES = _words("how should shall what why when if whether cant cannot")  # they only wonder about a move
POLITE = _words("please pls plz plox kindly now just the my this that thanks thx ty ok okay bot tile letter")

# All that may stand beside a yes, and beside a wish to start a hand, without putting it in doubt.
WITH_A_YES = POLITE | _words("it i im am sure yes yeah do go ahead and for thank you")
WITH_A_START = WITH_A_YES | _words("a an one we me us can could lets want wanna to game hand round time more all")

# How a question about one word is put. The word stands where the `_` is.
_VERDICTS = (
    "WORD|VALID|ALLOWED|LEGAL|REAL|OK|OKAY|ACCEPTABLE|ACCEPTED|PLAYABLE|PERMITTED|LEGIT|DICTIONARY|LIST|WORDLIST"
)
LOOK_UPS = (
    rf"\b(?:IS|ISNT|WOULD|WAS) (?:THE WORD )?_ (?:\w+ ){{0,3}}(?:{_VERDICTS}|GOOD|FINE|THING)\b",
    rf"\b(?:IF|WHETHER) _ (?:IS (?:\w+ ){{0,3}}(?:{_VERDICTS})|COUNTS|EXISTS)\b",
    r"(?<!HOW )\b(?:DOES|WOULD|WILL) (?:THE WORD )?_ (?:COUNT|EXIST|WORK)\b",
    r"\bDO YOU (?:ALLOW|ACCEPT|KNOW|HAVE) (?:THE WORD )?_",
    r"\b(?:CAN I|MAY I|AM I ALLOWED TO) USE (?:THE WORD )?_$",
    r"\b(?:CHECK|SPELLCHECK|LOOK UP|LOOKUP|DEFINE|VERIFY|VALIDATE) (?:THE WORD |WORD )?_(?: PLEASE| PLS| FOR ME)?$",
    r"\bLOOK _ UP\b",
    r"^WORD (?:WORD )?_$",
    r"^(?!(?:SUGGEST|FIND|NEED|PICK|REMOVE|MOVE|PLACE|PLAY) )_ (?:IS )?(?:A (?:REAL |VALID )?WORD|VALID|ALLOWED)\b",
)

NEVER_LOOKED_UP = _words("my the this that there be you everything grid board word")  # as in `is my grid ok`

# These are taken as a word to act on only straight after a verb, as in `play so`.
_GRAMMAR = """a an and or but so then also too as to of in for by up out away there here where which who i im id
    ill ive me we us our you u ur your youre its thats these those them em they one ones some any each both is
    isnt are am was were be been being does did has had have got get gets go goes can could would will may must
    well oh ah aw um uh er erm n r such whats than ooh oo ahh umm uhh hows wheres heres theres since because cause
    cuz until"""
GRAMMAR = POLITE | PRONOUNS | CROSSING | NEGATIONS | HEDGES | _words(_GRAMMAR)

# These are taken as a word to act on if they are on the grid, or if a verb lacks a word and the rack could make them.
_FILLERS = """around about together mine getting give going gone want wanna wanted need needs like love let lets
    lemme think guess gonna trying maybe perhaps might mind word words tiles letters piece pieces part parts bit
    bits section chunk thing things stuff rest moves step spot position cell square row column end front start
    beginning top bottom side left right middle corner way starting starts ending running reading under below
    ends begins finishing third fourth same
    above beside after before between along against hanging attached connected main first second other new current
    instead anymore already still yet again really actually quick quickly very much lot more little tiny wee mate
    buddy friend dude man bro bruh dear darling pal sir lad fam hun game hand round time times possible somewhere
    anywhere plural stupid annoying pesky silly finally ahead bring send tell said say mean keep played placed
    made playing placing putting using adding moving removing taking swapping from entirely completely only even
    honestly literally tho though rn asap btw idk tbh ffs good kind enough able come comes reckon suppose wonder
    feel better best fine wherever whatever call once"""
SMALL_WORDS = GRAMMAR | EVERYTHING | ISLANDS | _words(_FILLERS)
