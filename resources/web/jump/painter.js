/** @import { Frame, Place } from "../common/types.js" */
/** @import { Track } from "./plan.js" */
/** @import { Level } from "./rules.js" */
import { blend, box, draw, paintLabels, pill, pillWidth, windowOf, within, write } from "../common/paint.js";
import { clamp } from "../common/viewport.js";
import { changeText } from "../common/words.js";
import { paintFigure } from "./figure.js";
import { paintRoute, paintStays } from "./route.js";
import { isSame, tileAt } from "./rules.js";
import { centreOf, paintFloor, paintLandmarks, paintWalls } from "./terrain.js";

/** @typedef {{ place: Place, cost: bigint }} Landing */

/**
 * All that is drawn on a level at one moment.
 * @typedef {object} Scene
 * @property {Level} level
 * @property {Track} track
 * @property {number} made How many of its moves are shown.
 * @property {number} [moving] The first of those that are new.
 * @property {boolean} [isBest]
 * @property {Landing[]} [reach] Where the player can go.
 * @property {Place | null} [aim] The cell that is pointed at.
 * @property {string} [typed] The number that the next key will use.
 * @property {Place[]} [named] The cells that a sentence names.
 */

const smallestPricedCell = 20;

/**
 * The colour of the cells within reach.
 * @param {Frame} frame
 */
function tintOf({ theme }) {
    return blend(theme.tile, theme.accent, 0.12);
}

/**
 * @param {Frame} frame
 * @param {Place} place
 * @param {number} inset
 */
function squareOf({ view }, { row, column }, inset) {
    const side = view.cell - 2 * inset;
    return box(view.x(column) + inset, view.y(row) + inset, side, side, Math.min(6, view.cell / 8));
}

/**
 * @param {Frame} frame
 * @param {Scene} scene
 */
function paintCosts(frame, { level, reach = [] }) {
    const { theme, view } = frame;
    if (view.cell < smallestPricedCell) return;
    for (const { place, cost } of reach) {
        const [x, y] = centreOf(frame, place);
        const text = changeText(-cost);
        const size = Math.min(clamp(view.cell * 0.24, 10, 15), (1.6 * view.cell) / text.length);
        if (tileAt(level, place) !== 0 || isSame(place, level.target) || isSame(place, level.start)) {
            const drop = view.cell / 2 - (view.cell < 44 ? 0 : 0.4 * size);
            pill(frame, text, x, y + drop, { size: 0.85 * size, fill: theme.accent });
            continue;
        }
        // The route may pass under it.
        const width = Math.min(pillWidth(frame, text, size) - size / 2, view.cell - 2);
        draw(frame, box(x - width / 2, y - 0.65 * size, width, 1.3 * size, 4), { fill: tintOf(frame) });
        write(frame, text, x, y, { size, colour: blend(theme.accent, theme.text, 0.2) });
    }
}

/**
 * A dotted arc to the cell that is pointed at, with its cost.
 * @param {Frame} frame
 * @param {Scene} scene
 * @param {Place} aim
 */
function paintAim(frame, { track, reach = [] }, aim) {
    const { theme, view } = frame;
    const landing = reach.find(({ place }) => isSame(place, aim));
    draw(frame, squareOf(frame, aim, 1), { stroke: landing ? theme.accent : theme.muted, width: 2 });
    if (!landing) return;
    const [[fromX, fromY], [toX, toY]] = [centreOf(frame, track.end), centreOf(frame, aim)];
    const bulge = 0.9 * view.cell;
    const [x, y] = fromY === toY ? [(fromX + toX) / 2, fromY - bulge] : [fromX + bulge, (fromY + toY) / 2];
    const [endX, endY] = fromY === toY ? [toX, toY - 0.25 * view.cell] : [toX + 0.3 * view.cell, toY];
    const arc = new Path2D(`M${fromX} ${fromY}Q${x} ${y} ${endX} ${endY}`);
    draw(frame, arc, { stroke: theme.accent, width: 2.2, dash: [0.3, 2.4] });
    if (view.cell < smallestPricedCell)
        pill(frame, changeText(-landing.cost), toX, toY - view.cell - 4, { size: 11, fill: theme.accent });
}

/**
 * @param {Frame} frame
 * @param {Level} level
 */
export function paintBareLevel(frame, level) {
    paintFloor(frame);
    paintWalls(frame, level);
    paintLandmarks(frame, level);
}

/**
 * @param {Frame} frame
 * @param {Scene} scene
 */
export function paintLevel(frame, scene) {
    const { level, reach = [], named = [], aim } = scene;
    const { theme, view } = frame;
    const isAtRest = frame.fraction === 1;
    within(frame, windowOf(frame), () => {
        paintFloor(frame);
        const tint = { fill: tintOf(frame) };
        for (const { place } of reach) draw(frame, squareOf(frame, place, view.cell < 14 ? 0 : 1), tint);
        paintWalls(frame, level);
        paintRoute(frame, scene);
    });
    paintLabels(frame);
    // The figure and the flag have a least size, and may stand over the edge.
    within(frame, windowOf(frame, view.isZoomed ? 0 : 22), () => {
        paintLandmarks(frame, level);
        const ring = { stroke: theme.premise, width: clamp(view.cell / 20, 1.5, 2.5) };
        for (const place of named) draw(frame, squareOf(frame, place, Math.min(1.5, view.cell / 2 - 7)), ring);
        paintCosts(frame, scene);
        if (aim && isAtRest) paintAim(frame, scene, aim);
        paintFigure(frame, scene);
    });
    paintStays(frame, scene);
    if (!scene.typed) return;
    const [x, y] = centreOf(frame, scene.track.end);
    pill(frame, scene.typed + "…", x, y - Math.max(18, 0.55 * view.cell), { size: 13, fill: theme.text });
}
