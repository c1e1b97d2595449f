// The dashboard's panel for a teacher's own lessons: the list of them, or one in the editor.

import { button, fill, h } from "../../ui/dom.js";
import { base64 } from "../../ui/download.js";
import { captioned } from "../../ui/live.js";
import { rehearse } from "../open_pages.js";
import { lessonEditor } from "./editor.js";

const MAX_BYTES = 400_000;

/**
 * Makes the "My lessons" panel.
 * @param {ScreenFrame} frame
 * @param {Send} send
 * @param {() => TeacherReply} latest
 */
export function ownLessons(frame, send, latest) {
  /** @type {ReturnType<typeof lessonEditor> | undefined} */
  let editor;
  const el = h("div", { class: "p2-stack" });

  /**
   * Closes the editor, sends a request, and shows the list that comes back.
   * @param {string} type @param {object} [fields]
   */
  function showList(type = "my lessons", fields = {}) {
    editor?.destroy();
    editor = undefined;
    frame.ask({ type, ...fields, answered: list });
  }

  /** Draws the teacher's lessons, and the ways to begin another. @param {OwnLessons} shelf */
  function list({ lessons, forms }) {
    /** Opens a draft in the editor. @param {LessonDraft} draft */
    function edit(draft) {
      editor = lessonEditor(frame, send, forms, draft, {
        back: showList,
        rehearse: latest().invite.link
          ? (text, trigger) => rehearse(frame, latest(), { text }, trigger)
          : null,
      });
      fill(el, editor.el);
      editor.el.focus({ preventScroll: true });
    }
    /**
     * Makes a button that fetches a draft and opens it.
     * @param {string} label @param {() => Action} question @param {boolean} [primary]
     */
    function opener(label, question, primary = false) {
      const it = button(label, () => frame.askSlow({ ...question(), answered: edit }, it), {
        primary,
      });
      it.dir = "auto";
      return it;
    }
    /** Draws one lesson's row. @param {DraftRow} row */
    function listed({ name, title }) {
      const detail = "It cannot be brought back. A class that has had it keeps its own copy.";
      const words = {
        question: `Delete “${title}”?`,
        detail,
        yes: "Yes, delete it",
        no: "Keep it",
      };
      const remove = () => frame.confirm(words, () => showList("delete lesson", { name }));
      return h(
        "div",
        { class: "p2-own-lesson", role: "group", "aria-label": title },
        opener(title || "Untitled", () => ({ type: "open lesson", name })),
        button("Delete", remove, { quiet: true }),
      );
    }
    const shipped = latest().course;
    const menu = h(
      "select",
      { class: "p2-input" },
      ...shipped.map((l) => h("option", {}, l.title)),
    );
    const file = h("input", { type: "file", "aria-label": "Lesson file", hidden: "" });
    file.addEventListener("change", async () => {
      const chosen = file.files?.[0];
      if (chosen && chosen.size > MAX_BYTES)
        frame.refuse({ text: "That is too big to be a lesson file. Choose another.", cells: [] });
      else if (chosen)
        frame.ask({ type: "new lesson", content: await base64(chosen), answered: edit });
      file.value = "";
    });
    const copy = () => ({ type: "new lesson", copy: shipped[menu.selectedIndex].lesson });
    fill(
      el,
      ...lessons.map(listed),
      h("h3", { class: "p2-title" }, "Write a lesson"),
      h(
        "p",
        {},
        "Each is one file, which you can send to a colleague. All your classes share them.",
      ),
      h(
        "div",
        { class: "p2-form" },
        captioned("Start from", menu),
        opener("Copy it", copy, !lessons.length),
      ),
      h(
        "div",
        { class: "p2-tools" },
        opener("Start an empty one", () => ({ type: "new lesson" })),
        button("Open a file", () => file.click()),
        file,
      ),
    );
  }

  return {
    el,
    /** Shows the list, unless the editor is open, which stays as it was left. */
    open: () => editor || showList(),
    destroy: () => editor?.destroy(),
  };
}
