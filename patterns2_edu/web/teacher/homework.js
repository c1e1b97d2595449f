// Collects work that students saved elsewhere: from files, a folder or a zip, chosen or dropped.

import { button, fill, h } from "../ui/dom.js";
import { base64 } from "../ui/download.js";
import { keyed } from "../ui/live.js";
import { commaList, count } from "../ui/words.js";
import { attemptList, studentMenu } from "./attempts.js";

const MAX_IN_A_FILE = 2_000_000;
const MAX_BYTES = 30_000_000;
const MAX_FILES = 2000;
const TOO_MUCH = "That is over 30 MB, or 2,000 files. Unzip it, and choose the folder or a part.";

/** @typedef {[path: string, file: File]} Chosen */

/**
 * Makes the panel that collects homework and shows its scores.
 * @param {ScreenFrame} frame @param {() => TeacherReply} latest
 * @param {import("./marking/panel.js").MarkingPanel} marking
 */
export function homeworkPanel(frame, latest, marking) {
  /** @type {{name: string, content: string | null}[]} */
  let files = [];
  let seats = 0;
  const outcome = h("div", { class: "p2-stack", role: "status" });
  /**
   * Makes a hidden input for files or a folder.
   * @param {string} label @param {Record<string, string>} kind
   */
  function chooser(label, kind) {
    const input = h("input", { type: "file", "aria-label": label, hidden: "", ...kind });
    input.addEventListener("change", async () => {
      await take([...(input.files ?? [])].map((it) => [it.webkitRelativePath || it.name, it]));
      input.value = "";
    });
    return input;
  }
  const [fileInput, folder] = [
    chooser("Homework files", { multiple: "" }),
    chooser("Homework folder", { webkitdirectory: "" }),
  ];
  const choose = button("Choose files or a zip", () => fileInput.click(), { primary: true });
  const lessons = keyed(
    h("div", { class: "p2-stack" }),
    (/** @type {HomeworkRow & {key: number}} */ { lesson }) =>
      attemptList(
        frame,
        latest,
        marking,
        files.length > 0 || lesson === latest().homework.at(-1)?.lesson,
      ),
  );

  /** Reads the chosen files and sends them, unless they are too big. @param {Chosen[]} chosen */
  async function take(chosen) {
    const isSent = (/** @type {File} */ { name, size }) =>
      size <= MAX_IN_A_FILE || /\.(zip|patterns2)$/i.test(name);
    const size = chosen.reduce((sum, [, file]) => sum + (isSent(file) ? file.size : 0), 0);
    if (size > MAX_BYTES || chosen.length > MAX_FILES)
      return frame.refuse({ text: TOO_MUCH, cells: [] });
    files = await Promise.all(
      chosen.map(async ([name, it]) => ({ name, content: isSent(it) ? await base64(it) : null })),
    );
    await collect({});
  }

  /**
   * Sends the files, with the teacher's answers about whose they are.
   * @param {Record<string, number>} students
   */
  const collect = (students) =>
    frame.askSlow({ type: "collect", files, students, answered: showOutcome }, choose);

  /**
   * Shows what was collected, what was skipped, and what needs an answer.
   * @param {Collection} told
   */
  function showOutcome({ collected, unchanged, unsure, skipped }) {
    const names = commaList([...new Set(collected.map(({ text }) => text))]);
    const menus = unsure.map(askOwner);
    /** Collects the files whose owners the teacher has chosen. */
    function collectAnswered() {
      const answered = menus.flatMap(({ menu }, n) =>
        menu.value ? [[unsure[n].file, Number(menu.value)]] : [],
      );
      if (answered.length) collect(Object.fromEntries(answered));
      else menus[0].menu.focus();
    }
    const asked = unsure.length > 0;
    choose.classList.toggle("p2-primary", !asked);
    fill(
      outcome,
      (collected.length > 0 || !asked) &&
        h("p", { class: "p2-lead" }, `Collected ${count(collected.length, "file", "files")}.`),
      names && h("p", { class: "p2-soft", dir: "auto" }, names),
      unchanged.length > 0 &&
        h("p", {}, `Nothing new in ${count(unchanged.length, "file", "files")}.`),
      asked &&
        h(
          "div",
          { class: "p2-raised-card" },
          h("p", {}, `Your answer is needed for ${count(unsure.length, "file", "files")}.`),
          ...menus.map(({ el }) => el),
          h("div", {}, button("Collect these", collectAnswered, { primary: true })),
        ),
      ...skipped.map(({ file, text }) =>
        h("p", { class: "p2-soft" }, "Skipped ", h("bdi", {}, file), `. ${text}`),
      ),
    );
  }

  /** Makes the question about whose file this is. @param {Unsure} doubt */
  function askOwner({ file, name, likely, why }) {
    const menu = studentMenu(latest().view.students, "Leave it for now", likely);
    const asked = h("strong", {}, "Whose is this? It says “", h("bdi", {}, name), "”.");
    const about = h("span", { class: "p2-soft p2-path" }, h("bdi", {}, file), h("br"), why);
    return { menu, el: h("label", { class: "p2-captioned p2-whose" }, asked, about, menu) };
  }

  return {
    el: h(
      "div",
      { class: "p2-stack p2-homework" },
      h(
        "div",
        { class: "p2-drop" },
        h(
          "div",
          {},
          h("h3", { class: "p2-lead" }, "Collect homework"),
          h("p", {}, "Drop your students' saved work here, or the zip that holds it."),
        ),
        h(
          "div",
          { class: "p2-tools" },
          button("Choose a folder", () => folder.click()),
          choose,
          fileInput,
          folder,
        ),
      ),
      outcome,
      lessons.el,
    ),
    update() {
      const { homework: rows, view } = latest();
      if (view.students.length < seats) fill(outcome); // which may name someone who is erased
      seats = view.students.length;
      lessons.update(rows.map((row) => ({ ...row, key: row.lesson })));
    },
    /**
     * Accepts files that are dropped anywhere on the dashboard.
     * @param {() => void} show brings this panel into view
     */
    takeDrops(show) {
      const hasFiles = (/** @type {DragEvent} */ event) =>
        event.dataTransfer?.types.includes("Files");
      frame.el.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
      frame.el.addEventListener("drop", async (event) => {
        if (!hasFiles(event)) return;
        event.preventDefault();
        show();
        const items = [...(event.dataTransfer?.items ?? [])];
        await take((await Promise.all(items.map(droppedFiles))).flat());
      });
    },
  };
}

/**
 * Returns a dropped file, or all the files in a dropped folder.
 * @param {DataTransferItem} item @returns {Chosen[] | Promise<Chosen[]>}
 */
function droppedFiles(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  return entry?.isDirectory ? filesIn(entry) : file ? [[file.name, file]] : [];
}

/**
 * Returns the files under a folder, at any depth.
 * @param {FileSystemEntry} entry @returns {Promise<Chosen[]>}
 */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [[entry.fullPath.slice(1), await new Promise((ok, no) => file.file(ok, no))]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Chosen[]} */
  const found = [];
  for (;;) {
    /** It gives them a hundred at a time. @type {FileSystemEntry[]} */
    const more = await new Promise((ok, no) => reader.readEntries(ok, no));
    if (!more.length) return found;
    for (const each of more) found.push(...(await filesIn(each)));
  }
}
