"""The grammar of plain English, in the form that `matching.py` explains. Words are spelled without apostrophes.

A message is clauses. A clause is a request, whose verb has places for its slots, or else talk. A word to place may be
any token at all, so where it stands decides what it is: in `put axe on the e` AXE is no verb. Whatever no rule accounts
for lands in `unread` or `said`, and `reading.py` then sees to it that nothing moves on a guess.

`labels.py` says which tokens are a <new> word, an <old> one that is on the grid, and so on, and what each costs.
"""

from engine.notation.matching import Grammar

# Phrases that many rules share.
_COMMON = """
BOARD = the/my/our/this? whole/entire? board/grid/table/crossword/puzzle
RACK = the/my? rack/hand/tray/letters/tiles | my pile/stash
BUNCH = the middle | the? bunch/bag/pile/pool/heap/pouch/pot
FROM_RACK = held=yes (thats? from/in/on/off RACK | i have/drew/got | i just drew/got)
I_PLAYED = i just? played/placed/made/added/laid/did/put down?
EDGE = nth=FIRST start/beginning/front/head | nth=LAST end/back/tail/rear | nth=LAST tail end
FITS = it/itll/you/u/youd fits/goes/works/can/like/want/will/fit/go/please/think/see/choose fit/go/manage/it/best/work*
    | theres/is (room/space | a spot/place/gap) | possible/suits/works/fits/convenient
ANYWHERE = <stop>? in? (anywhere/somewhere/wherever/someplace (that? FITS | is/will/would be? fine/good/ok/do)?
        | where FITS
        | any/some old/free/open? spot/place/way/direction/space (FITS | is fine/good | will do)?) idc?
    | <stop>? (i? dont care/mind | i do not care/mind | it? doesnt matter | no matter | im? not fussed/bothered) where
    | <stop>? (you/u pick/choose/decide | your choice/pick/call | up to you) (where | the spot/place)?
    | <stop>? (surprise me | either way/direction (is fine)? | idc where?)
    | on/onto/to BOARD | in/on/out there/here? $1 | would be good/great/nice/perfect/lovely | off something | it is $1
    | if it/that fits/works
    | to start/begin/open/kick (with/off | us/me/things/it off | the game)? | for starters
    | as a word | this time | as/for my/the first/opening/next word/move | first | in the middle of BOARD
ELSEWHERE = elsewhere | somewhere/anywhere/someplace else/different/better | out of the way
    | to/in? a/the/some? another/different/other/next/new/better spot/place/position/location/option/home
"""

# What: a word of the grid, its tiles, tiles of the rack, or a word to place.
_THINGS = """
THE = the/that/this/my/a/an/those/these/our/your/da/one | one of the/my/those/these the?
PESKY = stupid/annoying/pesky/silly/useless/damn/darn/dumb/awful/bloody/blasted/dreadful/wretched/horrible/lousy/dang
    | spare/extra/little/lonely/lone/leftover/remaining/new/old/existing/same/whole/entire/free/open/single
    | shared/only/poor/lovely/nice/bad/evil/cursed/terrible/nasty/awkward/ugly/rotten/trusty/current/available/exposed
NTH = nth:(first/1st/second/2nd/third/3rd/fourth/4th/fifth/5th/sixth/6th/seventh/7th/last/final)
    | nth=FIRST front/starting/leading/opening/initial | nth=LAST end/ending/trailing/closing
    | nth=PENULTIMATE (penultimate | second/2nd/next to? last)
SIDE = side=up top/upper/topmost/uppermost/higher | side=down bottom/foot/lower/lowest/bottommost
    | far? (side=left left/leftmost/lefthand | side=right right/rightmost/righthand) hand/most?
    | side=middle middle/centre/center/central
ACROSS = across/horizontal/horizontally/horiz/sideways/rightward/rightwards/acrossways/lengthwise/eastward/eastwards
    | side to side
DOWN = down/downward/downwards/vertical/vertically/vert/downways/upright/south/southward/southwards | up and down
GOING = (be | is) placed/put/played/laid/written/added
    | dangling/descending/come/branching/extending/stretching/written/placed/spelled/growing/leading/sitting
    | sticking/poking/jutting/stretching/branching/reaching out
    | hang/drop/descend/descends/dangle/sit/sits/lying/laid/pointing/sticking/falling/flowing/travelling/shooting/spelt
    | going/running/reading/heading/hanging/coming/dropping/comes/drops/go/goes/run/runs/read/reads/hangs/straight
AXIS = way=across ACROSS | way=down DOWN
WHICH = NTH | SIDE | other=yes other/another/different | very | PESKY
REGION = (up/down/over $1)? at/on/in/near/nearest/off/along/towards/toward/by/from the? very? SIDE+
        side/corner/edge/end/part/row/column/half? (of BOARD)?
    | up side=up top | down side=down below/low
IT = it=yes (it/that/this/em/them/him | that/this/same word/one | the word $3
        | the/my/that last/latest word/one I_PLAYED?
    | (what | the word/one) I_PLAYED)
WORD = ((all? the letters/tiles/whole | all) of/in/from)? THE? (WHICH | AXIS)* word? word:<old> word/tiles/letters?
    | IT $1
    | the/that/my (SIDE | AXIS)+ word/one/row/line/column
    | the/that word/one (that/thats/which? GOING? AXIS REGION? | REGION)
    | the/that (size=short short/shorter/shortest/little/small | size=long long/longer/longest/big) word/one
    | the word/one that/thats/which? GOING?
        (crosses/crossing/through/off/from/on of? | attached/connected to | side=down under/below | side=up above)
        crosses:<old>
    | the word/one that/thats/which? (starts/starting/begins/beginning with/in/at/on/from THE? initial:<letter>
        | GOING? AXIS? off/from of? the initial:<letter> | with the/a/an has:<letter> (in it)?)
    | the/that/my length:<number> letter word/one
LETTER = letters:<letter>
EVERY = every=yes ((both/all of?)? the/my? two? AXIS words/ones | (both/all of?)? the/my? words GOING? AXIS
    | both/all/every of? the/my* (LETTER | letters:<plural>))
ABSENT = (the word)? word:<new> $3
OWNER = along | (of/in/on/from/off/outta | belonging to | that/which starts/begins nth=FIRST | that/which ends nth=LAST
        | off/out of | thats? already? in/on | back off/from) (WORD | word:<new> $4)
    | thats? already? (there | on BOARD) | (thats? already | i already? have) down
    | <stop> the (one in/of/from WORD | word:<old> one) | that? hangs/sticks/sticking out
    | i just? added/put/placed/played
    | (at/on/from/off/in | off of) the? EDGE (of WORD)? | REGION (of/in WORD)? | at/on/in cell:<cell>
TILE = (THE? WHICH* | word:<owner> WHICH* | the word:<old> $2 | own=yes its WHICH*)
        (letter/letters/tile? LETTER (and? LETTER)* tile/tiles?
    | count:<number> letters/tiles | letter/tile count=some | NTH one count=some $1) OWNER? (in/of/on word:<old> $1)?
    | letter/tile number? position:<number> count=some OWNER
    | THE? WHICH* letters? letters:<part> $1 ending/part/bit? OWNER? | THE? tile/letter? at/on/in? cell:<cell> $1
TIP = word:<owner> EDGE count=some | (the very/far? EDGE | EDGE $2 | the? side=middle middle/centre/center) count=some
        (of WORD)? | its it=yes EDGE count=some
ON_RACK = (THE | another | one more | held=yes my own)? WHICH* letter/letters/tile/ending/suffix/prefix? LETTER
        (<stop>? and? THE? LETTER)*
        tile/tiles? FROM_RACK?
    | only=yes my last/only/remaining/final tile/letter | only=yes the/this only/remaining tile/letter
NEW = ((the/a/another/my)? new? word | the letters/ending/suffix/prefix)? word:<new>
    | again=yes (another | a second) word:<new> | article:THE word:<new> $3
"""

# Where and which way, and what is to come of it.
_PLACES = """
TARGET = thing:(TILE | TIP | WORD | the one in/on/of/from word:<old>)
THROUGH = x $2 | through/thru/on/at/into/in/via/crossing/cross/crosses/intersecting/intersects/sharing/shares/share
    | across/over/around $1 | in to | perpendicular to | at right angles to | cutting/slicing through/across
    | meet/intersect/overlap/overlaps/hitting/hits/hit/landing/lands/land/anchored/pinned on/at/to/with?
    | crossing/intersecting/crosses/cross/intersects/meets/joins/connects/passes/passing/connecting/joining/linking
        with/at/on/over/through/via | joined/hooked/attached on at/to
    | hooked/hooking/attached/connected/connecting/joined/joining/linked/built/hooks/connects/attaches
    to/on/onto/into/at | linking/attaching/linked to/on/onto/into/at | joining/meeting/meets/joins/overlapping
STARTS = start/starts/starting/begin/begins/beginning/commencing
ENDS = end/ends/ending/finish/finishes/finishing/terminating
SPOT = how=through THROUGH TARGET | how=onto (to/onto | on to) TARGET
    | how=avoiding (not on/off/from/through/at? TARGET | (rather than | instead of) on/off/from/through/at? thing:TILE)
        $1
    | how=avoiding but? not in/of thing:WORD
    | how=using (using/use/uses/with/w/reusing/borrowing/reuse/borrow/borrows/reuses | making use of)
        (TARGET | thing:ON_RACK $1)
    | how=through where thing:TILE is $2 | how=through (lining/lined/lines/line up | shared) with TARGET
    | how=from (with/using | so that?) thing:TILE (as/is/for/being its/the (first letter/tile | start/beginning)
        | at the start/front)
    | how=ending (with/using | so that?) thing:TILE
        (as/is/for/being its/the (last/final letter/tile | end/ending) | last)
    | how=off hanging/hangs/hang/branching/branch/branches/building/built/coming/comes/stemming/sprouting?
        (off of? | out of | from) TARGET
    | how=from STARTS at/on/from/with/w/off/in TARGET
    | how=ending (ENDS up? at/on/in/with/w | GOING? up/upwards from/to) TARGET
    | (how=from STARTS | how=ending ENDS) at/on/from/in thing:(the SIDE end? count=some of WORD)
    | (how=from STARTS from/at? | how=ending ENDS at? | how=off from?)
        thing:(where word:<old> count=some (nth=FIRST starts/begins | nth=LAST ends/finishes))
    | how=before (before | in? front of | ahead of) TARGET | how=after after/behind/following TARGET
    | how=beside (beside/alongside/touching/against/by/near | next/parallel/adjacent to) TARGET
    | how=side (side=down under/below/beneath/underneath | side=up (above/over/atop | on top of)) TARGET
    | how=side (to/on/at/onto/off/from? the? very? SIDE side/end? of TARGET | REGION
        | to/onto/off the SIDE+ side/corner? $1)
    | how=through as thing:(own=yes the/its NTH letter? count=some) | how=elsewhere ELSEWHERE
MAKING = making/forming/spelling/creating/giving/leaving | to/and also? make/form/spell/get/create/give/leave it/me?
    | (so that? | which | and)? it/that/this? also? makes/becomes/spells/says/reads/forms/gives me?
    | so/and i/we get/have
    | so its/thats/im just/only? (left with)? | so it is | so <old> is/becomes | it will/should be | equals
    | turning/making it/<old> into? | to turn/change it/<old> into/to | so that? it can/will say/read/be/become
    | resulting in
    | (and | so)? thats/itll/thatll be/make?  $1
NOT = <stop>? (not | rather than | instead of) GOING?
WAY = GOING* AXIS (the board/grid/page)? | as a/an AXIS word | in a (way=across row | way=down column)
    | GOING+ (to the)? way=across right | to the way=across right
    | GOING* (way=across ACROSS NOT DOWN | way=down DOWN NOT ACROSS) | not (way=across DOWN | way=down ACROSS) $2
IN_PLACE = instead=there (in/into its/that/the same? place/spot | where it was/is | there $1)
    | instead=yes instead (of where it is/was now?)?
MEANS = <stop>? (by | just)? (with? adds:ON_RACK (instead | in place) of drops:TILE
    | (adding/add/tacking/sticking/putting/put on? | with)? adds:ON_RACK
        (to/on/at/in the? (EDGE | top/bottom) | to/on it) $1
    | adding/add/tacking/sticking on? adds:ON_RACK
    | swapping/swap/changing/change/replacing/switching out? drops:TILE for/to/with/into adds:ON_RACK
    | dropping/drop/removing/remove/losing/lose/taking/take off/out/away? drops:TILE off/out/away?)
PLACING = WAY | (please/pls/plz $1)? <stop>? and? (so/but that? it/its | that/which | it? should/can/must
        | it? needs/has to | is? to $1
        | (i want | have/make/let) it to? $1)?
        right/just/directly/straight/over? GOING?
    (where:SPOT | WAY | (STARTS? at/on/in/from/to/onto)? square/cell? cell:<cell>) | ANYWHERE | IN_PLACE
    | <stop> where:(how=through thing:(WHICH+ LETTER | the? LETTER of/from/in word:<old>))
    | GOING* AXIS where:(how=side the very? SIDE+ side/edge?)
    | <stop>? where:(how=through thing:TILE) (is | as) where:(how=through thing:(own=yes the/its NTH letter count=some))
    | <stop>? (so that? | with/and/where)?
        where:(how=through thing:(own=yes its/the/whose? NTH (letter count=some | LETTER) | own=yes its/whose LETTER))
        (is/being/as | lands/sits/landing/goes? on/at) where:(how=through TARGET)
    | <stop>? (so that? | where | with) where:(how=through thing:(own=yes the/its LETTER))
        (is? shared | lines/lined/lining up) with where:(how=through TARGET)
    | way=down from above/below | way=across from the side $3
    | <stop>? MAKING also? (the word)? into:<new> $1 (and also:<new> $1)? | again=yes again
"""

# The verbs, each with the places for its slots. A `weak` one may be only a remark.
_REQUESTS = """
PUT = put/place/play/add/lay/set/make/spell/build/write/try/use/insert/stick/attach/hook/enter/form/do/fit/slot/pop
    | tack/append/type/run/create/position/plonk/slap/hang/cross/plop/connect/join/tag/squeeze/bung/whack/slip/start
    | tuck/dangle/weave/sneak/shove/wedge/plant/continue/suspend/link/intersect/print
    | affix/stack/glue/pin/nestle/jam/cram/stuff/lob/sling/fling/plunk/deploy/submit/input/arrange/assemble/construct
    | prepend
    | spell/write/lay/set/type out
    | weak=yes sticking/running/hanging/trying/making/get/bring/work/extend $1 | find a spot/place/home/room for
    | find room for
    | can/could/may i/we get/have
    | drop/throw/chuck/toss/slide/branch/thread $1 | go/going with/for
    | start/open/begin/lead/kick/finish/end/starting/opening it/things/us/me? off/out/up? with
    | playing/putting/adding/placing/laying | how/what about | my? next/first/new/opening word is? <stop>?
    | my? next/first/opening move/play/one (is | <stop> | $2)
    | my opener is | my go/turn (<stop> | $2) | start/begin by playing/putting/placing/adding/making
    | get going/started with
    | hows/howzabout about? | i vote/fancy (for)? | im feeling | (its? gotta/gonna | it? has to) be
    | my word/move/play is <stop>? | (found/got one | here goes | next | word) <stop> $1 | next up is | gonna go
    | here comes | do put/play/place/add
    | my next word will be | i choose/pick/reckon | replay | time for | next/first up
    | (lets | let us/me) have/go/get | might i have
SEE = i/ive have/got (the letters/tiles | enough) for | (i/ive | i can) have/see/got/found/spotted/want/need
    | i request | (i would | id) like to see | heres a? good/nice? one/word/idea <stop>? | itll have to be
    | (all | the? best/only word/thing?) i/ive can? (see/find/do/make/got/have | think of) is
    | i spy | im? thinking | i? would/id/should like/love/prefer | have $1 | gimme/found
    | give me
    | theres
LEAD_IN = ill/lets/please | i want to
PLACE = verb=place PUT (down/in/on/out $1)? (what:NEW PLACING* MEANS? | what:IT PLACING* (for into:<new>)? $1)
    | verb=place PUT (down/in/out $1 | on $5)? what:ON_RACK PLACING* (for into:<new>)? $1
    | verb=place PUT on (what:ON_RACK PLACING+ | what:(a/an/my LETTER)) $2
    | verb=place wonder=yes does/would/will/can what:NEW fit/go PLACING*
    | verb=place PUT? into:<new> by PUT what:ON_RACK PLACING+
    | verb=place where:(how=off TARGET) WAY <stop>? what:NEW $2
    | verb=place what:ON_RACK plus where:(how=before thing:WORD) (to into:<new>)?
    | verb=place weak=yes SEE (what:NEW PLACING* | (what:IT | what:ON_RACK) PLACING+) $1
    | verb=place where:(how=after thing:WORD) plus (what:ON_RACK | what:NEW) (to into:<new>)?
    | verb=place (what:NEW | what:ON_RACK) (can/should/will/could/would | wants/needs/has to)?
        (goes/go/fits/fit/work/works/belongs/sits/slots | is going)        PLACING+ (for into:<new>)?
    | verb=place build/work/up/over? (where:SPOT | WAY | at/on/from? cell:<cell>)+ <stop>?
        (LEAD_IN? PUT | SEE | with $1 | $3) what:NEW
        PLACING*
    | verb=place (use/take/using/with | make use of | build/go/work/come off/on/from of?)
        where:(how=using (TARGET | thing:ON_RACK))
        WAY? <stop>? (MAKING | to/and? PUT | for | with $2) what:NEW PLACING*
    | verb=place cross where:(how=through TARGET) with what:NEW PLACING*
    | verb=place (extend/lengthen where:(how=through TARGET) WAY? with/by adding? | give where:(how=through TARGET))
        (what:ON_RACK | what:NEW) PLACING*
    | verb=place (where:(how=onto thing:WORD) (gets/needs/takes/wants/gains | should/can/could have/get/use/take)
        | make where:(how=onto thing:WORD) longer with/by adding?
        | finish/follow/end where:(how=after thing:WORD) off? with $1) (what:ON_RACK | what:NEW) PLACING*
    | verb=place what:(letters=PLURAL)
        ((pluralize/pluralise | the? plural of?) where:(how=after TARGET)
        | make/turn? where:(how=after TARGET) into? a/its? plural)
        (with a/an/my/the s)? PLACING*
    | verb=place put/place/lay/stick what:IT back PLACING+
    | verb=place what:NEW is my word/move/play PLACING*
    | verb=place let what:NEW PLACING+ | verb=place get/bring/work what:NEW (on/onto/in BOARD | on/in there? | out/down)
    | verb=place what:NEW and where:(how=through thing:WORD) can/should? share where:(how=through TARGET) PLACING*
    | verb=place connect/join/link/cross what:NEW and/with where:(how=through thing:WORD) PLACING+
    | verb=place (use where:(how=from TARGET) (as the (first letter | start/beginning) of/in/for | to start/begin)
        | use where:(how=ending TARGET) (as the (last/final letter | end) of/in/for | to end/finish)
        | where:(how=from thing:TILE) can/could/will? (start/starts/begin/begins | be/is the (start | first letter) of)
        | where:(how=through thing:TILE) for $2 | turn where:(how=through thing:TILE) into $1)
        what:NEW PLACING*
    | verb=place (start/begin where:(how=before thing:WORD) off? with
        | where:(how=after thing:WORD) (with | followed by) $1) what:ON_RACK (on/at the end)?
        (<stop>? MAKING into:<new>)?
    | verb=place where:(how=before thing:WORD) with what:ON_RACK on/at/in the? start/front/beginning PLACING*
    | verb=place prefix where:(how=before TARGET) with (what:ON_RACK | what:NEW) PLACING*

THING = what:(WORD | TILE | ABSENT)
THINGS = what:EVERY | both THING <stop>? and what:(WORD | TILE)
    | just/only? THING ((<stop>? (and/n/plus also? | as well as | along/together with) | <stop>) what:(WORD | TILE)
        | what:(word:<old>))* both/only?
ALL = all=yes (everything | it/them all | all of? (it/them | the/my? tiles/letters/words)?
        | the/my board/grid/table/crossword
    | every single/last? tile/word/letter/thing | the whole/entire thing/board/grid/lot | the lot | all $1
    | my tiles/words | both words)
REST = all=rest (the? rest/others/remainder (of it/them | of the tiles/words/board/grid)? | everything/all else
        | (all? the | all/every) other words/word/tiles/ones/stuff)
BUT = <stop>? (except/but/besides/save/bar for? | apart/aside from | other than | that isnt | thats not
        | leaving only/just?)
LOOSE = all? THE? loose/stray/floating/disconnected/unconnected/detached tiles/tile/letters/pieces/piece/bits/ones?
    | THE? island/islands/strays/orphans
AWAY = off/out/up/away/back/down | off/out/on/outta of? there/here | apart | for now | any more
    | off/from/of of? BOARD
    | <stop>? and put/return/give/send (the/its/those letters/tiles) back? to/on/in/into RACK
    | back? to/on/in/into/onto RACK | anymore/entirely/completely
    | <stop>? and give me the/its/those letters/tiles back
    | <stop>? and put/return/give it/them/em back (to/on/in/into RACK)?
TAKE = remove/lift/take/pull/pick/delete/del/erase/unplace/unplay/clear/retract/recall/withdraw/yank/grab/wipe/strip/rm
    | undo/cancel/scratch/kill/destroy/detach/disconnect/reclaim/retrieve/zap/strike/eliminate/nuke/dismantle/knock
    | pluck/unmake/unlay/unpick/unspell/extract/evict/banish/demolish/disassemble/scrub/rub/snatch/recover/uproot/unhook
    | cross out/off | free up | dispose of | do away with | out with
    | tear/rip/gimme $1 | hand me | removing/taking/lifting/gather/sweep/collect/scoop/trim/get/bring/break
    | give me $1 | peel off
RID = scrap/drop/lose/nix/axe/return/yeet/forget | get? rid of | toss=yes ditch/toss/bin/trash/chuck/discard/throw/junk
THREE = three/3 new/fresh/more/other? ones/tiles/letters/others? | some? new/fresh/better/other ones/tiles/letters
    | something else/better
TO_BUNCH = bunch=yes (back? in/into/to BUNCH
        | <stop>? (for | (and/to)? draw/get/take/give/gimme/grab me?) THREE (from BUNCH)?)
LIFT = verb=lift ((TAKE | rid=yes RID) (out/up/away/back/down | off $3)*
        | head:take/pull/lift/pick/knock/strip/trim off) (THINGS | (ALL | REST) AWAY* (BUT keep:THINGS)?
        | loose=yes LOOSE) (AWAY | TO_BUNCH | where:(how=off from/off TARGET) $2)* (<stop>? MAKING just? into:<new>)?
    | verb=lift (put/send/move (THINGS | (ALL | REST) (BUT keep:THINGS)?)
        | THINGS $1 <stop>? can/should? go/goes/come/comes?)
        (back? to/on/in/into/onto RACK | back (to me)? $1 | off/out/away $1 (of? BOARD)?) (BUT keep:THINGS)?
    | verb=lift i need/want the letters/tiles from/of/in what:WORD back?
    | verb=lift rid=yes send/give/hand THINGS back
    | verb=lift (off/away with | minus) what:WORD | verb=lift THINGS is/are? coming off/up/out (of? BOARD)?
    | verb=lift THINGS (has/have/needs/need/got got? to | gotta/must/can/should) both/all? go/come AWAY*
    | verb=lift (THINGS gone/begone/outta here? | bye bye? what:WORD | goodbye what:WORD)
    | verb=lift take/pull/knock/cut/chop/trim/snip/lop what:(the EDGE count=some off of? WORD)
    | verb=lift (ALL | REST) can/should? comes/come/goes/go? (off/back/out/up AWAY* | to/on/in RACK) (BUT keep:THINGS)?
    | verb=lift (ALL | REST) (goes | can/should/must/gotta go | has/needs to go) AWAY* (BUT keep:THINGS)?
    | verb=lift BUT keep:THINGS <stop>? ((TAKE | RID) AWAY* ALL AWAY* | ALL AWAY+)
    | verb=lift (keep/leave keep:THINGS <stop>? and/but? nothing else | leave? nothing but keep:THINGS
        | all i want left? is keep:THINGS
        | leave me with? just/only keep:THINGS) all=yes
    | verb=lift i just/only want all=yes keep:THINGS left/there
    | verb=lift what:(word:<old> minus/without THE? NTH? LETTER+) (<stop>? (MAKING | so) into:<new>)?
    | verb=lift (i? (dont | do not | no longer) want/need | no more) rid=maybe THINGS AWAY*
    | verb=lift (SEE | can/could/may i have/get) (ALL | (the letters/tiles from/of)? THINGS)
        (back/gone/off/removed/lifted/deleted/returned | taken/picked/pulled off/up/back/away/out)
        (from? BOARD | in/on/to RACK)?
    | verb=lift (start over/again/afresh/fresh | reset/restart) all=yes (BUT | from/with/to just/only?) keep:THINGS
    | verb=lift (just/only keep/leave | keep/leave just/only | i? only want to keep) all=yes keep:THINGS
        (on BOARD | on? there)?
    | verb=lift (keep/leave keep:THINGS only | only keep:THINGS stays/stay) all=yes | verb=lift dump REST
    | verb=lift (keep/leave | i want) all=yes keep:THINGS (by itself | on its own)
    | verb=lift ALL BUT keep:THINGS can? goes/go/comes/come off/back?
    | verb=lift (strip/clear/take/go/cut? (it | everything | BOARD)? back/down+ to) just/only? all=yes keep:THINGS
    | verb=cut (cut/chop/prune/snip/sever/tear/rip/lop AWAY* what:WORD (and what:WORD)* AWAY*
        | (TAKE | RID) AWAY* what:WORD and/with everything/all/whatever/anything thats? attached/hanging/connected/on
        (to/off/from? it)?)
    | verb=lift head:cut/chop/snip/lop/tear/rip/shave/peel AWAY* what:TILE AWAY* (<stop>? MAKING just? into:<new>)?
    | verb=spare (keep/keeping/leave/leaving/save/spare/retain/preserve | hang/hold (on to | onto) | do not touch
        | dont touch/move/remove/lift) THINGS $1
        (alone/there/be/intact | on there | where/as it/they is/are | in place | on BOARD | for WORD)?
        | verb=spare (THINGS can/should? stays/stay | not what:WORD $2)
    | verb=leave_rest keep/leave (the rest/others | everything else) (alone/there/be | as it? is | of it)?
DUMPED = what:(ON_RACK | IT | it=yes one (of them/those/em)? | only=yes the/this last tile/letter
        | one of the/my letters:<plural>)
DUMP = verb=dump (dump/dumping/trade/exchange/trading/recycle/redraw/unload/offload | hand/cash/turn in | cash)
        in/out/away? DUMPED
        (in/out/away/back | TO_BUNCH | <stop>? not THE? <letter>)*
    | verb=dump DUMPED dump | verb=dump dump <stop> DUMPED
    | verb=dump (i want | id like)? (a dump | dump a/one tile/letter) please? <stop> DUMPED
    | verb=dump dump 1 DUMPED | verb=dump trade/swap you DUMPED TO_BUNCH+
    | verb=dump DUMPED (can/should? goes/go)? back TO_BUNCH+ | verb=dump what:(it=yes) dump $1
    | verb=dump DUMPED to/for dump/dumping | verb=dump back in/into/to BUNCH with DUMPED
    | verb=dump do a dump with/of DUMPED
    | verb=dump (give/get me | take/draw/gimme | i want/need | id like)? THREE (for | instead of | in exchange for)
        DUMPED
    | verb=dump give up DUMPED TO_BUNCH+ | verb=dump dump it <stop> DUMPED (i mean)?
    | verb=dump DUMPED (is getting | gets) dumped
    | verb=dump (SEE | can/could/may i have/get) DUMPED dumped/exchanged/traded | verb=dump DUMPED (in/into/to BUNCH)
    | verb=dump (swap/switch/change/replace/put/send/give/take/return/hand/pop/stick/drop out/back? DUMPED out/back?
        TO_BUNCH+
        | swap out DUMPED | swap DUMPED out
        | weak=yes $2 (swap/switch/change/replace | i? cant/cannot use/place/play) DUMPED)

SHOULD = should/can/must/could/will really/just/actually? | ought/needs/has to | was/is supposed/meant to
STEP = side=up up | side=down down | (to the)? (side=left left | side=right right)
FAR = by? count:<number> spaces/space/squares/square/cells/cell/rows/row/columns/column/steps/step/tiles?
SHIFT = move/shift/slide/relocate/reposition/nudge/drag/bump/transfer/mv/scoot/push/moving/rehang/reattach/shove
    | hop/jump/scooch/shunt/budge/transplant/carry/reroute/reconnect | bring/take/pull/send/shuffle $3
    | switch/swing/change/swap $2
MOVE = verb=move SHIFT THING (over/along/across | up/left/right $2 | down where:(how=onto to/onto TARGET))?
        (from:(from/off of? TARGET))? (PLACING* | over? (FAR STEP | STEP FAR? $1)
        | over? (FAR STEP | STEP FAR) PLACING+ $1)
    | verb=move ((make/have/let/get | SEE) what:WORD to?
        | what:WORD (should/can/must/could be? | would be/look/fit/work/go better) $1)
        PLACING+
    | verb=move find where:(how=elsewhere ELSEWHERE) for what:WORD
    | verb=move use? what:(it=yes) where:(how=through on? thing:(the other=yes other LETTER OWNER?))
    | verb=move (change/switch/set what:WORD to | what:WORD SHOULD be | SEE what:WORD to be) WAY instead?
    | verb=move what:WORD (belongs | goes/fits/works/looks better | needs/has/ought to move?) PLACING+
    | verb=move get/take? what:WORD from:(from/off of? TARGET) and? where:(how=onto to/onto TARGET) PLACING*
    | verb=flip change/switch/flip/swap the direction/orientation of what:WORD
    | verb=move (stand what:WORD way=down (up/upright | on its? end) | lay what:WORD way=across flat) PLACING*
    | verb=flip (flip/rotate/turn/pivot/swing/spin what:WORD (around/round/over | the other way/direction round/around?
        | by? (90/ninety degrees? | a quarter turn) | on its side/end)?
        | what:WORD the other way/direction round/around?
        | what:(it=yes) the? other/wrong way/direction) (to? PLACING)*

SWAP = rewrite/remake/reuse/replace/swap/switch/exchange/trade/substitute/sub/rework/redo/rearrange/anagram/rebuild
    | reshuffle/scrap/ditch
ALTER = change/turn/make/convert/extend/upgrade/transform/morph/lengthen/grow/correct/fix/edit/update/overwrite/expand
    | shorten/trim/cut/reduce/shrink/truncate/chop/stretch/respell/knock/carry/changing/extending/turning/build/alter
    | modify
    | continue/rename
INTO = (in/on/longer/shorter/out/back/down/up/around/upwards/downwards/downward/upward | at/on? both ways/ends/sides
        | a bit/little)? (to/into/with/w/for/by/as/and | in to | to be/say/read | and use/play | MAKING) just?
RESULT = just? (the word | a/an $2)? into:<new> PLACING* MEANS?
BY = by:(ON_RACK | THE? letters? letters:<chunk> $1)
OLD = what:(WORD | ABSENT)
REPLACE = (use/using/with/add adds:ON_RACK <stop>? to/and?)? (verb=replace SWAP | verb=change ALTER) out?
        (the letters of/in)? OLD INTO RESULT
    | verb=change (make what:WORD say/read/spell? | have/let/get what:WORD to? say/read/spell/be/become
        | what:WORD (becomes | is now | SHOULD be/say/read/become | back/down? to/into $1)) RESULT
    | verb=change ((SEE | id? prefer) what:WORD (to be/say/read/become | changed/turned/made to/into)
        | id rather what:WORD was/were/said
        | what:WORD should have been/said | what:WORD is wrong <stop>? it? SHOULD be
        | (add to | keep going with/from | carry on with/from | build on) what:WORD (<stop>? MAKING | <stop>)
        | make what:WORD longer/shorter/bigger/smaller <stop>? MAKING?
        | i typed/put/said/wrote/played what:WORD <stop>? but i? meant/wanted)
        RESULT
    | verb=replace (let? into:<new> (replaces | can/should/will? replace | takes/take the place of
        | would be better than $2 | weak=yes is better than $2) what:WORD
        | out with what:WORD <stop>? and? in with into:<new>
        | what:WORD off <stop>? and? into:<new> on) PLACING*
    | verb=change ((end within:WORD with/in BY instead | make within:WORD end with/in BY instead?)
        what:(nth=LAST count=some)
        | (start/begin within:WORD with BY instead | make within:WORD start/begin with BY instead)
        what:(nth=FIRST count=some)
        | within:WORD but? with BY ((instead | in place) of | for | rather than) what:TILE
        | BY (in? for | replaces/replacing | to replace) what:TILE $3
        | (SWAP | ALTER) what:IT (to/into/for/with)? BY $2)
        (<stop>? MAKING into:<new>)?
    | verb=change make into:<new> (out of | from the letters of/in) what:WORD
    | verb=replace (PUT | SEE | id? rather have | i meant/mean | it SHOULD be/say)? (the word)? into:<new> WAY?
        ((instead | in place) of OLD | rather? than OLD | <stop>? not what:WORD | goes/go? where what:WORD is/was
        | in what:(word:<owner> owns=yes) place/spot) PLACING*
    | verb=replace into:<new> is/would/might be? better than what:WORD <stop>? swap/switch/change them/it/em/that
    | verb=replace i/id? would? prefer into:<new> to/over what:WORD
    | verb=replace (SWAP in? (the word)? into:<new> in? for/and what:WORD | what:WORD out <stop>? and? into:<new> in) $1
    | verb=replace (not | instead of) what:WORD (<stop> | <stop>? (lets/ill/just | i want to?)? (PUT | i want)) RESULT
    | verb=replace what:(it=yes) i? meant/mean to? PUT? RESULT
    | verb=change (in/on within:WORD <stop>?)?
        ((SWAP | ALTER) out? what:TILE INTO BY $1
        | (PUT | SEE)? BY ((instead | in place) of what:TILE | goes/go? where what:TILE is/was)
        | (sub/substitute in? | swap/switch in) BY for what:TILE | PUT BY in? for what:TILE
        | BY not what:TILE | what:TILE out/off <stop>? and? BY in/on
        | make what:TILE into? by:(a/an LETTER)
        | what:TILE (to/into/becomes | SHOULD be/become) BY) (in/on within:WORD)? (<stop>? MAKING into:<new>)?
    | verb=change (PUT BY (at/on the EDGE of | on top of) within:WORD | within:WORD but? with BY at/on the EDGE)
        (instead | in place) of what:TILE (<stop>? MAKING into:<new>)?
    | verb=change shorten/trim within:WORD by
        what:(nth=LAST (count:<number> | a count=some) letter/letters/tile/tiles?) (MAKING into:<new>)?

TILES = (all of?)? the/my/these/those? letters/tiles | RACK | em/them
LAST = it/that/this | the/my/that last/previous? move/one/turn/play/thing | what I_PLAYED
UNDO = undo/revert/reverse/rewind/rollback/takeback/backspace/unplay LAST? | go/roll/step? back $1 | ctrl/cmd z
    | take/put/roll/change LAST back (how/where/as/like it was)? | scratch/scrap/cancel/ignore/disregard that
REDO = redo/reapply/unundo LAST? | undo the/my/that? undo | ctrl/cmd y | go? forward | bring it/that back
    | bring back what i just? undid
NEXT = next | (try | show me | put/move it)? ELSEWHERE | not there/here | try again | same word other position
    | i? dont like/want it there | weak=yes is there ELSEWHERE it can/could go
CLEAR = (clear/reset/wipe/clean/empty/nuke BOARD | (start/starting/begin over/again/afresh/fresh/anew
        (with TILES | with a/an empty/clean/fresh/blank board/grid/slate)?)
        | reset everything
        | nuke it | clean slate | wipe the slate clean | back to (square one | the drawing board)
        | burn/blow it all? down/up
        | fresh start
    | start/begin again/over? from scratch) | weak=yes reset/restart/wipe/nuke
SHUFFLE = shuffle/reshuffle/mix/scramble/jumble/shake/randomize/randomise/stir up? TILES? up? | rearrange/reorder TILES
    | put TILES in a different/random/new order | give TILES a shake/shuffle/mix
DONE = im/ive/its/thats/were/i? am/have? all? done/finished/complete/finish | thats it/everything | i win/won | call it
    | thats all (of? them | my tiles/letters)? | (i/ive have?)? used/placed (TILES | everything | them all) up?
    | im? out of tiles/letters | no more? tiles/letters left? | my? rack/racks/hand/hands is? empty
    | (give me | i? need/want | draw)? (another | a new | next) tile/letter
    | draw (a tile)? | got them all in/down | empty rack
    | RACK is? clear/empty | my? racks clear | last tile/letter/one down/placed/gone/in | done and dusted
    | all TILES? are? used/placed/gone/down/in/out up? | banana/bananagram/bananagrams/voila/tada | hit me
CALL = (im out <stop>? | i/we)?
        (call/calling/say/shout/yell/do/hit/thats/its/ready/time/i/we/then/declare/announce | give me)?
        a/for/to/another?
        (verb=peel peel/peeling/peels | verb=bananas bananas)
        time/it/baby/me/peel/bananas/everyone/everybody/all/yall/folks*
        (i win/won)?
    | verb=due DONE
JOIN = reattach/reconnect/rejoin (LOOSE | it/them)? | connect/attach/join/link/merge up? (LOOSE | the pieces/parts) up?
FLIP = flip/rotate/turn/swing/spin/transpose/mirror (BOARD | the whole/entire thing/board/grid | everything | it all)
        (around/round/over/sideways | the other way round?)?
        (so that? (and? the? (ACROSS | DOWN) words/ones go/run/read (ACROSS | DOWN))+)?
REQUEST = verb=flip_all FLIP | PLACE | LIFT | DUMP | MOVE | REPLACE | CALL | verb=reattach JOIN | verb=clear CLEAR
    | verb=shuffle SHUFFLE | verb=unfinished (SWAP | ALTER) WORD $1
    | (verb=undo UNDO | verb=redo REDO) (count:<number> times/moves? | again)? | verb=next NEXT
    | verb=notation PUT? text:(<sign> (<sign> | <cell> | across/down)*)
"""

# Questions, answers and chat, and how clauses make a message. The costs put a whole request before any talk.
_TALK = """
VERDICT = a/an/even/really/actually/still/be/in/the/real/valid/proper/legal/actual/your*
        (word/valid/allowed/legal/real/ok
    | okay/acceptable/accepted/playable/permitted/legit/dictionary/list/wordlist/good/fine/thing | spelled/spelt right?)
ASKED = (the word)? what:(IT | word:<new>)
LOOK_UP = is/isnt/would/was ASKED VERDICT+ here? | does/would/will ASKED count/exist/work (as a word)?
    | do you allow/accept/know/have ASKED | can/may i use ASKED | look ASKED up | is there such a word as ASKED
    | (check/spellcheck/lookup/define/verify/word | look up) if/whether? ASKED (is? VERDICT+)? | what:(word:<new>) valid
HINT = hint/hints/clue/tip/tips/suggest/suggestion/suggestions/ideas/advice | help me find/out | any words/moves/help
    | what/which word/words/else? can/should/could i make/play/spell/build/put | what do/can/should i do with
    | best move | (give me | gimme | have/get | i? need/want | id like)? (a/another/next/some | one more)
        little/quick/new?
        hint/hints/clue/tip
    | where can/does/should/could/do i/the/my/this/<letter> | find/give/show me? a word
HELP = help/commands/instructions/rules/controls/manual/tutorial/confused | what now | now what | im new/lost
    | what do/can/should i do/type/say | dont understand | how do/does/to/can | what does
LOOK = show/look/view/display/status/refresh/board/grid/rack/bunch/pile | lemme/me see | how many | whats left
    | what/which/my letters/tiles | what do i have | where am/was i | see BOARD | letters/tiles left
LEAVE = quit/quitting/leave/leaving/exit/resign/forfeit/surrender/concede/bye/goodbye/cya/goodnight/gtg/g2g/ttyl/bedtime
    | give/giving up | gotta go/run | got/have/need to go/run | good night | count/take me out | remove me | im off
    | (start a)? new game/hand/round | dropping/drop out | dont wanna play | dont want to play
    | end/stop the/this? game/hand/playing
CUE = cue:(verb=hint HINT | verb=help HELP | verb=grid LOOK | verb=leave LEAVE | verb=stuck stuck/stumped
        | verb=out im out)

YES = yes/yeah/yea/yep/yup/ya/yah/aye/y/sure/ok/okay/okey/kk/alright/confirm/accept/agreed/absolutely/definitely
    | go ahead/on | go for/with it/that | do/try/take it/that/this one? | try one | sounds/looks good | please do
    | why not | of course | that works | thatll do/work | thats right/fine/good | im sure | play/use/take the/your hint
NO = no/nope/nah/naw/cancel/nevermind/nvm/decline | never mind | forget/leave/keep/cancel/skip it/that | no way/thanks
    | not now/yet/really/that/this one? | id? rather not | keep playing/going | dont (do it/that)? | no thank you
    | no more? hint/hints
OOPS = oops/whoops/woops/oopsie/oop/typo | my bad/mistake | wrong word
THANKS = many thanks | thanks (a lot/bunch/million | very/so much) | much obliged/appreciated
    | thanks/thx/ty/tysm/thanx/cheers/ta | thank you/u/ya (very/so much)?
HELLO = hi/hello/hey/hiya/heya/howdy/yo/sup/greetings there? | good morning/afternoon/evening | how are you/u | whats up
PRAISE = nice/cool/great/good/awesome/amazing/brilliant/perfect/lovely/sweet/neat/wow/whoa/yay/woo/woohoo/phew/boom
GROAN = lol/lmao/haha/hahaha/hehe/ha/omg/ugh/argh/grr/meh/huh/damn/dang/darn/crap/wtf/sigh/yikes/sorry/gg/brb/afk/oof
CHAT = bad bot | easy peasy? | nailed/did it | PRAISE (one/game/luck/bot/job/work/move/word/grief)? | GROAN
    | well played/done | hang/hold on | i see | got it
    | (give me | gimme | wait)? one/a sec/second/moment/minute/min | not bad | let me think/see | lets see
    | oh dear/well/man/boy/rats/god/gosh/my/come
    | come on | wait
    | uh oh | oh no | i know | here we go | check this out | new plan | im? back from <any> | never played before
    | right o
OPENER = ok/okay/alright/right/now/then/and/also/next/just/please/pls/plz/oh/ooh/ah/aha/um/uh/hm/hmm/well/finally
    | yes/yeah/yep/sure/first/lastly/k/bot/fine/okey/alrighty/righto/righty/welp/ahh/ohh/aight | for starters
WOULD_YOU = (would it be | is it) possible (for you)? to | could/can/may/might i trouble/ask/get you to | do you mind
    | (id | i would) be most/very/so? grateful/obliged if youd/you/u could/would? | i need/want/ask you/u to
COURTESY = if (you/u dont mind | (you/u would | youd) be so kind/good | you/u wouldnt mind | you/u please | i may
    | its/thats not too much trouble | its/thats ok/okay/alright) | when you are ready
        | when you get/have a moment/chance/sec
LEAD = OPENER | so/maybe/kindly/quickly/simply/perhaps/er/erm/honestly/anyway | PRAISE | GROAN | HELLO | THANKS | OOPS
    | second=yes (no/nope/nah/wait/actually | i mean | on second thought/thoughts | never mind | nvm) $1
    | can/could we | can/could i get/have
    | polite=yes (can/could/will you/u/ya | can/could/would/will you/u/ya
        (mind | kindly | be so kind/good as to | be kind/good enough to | be able to))
    | wonder=leave would you/u/ya  # it may ask for advice
    | lets/lemme/ill/imma/gonna/wanna/im/id
    | let me/us
    | i/we will/can/shall/must/should/gotta/wanna/am | i do? think/guess/reckon/believe (i | it is | its)?
    | go ahead and
    | time to | try to/and
    | i/id/we? would/should? really/just? want/like/need/love/have/going/prefer/wish you? to | i would/just/really
    | (id | i would) rather | i/id/we had? better | i? might as well | how about we/i/you
    | polite=yes ((i wonder | i was wondering) if/whether | (it would | itd) be PRAISE if
        | id/i would? be grateful/obliged if
        | id/i would? appreciate it if) you/u could/might/would
    | polite=yes WOULD_YOU | you/u should/gotta | ight | here $1
    | probably? a bad/dumb/silly idea but
    | polite=yes (COURTESY | be a dear/love/pal/star and? | do me a favor/favour and? | do please
        | do you think you could) <stop>?
    | i choose/wish to | i have/ive decided to | to start/begin with? <stop> | why dont we/you | feel free to
    | you can/may | help me | for my next trick/move/word <stop>?
    | (im? not sure | dunno/idk | i? dont know | no idea) if/whether
        (this/that/it works/fits/counts | its/thats allowed/ok/legal | its/thats a word)
        <stop>? but | i? hope this/that/it works/fits | fingers crossed | before i forget | hurry up? | quick
    | polite=yes (be so kind/good as to | be kind/good enough to) | ill be | right o/oh | one more <stop> | watch this
    | nailed/did it | easy peasy? $1 | here goes nothing? | screw/sod it | change of plan/plans | oh well | guess
    | might as well | gotta | need/want to | going to
    | wonder=leave can/could/may i $2
    | wonder=yes (should/shall i/we $2 | what if i/we | i could/might) | wonder=leave can/could $1
TAIL = at last | lets go | PRAISE $1 | GROAN $1 | and hope for the best | theres a good? dear/chap/lad/bot | COURTESY
    | fr/bruh/fam/yo/btw/imo/ig/kindly/hun/sweetie/darling/chief/boss/homie/innit/finally
    | <stop>? and? (well/lets see | see what happens | see how it goes) | and hope for <any>+ $1
    | for a sec/second/moment/minute/bit
    | and (let me | ill) try again | and thats me | fingers crossed | hopefully | while youre at it | i suppose/reckon
    | please/pls/plz/plox/now/then/too/also/next/already/again/asap/tho/though/ok/okay/maybe/lol/haha/dear/mate/bot
    | for me/now | as well | i guess/think | real quick | if you/u can/could/would/please | if you/u dont mind
    | <stop>? would/will/could you polite=yes | if possible | after all | for now | ngl/tbh/lmao/pal/love/sir
    | as in the word <any> | buddy/friend/dude/man/bro | THANKS

# `reading.py` looks for these in talk.
CONDITION = if/unless/until/when/once/later/yet/tomorrow/only/instead/or/kidding/joking/jk/sure/keep/stay/without
    | except/but
    | apart
    | besides/save/dump/peel
WHICH_ONE = NTH | SIDE | AXIS | letter/corner/other
WHEREABOUTS = STARTS | ENDS | on/onto/at/off/from/through/over/under/below/above/before/after/beside/near/between
# These open a request, but are as common in talk.
IDLE = go/going/get/my/what/how/do/use/work/give/fit/next/first/new/can/could/let/lets/find/i/time/may/hand
    | it/its/im/has/here/gonna/gotta/got/found/word/opening/hows/might/out/free

SAID = CUE | mention:(the/this/that/my/a/an PESKY* LETTER | letters:<tile> | word:<old>) | in the/my way
    | in the wrong place/spot | on BOARD
    | said:<any>
SUBJECT = cant/was/been/had/thatll/itll/he/she/hes/shes/i/im/ive/id/its/it/that/thats/this/these/those/they/theyre/my
    | the/there/theres/you/youre/we/what/too/not/no
QUESTION = how/hows/what/whats/why/when/where/wheres/who/whos/which/is/are/am/was/can/could/may/should/do/does/did/will
    | would/must/any/isnt/anything
REASON = <stop>? ((because/cause/cuz/coz/since/bc | so that? i/we can/could/have | to free up? | to make room/space)
        <why>*
    | i have/got nothing/no <why>* | no u/vowels (for it | to go with it)?
    | i? (dont like/want/need | cant use/place/play | hate) it anymore?
    | thatll/that/itll/it/which/to will/should? (use/uses up? | get/gets rid of)
        (THE LETTER | everything | TILES | them all)
    | i think it fits/works
    | i need/want (the/that/those/its/my LETTER (and the? LETTER)* | the/that/those/its/my letters/tiles/room/space
        | them)
    back/elsewhere? (for <why>+)?) $2
PLACED = verb=word what:NEW PLACING* where:SPOT PLACING* $2
BARE = verb=word ((where:(how=through thing:(the? WHICH* (LETTER | letter count=some) of/in word:<old>)) <stop>)?
        what:NEW PLACING* MEANS? | what:ON_RACK PLACING+ (for into:<new>)?) $1
# It names the tile or word that the next clause calls `it` or `there`.
POINTING = verb=point ((i? see | find | look at | you know | theres | there is | just)?
        what:(THE WHICH* (LETTER | letter/tile count=some) OWNER)
    | what:(THE WHICH* LETTER OWNER?) is free/open/available
    | what:(SIDE+ letter/tile count=some OWNER) | what:(word:<old> has/got a/an LETTER
        (in it | at/on the (EDGE | SIDE))?)
    | what:(word:<old> (nth=LAST ends | nth=FIRST starts/begins) in/with a/an? LETTER)) TAIL* $1
CLAUSE = verb=chat well done | OPENER* POINTING | LEAD* (REQUEST | verb=check LOOK_UP) TAIL* REASON?
    | OPENER* (weak=yes maybe/perhaps)? BARE TAIL* REASON?
    | LEAD* (verb=yes YES | verb=no NO | verb=oops OOPS | verb=thanks THANKS | verb=hello HELLO | verb=chat CHAT) TAIL*
    | verb=filler (OPENER | TAIL | second=yes actually | so/anyway) | LEAD* verb=talk CUE TAIL* $1
    | second=yes (no/nah/wait/actually/sorry)+ BARE TAIL* $1
    | LEAD* verb=talk subject=yes (stuck with | no u/vowels/use/words/room for | nowhere/nothing for | cant use/place
        | i give up on | no way i can use/place/play | nothing goes/works with | cant do (anything | a thing) with
        | sick/tired of | enough of)
        mention:(THE? PESKY* LETTER) TAIL*
    | LEAD* verb=question (QUESTION SAID | i? CUE) SAID* $4
    | LEAD* verb=talk not=yes i/im? dont/not/never/wont/didnt SAID* $6
    | LEAD* verb=talk not=yes no need/point/reason/way/time/use/good/words/vowels <why>*
    | verb=talk (subject=yes LEAD* (SUBJECT | mention:(letters:<tile> | word:<old>)) $8 | $12) SAID+
    | (unread:<any>+ $12)? LEAD* REQUEST (unread:<any>+ $9)? | OPENER* BARE unread:<any>+ $12
    | verb=word what:(word:<fits>) unread:<any>+ $7
    | LEAD* unread:<any>+ verb=word what:NEW PLACING* where:SPOT PLACING* $10
    | LEAD* PLACED TAIL* REASON?
# A request may follow this with no comma.
GRUMBLE = verb=talk subject=yes LEAD* $6 (i hate/regret mention:(THE? LETTER | word:<old>)
    | mention:(THE LETTER | letters:<tile> | word:<old>) is/looks/isnt/doesnt/wont/sucks/was so/too/not/just/no/a*
        said:<any>?)
REMARK = verb=talk subject=yes runs_into=yes LEAD* $8
    (its/thats/im/theres/hes/shes | it/this/that/these/i is/was/are/am
        | i (have/got/hate/love/like | dont like/want/need)
        | mention:(THE LETTER | word:<old>) is/was) SAID*
        (said:<final> | mention:(THE LETTER | word:<old>) | in the/my way)
# This may follow a request with no comma.
AFTERTHOUGHT = verb=talk subject=yes run_on=yes (i/im/ive/its/it/thats/thatll/itll/this/theyre | like/before/while $2)
        SAID+ $7
BREAK = <stop> | and/then/but/so/plus | after that | followed by
MESSAGE = clause:(verb=word what:(word:<last>)) <stop>? and/then+ clause:CALL <stop>*
    | <stop>* (clause:CLAUSE | clause:GRUMBLE clause:(LEAD* REQUEST TAIL*)
        | clause:REMARK clause:((OPENER | lets)* REQUEST TAIL*)) (BREAK+ $1 clause:CLAUSE)* <stop>*
    | <stop>* (clause:CLAUSE BREAK+ $1)* clause:(LEAD* (REQUEST | PLACED) TAIL*) clause:AFTERTHOUGHT <stop>*
"""

GRAMMAR = Grammar(_COMMON + _THINGS + _PLACES + _REQUESTS + _TALK)
