// The host's screen at a drop-in event: the join link, visitors' designs and entries, paper
// players, and closing.

import { miniature } from "../play/miniature.js";
import {
  chairPanel,
  conferenceStarter,
  earlierConferences,
  titlesWaiting,
} from "../teacher/conference.js";
import { invitePanel } from "../teacher/invitation.js";
import { openPage } from "../teacher/open_pages.js";
import { paperPlayers } from "../teacher/paper_players.js";
import { cover } from "../ui/cover.js";
import { button, fill, h, noticeLine, write } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";
import { keyed, live, segments } from "../ui/live.js";
import { readingButton } from "../ui/reading.js";
import { count, signed } from "../ui/words.js";
import { eventTotals } from "./totals.js";

const TABS = {
  invite: "Invite",
  designs: "Designs",
  entries: "Entries",
  paper: "Paper",
  conference: "Conference",
};

/** Makes the host's screen. @param {Send} send @returns {Component<HostReply>} */
export function hostScreen(send) {
  /** @type {HostReply} */
  let reply;
  let uncovered = false;
  const frame = makeFrame("dashboard", send);
  const tabs = segments("Panel", TABS, () => showTab(tabs.value));
  const offlineAdvice =
    "Use the kiosk on this computer. Or let visitors tick cells on a paper grid, and answer them under Paper.";
  const [invite, paperPanel] = [
    invitePanel(frame, [h("p", {}, offlineAdvice)]),
    paperPlayers(frame, send, true),
  ];
  const totalsPanel = live(h("div"), (/** @type {Totals} */ all) => [eventTotals(all)]);
  const disk = noticeLine();
  /** Turns to a panel, and covers whatever is secret. @param {keyof typeof TABS} tab */
  function showTab(tab) {
    tabs.value = tab;
    uncover(false);
    paperPanel.cover();
  }
  const [waiting, titles] = [
    button("", () => showTab("designs")),
    titlesWaiting(() => showTab("conference")),
  ];
  const closeButton = button("", () => {
    const lock = (/** @type {boolean} */ locked) => frame.ask({ type: "lock", locked });
    const detail =
      "Nobody new can join, and no more puzzles are dealt. Those who are playing can finish. The projector shows the totals.";
    if (reply.view.closed) lock(false);
    else
      frame.confirm(
        { question: "Close the table?", detail, yes: "Yes, close it", no: "Stay open" },
        () => lock(true),
      );
  });
  const stopButton = button(
    "Shut down",
    () => {
      const detail =
        "Every screen stops. Everything is saved, and the same command or cell brings it back.";
      frame.confirm({ question: "Shut down?", detail, yes: "Yes, shut down", no: "Not yet" }, () =>
        frame.ask({ type: "stop" }),
      );
    },
    { quiet: true },
  );
  const tabButton = button("Own tab", () => openPage(reply, `teacher#${reply.key}`), {
    quiet: true,
  });

  /** Uncovers or covers the visitors' patterns. @param {boolean} on */
  function uncover(on) {
    const changed = on !== uncovered;
    uncovered = on;
    if (changed) requestView();
    draw();
  }
  const requestView = () => frame.ask({ type: "look", wall: uncovered, find: search.value });
  const coverPanel = cover("Visitors' patterns are covered");
  coverPanel.append(button("Uncover them", () => uncover(true), { primary: true }));
  const designs = keyed(
    h("div", { class: "p2-wall" }),
    (/** @type {Design & {key: number}} */ { design }) => {
      /**
       * Makes a button that approves or removes this design.
       * @param {string} label @param {boolean} approved
       */
      const judge = (label, approved) =>
        button(label, () => frame.ask({ type: "judge design", design, approved }));
      const [yes, no] = [judge("Approve", true), judge("Remove", false)];
      const picture = live(h("div", { class: "p2-pinned" }), (/** @type {Design} */ each) => [
        miniature(each.grid ?? ".".repeat(36)),
        h("bdi", {}, each.name),
        h("span", { class: "p2-soft" }, ` ${each.status} · ${count(each.plays, "play", "plays")}`),
      ]);
      return {
        el: h("div", { class: "p2-stack", role: "group" }, picture.el, yes, no),
        update(each) {
          picture.update(each);
          picture.el.parentElement?.setAttribute("aria-label", `${each.name}'s pattern`);
          yes.hidden = each.status === "approved" || !each.grid;
          no.hidden = each.status === "removed";
        },
      };
    },
  );
  const advice = h("p", { class: "p2-soft" });

  const search = h("input", {
    class: "p2-input",
    "aria-label": "Find a name",
    placeholder: "Find a name",
  });
  search.addEventListener("input", requestView);
  const entries = keyed(
    h("div", { class: "p2-entries" }),
    (/** @type {Visitor & {key: number}} */ { seat }) =>
      live(
        h("div", { class: "p2-listed p2-tools" }),
        (/** @type {Visitor} */ { name, removed, entries: scores }) => [
          h("strong", {}, name),
          ...(removed ? [] : scores).map(({ round, level, points }) => {
            const what = `${level ? `Level ${level}` : "A design"}: ${signed(points)}`;
            const words = {
              question: "Remove this score?",
              detail: `${name}, ${what}. This cannot be undone.`,
              yes: "Yes, remove it",
              no: "Keep it",
            };
            const el = button(`${what} ✕`, () =>
              frame.confirm(words, () => frame.ask({ type: "void", round })),
            );
            el.setAttribute("aria-label", `Remove ${name}'s score, ${what}`);
            return el;
          }),
          button(
            removed ? "Put back" : "Remove visitor",
            () => frame.ask({ type: removed ? "readmit" : "remove", seat }),
            { quiet: true },
          ),
        ],
      ),
  );

  const [chair, earlier] = [chairPanel(frame, send), earlierConferences(frame)];
  const starting = h(
    "div",
    { class: "p2-stack" },
    h(
      "p",
      { class: "p2-soft" },
      "Our own variant: one more pattern, for everyone together. After a puzzle, each visitor can add readings and papers. You approve each title.",
    ),
    conferenceStarter(frame, { atEvent: true }),
  );
  const panels = {
    invite: invite.el,
    designs: h("div", { class: "p2-stack" }, advice, coverPanel, designs.el),
    entries: h("div", { class: "p2-stack" }, search, entries.el),
    paper: paperPanel.el,
    conference: h("div", { class: "p2-stack" }, earlier.el, starting, chair.el),
  };
  const opener = (/** @type {string} */ label) =>
    button(label, () => openPage(reply, label.toLowerCase()));
  fill(frame.corner, h("div", { class: "p2-tools" }, opener("Kiosk"), opener("Projector")));
  frame.corner.before(tabs.el);
  tabs.el.classList.add("p2-places");
  const alerts = h("div", { class: "p2-tools" }, titles.el, waiting);
  const smallPrint = [readingButton(frame.el), tabButton, closeButton, stopButton];
  frame.replaceBody(
    h(
      "div",
      { class: "p2-stack p2-console" },
      alerts,
      frame.notice,
      disk,
      h("div", { class: "p2-panel" }, ...Object.values(panels)),
      totalsPanel.el,
      h("div", { class: "p2-small-print" }, ...smallPrint),
    ),
  );

  function draw() {
    const { view, connection } = reply;
    const unjudged = view.designs.filter(({ status }) => status === "waiting");
    frame.head(view.room, `${view.closed ? "Closed" : "Open"} · ${view.playing} playing now`);
    for (const [tab, panel] of Object.entries(panels)) panel.hidden = tab !== tabs.value;
    write(disk, connection.disk_trouble ?? "");
    write(closeButton, view.closed ? "Reopen the table" : "Close the table");
    write(waiting, `${count(unjudged.length, "design", "designs")} waiting`);
    waiting.hidden = !unjudged.length || tabs.value === "designs";
    tabButton.hidden = !reply.key;
    if (!invite.el.hidden) invite.update(reply);
    write(
      advice,
      view.designs.length
        ? "Approve a pattern unless it is rude. Keep this off the projector."
        : "No visitor has offered a pattern yet.",
    );
    coverPanel.hidden = uncovered || !view.designs.length;
    const latest = uncovered ? [...view.designs].reverse() : [];
    designs.update(latest.map((each) => ({ ...each, key: each.design })));
    entries.update(view.visitors.map((each) => ({ ...each, key: each.seat })));
    paperPanel.update(view.paper);
    starting.hidden = Boolean(reply.conference && !reply.conference.journal.ending);
    titles.update(reply.conference, tabs.value === "conference");
    alerts.hidden = waiting.hidden && titles.el.hidden;
    earlier.update(reply.earlier ?? []);
    chair.el.hidden = !reply.conference;
    if (reply.conference && !panels.conference.hidden) chair.update(reply.conference, false);
    totalsPanel.update(view.totals);
  }

  return {
    el: frame.el,
    update(next) {
      reply = next;
      draw();
    },
    destroy() {
      invite.destroy();
      paperPanel.destroy();
      chair.destroy();
    },
  };
}
