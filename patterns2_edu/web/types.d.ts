// The views of game/views.py and widgets/table.py, as they arrive in the browser.

type Cell = string;
type Sym = "circle" | "plus" | "dots" | "star";
type Symbols = Record<Cell, Sym | undefined>;
type Strokes = Record<Cell, Sym | null>;
type Status = "open" | "handed in" | "dropped out" | "unfinished";

interface Refusal {
  text: string;
  cells: Cell[];
  /** From a class server: the HTTP status, or 0 if nothing answered. */
  status?: number;
}
type Action = {
  type: string;
  id?: string;
  /** For a question. It is called here, and is not sent. */
  answered?(answer: unknown): void;
  [field: string]: unknown;
};
/** Resolves once the new view has been shown: to a refusal, or to null if all went well. */
type Send = ((action: Action) => Promise<Refusal | null>) & {
  /** What to say when the answer is slow. */
  waiting?: string;
};
/** A place where one value is kept. */
interface Slot<Value> {
  read(): Value | null;
  write(value: Value | null): void;
}

/** A screen draws views and sends actions. It knows no rule, and nothing of Jupyter. */
interface Component<View> {
  el: HTMLElement;
  update(view: View): void;
  destroy(): void;
}

interface Prediction {
  cell: Cell;
  held: boolean;
  text: string;
}
type LogRecord =
  | { kind: "experiment"; text: string; observations: Symbols; predictions: Prediction[] }
  | { kind: "hypothesis"; text: string; disagreements: Cell[] }
  | { kind: "note"; text: string }
  | { kind: "hint"; text: string; step: number; cells: Cell[] };

interface Master {
  pattern: Symbols;
  title: string | null;
  rule: string | null;
}
interface SheetReveal {
  master: Master;
  points: number;
  cells: Record<Cell, number | undefined>;
}
interface Assignment {
  given: Cell[];
  lesson: number;
  part: number;
  task: string;
}
interface SheetView {
  round: number;
  name: string;
  title: string;
  rules: string;
  solo: boolean;
  status: Status;
  observations: Symbols;
  guesses: Symbols;
  history: LogRecord[];
  can_undo: boolean;
  blanks_allowed: boolean;
  hints_allowed: boolean;
  points_to_win: number;
  queries_left: number | null;
  seconds_left: number | null;
  reveal: SheetReveal | null;
  void: boolean;
  assignment: Assignment | null;
  /** A class's screens add these two to a shared sheet. */
  suggestions?: Record<Cell, number | undefined>;
  paused?: boolean;
  /** An event adds the next step of a visitor's first puzzle. */
  guide?: string | null;
}
interface DraftView {
  title: string;
  grid: Symbols | null;
  empty: number;
  can_undo: boolean;
  can_redo: boolean;
  in_play: boolean;
}
interface Scientist {
  seat: number;
  name: string;
  status: Status;
  observed: number;
  points: number | null;
  place: number | null;
}
interface RoundReveal {
  master: Master;
  designer_points: number | null;
  designer_working: string;
}
interface RoundView {
  round: number;
  rules: string;
  designer: string | null;
  scientists: Scientist[];
  seconds_left: number | null;
  reveal: RoundReveal | null;
  void: boolean;
}
interface MatchView {
  match: number;
  rules: string;
  dealt: number;
  length: number;
  designer: string | null;
  designers: string[];
  standings: { name: string; place: number; total: number; points: (number | null)[] }[];
  winners: string[];
}
interface TableView {
  round: RoundView | null;
  match: MatchView | null;
  sheet: SheetView | null;
  draft: DraftView | null;
  computers: string[];
}
interface ShelfView {
  levels: {
    level: number;
    generated: number;
    begun: boolean;
    puzzles: { number: number; started: boolean; best: number | null; title: string | null }[];
  }[];
  sheet: SheetView | null;
  number: number | null;
}

// The answers of science/replay.py and science/trial.py.

interface Moment {
  observations: Symbols;
  pencil: Symbols;
  note: string | null;
  answers: Symbols;
  predictions: Prediction[];
  expects: Symbols;
  chances: Record<Cell, number>;
  hypothesis: string;
  advice: string;
}
interface Replay {
  moments: Moment[];
  bets: Record<Cell, "sound" | "bad luck" | "bad bet" | "long shot" | undefined>;
  summary: string[];
}
interface Trial {
  verdict: "too easy" | "good" | "too hard";
  text: string;
}
