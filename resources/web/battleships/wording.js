/** @import { Place } from "../common/types.js" */
/** @import { Sea, Violation } from "./rules.js" */
import { cellName, columnName, qsTr } from "../common/words.js";
import { lineAt, placeOf } from "./marking.js";
import { Given, Mark, hiddenCount, marksOn } from "./rules.js";

/** In the order of `Given`, which begins as `Mark` does. */
const pieceNames = [
    qsTr("open"), qsTr("water"), qsTr("submarine"), qsTr("top end"), qsTr("bottom end"), qsTr("left end"),
    qsTr("right end"), qsTr("middle piece"), qsTr("ship"),
];

/**
 * @param {Sea} sea
 * @param {number} line
 */
export function lineName({ height }, line) {
    return line < height ? qsTr("Row %1", line + 1) : qsTr("Column %1", columnName(line - height));
}

/**
 * @param {Sea} sea
 * @param {Violation} violation
 * @returns {string}
 */
export function violationText(sea, { breach, cells, line = 0 }) {
    const names = cells.map((cell) => cellName(placeOf(sea, cell)));
    switch (breach) {
    case "tooMany": return qsTr("%1 has more ship cells than its count.", lineName(sea, line));
    case "tooFew": return qsTr("%1 has too little room left for its count.", lineName(sea, line));
    case "touch": return qsTr("The ship cells %1 and %2 touch at a corner.", ...names);
    case "shape": return qsTr("The marks beside %1 do not suit its shape.", names[0]);
    case "tooLong": return qsTr("The ship from %1 is longer than any of the fleet.", names[0]);
    case "surplus": return qsTr("There are too many ships as long as the one at %1.", names[0]);
    case "fleetTotal": return qsTr("The board is full, but part of the fleet is missing.");
    }
}

/**
 * What a screen reader says of a cell or a count.
 * @param {Sea} sea
 * @param {number[]} marks
 * @param {Place} place
 */
export function placeText(sea, marks, place) {
    /** @param {number} line */
    const countText = (line) => sea.counts[line] === hiddenCount
        ? qsTr("%1, count hidden.", lineName(sea, line))
        : qsTr("%1, count %2, %3 marked.", lineName(sea, line), sea.counts[line], marksOn(sea, marks, line, Mark.ship));
    if (lineAt(sea, place) >= 0) return countText(lineAt(sea, place));
    const cell = place.row * sea.width + place.column;
    const piece = sea.givens[cell] !== Given.none
        ? qsTr("%1, given", pieceNames[sea.givens[cell]])
        : pieceNames[marks[cell] === Mark.ship ? Given.ship : marks[cell]];
    return `${cellName(place)}, ${piece}. ${countText(place.row)} ${countText(sea.height + place.column)}`;
}
