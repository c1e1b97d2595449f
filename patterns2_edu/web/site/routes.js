// What each address after the # opens.

import { labScreen } from "../conference/lab.js";
import { designer } from "../play/designer.js";
import { puzzlePicker } from "../play/puzzle_picker.js";
import { sharedScreen } from "../play/shared_screen.js";
import { sheet } from "../play/sheet.js";
import { projectorScreen } from "../projector/projector.js";
import { friendsPage, learnPage, lessonsPage, playPage, teachPage } from "./doors.js";
import { frontPage } from "./front_page.js";
import { siteLesson } from "./lesson.js";
import { teacherScreen } from "./teacher_screen.js";

/**
 * @typedef {object} Route
 * @property {string} title
 * @property {Record<string, unknown>} screenRequest what Python is to open
 * @property {(send: Send) => Component<any>} screen
 * @property {{lesson: number, view: unknown}} [early] its first view, for someone who has not begun it
 * @property {Record<string, string>} [again] for each button that starts it afresh, how
 * @property {boolean} [saves] whether its work can be saved as a file
 * @property {"teacher" | "projector"} [page] whose it is, if not a player's
 * @property {(view: any) => Partial<LastPlace>} [place] what Continue says of a view, and opens
 */
/** @typedef {import("./last_places.js").LastPlace} LastPlace */
/** @typedef {{title: string, make(visitor: import("./doors.js").Visitor): HTMLElement}} SitePage */

/** @type {Record<string, SitePage>} */
const PAGES = {
  play: { title: "Play", make: playPage },
  friends: { title: "With friends", make: friendsPage },
  learn: { title: "Learn", make: learnPage },
  lessons: { title: "All the lessons", make: lessonsPage },
  teach: { title: "Teach", make: teachPage },
};

/**
 * Returns the site's own page at an address, or else the front page.
 * @param {URLSearchParams} asked @returns {SitePage}
 */
export const pageFor = (asked) =>
  Object.entries(PAGES).find(([key]) => asked.has(key))?.[1] ?? { title: "", make: frontPage };

/** Says where a student is in a lesson. @param {LessonReply} view @returns {Partial<LastPlace>} */
function placeInLesson({ lesson }) {
  if (!lesson?.player) return {};
  const { title, step, length } = lesson.player;
  const about = `Step ${step.number} of ${length}`;
  return { title, about, lesson: step.is_last ? "at its end" : "under way" };
}

/** Names the numbered puzzle that is open, if any. @param {PuzzlePickerView} view */
const placeInPuzzles = ({ sheet, number }) =>
  sheet?.status === "open" && number
    ? { address: `puzzle=${number}`, title: `Puzzle ${number}` }
    : { address: "puzzles" };

/**
 * Returns the screen that an address opens, or null for one of the site's own pages.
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
        screen: siteLesson,
        early: offer && { lesson: offer.number, view: offer.opening[Number(set || 1) - 1] },
        again: { "Start again": "" },
        saves: true,
        place: placeInLesson,
      };
    }
    case "puzzle":
    case "puzzles":
      return { title: "Puzzles", screenRequest, screen: puzzlePicker, place: placeInPuzzles };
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
      return name.trim()
        ? { title: name, screenRequest, screen: teacherScreen, page: "teacher" }
        : null;
    case "projector":
      return { title: "Projector", screenRequest, screen: projectorScreen, page: "projector" };
  }
  return null;
}
