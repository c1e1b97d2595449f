// The views of game/class_views/event.py and visitor.py, and science/demonstration.py.

interface Entry {
  round: number;
  name: string;
  level: number | null;
  points: number;
}
interface Design {
  design: number;
  name: string;
  status: "waiting" | "approved" | "removed";
  plays: number;
  points: number | null;
  grid: string | null;
}
interface Totals {
  visitors: number;
  puzzles: number;
  observations: number;
  predictions: number;
  refuted: number;
  designs: number;
}
interface Thought {
  observations: Symbols;
  pencil: Symbols;
  cell: Cell | null;
  text: string;
}
interface VisitorView {
  name: string;
  closed: boolean;
  removed: boolean;
  sheet: SheetView | null;
  guide: string | null;
  moral: string | null;
  can_go_harder: boolean;
  design_waiting: boolean;
  draft: DraftView;
  designs: Design[];
}
interface VisitorReply extends Reply {
  view?: VisitorView;
  entrance?: { aliases: string[] };
}
interface BillboardReply extends Reply {
  invite: Invite;
  view: {
    closed: boolean;
    successes: Entry[];
    leaders: Record<string, Entry[] | undefined>;
    designers: Design[];
    totals: Totals | null;
  };
}
interface Visitor {
  seat: number;
  name: string;
  removed: boolean;
  entries: Entry[];
}
interface HostReply extends Reply {
  invite: Invite;
  connection: Connection;
  key?: string;
  view: {
    room: string;
    closed: boolean;
    playing: number;
    totals: Totals;
    visitors: Visitor[];
    designs: Design[];
    paper: PaperPlayer[];
  };
}
