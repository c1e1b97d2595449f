// Makes the link that sets a lesson as homework. A teacher's own lesson travels in its link.

import { button, fill, h, write } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { captioned } from "../ui/live.js";

/** Some school platforms cut a link that is longer. */
const LONG_LINK = 2000;

/** Makes the form that gives the link. @param {ScreenFrame} frame */
export function setHomework(frame) {
  /** @type {Offer[]} */
  let offers = [];
  const [lessons, sets] = [0, 1].map(() => h("select", { class: "p2-input" }));
  const link = h("input", { class: "p2-input", readonly: "" });
  const copied = h("p", { class: "p2-soft", role: "status" });
  const chosen = () => offers[lessons.selectedIndex];

  /** Copies the link. A page on plain HTTP has no clipboard object, so it copies a selection. */
  function copy() {
    link.select();
    const isCopied = document.execCommand("copy");
    write(copied, isCopied ? "The link is copied." : "The link is selected. Copy it from its box.");
  }

  function saveAsFile() {
    const { title } = chosen();
    const anchor = h("a", { href: link.value }, title).outerHTML;
    const redirect = h("meta", { "http-equiv": "refresh", content: `0; url=${link.value}` });
    download(
      `${title}.html`,
      `<!doctype html><meta charset="utf-8">${redirect.outerHTML}${anchor}`,
    );
  }
  const long = h(
    "div",
    { class: "p2-tools", hidden: "" },
    h(
      "p",
      { class: "p2-soft" },
      "The link holds your whole lesson. If it is too long to post, attach it as a file.",
    ),
    button("Save the link as a file", saveAsFile),
  );

  function show() {
    const name = encodeURIComponent(chosen().name);
    link.value = new URL(`#lesson=${name}&set=${sets.selectedIndex + 1}`, location.href).href;
    write(copied, "");
    long.hidden = link.value.length <= LONG_LINK;
  }
  function offerSets() {
    const { sets: length } = chosen();
    fill(sets, ...Array.from({ length }, (_, n) => h("option", {}, `Set ${n + 1}`)));
    sets.selectedIndex = length - 1; // the last that a class would get in a lesson
    show();
  }
  /** Fills the menu of lessons, and keeps the choice if it is still there. @param {Offer[]} all */
  function answered(all) {
    const [before, its] = [chosen(), sets.selectedIndex];
    offers = all;
    fill(lessons, ...offers.map(({ title }) => h("option", { dir: "auto" }, title)));
    const at = offers.findIndex(({ name }) => name === before?.name);
    lessons.selectedIndex = Math.max(0, at);
    offerSets();
    if (at >= 0) sets.selectedIndex = its;
    show();
  }
  lessons.addEventListener("change", offerSets);
  sets.addEventListener("change", show);
  link.addEventListener("focus", () => link.select());
  return {
    el: h(
      "div",
      { class: "p2-raised-card p2-set-homework" },
      h("h3", { class: "p2-lead" }, "Set homework"),
      h("p", {}, "Give your class this link. Each student hands in the file from Save my work."),
      h(
        "div",
        { class: "p2-form" },
        captioned("Lesson to set", lessons),
        captioned("Patterns", sets),
        captioned("The link", link),
        button("Copy", copy),
      ),
      copied,
      long,
    ),
    /** Fetches the lessons, since the teacher may have written one since the form was last open. */
    open: () => frame.ask({ type: "lessons to set", answered }),
  };
}
