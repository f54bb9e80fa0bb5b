/** @import { Frame, Place } from "../common/types.js" */
/** @import { Highlights } from "./highlights.js" */
/** @import { Sea, Violation } from "./rules.js" */
import { blend, box, disc, draw, paintLabels, windowOf, within, write } from "../common/paint.js";
import { clamp, countMargin } from "../common/viewport.js";
import { paintFaults, paintHighlights, paintTags, strokeOn } from "./highlights.js";
import { lineAt } from "./marking.js";
import { boundsOf, paintPieces } from "./pieces.js";
import { Mark, fleetCells, hiddenCount, marksOn } from "./rules.js";

/**
 * All that is drawn on a board at one moment.
 * @typedef {object} Scene
 * @property {Sea} sea
 * @property {number[]} marks
 * @property {boolean[]} [supposed]
 * @property {Violation[]} [broken]
 * @property {Highlights} [highlights]
 * @property {Place | null} [cursor]
 * @property {boolean} [isWon]
 */

/**
 * A line's shown count; or what the fleet's total leaves for it, if it is the only hidden one of its axis.
 * @param {Sea} sea
 * @param {number} line
 */
function impliedCount(sea, line) {
    const counts = line < sea.height ? sea.counts.slice(0, sea.height) : sea.counts.slice(sea.height);
    const shown = counts.filter((count) => count !== hiddenCount);
    if (sea.counts[line] !== hiddenCount || shown.length + 1 < counts.length) return sea.counts[line];
    return Math.max(hiddenCount, shown.reduce((left, count) => left - count, fleetCells(sea)));
}

/**
 * A finished count is dimmed and light, a broken one boxed, and one that a claim uses ringed.
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {number} line
 */
function paintCount(frame, { sea, marks, broken = [], highlights = {}, cursor }, line) {
    const { theme, view } = frame;
    const { left, top, right, bottom } = view.window;
    const isRow = line < sea.height;
    const x = isRow ? right + countMargin / 2 : view.x(line - sea.height + 0.5);
    const y = isRow ? view.y(line + 0.5) : bottom + countMargin / 2;
    if (isRow ? y < top || y > bottom : x < left || x > right) return;
    const size = Math.min(view.cell * (view.cell < 24 ? 0.72 : 0.54), 20);
    const reach = Math.min(size * 0.8, view.cell / 2, countMargin / 2 - 2);
    const isUsed = [highlights.counts, highlights.lines].flat().includes(line);
    const isBroken = broken.some((violation) => violation.line === line);
    const count = isUsed ? impliedCount(sea, line) : sea.counts[line];
    const isMet = !isUsed && !isBroken && (count === hiddenCount || count === marksOn(sea, marks, line, Mark.ship));
    const square = box(x - reach, y - reach, 2 * reach, 2 * reach, 3);
    if (isBroken) draw(frame, square, { fill: theme.dangerFill, stroke: theme.danger, width: 1.6 });
    const dash = sea.counts[line] === hiddenCount ? [1, 2] : [];
    if (isUsed) draw(frame, disc(x, y, reach), { stroke: theme.premise, width: 1.6, dash });
    if (cursor && lineAt(sea, cursor) === line) draw(frame, square, { stroke: theme.accent, width: 2.5 });
    const colour = isBroken ? theme.danger : isUsed ? theme.premise : isMet ? theme.muted : theme.text;
    write(frame, count === hiddenCount ? "?" : String(count), x, y, { size, colour, weight: isMet ? 300 : 700 });
}

/**
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {number[]} cells
 */
function paintSea(frame, { sea, marks, supposed }, cells) {
    const { theme, view } = frame;
    const [firm, unsure, rules] = [new Path2D(), new Path2D(), new Path2D()];
    for (const cell of cells)
        if (marks[cell] !== Mark.open) (supposed?.[cell] ? unsure : firm).rect(...boundsOf(frame, sea, [cell]));
    draw(frame, firm, { fill: theme.water });
    draw(frame, unsure, { fill: theme.supposedFill });
    const thickness = clamp(view.cell / 14, 0.3, 1);
    for (let column = 1; column < sea.width; ++column)
        rules.rect(view.x(column) - thickness / 2, 0, thickness, view.height);
    for (let row = 1; row < sea.height; ++row) rules.rect(0, view.y(row) - thickness / 2, view.width, thickness);
    draw(frame, rules, { fill: blend(blend(theme.surface, theme.water, 0.4), theme.muted, 0.26) });
}

/**
 * @param {Frame} frame
 * @param {Scene} scene
 */
export function paintBoard(frame, scene) {
    const { sea, broken = [], highlights = {}, cursor } = scene;
    const { theme, view } = frame;
    const { left, top, right, bottom } = view.inSight();
    /** @type {number[]} */
    const cells = [];
    for (let row = top; row < bottom; ++row)
        for (let column = left; column < right; ++column) cells.push(row * sea.width + column);
    within(frame, windowOf(frame), () => {
        paintSea(frame, scene, cells);
        paintPieces(frame, scene, cells);
        paintHighlights(frame, scene, highlights);
        paintFaults(frame, sea, broken.flatMap((violation) => violation.cells));
        if (!cursor || lineAt(sea, cursor) >= 0) return;
        const bounds = boundsOf(frame, sea, [cursor.row * sea.width + cursor.column], strokeOn(frame) / 2);
        draw(frame, box(...bounds, 3), { stroke: theme.accent, width: strokeOn(frame) });
    });
    const width = view.cell < 12 ? 1 : 2;
    draw(frame, windowOf(frame, width / 2, 2), { stroke: blend(theme.text, theme.muted, 0.5), width });
    paintLabels(frame);
    if (!view.shape.hasCounts) return;
    for (const line of sea.counts.keys()) paintCount(frame, scene, line);
    paintTags(frame, sea, highlights);
}
