// The button that makes a gradebook file, and its dialog. The room works out all that it shows.

import { LEVELS } from "../../marking/words.js";
import { dialog } from "../../ui/dialog.js";
import { button, enable, fill, h, noticeLine, write } from "../../ui/dom.js";
import { base64, download, fromBase64 } from "../../ui/download.js";
import { captioned } from "../../ui/live.js";
import { numberBox } from "../../ui/numbers.js";
import { storedValue } from "../../ui/storage.js";

const MAX_BYTES = 2_000_000;
const TOO_BIG = "That file is over 2 MB. Export one class at a time.";
const UNREADABLE = "That file could not be opened. Choose it again.";
const RESULT = { class: "p2-gradebook-result", tabindex: "0", "aria-label": "About the file" };

/** @type {Record<string, {label: string, layout: string, ending?: string, about: string}>} */
const KINDS = {
  excel: {
    label: "Excel",
    layout: "plain",
    ending: "xlsx",
    about: "A row for each student, with the mark, the levels and your comment.",
  },
  csv: {
    label: "Any spreadsheet (CSV)",
    layout: "plain",
    about: "A row for each student, with the mark, the levels and your comment.",
  },
  google: {
    label: "Google Classroom",
    layout: "plain",
    ending: "xlsx",
    about: "Sort Classroom by first name, and type the marks in from this sheet.",
  },
  canvas: {
    label: "Canvas",
    layout: "canvas",
    about: "It is safest to export your gradebook from Canvas, and have that filled in.",
  },
  moodle: {
    label: "Moodle",
    layout: "moodle",
    about: "It is safest to download the assignment's grading worksheet, and have that filled in.",
  },
  blackboard: {
    label: "Blackboard",
    layout: "blackboard",
    about: "It is safest to download the column with its comments, and have that filled in.",
  },
  brightspace: {
    label: "Brightspace",
    layout: "brightspace",
    about: "It is safest to export your grades as CSV, and have that filled in.",
  },
};

/** Makes the button. @param {ScreenFrame} frame @param {() => TeacherReply} latest */
export function gradebookButton(frame, latest) {
  return button("Gradebook", () => {
    const about = { class: "p2-dialog p2-gradebook", "aria-label": "Gradebook" };
    const closed = () => frame.el.classList.remove("p2-holds-gradebook");
    frame.el.classList.add("p2-holds-gradebook");
    dialog(frame.el, about, (close) => gradebookForm(frame, latest().view.room, close), closed);
  });
}

/** Makes a menu. @param {string[][]} options each a value and its label @param {string} chosen */
function menu(options, chosen) {
  const el = h("select", { class: "p2-input" }, ...optionsFor(options));
  el.value = chosen;
  return el;
}

/** @param {string[][]} options */
const optionsFor = (options) => options.map(([value, label]) => h("option", { value }, label));

/**
 * Makes the dialog's contents.
 * @param {ScreenFrame} frame @param {string} room its name @param {() => void} close
 */
function gradebookForm(frame, room, close) {
  /** @type {Stored<string>} */
  const remembered = storedValue("gradebook layout", { lasting: true });
  /** Her platform's export, and the column that she has picked in it for each lesson. */
  let exported = { name: "", content: "", columns: /** @type {Record<number, string>} */ ({}) };
  /** The answer to the latest request, if it was not refused. @type {GradebookFile | null} */
  let made = null;
  let [queue, changes, isFilled, drawnColumns] = [Promise.resolve(), 0, false, ""];

  const kinds = Object.entries(KINDS).map(([value, { label }]) => [value, label]);
  const last = remembered.read() ?? "";
  const kind = menu(kinds, last in KINDS ? last : "excel");
  const lesson = menu([["", "All that are marked"]], "");
  const worths = Object.entries(LEVELS).map(([level, name]) => ({
    level,
    name,
    box: numberBox("", `Type a number for ${name}, like 2 or 2.5.`, { needed: true }),
  }));
  const [about, summary] = [h("p"), h("p", { class: "p2-lead", role: "status" })];
  const [notice, notes, columns] = [noticeLine(), h("ul"), h("div", { class: "p2-gradebook-row" })];
  const result = h("section", RESULT, summary, notes);
  const file = h("input", { type: "file", "aria-label": "Your platform's export", hidden: "" });
  const choose = button("Choose an export", () => file.click());
  const forget = button("Do without it", () => take("", ""), { quiet: true });
  const tools = h("div", { class: "p2-tools" }, choose, forget, file);
  const save = button("Download", () => remake(saveFile));

  kind.addEventListener("change", () => {
    remembered.write(kind.value);
    take("", "");
  });
  lesson.addEventListener("change", () => remake());
  for (const { box } of worths) box.el.addEventListener("change", () => remake());
  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    const content = chosen.size > MAX_BYTES ? null : await base64(chosen).catch(() => null);
    file.value = "";
    if (content === null) write(notice, chosen.size > MAX_BYTES ? TOO_BIG : UNREADABLE);
    else take(chosen.name, content);
  });

  /** Takes an export to fill in, or with no name, none. @param {string} name @param {string} content */
  function take(name, content) {
    if (!name && forget.matches(":focus")) choose.focus();
    exported = { name, content, columns: {} };
    drawnColumns = "";
    fill(columns);
    drawControls();
    remake();
  }

  /**
   * Asks for the file as things now stand, and then calls `then`. The room makes one at a time.
   * @param {() => void} [then]
   */
  function remake(then) {
    const change = ++changes;
    write(summary, "Making the file…");
    queue = queue.then(async () => {
      if (change < changes && !then) return;
      const why = (await saveWorths()) || (await ask());
      if (change === changes || then) draw(why);
      if (!why) then?.();
    });
  }

  /** Sends a message, and resolves to any reason why it was refused. @param {Action} message */
  async function refusalOf(message) {
    if (await frame.ask(message)) return "";
    const why = frame.notice.textContent ?? "";
    frame.refuse(null); // that line is behind the dialog
    return why;
  }

  /** Saves the worths that she has changed, and resolves to any reason why not. */
  async function saveWorths() {
    if (!isFilled) return "";
    const fault = worths.map(({ box }) => box.fault()).find(Boolean);
    const changed = worths.filter(({ box }) => box.el.value !== box.el.defaultValue);
    if (fault || !changed.length) return fault?.text ?? "";
    const typed = changed.map(({ box }) => box.el.value);
    const values = Object.fromEntries(changed.map(({ level, box }) => [level, box.value()]));
    const why = await refusalOf({ type: "set worths", worths: values });
    if (!why) for (const [n, { box }] of changed.entries()) box.el.defaultValue = typed[n];
    return why;
  }

  async function ask() {
    const { layout, ending } = KINDS[kind.value];
    made = null;
    const answered = (/** @type {GradebookFile} */ answer) => {
      made = answer;
    };
    const filling = exported.name ? { fill: exported.content, columns: exported.columns } : {};
    const which = Number(lesson.value) || null;
    const message = { type: "gradebook", layout, ending, lesson: which, ...filling, answered };
    return (await refusalOf(message)) || whyNot();
  }

  const whyNot = () => made?.why ?? "";

  /** Shows the latest answer, or `why` there is no file. @param {string} why */
  function draw(why) {
    write(notice, why);
    result.hidden = Boolean(why);
    write(summary, why ? "" : (made?.summary ?? ""));
    fill(notes, ...(why ? [] : (made?.notes ?? [])).map((note) => h("li", { dir: "auto" }, note)));
    drawControls();
    if (!made) return;
    if (!isFilled) {
      lesson.append(...optionsFor(made.lessons.map((each) => [String(each.lesson), each.title])));
      isFilled = true;
    }
    for (const { level, box } of worths) {
      const isUntouched = box.el.value === box.el.defaultValue;
      const worth = made.worths[/** @type {keyof typeof LEVELS} */ (level)];
      if (isUntouched && box.value() !== worth) box.el.value = box.el.defaultValue = String(worth);
    }
    drawColumns(made);
  }

  /** The dark button is the next thing: choosing an export if one is needed, or else saving. */
  function drawControls() {
    const chosen = KINDS[kind.value];
    const needsExport = made?.code === "needs export" && !exported.name;
    write(about, exported.name ? `Filling in ${exported.name}.` : chosen.about);
    write(choose, exported.name ? "Choose another" : "Choose an export");
    [tools.hidden, forget.hidden] = [chosen.layout === "plain", !exported.name];
    choose.classList.toggle("p2-primary", needsExport);
    save.classList.toggle("p2-primary", !needsExport);
    enable(save, !needsExport);
  }

  /** Makes a menu of the export's columns for each lesson. @param {GradebookFile} answer */
  function drawColumns({ choices, columns: headings }) {
    const lessons = choices.map((each) => each.lesson).join();
    if (lessons === drawnColumns) return;
    drawnColumns = lessons;
    const options = [["", "Choose"], ["new", "A new column"], ...headings.map((it) => [it, it])];
    const menus = choices.map((choice) => {
      const el = menu(options, choice.column);
      el.addEventListener("change", () => {
        exported.columns[choice.lesson] = el.value;
        remake();
      });
      return captioned(`Column for ${choice.label}`, el);
    });
    fill(columns, ...menus);
  }

  function saveFile() {
    if (!made) return;
    const { layout, label } = KINDS[kind.value];
    const what = layout === "plain" ? "marks" : `marks for ${label}`;
    const name = `${room} - ${what}.${made.ending}`;
    download(name, fromBase64(made.content));
    write(summary, `“${name}” is in your downloads.`);
  }

  drawControls();
  remake();
  /** @param {HTMLElement[]} controls */
  const row = (...controls) => h("div", { class: "p2-gradebook-row" }, ...controls);
  return [
    h("h3", { class: "p2-title" }, "Gradebook"),
    row(captioned("Make it for", kind), captioned("Lesson", lesson)),
    about,
    tools,
    columns,
    h(
      "fieldset",
      {},
      h("legend", {}, "What each level is worth"),
      h("div", { class: "p2-worths" }, ...worths.map(({ name, box }) => captioned(name, box.el))),
    ),
    notice,
    result,
    h("div", { class: "p2-buttons" }, button("Close", close), save),
  ];
}
