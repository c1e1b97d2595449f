// The teacher's screen: a few panels, the controls that must always be at hand, and the class.

import { card } from "../card.js";
import { clock } from "../clock.js";
import { button, fill, h, write } from "../dom.js";
import { count } from "../words.js";
import { discuss } from "./discuss.js";
import { draft } from "./draft.js";
import { invitation } from "./invitation.js";
import { segments } from "./live.js";
import { openPage } from "./pages.js";
import { paper } from "./paper.js";
import { records } from "./records.js";
import { roster } from "./roster.js";
import { running } from "./running.js";
import { starter } from "./starter.js";
import { wall } from "./wall.js";

const TABS = {
  invite: "Invite",
  play: "Play",
  design: "Design",
  wall: "Wall",
  paper: "Paper",
  records: "Records",
  discuss: "Discuss",
};

/** @param {Send} send @returns {Component<TeacherReply>} */
export function dashboard(send) {
  /** @type {TeacherReply} */
  let reply;
  let activity = "";
  const frame = card("dashboard", send);
  const timer = clock(send);
  const tabs = segments("Panel", TABS, () => go(tabs.value));
  const [invite, start, round] = [invitation(frame), starter(frame), running(frame, send)];
  const design = draft(
    (action) => send(action.type === "try out" ? { ...action, rules: start.rules() } : action),
    start.fromDesign,
    true,
  );
  const [sheets, talk, students] = [wall(frame, send), discuss(frame), roster(frame)];
  const onPaper = paper(frame, send, false);
  const play = h("div", {}, start.el, round.el);
  const panels = {
    invite: invite.el,
    play,
    design: design.el,
    wall: sheets.el,
    paper: onPaper.el,
    records: records(frame, () => reply.view.room).el,
    discuss: talk.el,
  };
  const pauseButton = button("", () =>
    frame.ask({ type: "pause", paused: !reply.view.stage.paused }),
  );
  const revealButton = button("", reveal);
  const nextButton = button("Start a round", () => go("play"));
  const tabButton = button("Own tab", () => openPage(reply, `teacher#${reply.key}`), {
    quiet: true,
  });
  const disk = h("p", { class: "p2-notice", role: "alert" });
  const shut = h(
    "p",
    { class: "p2-notice" },
    "Phones cannot get in until you press Open to the network, under Invite.",
  );
  fill(
    frame.corner,
    timer.el,
    h(
      "div",
      { class: "p2-tools" },
      tabButton,
      button("Stop for today", stop, { quiet: true }),
      button("Projector", () => openPage(reply, "projector")),
    ),
  );
  frame.replaceBody(
    h(
      "div",
      { class: "p2-stack p2-console" },
      h(
        "div",
        { class: "p2-toolbar" },
        tabs.el,
        h("div", { class: "p2-tools" }, pauseButton, revealButton, nextButton),
      ),
      frame.notice,
      disk,
      shut,
      h("div", { class: "p2-panel" }, ...Object.values(panels)),
      students.el,
    ),
  );

  /** Whatever is secret is covered again as soon as it is left. @param {keyof typeof TABS} tab */
  function go(tab) {
    tabs.value = tab;
    design.cover();
    sheets.cover();
    onPaper.cover();
    frame.refuse(null);
    draw();
  }

  function reveal() {
    const { kind, round: number, sheets: all, finished } = reply.view.stage;
    const open = all - finished;
    const provisional = `${count(open, "sheet")} ${open === 1 ? "is" : "are"} unfinished, and will get a provisional score that stays out of the ranking.`;
    if (kind === "tables") {
      const detail = `Every round in play is revealed. ${open ? provisional : ""}`;
      const words = {
        question: "End the tables?",
        detail,
        yes: "Yes, end them",
        no: "Keep playing",
      };
      frame.confirm(words, () => frame.ask({ type: "end tables" }));
    } else if (open || !all) {
      const detail = all ? provisional : "Nobody has a sheet yet.";
      const words = {
        question: "Reveal the pattern now?",
        detail,
        yes: "Yes, reveal",
        no: "Keep playing",
      };
      frame.confirm(words, () => frame.ask({ type: "reveal", round: number, force: true }));
    } else frame.ask({ type: "reveal", round: number });
  }

  function stop() {
    const detail =
      "Nothing is revealed and nobody loses a point. Every seat and sheet is saved, and comes back paused when you host this room again.";
    const words = { question: "Stop for today?", detail, yes: "Yes, stop", no: "Keep going" };
    frame.confirm(words, () => frame.ask({ type: "stop" }));
  }

  function draw() {
    const { view } = reply;
    const { stage } = view;
    const open = stage.sheets - stage.finished;
    frame.head(
      view.room,
      [stage.paused && "Paused", stage.title, stage.rules].filter(Boolean).join(" · "),
    );
    timer.set(stage.seconds_left, stage.paused);
    write(disk, reply.connection.disk_trouble ?? "");
    shut.hidden = !isShutOut(reply) || tabs.value === "invite";
    tabButton.hidden = !reply.key;
    write(pauseButton, stage.paused ? "Resume" : "Pause");
    pauseButton.classList.toggle("p2-primary", stage.paused);
    const unfinished = open && stage.kind === "round" ? ` (${open} unfinished)` : "";
    write(revealButton, stage.kind === "tables" ? "End the tables" : `Reveal${unfinished}`);
    const due = stage.kind !== "tables" && stage.sheets > 0 && (!open || stage.seconds_left === 0);
    revealButton.classList.toggle("p2-primary", due && !stage.paused);
    revealButton.hidden = !stage.in_play;
    nextButton.hidden = stage.in_play || tabs.value === "play" || tabs.value === "design";
    write(nextButton, stage.kind === "waiting" ? "Start a round" : "Next round");
    nextButton.classList.toggle("p2-primary", reply.invite.open && !stage.paused);
    tabs.offer("discuss", canDiscuss(view));
    for (const [tab, panel] of Object.entries(panels)) panel.hidden = tab !== tabs.value;
    start.el.hidden = stage.in_play;
    if (!invite.el.hidden) invite.update(reply);
    start.update(reply);
    round.update(view);
    if (!design.el.hidden) design.update(view.draft);
    sheets.update(view);
    onPaper.update(view.paper, `${activity} ${stage.seconds_left === 0}`);
    if (!talk.el.hidden) talk.update(view);
    students.update(view);
  }

  return {
    el: frame.el,
    update(next) {
      const { stage } = next.view;
      const now = `${stage.kind} ${stage.round} ${stage.in_play} ${stage.revealed}`;
      const first = !activity;
      reply = next;
      if (now === activity) return draw();
      activity = now;
      const alone = next.view.students.every(
        ({ doing }) => doing === "offline" || doing === "removed",
      );
      const empty = (alone || stage.kind === "waiting") && !(stage.in_play && next.invite.open);
      if (first && (empty || isShutOut(next))) go("invite");
      else go(canDiscuss(next.view) ? "discuss" : "play");
    },
    destroy() {
      timer.stop();
      round.destroy();
      onPaper.destroy();
    },
  };
}

/** A room that was stopped comes back paused, and closed to the network. @param {TeacherReply} reply */
const isShutOut = ({ view, invite }) => view.stage.paused && !invite.open;

/** @param {DashboardView} view */
const canDiscuss = ({ stage }) => stage.kind === "round" && stage.revealed;
