// The rules of Battleships, as solver/battleships/rules.cpp has them. Cells are numbered row by row, and lines rows
// first.

/** As in gridwright/battleships.h. */
export const Mark = { open: 0, water: 1, ship: 2 };
export const Given = { none: 0, water: 1, submarine: 2, top: 3, bottom: 4, left: 5, right: 6, middle: 7, ship: 8 };
export const hiddenCount = -1;

/**
 * @typedef {object} Sea
 * @property {number} width
 * @property {number} height
 * @property {number[]} givens
 * @property {number[]} counts By line.
 * @property {number[]} fleet The number of ships of each length, up to the longest.
 */

/** @typedef {"tooMany" | "tooFew" | "touch" | "shape" | "tooLong" | "surplus" | "fleetTotal"} Breach */
/** @typedef {{ breach: Breach, cells: number[], line?: number }} Violation */

/** The sides of a cell, in the order of the end pieces that are closed on them. The opposite of one is `side ^ 1`. */
export const Side = { top: 0, bottom: 1, left: 2, right: 3 };
const sides = Object.values(Side);

/**
 * The neighbour of a cell, or -1 at the edge.
 * @param {Sea} sea
 * @param {number} cell
 * @param {number} side
 */
export function beside({ width, height }, cell, side) {
    if (cell < 0) return -1;
    if (side === Side.top) return cell >= width ? cell - width : -1;
    if (side === Side.bottom) return cell < width * (height - 1) ? cell + width : -1;
    if (side === Side.left) return cell % width > 0 ? cell - 1 : -1;
    return cell % width < width - 1 ? cell + 1 : -1;
}

/**
 * The side on which an end piece runs on, or -1 for any other given.
 * @param {number} given
 */
export function onwardSide(given) {
    return given >= Given.top && given <= Given.right ? (given - Given.top) ^ 1 : -1;
}

/**
 * The marks on the four sides of a cell. Beyond the edge is water.
 * @param {Sea} sea
 * @param {number[]} marks
 * @param {number} cell
 */
export function marksAround(sea, marks, cell) {
    return sides.map((side) => marks[beside(sea, cell, side)] ?? Mark.water);
}

/** @param {number} given */
export function markOf(given) {
    return given === Given.none ? Mark.open : given === Given.water ? Mark.water : Mark.ship;
}

/**
 * @param {Sea} sea
 * @param {number} line
 */
export function cellsOn({ width, height }, line) {
    return line < height
        ? Array.from({ length: width }, (_, column) => line * width + column)
        : Array.from({ length: height }, (_, row) => row * width + line - height);
}

/**
 * @param {Sea} sea
 * @param {number[]} marks
 * @param {number} line
 * @param {number} mark
 */
export function marksOn(sea, marks, line, mark) {
    return cellsOn(sea, line).filter((cell) => marks[cell] === mark).length;
}

/** @param {Sea} sea */
export function fleetCells({ fleet }) {
    return fleet.reduce((cells, ships, length) => cells + ships * length, 0);
}

/**
 * What the marks say a ship cell is: `Given.ship` while its neighbours leave the shape open.
 * @param {Sea} sea
 * @param {number[]} marks
 * @param {number} cell
 */
export function pieceOf(sea, marks, cell) {
    const around = marksAround(sea, marks, cell);
    for (const side of [Side.left, Side.top]) {
        const [before, after] = [around[side], around[side + 1]];
        if (before === Mark.ship && after === Mark.ship) return Given.middle;
        if (before === Mark.water && after === Mark.ship) return Given.top + side;
        if (before === Mark.ship && after === Mark.water) return Given.top + side + 1;
    }
    return around.every((mark) => mark === Mark.water) ? Given.submarine : Given.ship;
}

/**
 * Every maximal straight run of ship cells. A lone cell is listed once.
 * @param {Sea} sea
 * @param {number[]} marks
 */
function runsOf(sea, marks) {
    /** @type {number[][]} */
    const runs = [];
    marks.forEach((mark, cell) => {
        if (mark !== Mark.ship) return;
        const around = marksAround(sea, marks, cell);
        if (!around.includes(Mark.ship)) runs.push([cell]);
        for (const side of [Side.right, Side.bottom]) {
            if (around[side ^ 1] === Mark.ship || around[side] !== Mark.ship) continue;
            const run = [];
            for (let at = cell; marks[at] === Mark.ship; at = beside(sea, at, side)) run.push(at);
            runs.push(run);
        }
    });
    return runs;
}

/**
 * The marks with water wherever a given's shape demands it.
 * @param {Sea} sea
 * @param {number[]} marks
 */
export function closedByGivens(sea, marks) {
    const closed = [...marks];
    sea.givens.forEach((given, cell) => {
        if (onwardSide(given) < 0 && given !== Given.submarine) return;
        for (const side of sides) {
            const next = beside(sea, cell, side);
            if (side !== onwardSide(given) && closed[next] === Mark.open) closed[next] = Mark.water;
        }
    });
    return closed;
}

/**
 * The runs that water, a given's shape or the edge closes at both ends.
 * @param {Sea} sea
 * @param {number[]} marks
 */
function finishedShips(sea, marks) {
    const closed = closedByGivens(sea, marks);
    return runsOf(sea, closed).filter((run) => {
        const [first, last] = [run[0], run[run.length - 1]].map((cell) => pieceOf(sea, closed, cell));
        if (run.length === 1) return first === Given.submarine;
        const bow = run[1] - run[0] === sea.width ? Given.top : Given.left;
        return first === bow && last === bow + 1;
    });
}

/**
 * The number of finished ships of each length that the fleet has.
 * @param {Sea} sea
 * @param {number[]} marks
 */
export function shipsFound(sea, marks) {
    const ships = finishedShips(sea, marks);
    return sea.fleet.map((_, length) => ships.filter((ship) => ship.length === length).length);
}

/**
 * @param {Sea} sea
 * @param {number[]} marks
 * @param {number} cell
 */
function shapeIsBroken(sea, marks, cell) {
    const given = sea.givens[cell];
    if (given === Given.none) return false;
    if (marks[cell] !== Mark.open && marks[cell] !== markOf(given)) return true;
    if (given === Given.water || given === Given.ship) return false;
    const around = marksAround(sea, marks, cell);
    if (given !== Given.middle)
        return around.some((mark, side) => mark === (side === onwardSide(given) ? Mark.water : Mark.ship));
    return [Side.top, Side.left].every((way) =>
        around.some((mark, side) => mark === (side === way || side === way + 1 ? Mark.water : Mark.ship)));
}

/**
 * The rules that a position already breaks, without any deduction.
 * @param {Sea} sea
 * @param {number[]} marks
 */
export function violations(sea, marks) {
    /** @type {Violation[]} */
    const found = [];
    sea.counts.forEach((count, line) => {
        if (count === hiddenCount) return;
        const ships = marksOn(sea, marks, line, Mark.ship);
        if (ships > count) found.push({ breach: "tooMany", cells: [], line });
        if (ships + marksOn(sea, marks, line, Mark.open) < count) found.push({ breach: "tooFew", cells: [], line });
    });
    marks.forEach((mark, cell) => {
        if (shapeIsBroken(sea, marks, cell)) found.push({ breach: "shape", cells: [cell] });
        for (const side of mark === Mark.ship ? [Side.left, Side.right] : []) {
            const corner = beside(sea, beside(sea, cell, Side.bottom), side);
            if (marks[corner] === Mark.ship) found.push({ breach: "touch", cells: [cell, corner] });
        }
    });
    for (const run of runsOf(sea, marks))
        if (run.length >= sea.fleet.length) found.push({ breach: "tooLong", cells: run });
    const finished = finishedShips(sea, marks);
    sea.fleet.forEach((wanted, length) => {
        const ships = finished.filter((ship) => ship.length === length);
        if (ships.length > wanted) found.push({ breach: "surplus", cells: ships.flat() });
    });
    if (!marks.includes(Mark.open) && marks.filter((mark) => mark === Mark.ship).length < fleetCells(sea))
        found.push({ breach: "fleetTotal", cells: [] });
    return found;
}

/** @param {number[]} marks */
export function flooded(marks) {
    return marks.map((mark) => (mark === Mark.open ? Mark.water : mark));
}

/**
 * Whether the ship marks, with every open cell taken as water, obey all the rules.
 * @param {Sea} sea
 * @param {number[]} marks
 */
export function isSolution(sea, marks) {
    return violations(sea, flooded(marks)).length === 0;
}
