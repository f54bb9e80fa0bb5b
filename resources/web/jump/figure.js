// The one who jumps.

/** @import { Frame } from "../common/types.js" */
/** @import { Scene } from "./painter.js" */
import { disc, draw, pill } from "../common/paint.js";
import { clamp } from "../common/viewport.js";
import { changeText } from "../common/words.js";
import { isSame, powerAt, scoreOf } from "./rules.js";
import { centreOf } from "./terrain.js";

/**
 * @param {Frame} frame
 * @param {{ x: number, y: number, radius: number, gaze: number[], colour: string, isBeaming: boolean }} pose
 */
function paintBody(frame, { x, y, radius, gaze, colour, isBeaming }) {
    const { theme, context } = frame;
    context.save();
    context.translate(x, y);
    context.scale(radius, radius);
    draw(frame, disc(0, 0, 1), { fill: colour, stroke: theme.surface, width: 0.13 });
    context.translate(0.14 * gaze[0], 0.14 * gaze[1]);
    for (const eye of [-0.36, 0.36]) {
        draw(frame, disc(eye, -0.2, 0.28), { fill: "#ffffff" });
        draw(frame, disc(eye + 0.1 * gaze[0], -0.2 + 0.1 * gaze[1], 0.13), { fill: "#1e2936" });
    }
    const grin = isBeaming ? 0.38 : 0.22;
    const mouth = new Path2D(`M${-grin} 0.34Q0 ${0.34 + 1.2 * grin} ${grin} 0.34`);
    draw(frame, mouth, { stroke: theme.onAccent, width: 0.11 });
    context.restore();
}

/**
 * While the frame moves, the moves from `scene.moving` on are played: a jump as an arc with its cost, and a stay as a
 * ring that fills.
 * @param {Frame} frame
 * @param {Scene} scene
 */
export function paintFigure(frame, { level, track, made, moving = made, isBest }) {
    const { theme, view } = frame;
    const isMoving = frame.fraction < 1 && moving < made;
    const progress = isMoving ? moving + frame.fraction * (made - moving) : made;
    const [from, to] = [Math.floor(progress), Math.ceil(progress)].map((index) => track.positions[index]);
    const share = progress % 1;
    const [[fromX, fromY], [toX, toY]] = [centreOf(frame, from), centreOf(frame, to)];
    const length = Math.hypot(toX - fromX, toY - fromY);
    const height = length > 0 ? Math.sin(Math.PI * share) * Math.min(0.3 * view.cell + 0.1 * length, view.cell) : 0;
    // On the flag it steps aside, so that the flag can be seen.
    const aside = !isMoving && isSame(to, level.target) ? 0.2 * view.cell : 0;
    const [x, y] = [fromX + share * (toX - fromX) + aside, fromY + share * (toY - fromY) - height + aside];
    const radius = Math.max(6, view.cell * (aside > 0 ? 0.21 : 0.27));
    const colour = isBest ? theme.best : theme.accent;
    const gaze = length > 0 ? [(toX - fromX) / length, (toY - fromY) / length] : [0, 0];
    if (isMoving && length === 0) {
        const ring = new Path2D();
        ring.arc(x, y, 1.55 * radius, -Math.PI / 2, 2 * Math.PI * share - Math.PI / 2);
        draw(frame, ring, { stroke: to.energy > from.energy ? theme.premise : theme.muted, width: radius / 4.5 });
    }
    paintBody(frame, { x, y, radius, gaze, colour, isBeaming: scoreOf(level, to) >= 0n || to.energy > from.energy });

    const size = clamp(view.cell * 0.18, 10, 14);
    const power = powerAt(level, to);
    if (length > 0) pill(frame, changeText(to.energy - from.energy), x, y - radius - size, { size, fill: colour });
    if (length > 0 || power === 0n) return;
    // The figure hides the charger's own number.
    const style = { size, fill: theme.weakCharger, colour: theme.chargerInk };
    pill(frame, changeText(power), x + 1.1 * radius, y - radius, style);
}
