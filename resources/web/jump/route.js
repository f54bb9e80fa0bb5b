// A route that can be read from a still: its way, its order, and where and how long it charges.

/** @import { Frame } from "../common/types.js" */
/** @import { Scene } from "./painter.js" */
import { blend, disc, draw, pill, pillWidth, polyline } from "../common/paint.js";
import { clamp } from "../common/viewport.js";
import { changeText, qsTr } from "../common/words.js";
import { staysOf } from "./plan.js";
import { headings, isSame, powerAt, stepped, wait } from "./rules.js";
import { centreOf, forEachInSight } from "./terrain.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Spot Around its centre. */

/**
 * Whether a route comes back over its own ground. It then keeps to the right.
 * @param {Scene} scene
 */
function retraces({ track, made }) {
    const steps = new Set();
    return track.moves.slice(0, made).some(({ action, amount }, index) => {
        for (let done = 0; action !== wait && done < amount; ++done) {
            const [from, to] = [done, done + 1].map((cells) => stepped(track.positions[index], action, cells));
            const [a, b] = [from, to].map(({ row, column }) => 128 * row + column);
            if (steps.has(16384 * b + a)) return true;
            steps.add(16384 * a + b);
        }
        return false;
    });
}

/**
 * The jumps that are made, as lines that meet at the corners.
 * @param {Frame} frame
 * @param {Scene} scene
 */
function segmentsOf(frame, scene) {
    const { track, made } = scene;
    const offset = retraces(scene) ? Math.max(1.3, frame.view.cell * 0.115) : 0;
    /** @type {{ from: number[], to: number[], arrow: number[], way: number[], cells: number }[]} */
    const segments = [];
    track.moves.slice(0, made).forEach(({ action, amount }, index) => {
        if (action === wait) return;
        const way = [headings[action].column, headings[action].row];
        const cells = Number(amount);
        // The arrow is on the border between two cells, where no charger can hide it.
        const [from, to, arrow] = [0, cells, Math.floor(cells / 2) + 0.5].map((along) => {
            const [x, y] = centreOf(frame, stepped(track.positions[index], action, along));
            return [x - way[1] * offset, y + way[0] * offset];
        });
        const last = segments.at(-1);
        if (last && last.way[0] * way[0] + last.way[1] * way[1] === 0) {
            from[0] -= last.way[1] * offset;
            from[1] += last.way[0] * offset;
            last.to = from;
        }
        segments.push({ from, to, arrow, way, cells });
    });
    return segments;
}

/**
 * Solid blue is the player's, and dashed purple the best.
 * @param {Frame} frame
 * @param {Scene} scene
 */
export function paintRoute(frame, scene) {
    const { theme, view } = frame;
    const colour = scene.isBest ? theme.best : theme.accent;
    const width = clamp(view.cell / 26, view.cell < 8 ? 1 : 1.6, 3);
    const segments = segmentsOf(frame, scene);
    /** @param {number[]} point */
    const isInSight = ([x, y]) => x > 0 && y > 0 && x < view.width && y < view.height;
    const line = new Path2D();
    segments.forEach(({ from, to, way }, index) => {
        if (String(segments[index - 1]?.way) !== String(way)) line.lineTo(from[0], from[1]);
        if (String(segments[index + 1]?.way) !== String(way)) line.lineTo(to[0], to[1]);
    });
    if (view.cell >= 8) draw(frame, line, { stroke: blend(theme.tile, colour, 0.24), width: 3.2 * width });
    draw(frame, line, { stroke: colour, width, dash: scene.isBest && view.cell >= 8 ? [2.4, 2.2] : [] });

    // A route that fills the board would be lost among its own arrowheads.
    const shown = segments.filter(({ to, arrow }) => isInSight(to) || isInSight(arrow));
    const spacing = Math.max(30, shown.reduce((sum, { cells }) => sum + cells * view.cell, 0) / 90);
    const size = Math.max(3.5, 1.2 + 1.7 * width);
    let sinceArrow = spacing;
    for (const { to, arrow: [x, y], way: [right, down], cells } of shown) {
        if (view.cell >= 16) draw(frame, disc(to[0], to[1], 1.7 * width), { fill: colour });
        sinceArrow += cells * view.cell;
        if (sinceArrow < spacing) continue;
        sinceArrow = 0;
        const corners = [[1, 0], [-0.8, 1], [-0.8, -1]].map(([along, across]) =>
            [x + size * (along * right - across * down), y + size * (along * down + across * right)]);
        draw(frame, polyline(...corners), { fill: colour });
    }
}

/**
 * @param {Spot} a
 * @param {Spot} b
 */
function overlapOf(a, b) {
    const across = Math.min((a.width + b.width) / 2 - Math.abs(a.x - b.x), a.width, b.width);
    const down = Math.min((a.height + b.height) / 2 - Math.abs(a.y - b.y), a.height, b.height);
    return Math.max(0, across) * Math.max(0, down);
}

/**
 * @param {bigint} seconds
 * @param {bigint} power
 */
function labelOf(seconds, power) {
    if (power === 0n) return qsTr("wait %1 s", seconds);
    const product = qsTr("%1 s × %2", seconds, power);
    return seconds * power < 100000n ? `${product} = ${changeText(seconds * power)}` : product;
}

/**
 * A tag beside each of the latest stays, where it hides least.
 * @param {Frame} frame
 * @param {Scene} scene
 */
export function paintStays(frame, { level, track, made, isBest, reach = [] }) {
    const { theme, view } = frame;
    const { left, top, right, bottom } = view.window;
    const stays = staysOf(track.moves.slice(0, made));
    if (stays.length === 0) return;
    const side = Math.max(14, 0.8 * view.cell);
    /** @type {Spot[]} */
    const taken = [];
    /** @type {(centre: number[], share?: number) => void} */
    const avoid = ([x, y], share = 1) => void taken.push({ x, y, width: side * share, height: side * share });
    forEachInSight(frame, level, (tile, row, column) => {
        if (tile > 0 && view.cell >= 14) avoid(centreOf(frame, { row, column }));
    });
    for (const place of [level.target, track.positions[made]]) avoid(centreOf(frame, place));
    for (const { place } of reach) avoid(centreOf(frame, place), 0.6);
    for (const place of track.positions.slice(Math.max(0, made - 60), made)) avoid(centreOf(frame, place), 0.3);

    const size = clamp(view.cell * 0.18, 10.5, 13);
    const mostTags = view.width < 500 ? 6 : 16;
    stays.forEach((index, order) => {
        const place = track.positions[index];
        const [x, y] = centreOf(frame, place);
        if (order < stays.length - mostTags || x < left || x > right || y < top || y > bottom) return;
        const number = order < 20 ? String.fromCharCode("①".charCodeAt(0) + order) : `${order + 1}.`;
        const text = (stays.length > 1 ? number + " " : "") + labelOf(track.moves[index].amount, powerAt(level, place));
        const [width, height] = [pillWidth(frame, text, size), 1.6 * size];
        const [aside, above] = [(side + width) / 2 + 1, (side + height) / 2 + 1];
        const shifts = [[0, above], [0, -above], [aside, 0], [-aside, 0],
            ...[above, -above].flatMap((down) => [[width / 2, down], [-width / 2, down]])];
        const spots = shifts.map(([across, down]) => ({
            x: clamp(x + across, width / 2 + 1, view.width - width / 2 - 1),
            y: clamp(y + down, top + height / 2 - 4, bottom - height / 2 + 9),
            width,
            height,
        }));
        const costs = spots.map((spot) => taken.reduce((sum, other) => sum + overlapOf(spot, other), 0));
        const spot = spots[costs.indexOf(Math.min(...costs))];
        taken.push(spot);
        const colour = isBest ? theme.best : theme.premise;
        if (view.cell < 16 && !isSame(place, level.target)) draw(frame, disc(x, y, 6), { stroke: colour, width: 1.5 });
        pill(frame, text, spot.x, spot.y, { size, fill: theme.surface, colour });
    });
}
