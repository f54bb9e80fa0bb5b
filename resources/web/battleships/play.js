// Marks a board by pointer and by key.

/** @import { Drag, Place, Play, Remark, Table } from "../common/types.js" */
/** @import { BoardData } from "./marking.js" */
/** @import { Sea } from "./rules.js" */
import { arrowKeys, chooser } from "../common/dom.js";
import { clamp } from "../common/viewport.js";
import { qsTr } from "../common/words.js";
import { fleetChart } from "./fleet.js";
import { legendOf } from "./legend.js";
import { afterStroke, lineAt, marksIn, withLineFilled } from "./marking.js";
import { paintBoard } from "./painter.js";
import { Mark, flooded, shipsFound, violations } from "./rules.js";
import { placeText, violationText } from "./wording.js";

/** In the order of their buttons. */
const Tool = { ship: 0, water: 1, pan: 2 };

/**
 * @param {Sea} sea
 * @param {BoardData} data
 * @param {Table} table
 * @returns {Play}
 */
export function playOn(sea, { shipNames, isImpossible }, { session, board, closed, commit, announce }) {
    const fleet = fleetChart(sea, shipNames);
    const tools = chooser(qsTr("What a tap does"), [qsTr("Ship"), qsTr("Water"), qsTr("Pan")]);
    /** With those of a drag that is under way. */
    let marks = marksIn(session.state);
    let cursor = { row: 0, column: 0 };
    let showsCursor = false;
    const isWon = () => session.score >= 0n;

    board.onZoom = () => {
        tools.buttons[Tool.pan].hidden = board.zoomBar.hidden && !board.view.isZoomed;
        if (tools.buttons[Tool.pan].hidden && tools.chosen === Tool.pan) tools.choose(Tool.ship);
    };

    /** @param {number[]} changed */
    function keep(changed) {
        if (isWon()) return;
        commit(changed.join(""));
        if (isWon()) board.animate(600);
    }

    /** @returns {Remark} */
    function update() {
        marks = isWon() ? flooded(marksIn(session.state)) : marksIn(session.state);
        fleet.show(shipsFound(sea, marks));
        if (isWon()) return { heading: qsTr("Solved!"), text: qsTr("The whole fleet is found, and every rule holds.") };
        const [broken] = violations(sea, marks);
        if (broken) return { heading: qsTr("A rule is broken"), text: violationText(sea, broken), isTrouble: true };
        if (isImpossible) return { heading: qsTr("No solution"), text: qsTr("No fleet obeys all of these clues.") };
        return {
            heading: qsTr("Find the fleet"),
            text: qsTr("Tap or drag to mark cells, and again to clear them. Tap a count to fill its line with water."),
        };
    }

    /**
     * @param {Place} from
     * @param {boolean} isSecondary
     * @returns {Drag | null}
     */
    function drag(from, isSecondary) {
        if (isWon() || tools.chosen === Tool.pan || lineAt(sea, from) >= 0) return null;
        const mark = (tools.chosen === Tool.water) !== isSecondary ? Mark.water : Mark.ship;
        /** @param {Place} to */
        const extend = (to) => {
            marks = afterStroke(sea, marksIn(session.state), { from, to, mark });
            board.redraw();
        };
        [cursor, showsCursor] = [from, false];
        extend(from);
        return { extend, finish: () => keep(marks), cancel: () => commit(session.state) };
    }

    /** @param {Place} place */
    function tap(place) {
        const line = lineAt(sea, place);
        if (line >= 0) keep(withLineFilled(sea, marks, line));
    }

    /** @param {number} mark */
    function markCursor(mark) {
        if (lineAt(sea, cursor) < 0) keep(afterStroke(sea, marks, { from: cursor, to: cursor, mark }));
        else if (mark !== Mark.open) tap(cursor);
    }

    const markAtCursor = () => (lineAt(sea, cursor) < 0 ? marks[cursor.row * sea.width + cursor.column] : Mark.open);

    /**
     * @param {Place} step
     * @param {boolean} carriesMark
     */
    function moveCursor(step, carriesMark) {
        const mark = markAtCursor();
        const row = clamp(cursor.row + step.row, 0, sea.height);
        const column = clamp(cursor.column + step.column, 0, sea.width);
        if (row < sea.height || column < sea.width) cursor = { row, column };
        if (carriesMark && lineAt(sea, cursor) < 0 && markAtCursor() !== mark) markCursor(mark);
    }

    /** @param {KeyboardEvent} event */
    function takeKey(event) {
        const step = arrowKeys[event.key];
        const key = event.key.toLowerCase();
        if (step) moveCursor(step, event.shiftKey);
        else if (key === "s") markCursor(Mark.ship);
        else if (key === "w") markCursor(Mark.water);
        else if (key === " ") markCursor(markAtCursor() === Mark.open ? Mark.ship : Mark.water);
        else if (key === "delete" || key === "backspace") markCursor(Mark.open);
        else return false;
        showsCursor = true;
        board.canvas.focus({ preventScroll: true });
        board.reveal(cursor);
        announce(placeText(sea, marks, cursor));
        return true;
    }

    return {
        gauges: fleet.element,
        tools: tools.element,
        legend: legendOf(sea, closed),
        keys: qsTr("The arrows move, and with Shift carry a mark on. S marks ship, W water, and Delete clears.") + " " +
            qsTr("The right mouse button makes the other mark."),
        pointing: { drag, tap },
        update,
        takeKey,
        paint(frame) {
            const hasCursor = showsCursor && !isWon() && document.activeElement === board.canvas;
            const broken = violations(sea, marks);
            paintBoard(frame, { sea, marks, broken, cursor: hasCursor ? cursor : null, isWon: isWon() });
        },
    };
}
