// The shapes that the modules share. Those that come over the socket are made in cogs/web/shown.py.

/** A column and a row, counted as if the grid had never shifted. */
type Cell = [number, number];
/** A letter, or a cube's six letters with the one that shows first. */
type Tile = string;
/** A tile, where it is and where it goes. In place of a cell, null is the rack. */
type Carry = [Tile, Cell | null, Cell | null];
/** Tiles by the `key` of their cells. */
type Grid = Map<string, Tile>;
type Point = { x: number; y: number };
type Box = { left: number; top: number; right: number; bottom: number };

type Connection = "connecting" | "online" | "offline" | "dead" | "displaced";
type Rival = { name: string; rack: number; laid: number; out: string; stuck: boolean };
type Ballot = { caller: number; name: string; words: string[]; endsIn: number; voters: number[] };
type Table = {
  hand: [number, number];
  title: string;
  phase: "lobby" | "playing" | "between" | "over" | "closed";
  solo: boolean;
  touch: boolean;
  seats: Rival[];
  bunch: string;
  played: number;
  startsIn: number | null;
  endsIn: number | null;
  stalling: boolean;
  ballot: Ballot | null;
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
  minWord: number;
  out: string;
  stuck: boolean;
  call: "peel" | "bananas";
  due: boolean;
  canDump: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canHint: boolean;
};
type You = { ready: boolean; won: boolean };
type Watched = { name: string; grid: [number, number, Tile][] };
type Note = {
  kind: "reply" | "refusal" | "offer" | "hint" | "help" | "grid" | "news" | "peel" | "shuffle" | "typed";
  text: string;
  /** A hint's move, as it would be typed. */
  play?: string;
  /** The letters that a hint lays. An empty one is a tile that it takes back. */
  marks?: [number, number, string][];
};
type View = {
  type: "view";
  done: number;
  notes: Note[];
  table: Table | null;
  you: You | null;
  seat: Seat | null;
  grids: Watched[] | null;
};
type Heard =
  View | { type: "welcome"; theme: string; watching: boolean } | { type: "table"; table: Table } | { type: "pong" };

type Wish =
  | { type: "arrange"; tiles: Carry[] }
  | { type: "dump"; tile: Tile }
  | { type: "say"; text: string }
  | { type: "vote"; caller: number; allow: boolean }
  | { type: "undo" | "redo" | "peel" | "bananas" | "hint" | "ready" | "start" };
type Numbered = Wish & { n: number; hand: [number, number] };

/** A tile on the rack. Two Es are told apart by which object they are. */
type Racked = { tile: Tile; arrival: number; fresh?: boolean };
