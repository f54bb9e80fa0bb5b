// Shapes and colours that both games draw with.

/** @import { Frame } from "./types.js" */
import { clamp } from "./viewport.js";
import { columnName } from "./words.js";

const colourNames = /** @type {const} */ ([
    "window", "surface", "border", "text", "muted", "accent", "onAccent", "selection", "premise", "danger",
    "dangerFill", "success", "tile", "wall", "weakCharger", "strongCharger", "chargerInk", "marker", "best", "water",
    "wave", "ship", "given", "supposed", "supposedFill",
]);

/** @typedef {Record<(typeof colourNames)[number], string>} Theme */
/** @typedef {{ fill?: string, stroke?: string, width?: number, dash?: number[] }} Ink */

/** The colours that the style sheet has in force, as "#rrggbb". */
export function currentTheme() {
    const style = getComputedStyle(document.documentElement);
    const colours = colourNames.map((name) => [name, style.getPropertyValue("--" + name).trim()]);
    return /** @type {Theme} */ (Object.fromEntries(colours));
}

/**
 * Paints now, and again whenever the theme changes.
 * @param {() => void} paint
 * @param {AbortSignal} closed
 */
export function keepPainted(paint, closed) {
    paint();
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paint, { signal: closed });
}

/**
 * @param {string} from
 * @param {string} to
 * @param {number} share
 */
export function blend(from, to, share) {
    const channels = [1, 3, 5].map((at) => {
        const [a, b] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
        return Math.round(a + (b - a) * share).toString(16).padStart(2, "0");
    });
    return "#" + channels.join("");
}

/**
 * @param {string} colour
 * @param {number} opacity
 */
export function faded(colour, opacity) {
    return colour + Math.round(255 * opacity).toString(16).padStart(2, "0");
}

/**
 * @param {Frame} frame
 * @param {Path2D} path
 * @param {Ink} ink
 */
export function draw({ context }, path, { fill, stroke, width = 1, dash = [] }) {
    if (fill) {
        context.fillStyle = fill;
        context.fill(path);
    }
    if (!stroke) return;
    Object.assign(context, { strokeStyle: stroke, lineWidth: width, lineCap: "round", lineJoin: "round" });
    context.setLineDash(dash.map((length) => length * width));
    context.stroke(path);
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function disc(x, y, radius) {
    const path = new Path2D();
    path.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
    return path;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {number | number[]} radii Clockwise from the top left.
 */
export function box(x, y, width, height, radii = 0) {
    const path = new Path2D();
    path.roundRect(x, y, width, height, radii);
    return path;
}

/** @param {...number[]} points */
export function polyline(...points) {
    const path = new Path2D();
    for (const [x, y] of points) path.lineTo(x, y);
    return path;
}

/**
 * @param {Frame} frame
 * @param {number} size
 * @param {number} weight
 */
function setFont({ context }, size, weight) {
    context.font = `${weight} ${size}px Inter, system-ui, sans-serif`;
}

/**
 * Text around a centre.
 * @param {Frame} frame
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {{ size: number, colour: string, weight?: number }} style
 */
export function write(frame, text, x, y, { size, colour, weight = 700 }) {
    setFont(frame, size, weight);
    Object.assign(frame.context, { fillStyle: colour, textAlign: "center", textBaseline: "alphabetic" });
    frame.context.fillText(text, x, y + 0.36 * size);
}

/**
 * @param {Frame} frame
 * @param {string} text
 * @param {number} size
 */
export function pillWidth(frame, text, size) {
    setFont(frame, size, 700);
    return Math.max(1.6 * size, frame.context.measureText(text).width + size);
}

/**
 * @param {Frame} frame
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {{ size: number, fill: string, colour?: string }} style
 */
export function pill(frame, text, x, y, { size, fill, colour = frame.theme.surface }) {
    const width = pillWidth(frame, text, size);
    draw(frame, box(x - width / 2, y - 0.8 * size, width, 1.6 * size, 0.8 * size), { fill, stroke: colour });
    write(frame, text, x, y, { size, colour });
}

/**
 * Paints with all that lies outside a path cut off.
 * @param {Frame} frame
 * @param {Path2D} path
 * @param {() => void} paint
 */
export function within({ context }, path, paint) {
    context.save();
    context.clip(path);
    paint();
    context.restore();
}

/**
 * @param {Frame} frame
 * @param {number} outset
 * @param {number} radius
 */
export function windowOf({ view }, outset = 0, radius = 0) {
    const { left, top, right, bottom } = view.window;
    return box(left - outset, top - outset, right - left + 2 * outset, bottom - top + 2 * outset, radius);
}

/**
 * The names of the rows and columns, as many as there is room for.
 * @param {Frame} frame
 */
export function paintLabels(frame) {
    const { view, theme } = frame;
    if (view.margins.top < 12) return;
    const style = { size: clamp(view.cell * 0.3, 10, 13), colour: theme.muted, weight: 400 };
    const every = [1, 2, 5, 10].find((step) => step * view.cell >= 17) ?? 20;
    const { left, top, right, bottom } = view.window;
    for (let column = every - 1; column < view.shape.columns; column += every) {
        const x = view.x(column + 0.5);
        if (x >= left && x <= right) write(frame, columnName(column), x, top - 11, style);
    }
    for (let row = every - 1; row < view.shape.rows; row += every) {
        const y = view.y(row + 0.5);
        if (y >= top && y <= bottom) write(frame, String(row + 1), left - 12, y, style);
    }
}

/**
 * Gives a canvas a pixel for each of the screen's, and clears it.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function blankContextOf(canvas, width, height) {
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.scale(canvas.width / width, canvas.height / height);
    return context;
}
