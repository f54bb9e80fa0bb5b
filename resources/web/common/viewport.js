/** @import { Place, Shape } from "./types.js" */

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges */

const largestCell = 76;
export const countMargin = 32;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
    return Math.max(least, Math.min(most, value));
}

/** Where a board lies on a canvas, in CSS pixels. The grid moves behind a window, and the margins keep still. */
export class Viewport {
    /** @param {Shape} shape */
    constructor(shape) {
        this.shape = shape;
        this.width = 0;
        this.height = 0;
        /** @type {Edges} */
        this.margins = { left: 0, top: 0, right: 0, bottom: 0 };
        /** @type {Edges} */
        this.window = { left: 0, top: 0, right: 0, bottom: 0 };
        /** The side of a cell, and what it is when the whole board is in sight. */
        this.cell = 1;
        this.fittedCell = 1;
        /** The corner of the grid. */
        this.left = 0;
        this.top = 0;
    }

    get isZoomed() {
        return this.cell > this.fittedCell;
    }

    /**
     * @param {number} width
     * @param {number} height
     * @param {Edges} margins
     */
    resize(width, height, margins) {
        const wasZoomed = this.isZoomed;
        Object.assign(this, { width, height, margins });
        const fit = Math.min(
            (width - margins.left - margins.right) / this.shape.columns,
            (height - margins.top - margins.bottom) / this.shape.rows,
        );
        this.fittedCell = clamp(fit < 12 ? fit : Math.floor(fit), 0.1, largestCell);
        this.cell = wasZoomed ? Math.max(this.cell, this.fittedCell) : this.fittedCell;
        this.panBy(0, 0);
    }

    /**
     * @param {number} right
     * @param {number} down
     */
    panBy(right, down) {
        /** @type {(origin: number, cells: number, from: number, to: number) => number[]} */
        const along = (origin, cells, from, to) => {
            const length = cells * this.cell;
            if (length > to - from) return [clamp(origin, to - length, from), from, to];
            const centred = Math.floor((from + to - length) / 2);
            return [centred, centred, centred + length];
        };
        const { margins, window, shape } = this;
        [this.left, window.left, window.right] =
            along(this.left + right, shape.columns, margins.left, this.width - margins.right);
        [this.top, window.top, window.bottom] =
            along(this.top + down, shape.rows, margins.top, this.height - margins.bottom);
    }

    /**
     * Keeps a point of the board where it is.
     * @param {number} cell
     * @param {number} x
     * @param {number} y
     */
    zoomTo(cell, x = this.width / 2, y = this.height / 2) {
        const zoomed = clamp(cell, this.fittedCell, largestCell);
        const growth = zoomed / this.cell - 1;
        this.cell = zoomed;
        this.panBy((this.left - x) * growth, (this.top - y) * growth);
    }

    /**
     * Pans as little as brings a place and its neighbours into sight.
     * @param {Place} place
     */
    reveal({ row, column }) {
        /** @type {(middle: number, from: number, to: number) => number} */
        const shift = (middle, from, to) => {
            const room = Math.min(2.5 * this.cell, (to - from) / 2);
            return clamp(middle, from + room, to - room) - middle;
        };
        const { left, top, right, bottom } = this.window;
        this.panBy(shift(this.x(column + 0.5), left, right), shift(this.y(row + 0.5), top, bottom));
    }

    /** @param {number} column */
    x(column) {
        return this.left + column * this.cell;
    }

    /** @param {number} row */
    y(row) {
        return this.top + row * this.cell;
    }

    /** The rows and columns in sight, from the first to one past the last. */
    inSight() {
        const { left, top, right, bottom } = this.window;
        return {
            left: Math.max(0, Math.floor((left - this.left) / this.cell)),
            top: Math.max(0, Math.floor((top - this.top) / this.cell)),
            right: Math.min(this.shape.columns, Math.ceil((right - this.left) / this.cell)),
            bottom: Math.min(this.shape.rows, Math.ceil((bottom - this.top) / this.cell)),
        };
    }

    /**
     * The cell in sight that is nearest to a point.
     * @param {number} x
     * @param {number} y
     * @returns {Place}
     */
    nearest(x, y) {
        const { left, top, right, bottom } = this.inSight();
        return {
            row: clamp(Math.floor((y - this.top) / this.cell), top, bottom - 1),
            column: clamp(Math.floor((x - this.left) / this.cell), left, right - 1),
        };
    }

    /**
     * The cell or the count at a point.
     * @param {number} x
     * @param {number} y
     * @returns {Place | null}
     */
    placeAt(x, y) {
        const { left, top, right, bottom } = this.window;
        const reach = this.shape.hasCounts ? countMargin : 0;
        if (x < left || y < top || x >= right + reach || y >= bottom + reach) return null;
        if (x >= right && y >= bottom) return null;
        const { row, column } = this.nearest(x, y);
        return { row: y < bottom ? row : this.shape.rows, column: x < right ? column : this.shape.columns };
    }
}
