// Brings a class list into a room, after a preview of how it was read.

import { button, fill, h } from "../ui/dom.js";
import { base64 } from "../ui/download.js";
import { count } from "../ui/words.js";
import { listPreview } from "./class_list_preview.js";
import { fetchFile } from "./downloads.js";

const MAX_BYTES = 2_000_000;
const TOO_SOON = {
  question: "Phones cannot use these cards yet",
  detail:
    "Their links would work only on this computer. Press Open to the network under Invite, then make the cards.",
  yes: "Make them anyway",
  no: "Go back",
};

/**
 * Makes the Class list panel, where a list is pasted or chosen, and seat cards are made.
 * @param {ScreenFrame} frame @param {() => TeacherReply} latest
 */
export function classList(frame, latest) {
  let content = "";
  /** What the teacher has settled so far. @type {ListPicks} */
  let picks = {};
  /** The answer on show, and the picks that gave it. @type {[RosterPreview, ListPicks] | null} */
  let shown = null;
  let reading = false;
  const pasted = h("textarea", {
    class: "p2-input",
    rows: "3",
    "aria-label": "Names",
    placeholder: "Paste names, one on each line",
    dir: "auto",
  });
  const file = h("input", { type: "file", "aria-label": "Class list file", hidden: "" });
  const done = h("p", { class: "p2-lead", role: "status" });
  const preview = listPreview(frame, { pick, enrol });
  const readButton = button("Read these names", () =>
    load(new Blob([pasted.value]), { encoding: "utf-8" }),
  );
  const makeCards = () => fetchFile(frame, latest().view.room, "html", cards);
  const cards = button("Seat cards", () =>
    latest().invite.open ? makeCards() : frame.confirm(TOO_SOON, makeCards),
  );
  const printing = h(
    "div",
    { class: "p2-raised-card" },
    h("h3", { class: "p2-title" }, "Hand out their seats"),
    h("p", {}, "Each student's card has a QR code that opens that seat on any device."),
    h("div", { class: "p2-tools" }, cards),
  );
  file.addEventListener("change", async () => {
    if (file.files?.[0]) await load(file.files[0], {});
    file.value = "";
  });

  /**
   * Reads a file or pasted names, and asks for a preview.
   * @param {Blob} blob @param {ListPicks} known
   */
  async function load(blob, known) {
    const bytes = blob.size <= MAX_BYTES ? await base64(blob) : null;
    shown = null;
    preview.clear();
    fill(done);
    if (bytes === null) {
      frame.refuse({ text: "That file is over 2 MB. Keep only the names and ids.", cells: [] });
      return;
    }
    content = bytes;
    pick(() => known);
  }

  /**
   * Reads the list with other picks. The server reads one list at a time, so picks that are made
   * meanwhile go together afterwards, and only the answer to the latest is shown.
   * @param {(before: ListPicks) => ListPicks} change
   */
  async function pick(change) {
    picks = { ...change(picks) };
    if (reading) return;
    reading = true;
    preview.wait();
    for (let sent = null; sent !== picks; ) {
      /** @type {ListPicks} */
      const asked = picks;
      const answered = (/** @type {RosterPreview} */ answer) => {
        if (asked === picks) shown = [answer, asked];
      };
      sent = asked;
      await frame.askSlow({ type: "read roster", content, ...asked, answered }, readButton);
    }
    reading = false;
    if (!shown) return;
    picks = shown[1]; // after a refusal, the controls go back to what was last read
    preview.show(...shown);
  }

  async function enrol() {
    const [before, typed] = [shown, pasted.value];
    const { roster, changes = [] } = before?.[0] ?? {};
    if (reading || !roster) return;
    if (!(await frame.ask({ type: "enrol", students: roster.students }))) return;
    if (shown !== before) return;
    if (pasted.value === typed) pasted.value = "";
    shown = null;
    preview.clear();
    const fresh = changes.filter((each) => each === "new").length;
    const next = latest().invite.link ? " Print the seat cards next." : "";
    fill(done, `Added ${count(fresh, "student", "students")}.${next}`);
  }

  const importing = h(
    "div",
    { class: "p2-raised-card" },
    h("h3", { class: "p2-title" }, "Bring in a list"),
    h("p", {}, "A list is optional. With one, each student has a seat from the start."),
    pasted,
    h(
      "div",
      { class: "p2-tools" },
      readButton,
      button("Choose a CSV or Excel file", () => file.click()),
      file,
    ),
  );
  return {
    el: h(
      "div",
      { class: "p2-stack p2-roomy" },
      h("div", { class: "p2-cards" }, importing, printing),
      preview.el,
      done,
    ),
    /** Offers seat cards, once there are seats and a link to put on them. */
    update() {
      printing.hidden = !latest().invite.link || !latest().view.students.length;
    },
  };
}
