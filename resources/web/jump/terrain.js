// The floor, the walls, the chargers, the start and the flag.

/** @import { Frame, Place } from "../common/types.js" */
/** @import { Level } from "./rules.js" */
import { blend, box, disc, draw, faded, polyline, write } from "../common/paint.js";
import { wall } from "./rules.js";

/** Below this side, cells have no lines between them and no numbers in them. */
const smallestRuledCell = 14;

/**
 * @param {Frame} frame
 * @param {Place} place
 */
export function centreOf({ view }, { row, column }) {
    return [view.x(column + 0.5), view.y(row + 0.5)];
}

/**
 * @param {Frame} frame
 * @param {Level} level
 * @param {(tile: number, row: number, column: number) => void} visit
 */
export function forEachInSight({ view }, { tiles }, visit) {
    const { left, top, right, bottom } = view.inSight();
    for (let row = top; row < bottom; ++row)
        for (let column = left; column < right; ++column) visit(tiles[row][column], row, column);
}

/** @param {Frame} frame */
export function paintFloor(frame) {
    const { theme, view } = frame;
    const { columns, rows } = view.shape;
    const rounding = Math.min(10, view.cell / 6);
    draw(frame, box(view.left, view.top, columns * view.cell, rows * view.cell, rounding), { fill: theme.tile });
    if (view.cell < smallestRuledCell) return;
    const width = view.cell < 44 ? 1 : 2;
    const rules = new Path2D();
    for (let column = 1; column < columns; ++column) rules.rect(view.x(column) - width / 2, 0, width, view.height);
    for (let row = 1; row < rows; ++row) rules.rect(0, view.y(row) - width / 2, view.width, width);
    draw(frame, rules, { fill: theme.surface });
}

/** @param {Frame} frame */
function isDark({ theme }) {
    return parseInt(theme.surface.slice(1, 3), 16) < 128;
}

/**
 * Neighbouring walls are one mass.
 * @param {Frame} frame
 * @param {Level} level
 */
export function paintWalls(frame, level) {
    const { theme, view, context } = frame;
    const side = view.cell;
    const [gap, lip, rounding] = side < smallestRuledCell ? [0, 0, 0] : [side / 22, side / 13, side / 7];
    /** @type {(row: number, column: number) => boolean} */
    const isWall = (row, column) => level.tiles[row]?.[column] === wall;
    const { left, top } = view.inSight();
    const mass = new Path2D();
    forEachInSight(frame, level, (tile, row, column) => {
        if (tile !== wall) return;
        for (const [down, right] of lip > 0 ? [[0, 1], [1, 0]] : [[0, 1]]) {
            const goesBack = isWall(row - down, column - right);
            if (goesBack && (down ? row > top : column > left)) continue;
            let last = 0;
            while (isWall(row + (last + 1) * down, column + (last + 1) * right)) ++last;
            const first = goesBack ? -1 : 0;
            const [x, y] = [view.x(column + first * right) + gap, view.y(row + first * down) + gap];
            const [width, height] = [right, down].map((along) => side * (1 + along * (last - first)) - 2 * gap);
            mass.roundRect(x, y, width, height - lip, rounding);
        }
        if (isWall(row + 1, column) && isWall(row, column + 1) && isWall(row + 1, column + 1))
            mass.rect(view.x(column + 0.5), view.y(row + 0.5), side, side);
    });
    if (lip > 0) {
        context.translate(0, lip);
        draw(frame, mass, { fill: blend(theme.wall, "#000000", 0.42) });
        context.translate(0, -lip);
    }
    // Thin stripes at full contrast shimmer.
    const softened = isDark(frame) ? 0.6 : 0.45;
    draw(frame, mass, { fill: blend(theme.tile, theme.wall, side < 8 && view.shape.rows > 25 ? softened : 1) });
}

/**
 * A coin with its power; or where there is no room, a dot that grows with it.
 * @param {Frame} frame
 * @param {Place} place
 * @param {number} power
 */
function paintCharger(frame, place, power) {
    const { theme, view } = frame;
    const side = view.cell;
    const [x, y] = centreOf(frame, place);
    const strength = Math.sqrt((power - 1) / 60);
    const fill = blend(theme.weakCharger, theme.strongCharger, strength);
    if (side < smallestRuledCell) {
        const radius = side * (0.34 + 0.16 * strength ** 2);
        return draw(frame, disc(x, y, radius), { fill: blend(fill, theme.strongCharger, 0.5) });
    }
    if (side < 30) {
        draw(frame, box(x - side / 2 + 1, y - side / 2 + 1, side - 2, side - 2, side / 3.5), { fill });
        return write(frame, String(power), x, y, { size: side * (side < 20 ? 0.62 : 0.52), colour: theme.chargerInk });
    }
    // Orange that lets a dark floor through is brown, so there a coin has a bright rim and no halo.
    const halo = disc(x, y, side * (0.41 + 0.07 * strength));
    if (!isDark(frame)) draw(frame, halo, { fill: faded(theme.strongCharger, 0.12 + 0.2 * strength) });
    const rim = isDark(frame)
        ? { stroke: blend(fill, "#ffffff", 0.6), width: Math.max(1.5, side / 28) }
        : { stroke: blend(theme.strongCharger, theme.chargerInk, 0.35), width: Math.max(1, side / 48) };
    draw(frame, disc(x, y, side * 0.37), { fill, ...rim });
    write(frame, "+" + power, x, y, { size: Math.max(11, side * 0.28), colour: theme.chargerInk });
}

/**
 * The chargers, the start and the flag, which no route may cover.
 * @param {Frame} frame
 * @param {Level} level
 */
export function paintLandmarks(frame, level) {
    const { theme, view } = frame;
    forEachInSight(frame, level, (tile, row, column) => {
        if (tile > 0) paintCharger(frame, { row, column }, tile);
    });
    const size = Math.max(view.width > 100 ? 20 : 9, view.cell);
    const [startX, startY] = centreOf(frame, level.start);
    draw(frame, disc(startX, startY, size * 0.17), { fill: theme.surface, stroke: theme.marker, width: 1 + size / 26 });
    const [x, y] = centreOf(frame, level.target);
    draw(frame, disc(x, y, size * 0.42), { fill: blend(theme.tile, theme.marker, 0.2) });
    const flag = [[-0.12, 0.26], [-0.12, -0.25], [0.22, -0.13], [-0.12, -0.01]];
    const points = flag.map(([right, down]) => [x + right * size, y + down * size]);
    draw(frame, polyline(...points), { fill: theme.marker, stroke: theme.marker, width: Math.max(1, size / 22) });
}
