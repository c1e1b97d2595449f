// Written by tools/web_types.py from the Python source. Do not edit it.

interface Design {
  design: number;
  name: string;
  status: "waiting" | "approved" | "removed";
  plays: number;
  points: number | null;
  grid: string | null;
}
interface EventProjectorView {
  room: string;
  closed: boolean;
  successes: EventScore[];
  leaders: Record<string, EventScore[]>;
  designers: Design[];
  totals: Totals | null;
}
interface EventScore {
  round: number;
  seat: number;
  name: string;
  level: number | null;
  points: number;
  first: boolean;
}
interface HostView {
  room: string;
  closed: boolean;
  playing: number;
  totals: Totals;
  visitors: Visitor[];
  designs: Design[];
  paper: PaperPlayer[];
}
interface Totals {
  visitors: number;
  puzzles: number;
  observations: number;
  predictions: number;
  refuted: number;
  designs: number;
}
interface Visitor {
  seat: number;
  name: string;
  removed: boolean;
  entries: EventScore[];
}
interface VisitorView {
  room: string;
  name: string;
  closed: boolean;
  removed: boolean;
  sheet: SheetView | null;
  moral: string | null;
  can_go_harder: boolean;
  design_waiting: boolean;
  draft: DraftView;
  designs: Design[];
  revision: number;
}
