/** @import { Place, Remark } from "../common/types.js" */
/** @import { Track } from "./plan.js" */
/** @import { Level } from "./rules.js" */
import { cellName, numberText, qsTr } from "../common/words.js";
import { secondsFree, spareStayOf } from "./plan.js";
import { isSame, scoreOf, starsFor, tileAt, wall } from "./rules.js";

/**
 * @param {Level} level
 * @param {bigint} score
 */
export function starsText(level, score) {
    return "★".repeat(starsFor(level, score)).padEnd(3, "☆");
}

/**
 * @param {Level} level
 * @param {Place} place
 */
export function placeText(level, place) {
    const tile = tileAt(level, place) ?? 0;
    const kind = isSame(place, level.target) ? qsTr("the flag")
        : tile === wall ? qsTr("wall")
            : tile > 0 ? qsTr("charger of power %1", tile) : qsTr("empty");
    return `${cellName(place)}, ${kind}.`;
}

/**
 * Why a plan fails; or nothing.
 * @param {Track} track
 * @param {number} firstNew The first move that the player has just added.
 * @returns {string}
 */
export function failureText({ failure, end }, firstNew) {
    if (!failure) return "";
    const { amount } = failure.move;
    switch (failure.refusal) {
    case "noTime": return qsTr("There is not enough time left for that.");
    case "offGrid": return qsTr("That would leave the grid.");
    case "wall": return qsTr("A jump can neither cross a wall nor land on one.");
    case "noEnergy":
        return failure.index < firstNew
            ? qsTr("That would leave too little energy for the jump from %1.", cellName(end))
            : qsTr("A jump of %1 from %2 costs %3 energy, and there would be only %4.",
                amount, cellName(end), amount * amount, end.energy);
    }
}

/**
 * @param {Level} level
 * @param {bigint} score
 * @returns {Remark}
 */
function remarkOnFinish(level, score) {
    const { par } = level;
    const stars = starsText(level, score) + " ";
    const text = qsTr("You finish on the flag with %1 energy.", score);
    if (par === null) return { heading: qsTr("Finished!"), text: text + " " + parText(level) };
    if (score >= par) return { heading: stars + qsTr("Par! Nothing beats that"), text };
    return {
        heading: stars + qsTr("%1 below par", par - score),
        text: `${text} ${parText(level)} ${qsTr("Change a stay, undo or start again to do better.")}`,
    };
}

/** @param {Level} level */
function parText({ par }) {
    return par === null ? qsTr("Par is not known: the time to work it out ran out.") : qsTr("Par is %1.", par);
}

/**
 * How a game stands.
 * @param {Level} level
 * @param {Track} track
 * @returns {Remark}
 */
export function remarkOn(level, track) {
    const score = scoreOf(level, track.end);
    const free = secondsFree(track);
    const spare = spareStayOf(track.moves);
    if (score >= 0n) return remarkOnFinish(level, score);
    if (free === 0n) {
        const text = qsTr("You are not on the flag, so you score −1. Undo, shorten a stay or start again.");
        return { heading: qsTr("Time is up"), text, isTrouble: true };
    }
    if (level.par === -1n)
        return { heading: qsTr("This level cannot be won"), text: qsTr("No route ends on the flag.") };
    if (spare) {
        const where = cellName(track.positions[track.moves.indexOf(spare)]);
        const text = qsTr("The stay on %1 takes whatever time your other moves leave.", where);
        return { heading: qsTr("Now make for the flag"), text: text + " " + parText(level) };
    }
    if (isSame(track.end, level.target)) {
        const text = qsTr("The game ends only when the time does. Wait it out here, go on, or lengthen a stay.");
        return { heading: qsTr("%1 s to spare", numberText(free)), text };
    }
    if (track.end.energy === 0n && tileAt(level, track.end) === 0) {
        const text = qsTr("There is no charger here, and every jump costs something. Undo, or lengthen a stay.");
        return { heading: qsTr("Out of energy"), text, isTrouble: true };
    }
    const text = qsTr("Tap a cell in line to go there, or wait on a charger.");
    return { heading: qsTr("Finish on the flag"), text: text + " " + parText(level) };
}
