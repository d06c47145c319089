// A maze's signs, and the names of its cells: a letter for the column and a number for the row.

export const [WALL, FREE, START, GOAL] = "#.SG";
export const COLUMNS = "ABCDEFGHIJKLMNOPQRSTUVWX";

/** @type {(row: number, column: number) => string} */
export const nameOf = (row, column) => COLUMNS[column] + (row + 1);

/** @type {(cell: string) => number[]} Its row and column, from 0. */
export const placeOf = (cell) => [+cell.slice(1) - 1, COLUMNS.indexOf(cell[0])];

/** Between rows. After a space, YAML would take a wall for the start of a comment. */
export const SEPARATOR = "/";
