// A player's marks, and the changes that can be made to them.

/** @import { Place } from "../common/types.js" */
/** @import { Sea } from "./rules.js" */
import { Given, Mark, cellsOn, markOf } from "./rules.js";

/**
 * As app/battleships/web/web_board.cpp writes it.
 * @typedef {object} BoardData
 * @property {string} givens
 * @property {number[]} rowCounts
 * @property {number[]} columnCounts
 * @property {number[]} fleet
 * @property {string[]} shipNames
 * @property {boolean} isImpossible
 */

/**
 * @param {BoardData} data
 * @returns {Sea}
 */
export function seaOf({ givens, rowCounts, columnCounts, fleet }) {
    const counts = [...rowCounts, ...columnCounts];
    return { width: columnCounts.length, height: rowCounts.length, givens: marksIn(givens), counts, fleet };
}

/**
 * The state of a game is a digit for each cell.
 * @param {string} state
 */
export function marksIn(state) {
    return Array.from(state, Number);
}

/**
 * @param {Sea} sea
 * @param {string} state
 */
export function isStateOf({ givens }, state) {
    return state.length === givens.length && /^[012]*$/.test(state) &&
        givens.every((given, cell) => given === Given.none || markOf(given) === Number(state[cell]));
}

/**
 * @param {Sea} sea
 * @param {number} cell
 * @returns {Place}
 */
export function placeOf({ width }, cell) {
    return { row: Math.floor(cell / width), column: cell % width };
}

/**
 * The line whose count stands at a place, or -1 for a cell.
 * @param {Sea} sea
 * @param {Place} place
 */
export function lineAt({ width, height }, { row, column }) {
    return column === width ? row : row === height ? height + column : -1;
}

/**
 * The marks after a drag, which keeps to the row or the column that it goes furthest along. If its first cell has the
 * mark already, it rubs that mark out. It writes over another mark only if it began on one.
 * @param {Sea} sea
 * @param {number[]} marks
 * @param {{ from: Place, to: Place, mark: number }} stroke
 */
export function afterStroke(sea, marks, { from, to, mark }) {
    const first = from.row * sea.width + from.column;
    const found = sea.givens[first] === Given.none ? marks[first] : Mark.open;
    const [down, right] = [to.row - from.row, to.column - from.column];
    const step = Math.abs(down) > Math.abs(right) ? Math.sign(down) * sea.width : Math.sign(right);
    const after = [...marks];
    for (let done = 0; done <= Math.max(Math.abs(down), Math.abs(right)); ++done) {
        const cell = first + done * step;
        if (sea.givens[cell] === Given.none && (marks[cell] === found || marks[cell] === Mark.open))
            after[cell] = found === mark ? Mark.open : mark;
    }
    return after;
}

/**
 * @param {Sea} sea
 * @param {number[]} marks
 * @param {number} line
 */
export function withLineFilled(sea, marks, line) {
    const after = [...marks];
    for (const cell of cellsOn(sea, line)) if (after[cell] === Mark.open) after[cell] = Mark.water;
    return after;
}
