// The figures that show one claim of a proof, as app/battleships/highlight_painter.cpp draws them.

/** @import { Frame } from "../common/types.js" */
/** @import { Scene } from "./painter.js" */
/** @import { Sea } from "./rules.js" */
import { blend, box, disc, draw, faded, pill, pillWidth, polyline } from "../common/paint.js";
import { clamp, countMargin } from "../common/viewport.js";
import { boundsOf, pathOf, piecePath } from "./pieces.js";
import { Given, Mark, Side, beside, cellsOn } from "./rules.js";
import { lineName } from "./wording.js";

/**
 * The members of `Highlights` in app/battleships/highlights.h. A berth is its first and its last cell.
 * @typedef {object} Highlights
 * @property {boolean} [dims]
 * @property {number[]} [lit]
 * @property {number[]} [focus]
 * @property {number[]} [lines]
 * @property {number[]} [counts]
 * @property {number[]} [targets]
 * @property {number[]} [faults]
 * @property {[berth: number[], isWhole: boolean][]} [ghosts]
 * @property {number[]} [hatched]
 * @property {[cells: number[], text: string, first: number[] | null][]} [stretches]
 * @property {[cells: number[], capacity: number][]} [blocks]
 * @property {[cell: number, text: string][]} [numbers]
 * @property {[line: number | null, text: string, isFault: boolean][]} [tags]
 */

/** @param {Frame} frame */
export function strokeOn({ view }) {
    return clamp(view.cell / 16, 1.4, 3);
}

/**
 * @param {Sea} sea
 * @param {number[]} berth
 */
function bodyOf({ width }, [first, last]) {
    const step = last - first >= width ? width : 1;
    return Array.from({ length: (last - first) / step + 1 }, (_, place) => first + place * step);
}

/**
 * One line around cells that are neighbours.
 * @param {Frame} frame
 * @param {Sea} sea
 * @param {number[]} cells
 * @param {string} colour
 * @param {number} inset In strokes.
 */
function outline(frame, sea, cells, colour, inset) {
    const members = new Set(cells);
    const by = inset * strokeOn(frame);
    const path = new Path2D();
    for (const cell of members) {
        const [x, y, size] = boundsOf(frame, sea, [cell]);
        for (const side of Object.values(Side)) {
            if (members.has(beside(sea, cell, side))) continue;
            const isLevel = side < Side.left;
            const across = side % 2 === 0 ? by : size - by;
            // An edge stops short at an outer corner, and runs on to meet its neighbour at an inner one.
            const [from, to] = (isLevel ? [Side.left, Side.right] : [Side.top, Side.bottom]).map((end) => {
                const next = beside(sea, cell, end);
                return !members.has(next) ? by : members.has(beside(sea, next, side)) ? -by : 0;
            });
            const pointAt = (/** @type {number} */ on) => (isLevel ? [x + on, y + across] : [x + across, y + on]);
            path.addPath(polyline(pointAt(from), pointAt(size - to)));
        }
    }
    draw(frame, path, { stroke: colour, width: 0.85 * strokeOn(frame) });
}

/**
 * Red, with a cross at each top right corner.
 * @param {Frame} frame
 * @param {Sea} sea
 * @param {number[]} cells
 */
export function paintFaults(frame, sea, cells) {
    outline(frame, sea, cells, frame.theme.danger, 0.9);
    const members = new Set(cells);
    const radius = Math.max(3.5, 0.14 * frame.view.cell);
    for (const cell of members) {
        if ([Side.top, Side.right].some((side) => members.has(beside(sea, cell, side)))) continue;
        const [left, top, size] = boundsOf(frame, sea, [cell]);
        const [x, y, reach] = [left + size - 1.1 * radius, top + 1.1 * radius, 0.4 * radius];
        draw(frame, disc(x, y, radius), { fill: frame.theme.danger });
        const ink = { stroke: frame.theme.surface, width: 1.3 };
        for (const rise of [reach, -reach]) draw(frame, polyline([x - reach, y - rise], [x + reach, y + rise]), ink);
    }
}

/**
 * @param {Frame} frame
 * @param {Sea} sea
 * @param {Highlights} shown
 */
function paintVeil(frame, sea, shown) {
    const { ghosts = [], stretches = [], blocks = [], lines = [] } = shown;
    const lit = new Set([
        shown.lit, shown.focus, shown.targets, shown.faults, shown.hatched,
        ...lines.map((line) => cellsOn(sea, line)),
        ...[...ghosts, ...stretches].map(([berth]) => bodyOf(sea, berth)),
        ...blocks.map(([cells]) => cells),
    ].flat());
    const veil = new Path2D();
    for (const cell of sea.givens.keys()) if (!lit.has(cell)) veil.rect(...boundsOf(frame, sea, [cell]));
    draw(frame, veil, { fill: faded(frame.theme.surface, 0.5) });
}

/**
 * Imagined ships, and the water that they bring.
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {Highlights} shown
 */
function paintGhosts(frame, { sea, marks }, { ghosts = [], hatched = [] }) {
    const { theme } = frame;
    const hatching = new Path2D();
    for (const cell of new Set(hatched)) {
        const [x, y, size] = boundsOf(frame, sea, [cell]);
        for (let by = size / 10; by < size; by += size / 5) {
            hatching.addPath(polyline([x + by, y], [x, y + by]));
            hatching.addPath(polyline([x + size - by, y + size], [x + size, y + size - by]));
        }
    }
    draw(frame, hatching, { stroke: faded(theme.supposed, 0.42) });
    for (const [berth, isWhole] of ghosts) {
        const cells = bodyOf(sea, berth);
        const end = isWhole ? "round" : "blunt";
        // The corners of a blunt mark would stick out from under a round end.
        for (const cell of cells)
            if (isWhole && marks[cell] === Mark.ship)
                draw(frame, box(...boundsOf(frame, sea, [cell], 0.5)), { fill: theme.surface });
        const isDown = berth[1] - berth[0] >= sea.width;
        draw(frame, pathOf(frame, sea, { cells, isDown, ends: [end, end] }), { fill: theme.supposed });
        for (const cell of cells)
            if (sea.givens[cell] > Given.water && sea.givens[cell] < Given.ship) paintSmallGiven(frame, sea, cell);
    }
}

/**
 * A given's shape stays in sight on a ghost, as that may be the point.
 * @param {Frame} frame
 * @param {Sea} sea
 * @param {number} cell
 */
function paintSmallGiven(frame, sea, cell) {
    const [x, y, size] = boundsOf(frame, sea, [cell]);
    const small = new Path2D();
    const shrinking = new DOMMatrix().scale(0.75, 0.75, 1, x + size / 2, y + size / 2);
    small.addPath(piecePath(frame, sea, cell, sea.givens[cell]), shrinking);
    draw(frame, small, { fill: frame.theme.given });
}

/**
 * Only a real berth has the solid outline of a ship, so that a longer stretch cannot pass for one.
 * @param {Frame} frame
 * @param {Sea} sea
 * @param {number[]} berth
 * @param {boolean} isReal
 */
function paintCapsule(frame, sea, berth, isReal) {
    const { theme, view } = frame;
    const isSmall = berth[0] === berth[1];
    const inset = view.cell * (isSmall ? 0.26 : 0.11);
    draw(frame, box(...boundsOf(frame, sea, berth, inset), view.cell / 2 - inset), {
        fill: isSmall ? blend(theme.surface, theme.marker, 0.2) : faded(theme.marker, isReal ? 0.14 : 0.07),
        stroke: theme.marker,
        width: 0.7 * strokeOn(frame),
        dash: isReal ? [] : [1, 2.4],
    });
}

/**
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {Highlights} shown
 */
function paintNumbers(frame, { sea, marks }, { stretches = [], blocks = [], numbers = [], focus = [] }) {
    const { theme, view } = frame;
    const size = clamp(view.cell * 0.24, 9.5, 14);
    /** @type {(text: string, cells: number[], drop: number, fill: string) => void} */
    const label = (text, cells, drop, fill) => {
        const [x, y, width, height] = boundsOf(frame, sea, cells);
        const half = pillWidth(frame, text, size) / 2;
        const centreX = clamp(x + width / 2, view.left + half, view.x(sea.width) - half);
        const centreY = clamp(y + height / 2 + drop * view.cell, view.top + size, view.y(sea.height) - size);
        pill(frame, text, centreX, centreY, { size, fill });
    };
    for (const [[first, last], text] of stretches) {
        // On the rim, clear of the marks; and at an end that is not the cell in question, where stretches cross.
        const isAtFirst = focus.includes(last);
        const drop = isAtFirst && last - first >= sea.width ? -0.36 : 0.36;
        if (text) label(text, [isAtFirst ? first : last], drop, theme.marker);
    }
    for (const [cells, capacity] of blocks) label(String(capacity), cells, 0, theme.marker);
    for (const [cell, text] of numbers) label(text, [cell], marks[cell] === Mark.water ? -0.26 : 0, theme.premise);
}

/**
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {Highlights} shown
 */
export function paintHighlights(frame, scene, shown) {
    const { sea } = scene;
    const { theme } = frame;
    if (shown.dims) paintVeil(frame, sea, shown);
    paintGhosts(frame, scene, shown);
    for (const line of shown.lines ?? []) outline(frame, sea, cellsOn(sea, line), theme.premise, 0.4);
    for (const [cells, , first] of shown.stretches ?? []) {
        if (String(first) !== String(cells)) paintCapsule(frame, sea, cells, false);
        if (first) paintCapsule(frame, sea, first, true);
    }
    for (const [cells] of shown.blocks ?? []) outline(frame, sea, cells, theme.marker, 0.5);
    outline(frame, sea, shown.focus ?? [], theme.premise, 1.2);
    outline(frame, sea, shown.targets ?? [], theme.accent, 1.7);
    paintFaults(frame, sea, shown.faults ?? []);
    if (frame.view.cell >= 14) paintNumbers(frame, scene, shown);
}

/**
 * A few words beside a line's count. Where a row has no room for them, they name it and go under the board.
 * @param {Frame} frame
 * @param {Sea} sea
 * @param {Highlights} shown
 */
export function paintTags(frame, sea, { tags = [] }) {
    const { theme, view } = frame;
    const { top, right, bottom } = view.window;
    const below = [];
    for (const [line, words, isFault] of tags) {
        const [text, fill] = isFault ? [words + " ✕", theme.danger] : [words, theme.premise];
        const isRow = line !== null && line < sea.height;
        const width = pillWidth(frame, text, 12);
        const y = view.y((line ?? 0) + 0.5);
        if (isRow && right + countMargin + width <= view.width && y > top && y < bottom)
            pill(frame, text, right + countMargin + width / 2, y, { size: 12, fill });
        else if (isRow) below.push({ text: `${lineName(sea, line)}: ${text}`, fill, x: right });
        else below.push({ text, fill, x: line === null ? right : view.x(line - sea.height + 0.5) });
    }
    let room = below.reduce((sum, { text }) => sum + pillWidth(frame, text, 12) + 3, 0);
    const scale = Math.min(1, (view.width - 4) / room);
    let free = 2;
    for (const { text, fill, x } of below.sort((a, b) => a.x - b.x)) {
        const width = pillWidth(frame, text, 12) + 3;
        const left = clamp(x - (scale * width) / 2, free, view.width - 2 - scale * room);
        pill(frame, text, left + (scale * width) / 2, bottom + countMargin + 9, { size: 12 * scale, fill });
        free = left + scale * width;
        room -= width;
    }
}
