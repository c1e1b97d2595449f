// The buttons that download pages to hand back, and one student's lab report or full log.

import { dialog } from "../../ui/dialog.js";
import { button, h, noticeLine, write, written } from "../../ui/dom.js";
import { download, fromBase64 } from "../../ui/download.js";

/** Saves a file that the service has made. @param {Fetched} file */
const save = ({ what, content }) => download(what, fromBase64(content));

/**
 * Makes the button that offers a lesson's pages, to print or to send.
 * @param {ScreenFrame} frame
 * @param {() => number} lesson returns the lesson's number
 */
export function pagesButton(frame, lesson) {
  const title = "Pages to hand back";

  /** @param {() => void} close */
  function choices(close) {
    const [told, refusal] = [h("p", { class: "p2-soft", role: "status" }), noticeLine()];
    /** @type {(label: string, about: string, zipped: boolean) => HTMLElement} */
    function choice(label, about, zipped) {
      function answered(/** @type {Fetched} */ file) {
        save(file);
        write(told, `${file.what} is in your downloads.`);
      }
      async function ask() {
        for (const line of [told, refusal]) write(line, "");
        const question = { type: "pages to hand back", lesson: lesson(), zipped, answered };
        await frame.askSlow(question, el);
        write(refusal, written(frame.notice));
        frame.refuse(null); // its own line is behind the dialog
      }
      const el = button(label, ask, { primary: !zipped });
      return h(
        "div",
        { class: "p2-stack" },
        h("p", {}, about),
        h("div", { class: "p2-tools" }, el),
      );
    }
    return [
      h("h3", { class: "p2-title" }, title),
      h(
        "p",
        {},
        "Each student whose mark you have handed back gets a page, with their work and your feedback.",
      ),
      choice(
        "One file to print",
        "Print it one-sided, so that no two students share a sheet.",
        false,
      ),
      choice("A file for each student", "To send them, take a zip of named files.", true),
      told,
      refusal,
      h("div", { class: "p2-buttons" }, button("Close", close)),
    ];
  }

  return button(title, () => dialog(frame.el, { "aria-label": title }, choices));
}

/**
 * Makes a button that downloads one student's lab report, or with `full` her full log.
 * @param {ScreenFrame} frame @param {string} label
 * @param {() => {seat: number, lesson?: number, full?: boolean}} what
 */
export function reportButton(frame, label, what) {
  const el = button(label, () =>
    frame.askSlow({ type: "lab report", ...what(), answered: save }, el),
  );
  return el;
}
