// Reveals a whole-class round from the dashboard, after a warning if that cuts anyone short.

import { count } from "../ui/words.js";
import { extraTimeWarning } from "./more_time.js";

/**
 * Says what becomes of the unfinished sheets, or returns "" if there are none.
 * @param {Stage} stage
 */
export const unfinishedWarning = ({ sheets, finished }) =>
  sheets > finished
    ? `${count(sheets - finished, "sheet is", "sheets are")} unfinished, and will get a provisional score that stays out of the ranking.`
    : "";

/** Reveals the round in play. @param {ScreenFrame} frame @param {DashboardView} view */
export function revealRound(frame, view) {
  const { stage } = view;
  const action = { type: "reveal", round: stage.round };
  const detail = stage.sheets
    ? `${extraTimeWarning(view)} ${unfinishedWarning(stage)}`.trim()
    : "Nobody has a sheet yet.";
  const words = {
    question: "Reveal the pattern now?",
    detail,
    yes: "Yes, reveal",
    no: "Keep playing",
  };
  if (detail) frame.confirm(words, () => frame.ask({ ...action, force: true }));
  else frame.ask(action);
}
