// The shapes that the modules share. Those that come over the socket are made in cogs/web/shown.py.

/** A column and a row, counted as if the grid had never shifted. */
type Cell = [number, number];
/** A letter; a cube's six letters, with the one that shows first; or a wild, which is "*", and "E*" on a grid. */
type Tile = string;
/** A tile as it lies, where it is, where it goes, and any face to turn it to. In place of a cell, null is the rack. */
type Carry = [Tile, Cell | null, Cell | null, string?];
/** Tiles by the `key` of their cells. */
/** A cell as one value, which a map or a set can hold. */
type Key = number;
type Grid = Map<Key, Tile>;
type Point = { x: number; y: number };
type Box = { left: number; top: number; right: number; bottom: number };

type Connection = "connecting" | "online" | "offline" | "dead" | "displaced";
type Out = "" | "rotten" | "left";
type Rival = { name: string; rack: number; laid: number; out: Out; stuck: boolean };
/** A challenge's leader. `pace` has each second at which their grid changes size, and how many tiles it then has. */
type Ghost = { name: string; seconds: number; tiles: number; pace: [number, number][] };
type Ballot = { caller: number; name: string; words: string[]; endsIn: number; voters: number[] };
type Stop = "moves" | "dumps" | "twos" | "powers" | "secrets";
/** A power that is in force. With no `endsIn`, it is so for the rest of the hand. */
type Lasting = { seat: number; picture: string; stops: Stop; endsIn: number | null; announced: string };
/** A party tile that waits for its victim, who is one of these seats. */
type Aiming = { drawn: number; picture: string; rule: string; endsIn: number; victims: number[] };
/** A language's tiles. `folds` spells those capitals for which it is wrong just to drop the accent. */
type Alphabet = { letters: string; vowels: string; folds: Record<string, string> };
type Table = {
  hand: [number, number];
  title: string;
  phase: "lobby" | "playing" | "between" | "over" | "closed";
  solo: boolean;
  touch: boolean;
  alphabet: Alphabet;
  seats: Rival[];
  ghost?: Ghost;
  bunch: string;
  bunchInWords: boolean;
  played: number;
  startsIn: number | null;
  endsIn: number | null;
  stalling: boolean;
  ballot: Ballot | null;
  /** Null but in a live Party hand. */
  lasting: Lasting[] | null;
  result: string;
  series: string;
  waitingFor: string[];
  canGoOn: boolean;
  canStartWithout: number;
};
type Seat = {
  number: number;
  shift: Cell;
  grid: [number, number, Tile][];
  rack: Tile[];
  fresh: Tile[];
  last: Cell[];
  bad: { word: string; cells: Cell[] }[];
  loose: Cell[];
  /** Where two tiles touch, but were not built as one word. Each is on the right of its cell, or below it. */
  seams: [number, number, "right" | "below"][];
  minWord: number;
  out: Out;
  stuck: boolean;
  call: "peel" | "bananas";
  due: boolean;
  canDump: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canHint: boolean;
  /** In a live Party hand. `upsets` counts the powers that have changed its tiles. */
  powers?: { aiming: Aiming | null; frozen: boolean; upsets: number };
};
/** `guest` is their name if they are one, and otherwise empty. */
type You = { ready: boolean; guest: string; won: boolean; canReview: boolean; practice?: StepCard };
/** A table, its hand, and what to show of that hand's review. */
type ReviewStep = [number, number, string];
type StepCard = { heading: string; lines: string[]; steps: [string, ReviewStep][] };
/** It has a PNG in base 64 for each theme. */
type Sheet = StepCard & { pictures: Record<string, string>; inWords: string };
type Watched = { name: string; grid: [number, number, Tile][] };
type Note = {
  kind:
    | "reply"
    | "refusal"
    | "offer"
    | "hint"
    | "help"
    | "grid"
    | "news"
    | "peel"
    | "power"
    | "shuffle"
    | "typed"
    | "review"
    | "letters";
  text: string;
  sheet?: Sheet;
  /** The mark by which Yes or No names an offer or a hint. */
  offer?: string;
  /** Of the party tile that it tells of. */
  picture?: string;
  /** The letters that a hint lays. An empty one is a tile that it takes back. */
  marks?: [number, number, string][];
  /** The letters that a wild could be on the cell `at`, each with the word that it makes. */
  words?: [string, string][];
  at?: Cell;
};
type View = {
  type: "view";
  done: number;
  /** Runs of numbers that were not played, first and last. */
  refused: [number, number][];
  notes: Note[];
  seat: Seat | null;
  /** These three are left out if the page has them already. */
  table?: Table | null;
  you?: You | null;
  grids?: Watched[] | null;
};
type Heard =
  | View
  | { type: "welcome"; theme: string; language: string; owner: string; watching: boolean }
  | { type: "progress"; seat: number; rack: number; laid: number }
  | { type: "pong" };

/** `follows` is the cell of the last tile of a word that this goes on with, so that one undo takes back both. */
type Edit = { type: "arrange"; tiles: Carry[]; follows?: Cell };
type Wish =
  | Edit
  | { type: "dump"; tile: Tile; from?: Cell }
  | { type: "letters"; at: Cell; from: Cell | null }
  | { type: "review"; step: ReviewStep }
  | { type: "say"; text: string }
  | { type: "yes" | "no"; offer: string }
  | { type: "aim"; victim: number; drawn: number }
  | { type: "vote"; caller: number; allow: boolean }
  | { type: "undo" | "redo" | "peel" | "bananas" | "hint" | "ready" | "start" | "leave" | "forget" };
/** `was` is the page that made it, if another did, and its number there. */
type Numbered = Wish & { n: number; hand: [number, number]; was?: [string, number] };

type Layout = { grid: Grid; rack: Tile[]; last: Cell[] };

/** The rack as it is shown: in lines, which are rows beneath the table and columns beside it. */
type Stacks = {
  /** Always whole lines. A place keeps its letter after the last is taken, and one that has had none is "". */
  places: Tile[];
  counts: Map<Tile, number>;
  fresh: Set<Tile>;
  perLine: number;
  /** Pixels to a place. */
  size: number;
  /** Pixels along a line, the most that all the lines may take, and the usual least for a place. */
  room: { length: number; depth: number; usual: number };
};

type Reach = "branch" | "word" | "all";
type Choice = {
  tiles: Grid;
  /** The tile that was held to choose them, and how far that reached. Null once they are changed or moved. */
  around: { cell: Cell; reach: Reach } | null;
  /** The keys of those that a word which is not chosen needs too. */
  joints: Set<Key>;
  /** The letters that went with them from such words. */
  holes: Grid;
  /** A tile on the rack, or "". */
  racked: Tile;
  cursor: Cell | null;
  across: boolean;
  /** The tiles laid at the cursor, in order. */
  trail: Cell[];
  /** The corners of a block that is being marked out. */
  block: [Cell, Cell] | null;
};

type Landing = { to: "table"; cell: Cell } | { to: "rack"; index: number } | { to: "bunch" | "nowhere" };
type Held = {
  tiles: Tile[];
  /** Where they lie on the grid. None for a tile from the rack or the bunch. */
  cells: Cell[];
  /** The cell of the tile by which they are held. */
  grip: Cell;
  /** Where a pointer holds that tile's centre. Null if keys hold it. */
  point: Point | null;
  landing: Landing;
};

/** Where the corner of cell 0,0 is from the corner of the mat, the pixels to a cell, and the mat in the window. */
type Camera = { x: number; y: number; size: number; mat: Box & { width: number; height: number }; gliding: number };

/** All that a move does beyond the state. */
type Outside = {
  send: (wish: Wish) => void;
  /** Takes back the newest edit if it has never left the page, and says whether it did. */
  unsend: () => boolean;
  connect: () => void;
  /** `accept` is what Yes does, for an offer of the page's own. */
  tell: (note: Note, accept?: () => void) => void;
  reveal: (cells: Cell[]) => void;
  /** Asks which letter a wild is to be on a cell. `choose` is not called if they think better of it. */
  askLetter: (cell: Cell, from: Cell | null, choose: (letter: string) => void) => void;
};

type Player = {
  /** Empty if the page was opened without a link. */
  token: string;
  /** The server's mark for whoever's link this is. A watcher has none. */
  owner: string;
  /** Their slips, from any tab, when they were last looked at. */
  slips: import("./model/slips.js").Slip[];
};

type State = Layout & {
  connection: Connection;
  watching: boolean;
  table: Table | null;
  /** When `table` came, which its clocks count from. It is 0 until the first view. */
  heardAt: number;
  you: You | null;
  seat: Seat | null;
  grids: Watched[] | null;
  /** This page's name: new at each load, so that a tab and its copy never number two moves alike. */
  page: string;
  player: Player;
  /** The last number given to a message. */
  numbered: number;
  unconfirmed: Numbered[];
  /** The hand that the stacks and the choice belong to, and how many tiles its seat had. */
  shown: { hand: [number, number] | null; owned: number; upsets: number };
  /** What Redo would bring back, last first: edits that never left the page, or null for a step of the server's. */
  undone: (Edit[] | null)[];
  /** They have called Peel, and made no move since. */
  justPeeled: boolean;
  usingKeys: boolean;
  /** What Yes and No answer: the mark of the server's offer, or what to do for one of the page's own. */
  offer: string | (() => void);
  /** The cells that a hint has marked. */
  hinted: Cell[];
  lastTap: { at: Key | "bunch" | ""; time: number };
  shape: "upright" | "sideways" | "wide";
  stacks: Stacks;
  choice: Choice;
  held: Held | null;
  camera: Camera;
  outside: Outside;
};
