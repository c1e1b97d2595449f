// The views of game/class_views/, and the replies of network/server/routes.py that carry them.

interface Stage {
  kind: "waiting" | "round" | "shared" | "tables";
  title: string;
  rules: string;
  round: number | null;
  in_play: boolean;
  revealed: boolean;
  paused: boolean;
  seconds_left: number | null;
  sheets: number;
  finished: number;
  assignment: Assignment | null;
}
interface SharedSheet {
  sheet: SheetView;
  suggestions: Record<Cell, number | undefined>;
}
interface Miniature {
  seat: number;
  observations: string;
  guesses: string;
}
interface Invite {
  link: string;
  home: string;
  code: string;
  qr: { size: number; path: string };
  open: boolean;
}
/** `trouble` says why the rest may be out of date. The rest is missing until the first answer. */
interface Reply {
  event?: boolean;
  stamp?: string;
  trouble?: Refusal | null;
}

interface OwnTable {
  number: number;
  open: boolean;
  match: MatchView;
  round: RoundView | null;
  to_design: string[];
  away: string[];
  can_reveal: boolean;
  played_out: boolean;
  draft: DraftView | null;
  vetoed: boolean;
  sheets: Miniature[] | null;
}
interface Answer {
  lesson: number;
  question: string;
  words: string;
}
interface SeatView {
  by_login: boolean;
  room: string;
  name: string;
  alias: string;
  code: string;
  stage: string;
  removed: boolean;
  paused: boolean;
  sheet: SheetView | null;
  shared: boolean;
  suggestion: Cell | null;
  table: OwnTable | null;
  reflection: Answer | null;
}
interface EntranceView {
  room: string | null;
  asks: "link" | "code";
  known: string[];
}
interface SeatReply extends Reply {
  view?: SeatView;
  entrance?: EntranceView;
  pinned?: boolean;
}

type Ranking = "aliases" | "names" | "none";
type Slide = "scores" | "observations" | "cells" | "predictions";
interface Failure {
  cell: Cell;
  guess: Sym;
  truth: Sym;
  before: string | null;
  after: string | null;
}
interface RosterPreview {
  roster?: {
    students: { name: string; id: string | null }[];
    skipped: { row: number; text: string; why: string }[];
    notes: string[];
  };
  changes?: string[];
  columns: string[];
  why?: string;
}
interface Student {
  seat: number;
  name: string;
  id: string | null;
  alias: string;
  code: string;
  doing:
    | "working"
    | "idle"
    | "offline"
    | "on paper"
    | "handed in"
    | "dropped out"
    | "Designer"
    | "removed";
  observed: number | null;
  reopen: number | null;
  table: number | null;
}
interface Wall {
  sheets: Miniature[];
  notes: Record<number, string[]>;
  designs: { seat: number; grid: string; round: number | null }[];
  opened: SheetView | null;
}
interface PaperPlayer {
  seat: number;
  name: string;
}
interface PaperSheet {
  seat: number;
  sheet: SheetView | null;
  answers: Symbols;
}
interface DashboardView {
  paper: PaperPlayer[];
  room: string;
  stage: Stage;
  locked: boolean;
  students: Student[];
  draft: DraftView;
  shared: SharedSheet | null;
  tables: { match: MatchView; round: RoundView | null; here: number }[];
  result: RoundView | null;
  projection: { ranking: Ranking; slide: Slide; picks: [number, Cell][] };
  failures: Record<number, Failure[] | undefined>;
  wall: Wall | null;
}
interface Connection {
  address: string | null;
  choices: { address: string; label: string }[];
  lost: boolean;
  proxied: boolean;
  visitors: number;
  disk_trouble: string | null;
}
interface LessonPart {
  lesson: number;
  part: number;
  label: string;
  rules: string;
}
interface TeacherReply extends Reply {
  lessons: LessonPart[];
  view: DashboardView;
  invite: Invite;
  connection: Connection;
  /** Only in a notebook, for the button that opens the dashboard in a tab of its own. */
  key?: string;
}

interface Ranked {
  place: number;
  name: string;
  points: number;
}
interface Debrief {
  reveal: RoundReveal;
  slide: Slide;
  ranking: Ranking;
  scores: Ranked[];
  unfinished: number;
  data: {
    dots: { observed: number; points: number; sheets: number }[];
    queried: Record<Cell, number>;
    missed: Record<Cell, number>;
  };
  picks: { name: string | null; failure: Failure }[];
}
interface ProjectorView {
  room: string;
  stage: Stage;
  locked: boolean;
  here: number;
  observations: number;
  shared: SharedSheet | null;
  tables: { revealed: number; length: number; in_play: boolean; totals: Ranked[] }[];
  debrief: Debrief | null;
}
interface ProjectorReply extends Reply {
  view: ProjectorView;
  invite: Invite;
}
