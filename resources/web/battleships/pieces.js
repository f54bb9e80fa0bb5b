// Ships and water.

/** @import { Frame } from "../common/types.js" */
/** @import { Scene } from "./painter.js" */
/** @import { Sea } from "./rules.js" */
import { blend, box, disc, draw, within } from "../common/paint.js";
import { placeOf } from "./marking.js";
import { Given, Mark, Side, beside, closedByGivens, onwardSide, pieceOf } from "./rules.js";

/**
 * The ship ends there; it may or may not; or it is known to go on.
 * @typedef {"round" | "blunt" | "cut"} End
 */

/** @typedef {{ cells: number[], isDown: boolean, ends: End[] }} Hull */

/**
 * The rectangle from one cell to another: x, y, width and height.
 * @param {Frame} frame
 * @param {Sea} sea
 * @param {number[]} cells
 * @returns {[number, number, number, number]}
 */
export function boundsOf({ view }, sea, cells, inset = 0) {
    const [first, last] = [placeOf(sea, cells[0]), placeOf(sea, cells[cells.length - 1])];
    const [x, y] = [view.x(first.column) + inset, view.y(first.row) + inset];
    return [x, y, view.x(last.column + 1) - inset - x, view.y(last.row + 1) - inset - y];
}

/**
 * @param {Frame} frame
 * @param {Sea} sea
 * @param {Hull} hull
 */
export function pathOf(frame, sea, { cells, isDown, ends }) {
    const side = frame.view.cell;
    const [x, y, width, height] = boundsOf(frame, sea, cells, 0.14 * side);
    const [before, after] = ends.map((end) => (end === "cut" ? 0.14 * side : 0));
    const [bow, stern] = ends.map((end) => side * { round: 0.36, blunt: 0.15, cut: 0 }[end]);
    return isDown
        ? box(x, y - before, width, height + before + after, [bow, bow, stern, stern])
        : box(x - before, y, width + before + after, height, [bow, stern, stern, bow]);
}

/**
 * A piece that has no neighbour to join.
 * @param {Frame} frame
 * @param {Sea} sea
 * @param {number} cell
 * @param {number} piece
 */
export function piecePath(frame, sea, cell, piece) {
    if (piece === Given.middle) return box(...boundsOf(frame, sea, [cell], 0.14 * frame.view.cell));
    const onward = onwardSide(piece);
    const closed = piece === Given.ship ? "blunt" : "round";
    const ends = [0, 1].map((end) => (onward >= 0 && onward % 2 === end ? "cut" : closed));
    return pathOf(frame, sea, { cells: [cell], isDown: onward < Side.left, ends });
}

/**
 * The hulls of two cells or more. A given joins a neighbour only where its shape allows.
 * @param {Sea} sea
 * @param {number[]} marks
 */
function hullsOf(sea, marks) {
    /** @type {(cell: number, side: number) => boolean} */
    const mayReach = (cell, side) => cell >= 0 && marks[cell] !== Mark.water &&
        sea.givens[cell] !== Given.submarine && [-1, side].includes(onwardSide(sea.givens[cell]));
    /** @type {(cell: number, side: number) => boolean} */
    const mayJoin = (cell, side) => mayReach(cell, side) && mayReach(beside(sea, cell, side), side ^ 1);
    /** @type {(cell: number, side: number) => boolean} */
    const joins = (cell, side) => mayJoin(cell, side) && marks[beside(sea, cell, side)] === Mark.ship;
    /** @type {(cell: number, side: number) => End} */
    const endAt = (cell, side) => !mayJoin(cell, side) ? "round" : sea.givens[cell] === Given.middle ? "cut" : "blunt";
    /** @type {Hull[]} */
    const hulls = [];
    marks.forEach((mark, first) => {
        for (const side of mark === Mark.ship ? [Side.right, Side.bottom] : []) {
            if (joins(first, side ^ 1) || !joins(first, side)) continue;
            const cells = [first];
            let last = first;
            while (joins(last, side)) cells.push((last = beside(sea, last, side)));
            hulls.push({ cells, isDown: side === Side.bottom, ends: [endAt(first, side ^ 1), endAt(last, side)] });
        }
    });
    return hulls;
}

/**
 * Given water has a double wave, and supposed water a broken one.
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {number} cell
 */
function paintWater(frame, { sea, supposed }, cell) {
    const { theme } = frame;
    const [left, top, side] = boundsOf(frame, sea, [cell]);
    const isGiven = sea.givens[cell] !== Given.none;
    const wave = new Path2D();
    for (const height of isGiven ? [0.4, 0.6] : [0.5]) {
        const [x, y] = [left + side / 2, top + height * side];
        wave.moveTo(x - 0.21 * side, y + 0.035 * side);
        wave.bezierCurveTo(x - 0.06 * side, y - side / 4, x + 0.06 * side, y + side / 4,
            x + 0.21 * side, y - 0.035 * side);
    }
    const stroke = isGiven ? theme.given : supposed?.[cell] ? theme.supposed : theme.wave;
    const width = Math.max(side < 12 ? 0.6 : 1.1, side / 24);
    draw(frame, wave, { stroke, width, dash: supposed?.[cell] ? [2.4, 2] : [] });
}

/**
 * Givens are darkest and have a porthole, and supposed ships are hollow.
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {Path2D} path
 * @param {number[]} cells
 */
function paintShip(frame, { sea, supposed, isWon }, path, cells) {
    const { theme, view } = frame;
    const width = 1 + view.cell / 60;
    const hollow = { fill: blend(theme.surface, theme.supposed, 0.42), stroke: theme.supposed, width };
    const [marked, given] = [{ fill: theme.ship }, { fill: theme.given }];
    const inks = cells.map((cell) => (sea.givens[cell] !== Given.none ? given : supposed?.[cell] ? hollow : marked));
    // The whole hull is drawn as its first cell is, so that it has no seams, and then each cell that differs.
    draw(frame, path, isWon ? { fill: blend(theme.ship, theme.success, frame.fraction) } : inks[0]);
    cells.forEach((cell, index) => {
        const [x, y, side] = boundsOf(frame, sea, [cell]);
        if (!isWon && inks[index] !== inks[0])
            within(frame, box(x, y, side, side), () => draw(frame, path, inks[index]));
        if (inks[index] === given) draw(frame, disc(x + side / 2, y + side / 2, side / 16), { fill: theme.water });
    });
}

/**
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {number[]} cells Those in sight.
 */
export function paintPieces(frame, scene, cells) {
    const { sea, marks } = scene;
    const hulls = hullsOf(sea, marks);
    for (const hull of hulls) paintShip(frame, scene, pathOf(frame, sea, hull), hull.cells);
    const joined = new Set(hulls.flatMap((hull) => hull.cells));
    const closed = closedByGivens(sea, marks);
    for (const cell of cells) {
        if (marks[cell] === Mark.water) paintWater(frame, scene, cell);
        if (marks[cell] !== Mark.ship || joined.has(cell)) continue;
        paintShip(frame, scene, piecePath(frame, sea, cell, sea.givens[cell] || pieceOf(sea, closed, cell)), [cell]);
    }
}
