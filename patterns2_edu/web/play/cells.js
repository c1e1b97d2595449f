// The geometry of the board. Rows and columns count from 0 here.

export const SIZE = 6;
export const COLUMNS = [..."ABCDEF"];

/**
 * Returns the name of the cell at a row and a column.
 * @param {number} row @param {number} column @returns {Cell}
 */
export const cellAt = (row, column) => `${COLUMNS[column]}${row + 1}`;

/** Returns a cell's row and column. @param {Cell} cell @returns {[number, number]} */
export const placeOf = (cell) => [Number(cell[1]) - 1, COLUMNS.indexOf(cell[0])];

export const ROWS = COLUMNS.map((_, row) => COLUMNS.map((_, column) => cellAt(row, column)));
export const CELLS = ROWS.flat();

/**
 * Returns the cell some steps away, stopping at the edge.
 * @param {Cell} cell @param {number[]} steps
 */
export function moved(cell, steps) {
  const [row, column] = placeOf(cell).map((at, n) =>
    Math.min(SIZE - 1, Math.max(0, at + steps[n])),
  );
  return cellAt(row, column);
}

/**
 * Returns the strokes that put one symbol, or a blank, in all these cells.
 * @param {Cell[]} cells @param {Sym | null} symbol @returns {Strokes}
 */
export const strokesOf = (cells, symbol) => Object.fromEntries(cells.map((c) => [c, symbol]));
