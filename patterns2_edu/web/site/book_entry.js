// The site's one entry in a game's Lab book: saving, starting again, going back, and the way home.

import { saveWork } from "../lessons/save_work.js";
import { confirm } from "../ui/dialog.js";
import { button } from "../ui/dom.js";
import { linkTo, pendingLinks } from "./page.js";

/** @typedef {(message: Action) => Promise<import("./python.js").Answered>} Ask */

/**
 * Returns the entry for a route's screen.
 * @param {HTMLElement} over @param {import("./routes.js").Route} route
 * @param {Ask} ask @param {Send} send
 * @returns {import("../ui/lab_book.js").Page}
 */
export function bookEntry(over, { again, saves }, ask, send) {
  const order = 80;
  if (!again) return { title: "Front page", order, press: () => location.assign("#") };

  /** Asks, and then opens a new attempt. @param {string} label @param {string} how */
  function startAfresh(label, how) {
    const detail = "This one is kept, and the Lab book can take you back to it.";
    confirm(over, { question: `${label}?`, detail, yes: "Yes", no: "No" }, async () => {
      const { answer } = await ask({ type: "again", how });
      if (answer) location.hash = `${answer}`;
    });
  }

  return {
    title: saves ? "Save, start again or leave" : "Start again or leave",
    order,
    content(close) {
      /** Makes a button that closes the book first. @param {string} label @param {() => void} act */
      function entry(label, act) {
        const el = button(label, () => {
          close();
          act();
        });
        el.classList.add("p2-entry");
        return el;
      }
      const earlier = ask({ type: "ways back" }).then(({ answer }) =>
        /** @type {ResumeLink[]} */ (answer ?? []).map(linkTo),
      );
      return [
        saves && entry("Save my work", () => saveWork(over, send)),
        ...Object.entries(again).map(([label, how]) => entry(label, () => startAfresh(label, how))),
        entry("Front page", () => location.assign("#")),
        pendingLinks("Go back to", earlier),
      ];
    },
  };
}
