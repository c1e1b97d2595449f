// What each address after the # opens.

import { labScreen } from "../conference/lab.js";
import { lessonWidget } from "../lessons/notebook_lesson.js";
import { designer } from "../play/designer.js";
import { puzzlePicker } from "../play/puzzle_picker.js";
import { sharedScreen } from "../play/shared_screen.js";
import { sheet } from "../play/sheet.js";
import { projectorScreen } from "../projector/projector.js";
import { teacherScreen } from "./teacher_screen.js";

/**
 * @typedef {object} Route
 * @property {string} title
 * @property {Record<string, unknown>} screenRequest what Python is to open
 * @property {(send: Send) => Component<any>} screen
 * @property {{lesson: number, view: unknown}} [early] its first view, for someone who has not begun it
 * @property {Record<string, string>} [again] for each button that starts it afresh, how
 */

/**
 * Returns what an address opens, or null for the front page.
 * @param {URLSearchParams} asked
 * @param {(Offer & {text?: string})[]} offers
 * @returns {Route | null}
 */
export function routeFor(asked, offers) {
  const [screen = ""] = [...asked.keys()].filter((key) => !["set", "attempt"].includes(key));
  const name = asked.get(screen) ?? "";
  const screenRequest = { screen, name, attempt: asked.get("attempt") ?? "" };
  switch (screen) {
    case "lesson": {
      const [offer, set] = [offers.find((each) => each.name === name), asked.get("set") ?? ""];
      return {
        title: offer?.title ?? "A lesson",
        screenRequest: { ...screenRequest, set, text: offer?.text ?? null },
        screen: lessonWidget,
        early: offer && { lesson: offer.number, view: offer.opening[Number(set || 1) - 1] },
        again: { "Start again": "" },
      };
    }
    case "puzzles":
      return { title: "Puzzles", screenRequest, screen: puzzlePicker };
    case "code":
      return { title: "A friend's puzzle", screenRequest, screen: sheet };
    case "design":
      return { title: "Design a pattern", screenRequest, screen: designer };
    case "round": {
      const again = { "New round": "surprise", "New round on my design": "design" };
      return { title: "A round at one screen", screenRequest, screen: sharedScreen, again };
    }
    case "party":
      return { title: "A party", screenRequest, screen: sharedScreen };
    case "conference":
      return {
        title: "The conference",
        screenRequest,
        screen: labScreen,
        again: { "Start again": "" },
      };
    case "teach":
      return { title: "Teach a class", screenRequest, screen: teacherScreen };
    case "projector":
      return { title: "Projector", screenRequest, screen: projectorScreen };
  }
  return null;
}
