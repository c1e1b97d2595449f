// The dashboard's Lesson panel: the script on one side, and the class's thinking on the other.

import { lessonCard } from "../../lessons/card.js";
import { cover } from "../../ui/cover.js";
import { button, fold, h } from "../../ui/dom.js";
import { slot } from "../../ui/live.js";
import { kept } from "../../ui/storage.js";
import { printing } from "../printing.js";
import { camps, experiment } from "./camps.js";
import { answers, changes, progress } from "./class_progress.js";
import { paceBar, paceOptions } from "./pace.js";
import { showing } from "./projector_controls.js";
import { script } from "./script.js";
import { preview, stepList } from "./steps.js";

/**
 * @param {import("../../ui/frame.js").Frame} frame
 * @param {Send} send
 * @param {{project(): void, finished(): void}} ways opens the projector, and leaves the lesson
 */
export function leading(frame, send, { project, finished }) {
  /** @type {TeacherReply & {lead: LeadView}} */
  let reply;
  const [bar, options, cues, steps] = [
    paceBar(frame, finished, () => groups.ticked()),
    paceOptions(frame),
    script(),
    stepList(frame),
  ];
  const [done, said, groups] = [progress(), answers(frame), camps(frame)];
  const [deciding, wall, card] = [experiment(frame), showing(frame), slot()];
  const changed = changes();
  const look = button("Preview", () => preview(frame, reply.lead.step, look));
  options.el.append(look);
  const own = fold("Do this step on the projector", card.el);
  own.addEventListener("toggle", draw);
  const paper = printing(frame, () => ({ lesson: reply.lead.lesson }));
  const inside = h(
    "div",
    { class: "p2-leading-columns" },
    h("section", { class: "p2-stack", "aria-label": "Your script" }, cues.el, wall.el, options.el),
    h(
      "section",
      { class: "p2-stack p2-thinking", "aria-label": "Your class" },
      deciding.el,
      done.el,
      changed.el,
      said.el,
      groups.el,
    ),
    h("div", {}, own, steps.el, cues.plan, paper),
  );

  /** @type {() => Slot<boolean>} */
  const warned = () => kept(`script ${reply.invite.code}`);
  let uncovered = false;
  function uncover() {
    uncovered = true;
    warned().write(true);
    draw();
  }
  const lid = cover("Your script has the answers");
  lid.append(
    h("p", {}, "Keep this screen for yourself. Give the class the projector's page."),
    h(
      "div",
      { class: "p2-tools" },
      button("Open the projector's page", project),
      button("Show my script", uncover, { primary: true }),
    ),
  );

  function draw() {
    const { lead, view } = reply;
    const names = new Map(view.students.map(({ seat, name }) => [seat, name]));
    const nameOf = (/** @type {number} */ seat) => names.get(seat) ?? "";
    const hearing = { nameOf, quoted: lead.quoted };
    uncovered ||= reply.rehearsal || Boolean(warned().read());
    lid.hidden = uncovered;
    inside.hidden = !uncovered;
    bar.update(lead, view.stage, uncovered);
    if (!uncovered) return;
    options.update(lead);
    cues.update(lead.script);
    steps.update(lead, nameOf);
    done.update(lead, nameOf, view.offers.length);
    done.el.hidden = Boolean(lead.contest);
    changed.update(lead.change);
    changed.el.hidden = !lead.change;
    said.update(lead.answers, hearing);
    groups.update(lead, hearing, view.stage.in_play);
    deciding.update(lead, hearing);
    wall.update(lead, view, hearing, reply.conference);
    paper.hidden = Boolean(reply.only_leads);
    own.hidden = !lead.card;
    const step = { lesson: lead.lesson, id: lead.steps[lead.step - 1].id };
    if (lead.card && own.open)
      card.show(
        `${step.lesson} ${step.id}`,
        () => lessonCard(send, `teacher ${reply.invite.code}`, step),
        lead.card,
      );
    else card.destroy();
  }

  return {
    el: h("div", { class: "p2-stack" }, bar.el, bar.others, lid, inside),
    /** Where a refusal stays in view, however far she has scrolled. */
    bar: bar.el,
    /** @param {TeacherReply} next @param {LeadView} lead */
    update(next, lead) {
      reply = { ...next, lead };
      draw();
    },
    destroy: card.destroy,
  };
}
