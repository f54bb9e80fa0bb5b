/** @import { Frame, Place, Pointing, Shape } from "./types.js" */
import { element, iconButton, mayMove, offer } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { blankContextOf, currentTheme } from "./paint.js";
import { Viewport, countMargin } from "./viewport.js";
import { qsTr } from "./words.js";

/** A board whose cells are this large when it is all in sight needs no buttons to zoom. */
const comfortableCell = 22;
const zoomStep = 1.5;

/** A canvas that shows a board of either game, and zooms and pans. */
export class Board {
    /**
     * @param {Shape} shape
     * @param {AbortSignal} closed
     */
    constructor(shape, closed) {
        this.view = new Viewport(shape);
        this.canvas = element("canvas", { tabindex: "0", role: "application", "aria-label": qsTr("Board") });
        this.zoomOut = iconButton("minus", qsTr("Zoom out"), () => this.zoomTo(this.view.cell / zoomStep));
        this.zoomFit = iconButton("fit", qsTr("Show the whole board"), () => this.zoomTo(0));
        const zoomIn = iconButton("plus", qsTr("Zoom in"), () => this.zoomIn());
        this.zoomBar = element("div", { class: "zoom" }, this.zoomOut, this.zoomFit, zoomIn);
        this.element = element("div", { class: "board" }, this.canvas, this.zoomBar);
        this.element.style.setProperty("--rows", String(shape.rows));
        this.element.style.setProperty("--columns", String(shape.columns));

        /** @type {(frame: Frame) => void} */
        this.paint = () => {};
        /** @type {Pointing} */
        this.pointing = {};
        this.hasTags = false;
        /** @type {Place | null} */
        this.subject = null;
        this.onZoom = () => {};
        this.motion = { began: 0, milliseconds: 0 };
        this.isDue = false;

        watchGestures(this);
        const resizing = new ResizeObserver(() => this.layOut());
        resizing.observe(this.element);
        closed.addEventListener("abort", () => resizing.disconnect());
        addEventListener("resize", () => this.redraw(), { signal: closed });
        matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.redraw(), { signal: closed });
        // The board is given the focus unasked, and shows it only to one who came by the Tab key.
        this.canvas.addEventListener("keyup", ({ key }) => this.canvas.classList.toggle("tabbed", key === "Tab"));
        for (const change of ["focus", "blur"]) this.canvas.addEventListener(change, () => this.redraw());
    }

    /**
     * @param {(frame: Frame) => void} paint
     * @param {Pointing} pointing
     * @param {boolean} hasTags Whether to keep room for words beside the counts.
     */
    present(paint, pointing, hasTags) {
        Object.assign(this, { paint, pointing, hasTags });
        this.layOut();
    }

    /** @private */
    layOut() {
        const { clientWidth: width, clientHeight: height } = this.element;
        if (width === 0) return;
        const { shape } = this.view;
        const edge = shape.hasCounts ? countMargin : 10;
        const margins = { left: 25, top: 22, right: edge, bottom: edge };
        if (this.hasTags) margins.bottom += 22;
        if (this.hasTags && width > 620) margins.right += 120;
        // On a low screen the buttons would take more from a board of few rows than they gave.
        const needsZoom = Math.min(
            (width - margins.left - margins.right) / shape.columns,
            shape.rows > 12 ? (height - margins.top - margins.bottom) / shape.rows : Infinity,
        ) < comfortableCell;
        if (needsZoom) margins.bottom += 42;
        this.zoomBar.hidden = !needsZoom;
        this.element.style.setProperty("--margins", margins.top + margins.bottom + "px");
        this.view.resize(width, height, margins);
        this.zoomTo(this.view.cell);
        // At once, as the canvas would be seen stretched for a frame.
        this.drawNow();
    }

    /**
     * @param {number} cell
     * @param {number} [x]
     * @param {number} [y]
     */
    zoomTo(cell, x, y) {
        this.view.zoomTo(cell, x, y);
        for (const control of [this.zoomOut, this.zoomFit]) offer(control, this.view.isZoomed);
        this.onZoom();
        this.redraw();
    }

    /** @private */
    zoomIn() {
        this.zoomTo(Math.max(this.view.cell * zoomStep, 12));
        this.reveal(this.subject);
    }

    /**
     * Brings a place into view, now and whenever the buttons zoom in.
     * @param {Place | null} place
     */
    reveal(place) {
        this.subject = place;
        if (place) this.view.reveal(place);
        this.redraw();
    }

    /** @param {KeyboardEvent} event */
    takeKey({ key }) {
        if (key === "+" || key === "=") this.zoomIn();
        else if (key === "-") this.zoomTo(this.view.cell / zoomStep);
        else return false;
        return true;
    }

    /**
     * Starts a movement, in place of any that is under way.
     * @param {number} milliseconds
     */
    animate(milliseconds) {
        this.motion = { began: performance.now(), milliseconds: mayMove() ? milliseconds : 0 };
        this.redraw();
    }

    redraw() {
        if (this.isDue) return;
        this.isDue = true;
        requestAnimationFrame(() => {
            this.isDue = false;
            this.drawNow();
        });
    }

    /** @private */
    drawNow() {
        const { view, motion } = this;
        if (view.width === 0 || view.height === 0) return;
        const elapsed = performance.now() - motion.began;
        const fraction = elapsed < motion.milliseconds ? elapsed / motion.milliseconds : 1;
        const context = blankContextOf(this.canvas, view.width, view.height);
        this.paint({ context, theme: currentTheme(), view, fraction });
        if (fraction < 1) this.redraw();
    }
}
