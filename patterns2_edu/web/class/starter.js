// The dashboard's form for starting a round, a shared sheet, tables or a lesson.

import { button, h, write } from "../dom.js";
import { count } from "../words.js";
import { lessonStarter } from "./lessons.js";
import { captioned, segments } from "./live.js";
import { numberBox } from "./numbers.js";

const WAYS = {
  round: "A sheet each",
  shared: "One shared sheet",
  tables: "Tables",
  lesson: "A lesson",
};
const ABOUT = {
  round: "Everyone plays the same pattern on their own device. Queries are answered for you.",
  shared: "A demonstration on the projector. Students vote for cells, and you make the moves.",
  tables: "Sackson's full match. Students design on their own devices, and take turns as Designer.",
  lesson: "Deals the lesson's pattern under its house rules, to lesson notebooks and to phones.",
};
const VERBS = {
  round: "Start the round",
  shared: "Start the shared sheet",
  tables: "Split into tables",
};
const SOURCES = { surprise: "Surprise puzzle", numbered: "Puzzle by number", design: "My design" };

/** @param {import("../card.js").Card} frame */
export function starter(frame) {
  /** @type {DashboardView} */
  let view;
  const way = segments("How to play", WAYS, draw);
  const source = segments("Pattern", SOURCES, draw);
  const size = segments("Students at a table", { 3: "3", 4: "4", 5: "5", 6: "6" }, draw);
  size.value = "4";
  const level = segments("Level", { 1: "1", 2: "2", 3: "3", 4: "4", 5: "5" }, draw);
  level.value = "2";
  const hints = segments("Hints", { on: "On", off: "Off" }, draw);
  const scoring = h(
    "select",
    { class: "p2-input" },
    h("option", { value: "sackson" }, "Sackson's"),
    h("option", { value: "mosaic" }, "Mosaic"),
  );
  const puzzle = numberBox("", "Type the puzzle's number.", { whole: true, needed: true });
  const limit = numberBox("none", "The query limit is a whole number, like 12.", { whole: true });
  const minutes = numberBox("none", "The time limit is a number of minutes, like 10.");
  const [about, aside] = [h("p", { class: "p2-soft" }), h("p", { class: "p2-soft" })];
  const terse = h("p", { class: "p2-soft" });
  const go = button("", start, { primary: true });
  const levelField = captioned("Level (1 is easiest)", level.el);
  const puzzleField = captioned("Number", puzzle.el);
  const patternRow = h(
    "div",
    { class: "p2-form" },
    captioned("Pattern", source.el),
    levelField,
    puzzleField,
  );
  const sizeRow = h("div", { class: "p2-form" }, captioned("Students at a table", size.el));
  const lessons = lessonStarter(frame);
  const own = h(
    "div",
    { class: "p2-stack" },
    patternRow,
    sizeRow,
    aside,
    h(
      "div",
      { class: "p2-form" },
      captioned("Scoring", scoring),
      captioned("Query limit", limit.el),
      captioned("Minutes", minutes.el),
      captioned("Hints", hints.el),
      go,
    ),
    terse,
  );
  const ways = h("div", { class: "p2-form" }, captioned("How to play", way.el));
  const el = h("div", { class: "p2-stack" }, ways, about, own, lessons.el);
  el.addEventListener("input", draw);

  const terms = () => ({
    rules: {
      scoring: scoring.value,
      query_limit: limit.value(),
      minutes: minutes.value(),
      hints: hints.value === "on",
    },
    shared: way.value === "shared",
  });

  async function start() {
    const from = source.value;
    const tables = way.value === "tables";
    const numbered = from === "numbered" && !tables;
    const fault = limit.fault() ?? minutes.fault() ?? (numbered ? puzzle.fault() : null);
    if (fault) frame.refuse(fault);
    else if (tables) frame.ask({ type: "form tables", size: Number(size.value), ...terms() });
    else if (from === "design") frame.ask({ type: "start", ...terms() });
    else if (
      await frame.ask({
        type: "deal puzzle",
        puzzle: numbered ? puzzle.value() : null,
        level: Number(level.value),
        ...terms(),
      })
    ) {
      puzzle.el.value = ""; // anyone who saw the number could look the puzzle up
    }
  }

  function draw() {
    write(about, ABOUT[way.value]);
    own.hidden = way.value === "lesson";
    lessons.el.hidden = !own.hidden;
    if (way.value === "lesson") return;
    const tables = way.value === "tables";
    const { empty } = view.draft;
    const asides = {
      surprise: "Newly made, so nobody can look it up. Not even you will see it before the reveal.",
      numbered: "Keep the number off the projector: students could look it up.",
      design: empty
        ? `Paint it under Design: ${count(empty, "cell")} left to fill.`
        : "Your pattern is ready, under its cover.",
    };
    write(
      aside,
      tables
        ? "Tables differ by one where the class does not divide evenly."
        : asides[source.value],
    );
    write(go, VERBS[way.value]);
    const blanks = scoring.value === "mosaic" || limit.value() !== null;
    const designer =
      scoring.value === "mosaic" ? "the best score" : "twice the gap from best to worst";
    write(
      terse,
      `Blank cells ${blanks ? "score 0" : "cannot be handed in"}. The Designer gets ${designer}.`,
    );
    patternRow.hidden = tables;
    sizeRow.hidden = !tables;
    levelField.hidden = source.value !== "surprise";
    puzzleField.hidden = source.value !== "numbered";
  }

  return {
    el,
    rules: () => terms().rules,
    /** For the Designer's own button. It takes the rules from this form. */
    fromDesign() {
      source.value = "design";
      if (way.value !== "shared") way.value = "round";
      start();
    },
    /** @param {TeacherReply} reply */
    update({ view: next, lessons: parts }) {
      if (!view && next.stage.assignment) way.value = "lesson";
      lessons.update(parts, next.stage.assignment);
      // One demonstration is enough, and another would use up a puzzle by accident.
      if (next.stage.kind === "shared" && next.stage.in_play) way.value = "round";
      view = next;
      draw();
    },
  };
}
