// The dashboard's Records panel: a class list in, and marks, reports and seat cards out.

import { button, fill, h } from "../dom.js";
import { download } from "../download.js";
import { count } from "../words.js";
import { captioned } from "./live.js";
import { numberBox } from "./numbers.js";

const MOST_BYTES = 2_000_000;
const FILES = {
  xlsx: "Marks for Excel",
  csv: "Marks as CSV",
  zip: "Lab reports",
  html: "Seat cards",
  sqlite: "Copy of the room",
};

/** @param {import("../card.js").Card} frame @param {() => string} roomName */
export function records(frame, roomName) {
  let content = "";
  const pasted = h("textarea", {
    class: "p2-input",
    rows: "3",
    "aria-label": "Names",
    placeholder: "Paste names, one on each line",
    dir: "auto",
  });
  const file = h("input", { type: "file", "aria-label": "Class list file", hidden: "" });
  const preview = h("div", { class: "p2-stack p2-preview", role: "status" });
  const readButton = button("Read these names", () => load(new Blob([pasted.value])));
  file.addEventListener("change", async () => {
    if (file.files?.[0]) await load(file.files[0]);
    file.value = "";
  });

  /** @param {Blob} blob */
  async function load(blob) {
    fill(preview);
    if (blob.size > MOST_BYTES) {
      frame.refuse({ text: "That file is over 2 MB. Keep only the names and ids.", cells: [] });
      return;
    }
    content = btoa(
      Array.from(new Uint8Array(await blob.arrayBuffer()), (n) => String.fromCharCode(n)).join(""),
    );
    read({});
  }

  /** @param {object} picks */
  const read = (picks) =>
    frame.consult({ type: "read roster", content, ...picks, answered: show }, readButton);

  /** @param {RosterPreview} answer */
  function show({ roster, changes = [], columns, why }) {
    const picker = columns.length > 0 && columnPicker(columns, read, frame);
    if (!roster) return fill(preview, h("p", { class: "p2-notice" }, why ?? ""), picker);
    const { students, skipped, notes } = roster;
    const fresh = changes.filter((each) => each === "new").length;
    async function enrol() {
      const typed = pasted.value;
      if (!(await frame.ask({ type: "enrol", students }))) return;
      if (pasted.value === typed) pasted.value = "";
      fill(
        preview,
        h(
          "p",
          { class: "p2-lead" },
          `Added ${count(fresh, "student")}. Print the seat cards next.`,
        ),
      );
    }
    const listed = students.map(({ name, id }, n) =>
      h("li", {}, h("bdi", {}, name), h("small", {}, id ?? ""), h("b", {}, changes[n])),
    );
    const left = skipped.map(({ row, text, why }) =>
      h("li", {}, `Row ${row} `, text && h("bdi", {}, `“${text}”`), `: ${why}`),
    );
    fill(
      preview,
      h(
        "div",
        { class: "p2-toolbar" },
        h(
          "p",
          { class: "p2-lead" },
          `${count(students.length, "student")} read, ${fresh} new. Past work is kept.`,
        ),
        button("Import them", enrol, { primary: true }),
      ),
      ...notes.map((note) => h("p", { class: "p2-soft" }, note)),
      h("ul", { class: "p2-totals-list p2-columns" }, ...listed),
      left.length > 0 &&
        h(
          "details",
          { open: "" },
          h("summary", {}, `${count(left.length, "row")} skipped`),
          h("ul", { class: "p2-skipped" }, ...left),
        ),
      picker && h("details", {}, h("summary", {}, "Wrong columns?"), picker),
    );
  }

  const downloads = Object.entries(FILES).map(([kind, label]) => {
    const answered = (/** @type {{what: string, content: string}} */ { what, content: packed }) =>
      download(
        `${roomName()} - ${what}.${kind}`,
        Uint8Array.from(atob(packed), (each) => each.charCodeAt(0)),
      );
    const el = button(label, () => frame.consult({ type: "fetch", kind, answered }, el));
    return el;
  });
  const erase = button(
    "Erase this class",
    () => {
      const detail =
        "Every name, sheet, note and mark in this room is deleted. This cannot be undone.";
      const words = {
        question: `Erase ${roomName()} for good?`,
        detail,
        yes: "Yes, erase it",
        no: "Keep it",
      };
      frame.confirm(words, () => frame.ask({ type: "erase room" }));
    },
    { quiet: true },
  );
  return {
    el: h(
      "div",
      { class: "p2-stack" },
      h("div", { class: "p2-tools" }, ...downloads, erase),
      h("h3", { class: "p2-lead" }, "Class list (optional)"),
      pasted,
      h(
        "div",
        { class: "p2-tools" },
        readButton,
        button("Choose a CSV or Excel file", () => file.click()),
        file,
      ),
      preview,
    ),
  };
}

/** @param {string[]} columns each starts with its letter @param {(picks: object) => void} read @param {import("../card.js").Card} frame */
function columnPicker(columns, read, frame) {
  /** @param {Record<string, string>} others */
  const menu = (others) =>
    h(
      "select",
      { class: "p2-input" },
      ...Object.entries(others).map(([label, value]) => h("option", { value }, label)),
      ...columns.map((label) => h("option", { value: label.split(" ")[0] }, label)),
    );
  const [first, last, id] = [{ "Find it": "" }, { None: "" }, { "Find it": "find", None: "" }].map(
    (others) => menu(/** @type {Record<string, string>} */ (others)),
  );
  const skip = numberBox("auto", "Type how many rows are above the first student.", {
    whole: true,
  });
  function again() {
    if (skip.fault()) frame.refuse(skip.fault());
    else
      read({
        name_columns: [first.value, last.value].filter(Boolean),
        id_column: id.value === "find" ? null : id.value,
        skip: skip.value(),
      });
  }
  return h(
    "div",
    { class: "p2-form" },
    captioned("Name, or first name", first),
    captioned("Last name", last),
    captioned("Id", id),
    captioned("Rows to skip", skip.el),
    button("Read again", again),
  );
}
