// The places of a class's dashboard. Each holds a few panels, of which one is on show.

import { h, write } from "../ui/dom.js";
import { segments } from "../ui/live.js";

/**
 * Makes the row of places, the row of the chosen place's panels, and the panels' container.
 * A place opens on the panel that it last showed, or else on the first that is on offer.
 * @template {string} Name
 * @param {Record<string, Partial<Record<Name, [label: string, el: HTMLElement]>>>} layout
 * @param {(name: NoInfer<Name>) => void} turn is called with the panel that the teacher asks for
 */
export function places(layout, turn) {
  const all = Object.entries(layout).flatMap(([place, panels]) =>
    /** @type {[Name, [string, HTMLElement]][]} */ (Object.entries(panels)).map(
      ([name, [label, el]]) => ({ place, name, label, el, offered: true }),
    ),
  );
  let shown = all[0];
  /** @type {Map<string, typeof shown>} */
  const latest = new Map();
  const named = (/** @type {string} */ name) => all.filter((each) => each.name === name)[0];
  const offeredIn = (/** @type {string} */ place) =>
    all.filter((each) => each.place === place && each.offered);

  /** @type {Record<string, string>} */
  const placeNames = Object.fromEntries(Object.keys(layout).map((place) => [place, place]));
  const placeRow = segments("Place", placeNames, () => {
    const last = latest.get(placeRow.value);
    turn((last?.offered ? last : offeredIn(placeRow.value)[0]).name);
  });
  /** @type {Record<string, string>} */
  const labels = Object.fromEntries(all.map(({ name, label }) => [name, label]));
  const panelRow = segments("Panel", labels, () => turn(named(panelRow.value).name));
  placeRow.el.classList.add("p2-places");
  panelRow.el.classList.add("p2-panel-tabs");

  function draw() {
    const beside = offeredIn(shown.place);
    for (const place of Object.keys(layout)) placeRow.offer(place, offeredIn(place).length > 0);
    for (const each of all) {
      panelRow.offer(each.name, beside.includes(each));
      each.el.hidden = each !== shown;
    }
    [placeRow.value, panelRow.value] = [shown.place, shown.name];
    panelRow.el.hidden = beside.length < 2;
  }

  return {
    placeRow: placeRow.el,
    panelRow: panelRow.el,
    panels: h("div", { class: "p2-panel" }, ...all.map(({ el }) => el)),
    /** The name of the panel on show. */
    get shown() {
      return shown.name;
    },
    /** Returns whether a panel is on offer. @param {Name} name */
    offers: (name) => named(name).offered,
    /** Turns to a panel. @param {Name} name */
    show(name) {
      shown = named(name);
      latest.set(shown.place, shown);
      draw();
    },
    /**
     * Shows a count of new things on a panel and on its place, or with 0, takes it away.
     * @param {Name} name @param {number} news @param {string} words says what they are
     */
    flag(name, news, words) {
      flagChoice(placeRow.el, named(name).place, news, words);
      flagChoice(panelRow.el, name, news, words);
    },
    /** Offers or withdraws panels. @param {Partial<Record<Name, boolean>>} which */
    offer(which) {
      for (const each of all) each.offered = which[each.name] ?? each.offered;
      draw();
    },
  };
}

/**
 * Puts a count on one of a row's choices. A screen reader gets the words as its description.
 * @param {HTMLElement} row @param {string} value @param {number} news @param {string} words
 */
function flagChoice(row, value, news, words) {
  const input = /** @type {HTMLElement} */ (row.querySelector(`[value="${value}"]`));
  const label = /** @type {HTMLElement} */ (input.parentElement);
  const badge =
    label.querySelector(".p2-new-count") ??
    h("span", { class: "p2-new-count", "aria-hidden": "true" });
  input.title = news ? words : "";
  write(badge, `${news}`);
  if (!news) badge.remove();
  else if (!badge.parentNode) label.append(badge);
}
