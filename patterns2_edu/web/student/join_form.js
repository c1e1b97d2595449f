// The join form: which room, then a name or a seat code.

import { cover } from "../ui/cover.js";
import { button, field, fill, fold, h } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";
import { live } from "../ui/live.js";

/** Makes the join form. @param {Send} send @returns {Component<EntranceView>} */
export function joinForm(send) {
  const frame = makeFrame("entrance", send);
  let busy = false;
  /** The name that the student has been asked about, because someone with a seat may have it. */
  let doubted = "";

  /** Sends one request at a time. @param {Action} action */
  async function ask(action) {
    if (busy) return;
    busy = true;
    /** Shows a refusal, and unfolds the box for a seat code. @param {Objection} refusal */
    function offerCode(refusal) {
      frame.refuse(refusal);
      doubted = String(action.name);
      form.el.querySelector("details")?.setAttribute("open", "");
    }
    await frame.ask(action, { namesake: offerCode, locked: offerCode });
    busy = false;
  }

  /**
   * Makes a captioned text box with its button.
   * @param {string} caption
   * @param {string} ifEmpty the sentence for when nothing has been typed
   * @param {string} verb
   * @param {(text: string) => Action} action
   * @param {Record<string, string>} kind
   */
  function question(caption, ifEmpty, verb, action, kind) {
    const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
    const input = h("input", { class: "p2-input", "aria-label": caption, ...plain, ...kind });
    const row = field(input, verb, () =>
      input.value.trim() ? ask(action(input.value)) : frame.refuse({ text: ifEmpty, cells: [] }),
    );
    row.lastElementChild?.classList.add("p2-primary");
    return h("div", { class: "p2-captioned" }, h("span", { class: "p2-lead" }, caption), row);
  }

  const capitals = { autocapitalize: "characters" };
  const form = live(h("div", { class: "p2-stack" }), (/** @type {EntranceView} */ view) => {
    if (view.room === null) {
      const [caption, ifEmpty, placeholder] =
        view.asks === "link"
          ? ["Join link", "Type the join link first.", "like 192.168.1.5:8036/BCDGH"]
          : ["Room code", "Type the room code first.", "five letters"];
      return [
        question(caption, ifEmpty, "Next", (text) => ({ type: "find", text }), {
          ...capitals,
          placeholder,
        }),
        h("p", { class: "p2-soft" }, "It is on your teacher's screen."),
      ];
    }
    const byName = question(
      "Your name",
      "Type your name first.",
      "Join",
      (name) => ({ type: "new seat", name, check: name !== doubted }),
      { dir: "auto" },
    );
    const byCode = question(
      "Seat code",
      "Type the seat code first.",
      view.listed ? "Go in" : "Go back in",
      (code) => ({ type: "old seat", code }),
      capitals,
    );
    const [first, otherwise, second] = view.listed
      ? [byCode, "Not on the class list? Join by name", byName]
      : [byName, "Played here before? Use your seat code", byCode];
    second.querySelector("button")?.classList.remove("p2-primary");
    return [
      ...view.known.map((name) =>
        button(`Carry on as ${name}`, () => ask({ type: "carry on", name })),
      ),
      first,
      view.listed &&
        h("p", { class: "p2-soft" }, "It is on your seat card. Your teacher can look it up."),
      fold(otherwise, second),
      button("Another room", () => ask({ type: "find", text: null }), { quiet: true }),
    ];
  });
  fill(frame.main, cover("Patterns II"));
  fill(frame.side, form.el, frame.notice);

  return {
    el: frame.el,
    update(view) {
      frame.head(view.room === null ? "Join a room" : `Join ${view.room}`, "No account needed");
      const [before, used] = [form.el.firstChild, frame.el.contains(document.activeElement)];
      form.update(view);
      if (view.notice && before !== form.el.firstChild)
        frame.refuse({ text: view.notice, cells: [] });
      if (used && before !== form.el.firstChild) form.el.querySelector("input")?.focus();
    },
    destroy() {},
  };
}
