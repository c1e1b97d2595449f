// The menus that change how a class list is read. Each reads it again at once.

import { h } from "../ui/dom.js";
import { captioned } from "../ui/live.js";
import { numberBox } from "../ui/numbers.js";

/** @typedef {import("./class_list_preview.js").Repick} Repick */

/**
 * Makes a captioned menu.
 * @param {string} caption
 * @param {string[][]} options each a value and its label
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function menu(caption, options, chosen, choose) {
  const select = h(
    "select",
    { class: "p2-input", "aria-label": caption, "data-pick": caption },
    ...options.map(([value, label]) => h("option", { value }, label)),
  );
  select.value = chosen;
  select.addEventListener("change", () => choose(select.value));
  return captioned(caption, select);
}

/**
 * Makes the menus that choose the columns of the name and the id.
 * @param {string[]} columns each starts with its letter
 * @param {ListReading} reading
 * @param {Repick} pick
 */
export function columnMenus(columns, reading, pick) {
  if (columns.length < 2) return { name: [], id: [] };
  const options = columns.map((label) => [label.split(" ")[0], label]);
  const parts = [...reading.name_columns];
  while (parts.length < 2) parts.push("");

  /**
   * Picks a column for one part of the name. If another part has that column, the two swap.
   * @param {number} place @param {string} letter
   */
  function choose(place, letter) {
    const other = letter ? parts.indexOf(letter) : -1;
    if (other >= 0) parts[other] = parts[place];
    parts[place] = letter;
    pick((before) => ({ ...before, name_columns: parts.filter(Boolean) }));
  }
  const name = parts.map((letter, place) =>
    menu(
      place === 0
        ? "Name, or first name"
        : place === parts.length - 1
          ? "Last name"
          : `Part ${place + 1}`,
      place === 0 ? options : [["", "None"], ...options],
      letter,
      (value) => choose(place, value),
    ),
  );
  const id = menu("Id", [["", "None"], ...options], reading.id_column, (id_column) =>
    pick((before) => ({ ...before, id_column })),
  );
  return { name, id: [id] };
}

/**
 * Makes the menu of a workbook's sheets. Another sheet has other columns, so the picks start
 * afresh.
 * @param {ListReading} reading @param {Repick} pick
 */
export function sheetMenu({ sheet, sheets }, pick) {
  const options = sheets.map((title) => [title, title]);
  const choose = (/** @type {string} */ title) => pick(() => ({ sheet: title }));
  return sheets.length > 1 ? [menu("Sheet", options, sheet ?? "", choose)] : [];
}

/**
 * Makes the menu of encodings. Each guess comes with a name to check it by.
 * @param {ListReading} reading @param {Repick} pick
 */
export function encodingMenu({ encoding, encodings, sheets }, pick) {
  if (sheets.length > 0) return [];
  const choose = (/** @type {string} */ value) =>
    pick((before) => ({ ...before, encoding: value }));
  return [menu("Encoding", Object.entries(encodings), encoding ?? "", choose)];
}

/**
 * Makes the box for the number of rows above the first student.
 * @param {ListPicks} picks @param {Repick} pick @param {ScreenFrame} frame
 */
export function skipBox({ skip }, pick, frame) {
  const box = numberBox("auto", "Type how many rows are above the first student.", { whole: true });
  box.el.value = String(skip ?? "");
  box.el.setAttribute("data-pick", "skip");
  box.el.addEventListener("change", () => {
    if (box.fault()) frame.refuse(box.fault());
    else pick((before) => ({ ...before, skip: box.value() }));
  });
  return captioned("Rows to skip", box.el);
}
