// The dashboard's form for starting a round, a shared sheet, tables, a conference or a lesson.

import { button, h, write } from "../ui/dom.js";
import { captioned, segments } from "../ui/live.js";
import { numberBox } from "../ui/numbers.js";
import { count } from "../ui/words.js";
import { conferenceStarter } from "./conference.js";
import { deal } from "./deal.js";
import { lessonStarter } from "./lesson_starter.js";
import { studentPatterns } from "./student_patterns.js";

const WAYS = {
  round: "A sheet each",
  shared: "One shared sheet",
  tables: "Tables",
  conference: "A conference",
  lesson: "A lesson",
};
const ABOUT = {
  round: "Everyone plays the same pattern on their own device. Queries are answered for you.",
  shared: "A demonstration on the projector. Students vote for cells, and you make the moves.",
  tables: "Sackson's full match. Students design on their own devices, and take turns as Designer.",
  conference:
    "Our own variant. Labs have too few queries to work alone, so they publish papers and test each other's. The class wins or loses together.",
  lesson: "Puts the whole lesson on every device: its patterns, questions and lab report.",
};
const VERBS = {
  round: "Start the round",
  shared: "Start the shared sheet",
  tables: "Split into tables",
};
const SOURCES = {
  surprise: "Surprise puzzle",
  numbered: "Puzzle by number",
  design: "My design",
  offer: "A student's",
};

/**
 * Makes the form.
 * @param {import("../ui/frame.js").Frame} frame @param {() => void} openEditor opens the lesson editor
 */
export function starter(frame, openEditor) {
  /** @type {DashboardView} */
  let view;
  /** @type {number | undefined} */
  let lastLesson;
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
  const offered = studentPatterns();
  const patternRow = h(
    "div",
    { class: "p2-form" },
    captioned("Pattern", source.el),
    levelField,
    puzzleField,
    offered.el,
  );
  const sizeRow = h("div", { class: "p2-form" }, captioned("Students at a table", size.el));
  const lessons = lessonStarter(frame, openEditor);
  const meeting = conferenceStarter(frame, { atEvent: false });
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
  const el = h("div", { class: "p2-stack" }, ways, about, own, meeting, lessons.el);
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
    else if (from === "design") deal(frame, { type: "start", ...terms() });
    else if (from === "offer")
      deal(frame, { type: "deal offer", seat: offered.seat(), ...terms() });
    else if (
      await deal(frame, {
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
    lessons.el.hidden = way.value !== "lesson";
    meeting.hidden = way.value !== "conference";
    own.hidden = !lessons.el.hidden || !meeting.hidden;
    if (way.value === "lesson" || way.value === "conference") return;
    const tables = way.value === "tables";
    const { empty } = view.draft;
    const asides = {
      surprise: "Newly made, so nobody can look it up. Not even you will see it before the reveal.",
      numbered: "Keep the number off the projector: students could look it up.",
      offer: "The student who designed it sits this round out, and scores as its Designer.",
      design: empty
        ? `Paint it under Design: ${count(empty, "cell", "cells")} left to fill.`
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
    offered.el.hidden = source.value !== "offer";
  }

  return {
    el,
    rules: () => terms().rules,
    /** Starts a round on the teacher's design, with the rules in this form. */
    fromDesign() {
      source.value = "design";
      if (way.value !== "shared") way.value = "round";
      start();
    },
    /** Offers what can be started next. @param {TeacherReply} reply */
    update(reply) {
      const next = reply.view;
      const last = next.stage.assignment?.lesson ?? next.stage.lesson?.number;
      if (last && last !== lastLesson) way.value = "lesson";
      lastLesson = last;
      lessons.update(reply, last);
      offered.update(next);
      source.offer("offer", next.offers.length > 0);
      if (source.value === "offer" && !next.offers.length) source.value = "surprise";
      // One demonstration is enough, and another would use up a puzzle by accident.
      if (next.stage.kind === "shared" && next.stage.in_play) way.value = "round";
      view = next;
      draw();
    },
  };
}
