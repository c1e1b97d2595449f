// The part of the dashboard's New game panel that chooses the pattern for a whole-class round.

import { h, write } from "../ui/dom.js";
import { captioned, segments } from "../ui/live.js";
import { numberBox } from "../ui/numbers.js";
import { count } from "../ui/words.js";
import { deal } from "./deal.js";
import { studentPatterns } from "./student_patterns.js";

const SOURCES = {
  surprise: "Surprise puzzle",
  numbered: "Puzzle by number",
  design: "My design",
  offer: "A student's",
};

/** Makes the chooser. @param {ScreenFrame} frame */
export function patternChooser(frame) {
  /** How many cells of the teacher's design are still to be painted. */
  let unpainted = 0;
  const source = segments("Pattern", SOURCES, draw);
  const level = segments("Level", { 1: "1", 2: "2", 3: "3", 4: "4", 5: "5" }, draw);
  level.value = "2";
  const puzzle = numberBox("", "Type the puzzle's number.", { whole: true, needed: true });
  const levelField = captioned("Level (1 is easiest)", level.el);
  const puzzleField = captioned("Number", puzzle.el);
  const offered = studentPatterns();
  const fields = [captioned("Pattern", source.el), levelField, puzzleField, offered.el];
  const aside = h("p", { class: "p2-soft" });

  function draw() {
    const asides = {
      surprise: "Newly made, so nobody can look it up. Not even you will see it before the reveal.",
      numbered: "Keep the number off the projector: students could look it up.",
      offer: "The student who designed it sits this round out, and scores as its Designer.",
      design: unpainted
        ? `Paint it under Design: ${count(unpainted, "cell", "cells")} left to fill.`
        : "Your pattern is ready, under its cover.",
    };
    write(aside, asides[source.value]);
    levelField.hidden = source.value !== "surprise";
    puzzleField.hidden = source.value !== "numbered";
    offered.el.hidden = source.value !== "offer";
  }

  return {
    el: h("div", { class: "p2-stack" }, h("div", { class: "p2-form" }, ...fields), aside),
    /** Chooses where the pattern comes from. @param {keyof typeof SOURCES} from */
    choose(from) {
      source.value = from;
    },
    /** Starts a round on the chosen pattern. @param {{rules: HouseRules, shared: boolean}} terms */
    async start(terms) {
      if (source.value === "design") return deal(frame, { type: "start", ...terms });
      if (source.value === "offer")
        return deal(frame, { type: "deal offer", seat: offered.seat(), ...terms });
      const isNumbered = source.value === "numbered";
      if (isNumbered && puzzle.fault()) return frame.refuse(puzzle.fault());
      const which = { puzzle: isNumbered ? puzzle.value() : null, level: Number(level.value) };
      // Anyone who saw the number could look the puzzle up.
      if (await deal(frame, { type: "deal puzzle", ...which, ...terms })) puzzle.el.value = "";
    },
    /** Offers the patterns that there are to choose from. @param {DashboardView} view */
    update(view) {
      unpainted = view.draft.empty;
      offered.update(view);
      source.offer("offer", view.offers.length > 0);
      if (source.value === "offer" && !view.offers.length) source.value = "surprise";
      draw();
    },
  };
}
