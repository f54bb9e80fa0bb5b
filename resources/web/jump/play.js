// Plays a level by pointer and by key.

/** @import { Place, Play, Table } from "../common/types.js" */
/** @import { Landing } from "./painter.js" */
/** @import { Plan } from "./plan.js" */
/** @import { Level, Move } from "./rules.js" */
import { arrowKeys, chooser, element } from "../common/dom.js";
import { cellName, qsTr } from "../common/words.js";
import { meters } from "./meters.js";
import { paintLevel } from "./painter.js";
import {
    extended, mostMoves, planIn, reachOf, secondsFree, spareStayOf, textOf, trackOf, withSpareStay, withStay,
} from "./plan.js";
import { isSame, jumpBetween, tileAt, wait } from "./rules.js";
import { stayList, waitingControls } from "./stays.js";
import { amountsText, failureText, placeText, remarkOn } from "./wording.js";

function buttonsLegend() {
    const meanings = [
        [qsTr("One jump"), qsTr("goes to a tapped cell in one second.")],
        [qsTr("Walk"), qsTr("goes a cell a second, for 1 energy each.")],
        [qsTr("All spare time"), qsTr("waits here for every second that your later moves do not need.")],
    ];
    return element("div", {}, element("h2", {}, qsTr("Buttons")),
        ...meanings.map(([name, meaning]) => element("p", {}, element("b", {}, name), " ", meaning)));
}

/**
 * @param {Level} level
 * @param {Table} table
 * @returns {Play}
 */
export function playOn(level, { session, board, commit, refuse, announce }) {
    const gauges = meters(level);
    const stays = stayList(level, changeStay);
    const pace = chooser(qsTr("How to go"), [qsTr("One jump"), qsTr("Walk")]);
    const walks = () => pace.chosen === 1;
    let track = trackOf(level, []);
    /** @type {Landing[]} */
    let reach = [];
    /** @type {Place | null} */
    let aim = null;
    let moving = 0;
    let typed = "";
    pace.onChange = () => commit(session.state);

    function update() {
        track = trackOf(level, planIn(session.state) ?? []);
        reach = session.score < 0n ? reachOf(level, track, walks()) : [];
        gauges.show(track, track.moves.length);
        stays.show(track);
        board.reveal(track.end);
        return remarkOn(level, track);
    }

    /**
     * @param {Plan} plan
     * @param {number} firstNew
     */
    function attempt(plan, firstNew) {
        const failure = plan.length > mostMoves
            ? qsTr("A plan can have at most %1 moves.", mostMoves)
            : failureText(trackOf(level, plan), firstNew);
        if (failure) {
            stays.show(track);
            return refuse(failure);
        }
        [moving, aim] = [Math.min(firstNew, plan.length), null];
        commit(textOf(plan));
        board.animate(Math.min(160 + 100 * (plan.length - moving), 700));
        announce(placeText(level, track.end) + " " + amountsText(level, track));
    }

    /** @param {Move} jump */
    function go({ action, amount }) {
        // No grid is so wide that a longer walk could end otherwise.
        const steps = () => Array.from({ length: Math.min(Number(amount), 101) }, () => ({ action, amount: 1n }));
        attempt(extended(track.moves, walks() ? steps() : [{ action, amount }]), track.moves.length);
    }

    /** @param {bigint | null} seconds */
    function waitFor(seconds) {
        if (!seconds) return refuse(qsTr("Give a whole number of seconds, from 1."));
        if (track.moves.at(-1)?.isSpare) return refuse(qsTr("This wait has all the spare time already."));
        const plan = extended(track.moves, [{ action: wait, amount: seconds }]);
        attempt(plan, plan.length - 1);
    }

    function waitSpare() {
        if (secondsFree(track) === 0n && track.moves.at(-1)?.action !== wait) return refuse(qsTr("No time is spare."));
        // Back on the flag, a spare stay has used the time up already.
        if (spareStayOf(track.moves) && session.score >= 0n) return refuse(qsTr("The game is over already."));
        const plan = withSpareStay(level, track);
        attempt(plan, plan.length - 1);
    }

    /**
     * @param {number} move
     * @param {bigint | null} seconds
     */
    function changeStay(move, seconds) {
        if (seconds !== null) return attempt(withStay(track.moves, move, seconds), Infinity);
        stays.show(track);
        refuse(qsTr("Give a whole number of seconds."));
    }

    /** @param {Place} place */
    function tap(place) {
        const jump = jumpBetween(track.end, place);
        if (jump) go(jump);
        else if (isSame(place, track.end)) waitFor(1n);
        else refuse(qsTr("Jumps are straight, and %1 is not in line with %2.", cellName(place), cellName(track.end)));
    }

    /** @param {Place | null} place */
    function hover(place) {
        if (place && aim ? isSame(place, aim) : place === aim) return;
        aim = place;
        board.redraw();
    }

    /** @param {Place} step */
    function look(step) {
        const from = aim ?? track.end;
        const to = { row: from.row + step.row, column: from.column + step.column };
        if (tileAt(level, to) === undefined) return;
        const landing = reach.find(({ place }) => isSame(place, to));
        aim = to;
        board.reveal(to);
        announce(placeText(level, to) + (landing ? " " + qsTr("It costs %1 to go there.", landing.cost) : ""));
    }

    /** @param {KeyboardEvent} event */
    function takeKey(event) {
        const step = arrowKeys[event.key];
        const key = event.key.toLowerCase();
        const amount = BigInt(typed || "1");
        const isDigit = /^\d$/.test(key);
        if (isDigit) announce((typed = (typed + key).replace(/^0+/, "").slice(0, 13)));
        else if (step && event.shiftKey) look(step);
        else if (step) go({ action: event.key.charAt("Arrow".length), amount });
        else if (key === "w") waitFor(amount);
        else if (key === "a") waitSpare();
        else if (key === "enter" && aim && session.score < 0n) tap(aim);
        else if (key === "escape") aim = null;
        else return false;
        if (!isDigit) typed = "";
        board.canvas.focus({ preventScroll: true });
        board.redraw();
        return true;
    }

    return {
        gauges: gauges.element,
        tools: pace.element,
        controls: waitingControls(waitFor, waitSpare),
        details: stays.element,
        legend: buttonsLegend(),
        keys: qsTr("An arrow jumps one cell and W waits a second, or as many as the number typed first.") + " " +
            qsTr("A waits all the spare time. Shift with the arrows looks around, and Enter goes there."),
        pointing: { tap, hover },
        update,
        takeKey,
        paint: (frame) => paintLevel(frame, { level, track, made: track.moves.length, moving, reach, aim, typed }),
    };
}
