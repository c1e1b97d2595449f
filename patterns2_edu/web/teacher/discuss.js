// The dashboard after a reveal: the scores, and the teacher's choice of what the projector shows.

import { marksOf, miniature } from "../play/miniature.js";
import { patternStory } from "../play/reveal.js";
import { designerScore } from "../play/scores.js";
import { failureWords, slideChoice } from "../projector/slides.js";
import { button, fold, h } from "../ui/dom.js";
import { captioned, keyed, live, segments } from "../ui/live.js";
import { signed } from "../ui/words.js";
import { confirmVoid } from "./void.js";

/** Makes the Discuss panel. @param {ScreenFrame} frame */
export function discussPanel(frame) {
  let round = 0;
  const slides = slideChoice("On the projector", () =>
    frame.ask({ type: "project", slide: slide.value }),
  );
  const slide = slides.row;
  const ranking = segments(
    "Scores go by",
    { aliases: "Aliases", names: "Names", none: "No ranking" },
    () => frame.ask({ type: "project", ranking: ranking.value }),
  );
  const pattern = live(h("div", { class: "p2-revealed" }), (/** @type {RoundReveal} */ reveal) => {
    const { master, designer_working: working } = reveal;
    const yours = h("strong", {}, `The Designer: ${designerScore(reveal)}. `);
    return [
      miniature(marksOf(master.pattern)),
      h(
        "div",
        { class: "p2-stack" },
        patternStory(master),
        working && h("p", { class: "p2-story" }, yours, working),
      ),
    ];
  });
  const rows = live(
    h("ul", { class: "p2-totals-list p2-columns" }),
    (/** @type {Scientist[]} */ scientists) =>
      scientists.map(({ name, place, points, status }) =>
        h(
          "li",
          {},
          h("span", { class: "p2-place" }, `${place ?? "–"}`),
          h("bdi", {}, name),
          status !== "handed in" && h("small", {}, status),
          h("b", {}, signed(points ?? 0)),
        ),
      ),
  );

  /** @typedef {{key: string, seat: number, name: string, failure: Failure, shown: boolean}} Choice */
  const picks = keyed(
    h("div", { class: "p2-picks" }),
    (/** @type {Choice} */ { seat, failure }) => {
      const box = h("input", { type: "checkbox" });
      let asking = 0;
      box.addEventListener("change", async () => {
        const shown = box.checked;
        asking++;
        if (!(await frame.ask({ type: "pick", round, seat, cell: failure.cell, shown })))
          box.checked = !shown;
        asking--;
      });
      const words = live(h("span"), (/** @type {string} */ name) => [
        h("strong", {}, h("bdi", {}, name), ": "),
        `${failureWords(failure)} `,
        ...[failure.before, failure.after].map(
          (note) => note && h("span", { class: "p2-note", dir: "auto" }, `“${note}” `),
        ),
      ]);
      return {
        el: h("label", {}, box, words.el),
        update({ name, shown }) {
          if (!asking) box.checked = shown;
          words.update(name);
        },
      };
    },
  );
  const none = h(
    "p",
    { class: "p2-soft" },
    "No prediction failed. Did anyone draw a cell and then query it?",
  );
  const choosing = fold("Choose failed predictions to show", none, picks.el);

  return {
    el: h(
      "div",
      { class: "p2-stack" },
      pattern.el,
      h(
        "div",
        { class: "p2-form" },
        captioned("On the projector", slide.el),
        captioned("Scores go by", ranking.el),
      ),
      choosing,
      fold(
        "Scores by name",
        rows.el,
        button("Void this round", () => confirmVoid(frame, round), { quiet: true }),
      ),
    ),
    /** Shows the revealed round. @param {DashboardView} view */
    update({ result, projection, students, failures, slides: offered, stage }) {
      if (!result?.reveal) return;
      round = result.round;
      [slide.value, ranking.value] = [projection.slide, projection.ranking];
      slides.update(offered);
      pattern.update(stage.assignment ? { ...result.reveal, designer_working: "" } : result.reveal);
      rows.update(result.scientists);
      const all = students.flatMap(({ seat, name }) =>
        (failures[seat] ?? []).map((failure) => {
          const shown = projection.picks.some(
            ([who, cell]) => who === seat && cell === failure.cell,
          );
          return { key: `${round} ${seat} ${failure.cell}`, seat, name, failure, shown };
        }),
      );
      const notes = (/** @type {Choice} */ { failure }) =>
        Number(!!failure.before) + Number(!!failure.after);
      none.hidden = all.length > 0;
      picks.update(all.sort((a, b) => notes(b) - notes(a)));
    },
  };
}
