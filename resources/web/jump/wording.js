/** @import { Place, Remark } from "../common/types.js" */
/** @import { Track } from "./plan.js" */
/** @import { Level } from "./rules.js" */
import { cellName, numberText, qsTr } from "../common/words.js";
import { secondsFree, secondsToTakeBack, spareStayOf, staysOf } from "./plan.js";
import { isSame, powerAt, scoreOf, starsFor, tileAt, wall } from "./rules.js";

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
 * What the meters show, for a screen reader.
 * @param {Level} level
 * @param {Track} track
 */
export function amountsText(level, track) {
    const lent = secondsToTakeBack(level, track);
    const text = qsTr("%1 energy, %2 s left.", track.end.energy, track.end.secondsLeft);
    return lent > 0n ? text + " " + qsTr("%1 s to take back.", lent) : text;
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
 * @param {boolean} hasWait
 * @returns {Remark}
 */
function remarkOnFinish(level, score, hasWait) {
    const { par } = level;
    const stars = starsText(level, score) + " ";
    const text = qsTr("You finish on the flag with %1 energy.", score);
    if (par === null) return { heading: qsTr("Finished!"), text: text + " " + parText(level) };
    if (score >= par) return { heading: stars + qsTr("Par! Nothing beats that"), text };
    const advice = hasWait
        ? qsTr("Change a wait, undo or start again to do better.")
        : qsTr("Undo or start again to do better.");
    return { heading: stars + qsTr("%1 short of par", par - score), text: `${text} ${parText(level)} ${advice}` };
}

/** @param {Level} level */
function parText({ par }) {
    return par === null
        ? qsTr("Par is not known: the time to work out the best score ran out.")
        : qsTr("Par, the best score possible, is %1.", par);
}

/**
 * @param {Level} level
 * @param {Track} track
 * @param {number} move The spare stay.
 */
function spareText(level, { positions }, move) {
    const power = powerAt(level, positions[move]);
    const text = qsTr("The wait on %1 has used all the time left.", cellName(positions[move]));
    return text + " " + (power > 0n
        ? qsTr("Each move takes a second back from it, and so the %1 energy gained in that second.", power)
        : qsTr("Each move takes a second back from it."));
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
    const waits = staysOf(track.moves).filter((move) => track.moves[move].amount > 0n);
    const hasCharged = waits.some((move) => powerAt(level, track.positions[move]) > 0n);
    if (score >= 0n) return remarkOnFinish(level, score, waits.length > 0);
    if (free === 0n) {
        const advice = waits.length > 0 ? qsTr("Undo, shorten a wait or start again.") : qsTr("Undo or start again.");
        const text = qsTr("You are not on the flag, so you lose.") + " " + advice;
        return { heading: qsTr("Time is up"), text, isTrouble: true };
    }
    if (level.par === -1n)
        return { heading: qsTr("This level cannot be won"), text: qsTr("No route ends on the flag.") };
    if (spare)
        return { heading: qsTr("Now make for the flag"), text: spareText(level, track, track.moves.indexOf(spare)) };
    if (isSame(track.end, level.target)) {
        const advice = hasCharged
            ? qsTr("Wait it out here, go on, or lengthen a wait.")
            : qsTr("Wait it out here, or go on.");
        const text = qsTr("The game ends only when the time does.") + " " + advice;
        return { heading: qsTr("%1 s to spare", numberText(free)), text };
    }
    if (track.end.energy === 0n && tileAt(level, track.end) === 0) {
        const advice = hasCharged ? qsTr("Undo, or lengthen a wait.") : qsTr("Undo or start again.");
        const text = qsTr("There is no charger here, and every jump costs something.") + " " + advice;
        return { heading: qsTr("Out of energy"), text, isTrouble: true };
    }
    const text = level.tiles.some((row) => row.some((tile) => tile > 0))
        ? qsTr("Tap a cell in your row or column to go there, or wait on a charger.")
        : qsTr("Tap a cell in your row or column to go there.");
    return { heading: qsTr("Finish on the flag"), text: text + " " + parText(level) };
}
