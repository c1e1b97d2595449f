// The views of lessons/cards.py and widgets/lessons.py.

interface Remark {
  text: string;
  good: boolean | null;
}
interface Panel {
  caption: string;
  solid: Symbols;
  pencil: Symbols;
  ringed: Cell[];
  use: "look" | "pick" | "paint";
  name: string;
}
interface Field {
  name: string;
  label: string;
  kind: "line" | "text" | "choice" | "menu" | "symbol";
  options: string[];
  value: string;
}
interface Plot {
  source: string;
  alt: string;
  width: number;
}
interface CardView {
  label: string;
  title: string;
  lines: string[];
  trail: Remark[][];
  panels: Panel[];
  plot: Plot | null;
  frames: { panel: Panel; text: string }[];
  options: string[];
  chosen: string | null;
  fields: Field[];
  buttons: string[];
  replies: Remark[];
  waiting: boolean;
  step: number;
  owner: string;
}
interface LessonBoard {
  sheet?: SheetView;
  seat?: SeatReply;
}
