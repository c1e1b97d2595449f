// The join form, which asks one thing at a time: which room, then a name or a seat code.

import { cover } from "../ui/cover.js";
import { button, fill, focusedElement, h } from "../ui/dom.js";
import { makeScreen } from "../ui/screen.js";

/**
 * @typedef {object} Question
 * @property {string} caption
 * @property {string} ifEmpty the sentence for when nothing has been typed
 * @property {string} verb
 * @property {string} [where] says where to find the answer
 * @property {Record<string, string>} attributes
 * @property {(text: string) => Action} action
 */

const CAPITALS = { autocapitalize: "characters" };

/** Returns the question that finds a room. @param {EntranceView} view @returns {Question} */
function whichRoom({ asks }) {
  const [caption, ifEmpty, placeholder] =
    asks === "link"
      ? ["Join link", "Type the join link first.", "like 192.168.1.5:8036/BCDGH"]
      : ["Room code", "Type the room code first.", "five letters"];
  return {
    caption,
    ifEmpty,
    verb: "Next",
    where: "It is on your teacher's screen.",
    attributes: { ...CAPITALS, placeholder },
    action: (text) => ({ type: "find", text }),
  };
}

/** Returns the question that opens a seat by its code. @param {EntranceView} view @returns {Question} */
const whichSeat = ({ listed }) => ({
  caption: "Seat code",
  ifEmpty: "Type the seat code first.",
  verb: listed ? "Go in" : "Go back in",
  where: listed ? "It is on your seat card." : "Your teacher can look it up.",
  attributes: CAPITALS,
  action: (code) => ({ type: "old seat", code }),
});

/**
 * Returns the question that makes a new seat.
 * @param {(name: string) => boolean} isNew whether she has yet to be warned of a namesake
 * @returns {Question}
 */
const whatName = (isNew) => ({
  caption: "Your name",
  ifEmpty: "Type your name first.",
  verb: "Join",
  attributes: { dir: "auto" },
  action: (name) => ({ type: "new seat", name, check: isNew(name) }),
});

/** Makes the join form. @param {Send} send @returns {Component<EntranceView>} */
export function joinForm(send) {
  const screen = makeScreen("entrance", send);
  /** @type {EntranceView} */
  let view;
  let [busy, byCode] = [false, false];
  /** The name that the student has been asked about, because someone with a seat may have it. */
  let doubted = "";

  /** Sends one request at a time. @param {Action} action */
  async function ask(action) {
    if (busy) return;
    busy = true;
    await screen.ask(action, {
      namesake(refusal) {
        doubted = String(action.name);
        screen.refuse(refusal);
      },
      locked(refusal) {
        turn(true);
        screen.refuse(refusal);
      },
    });
    busy = false;
  }

  /** Changes between asking for a seat code and for a name. @param {boolean} toCode */
  function turn(toCode) {
    byCode = toCode;
    screen.refuse(null);
    draw().focus();
  }

  /** Returns the other ways in: a seat that this device knows, the other question, another room. */
  function otherWays() {
    const toName = view.listed ? "Not on the class list? Join by name" : "New here? Join by name";
    const other = byCode ? toName : "Played here before? Use your seat code";
    return [
      ...view.known.map((name) =>
        button(`Carry on as ${name}`, () => ask({ type: "carry on", name })),
      ),
      button(other, () => turn(!byCode), { quiet: true }),
      button("Another room", () => ask({ type: "find", text: null }), { quiet: true }),
    ];
  }

  /** Draws the question that is due, and returns its box. */
  function draw() {
    const inRoom = byCode ? whichSeat(view) : whatName((name) => name !== doubted);
    const { caption, ifEmpty, verb, where, attributes, action } =
      view.room === null ? whichRoom(view) : inRoom;
    const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
    const box = h("input", { class: "p2-input", "aria-label": caption, ...plain, ...attributes });
    const submit = () =>
      box.value.trim() ? ask(action(box.value)) : screen.refuse({ text: ifEmpty, cells: [] });
    box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) submit();
    });
    const label = h("label", { class: "p2-captioned p2-lead" }, caption, box);
    fill(screen.side, cover("Patterns II"), label, where && h("p", { class: "p2-soft" }, where));
    fill(screen.tools, ...(view.room === null ? [] : otherWays()));
    fill(screen.buttons, button(verb, submit, { primary: true }));
    return box;
  }

  return {
    el: screen.el,
    update(next) {
      if (JSON.stringify(next) === JSON.stringify(view)) return;
      const used = screen.el.contains(focusedElement());
      [view, byCode] = [next, Boolean(next.listed)];
      screen.head(view.room === null ? "Join a room" : `Join ${view.room}`, "");
      const box = draw();
      if (view.notice) screen.refuse({ text: view.notice, cells: [] });
      if (used) box.focus();
    },
    destroy() {},
  };
}
