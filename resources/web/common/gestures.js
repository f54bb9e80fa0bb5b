// Turns fingers, the mouse and the wheel into taps, drags, pans and zooms.

/** @import { Board } from "./board.js" */
/** @import { Drag } from "./types.js" */

/** @typedef {{ x: number, y: number }} Point */

/** How far a pointer may stray and still tap. */
const slack = 8;

/**
 * The side of a cell below which a press zooms in, as it could not be aimed.
 * @param {PointerEvent} event
 */
function smallestTarget(event) {
    return event.pointerType === "touch" ? 15 : 5;
}

/** @param {Point[]} points */
function spanOf([a, b = a]) {
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, length: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** @param {Board} board */
export function watchGestures(board) {
    const { canvas, view } = board;
    /** @type {Map<number, Point>} */
    const pointers = new Map();
    /** @type {Drag | null} */
    let drag = null;
    /** @type {Point | null} */
    let tapStart = null;

    /** @param {MouseEvent} event */
    const pointOf = (event) => {
        const { left, top } = canvas.getBoundingClientRect();
        return { x: event.clientX - left, y: event.clientY - top };
    };
    const abandon = () => {
        drag?.cancel();
        drag = tapStart = null;
    };

    canvas.addEventListener("pointerdown", (event) => {
        const point = pointOf(event);
        pointers.set(event.pointerId, point);
        canvas.setPointerCapture(event.pointerId);
        if (pointers.size > 1) return abandon();
        const place = view.placeAt(point.x, point.y);
        if (place && event.button !== 1 && view.cell >= smallestTarget(event))
            drag = board.pointing.drag?.(place, event.button === 2) ?? null;
        tapStart = !drag && event.button === 0 ? point : null;
    });

    canvas.addEventListener("pointermove", (event) => {
        const point = pointOf(event);
        if (!pointers.has(event.pointerId)) return board.pointing.hover?.(view.placeAt(point.x, point.y));
        if (tapStart && Math.hypot(point.x - tapStart.x, point.y - tapStart.y) < slack) return;
        tapStart = null;
        const before = spanOf([...pointers.values()]);
        pointers.set(event.pointerId, point);
        if (drag) return drag.extend(view.nearest(point.x, point.y));
        const now = spanOf([...pointers.values()]);
        view.panBy(now.x - before.x, now.y - before.y);
        board.zoomTo(before.length > 0 ? (view.cell * now.length) / before.length : view.cell, now.x, now.y);
    });

    canvas.addEventListener("pointerup", (event) => {
        pointers.delete(event.pointerId);
        const place = tapStart && view.placeAt(tapStart.x, tapStart.y);
        if (tapStart && place && view.cell < smallestTarget(event)) board.zoomTo(30, tapStart.x, tapStart.y);
        else if (place) board.pointing.tap?.(place);
        drag?.finish();
        drag = tapStart = null;
    });

    canvas.addEventListener("pointercancel", (event) => {
        pointers.delete(event.pointerId);
        abandon();
    });
    canvas.addEventListener("pointerleave", () => board.pointing.hover?.(null));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());

    canvas.addEventListener("wheel", (event) => {
        if (!event.ctrlKey && !view.isZoomed) return;
        event.preventDefault();
        const { x, y } = pointOf(event);
        if (!event.ctrlKey) view.panBy(-event.deltaX, -event.deltaY);
        board.zoomTo(event.ctrlKey ? view.cell * Math.exp(-event.deltaY / 300) : view.cell, x, y);
    }, { passive: false });
}
