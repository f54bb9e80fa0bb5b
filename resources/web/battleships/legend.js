// The key to what a board gives.

/** @import { Sea } from "./rules.js" */
import { element } from "../common/dom.js";
import { blankContextOf, currentTheme, keepPainted } from "../common/paint.js";
import { Viewport } from "../common/viewport.js";
import { qsTr } from "../common/words.js";
import { paintPieces } from "./pieces.js";
import { Given, hiddenCount, markOf } from "./rules.js";

/** Each with the givens that it stands for. */
const symbols = [
    { givens: [Given.water], meaning: qsTr("Water") },
    { givens: [Given.submarine], meaning: qsTr("A ship of one cell") },
    {
        givens: [Given.left, Given.right, Given.top, Given.bottom],
        meaning: qsTr("An end: the ship goes on from its flat side"),
    },
    { givens: [Given.middle], meaning: qsTr("A middle piece, across or down") },
    { givens: [Given.ship], meaning: qsTr("Any part of a ship") },
];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} given
 */
function paintGiven(canvas, given) {
    const side = 26;
    const view = new Viewport({ columns: 1, rows: 1, hasCounts: false });
    view.resize(side, side, { left: 0, top: 0, right: 0, bottom: 0 });
    const sea = { width: 1, height: 1, givens: [given], counts: [hiddenCount, hiddenCount], fleet: [] };
    const frame = { context: blankContextOf(canvas, side, side), theme: currentTheme(), view, fraction: 1 };
    paintPieces(frame, { sea, marks: [markOf(given)] }, [0]);
}

/**
 * Only the symbols that this board has.
 * @param {Sea} sea
 * @param {AbortSignal} closed
 */
export function legendOf(sea, closed) {
    const items = symbols.flatMap(({ givens, meaning }) => {
        const given = givens.find((one) => sea.givens.includes(one));
        if (given === undefined) return [];
        const picture = element("canvas", { "aria-hidden": "true" });
        keepPainted(() => paintGiven(picture, given), closed);
        return [element("li", {}, picture, meaning)];
    });
    if (sea.counts.includes(hiddenCount))
        items.push(element("li", {}, element("b", {}, "?"), qsTr("A hidden count: it may be any number")));
    const list = element("ul", { class: "symbols" }, ...items);
    const legend = element("div", {}, element("h2", {}, qsTr("Symbols")), list);
    legend.hidden = items.length === 0;
    return legend;
}
