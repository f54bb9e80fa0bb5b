// A player's moves. One stay may take all the time that the others leave, so that 10¹² seconds can be played.

/** @import { Level, Move, Position, Refusal } from "./rules.js" */
import { after, headings, powerAt, refusalOf, scoreOf, secondsOf, stepped, tileAt, wait, wall } from "./rules.js";

/** @typedef {(Move & { isSpare?: boolean })[]} Plan */

/**
 * A plan as far as it is legal, with the length of its spare stay worked out; that may be 0.
 * @typedef {object} Track
 * @property {Plan} moves
 * @property {Position[]} positions One more than the moves.
 * @property {Position} end
 * @property {{ refusal: Refusal, move: Move, index: number } | null} failure
 */

/** Far more than any best route has. It bounds what a damaged record can ask for. */
export const mostMoves = 100000;

/**
 * "R1×5 W7 U2", with "A" for the spare stay.
 * @param {Plan} plan
 */
export function textOf(plan) {
    const words = plan.map(({ action, amount, isSpare }) => (isSpare ? "A" : action + amount));
    const runs = [];
    for (let first = 0, end = 0; first < words.length; first = end) {
        while (words[end] === words[first]) ++end;
        runs.push(words[first] + (end - first > 1 ? "×" + (end - first) : ""));
    }
    return runs.join(" ");
}

/**
 * @param {string} text
 * @returns {Plan | null}
 */
export function planIn(text) {
    /** @type {Plan} */
    const plan = [];
    for (const word of text === "" ? [] : text.split(" ")) {
        const [, action, amount, times = "1"] = /^([UDLRW])(\d{1,15})(?:×(\d+))?$/.exec(word) ?? [];
        if (word === "A" && !spareStayOf(plan)) plan.push({ action: wait, amount: 0n, isSpare: true });
        else if (!action || plan.length + Number(times) > mostMoves) return null;
        else for (let made = 0; made < Number(times); ++made) plan.push({ action, amount: BigInt(amount) });
    }
    return plan;
}

/** @param {Plan} plan */
export function spareStayOf(plan) {
    return plan.find((move) => move.isSpare);
}

/**
 * @param {Level} level
 * @param {Plan} plan
 * @returns {Track}
 */
export function trackOf(level, plan) {
    const spare = plan.reduce((left, move) => (move.isSpare ? left : left - secondsOf(move)), level.start.secondsLeft);
    /** @type {Track} */
    const track = { moves: [], positions: [level.start], end: level.start, failure: null };
    for (const planned of plan) {
        const move = planned.isSpare ? { ...planned, amount: spare > 0n ? spare : 0n } : planned;
        const refusal = move.isSpare ? null : refusalOf(level, track.end, move);
        if (refusal) return { ...track, failure: { refusal, move, index: track.moves.length } };
        track.moves.push(move);
        track.positions.push((track.end = after(level, track.end, move)));
    }
    return track;
}

/**
 * A wait joins one that it follows.
 * @param {Plan} plan
 * @param {Move[]} moves
 * @returns {Plan}
 */
export function extended(plan, moves) {
    const last = plan.at(-1);
    if (moves[0].action !== wait || last?.action !== wait) return [...plan, ...moves];
    return withStay(plan, plan.length - 1, last.amount + moves[0].amount);
}

/**
 * Gives a stay a fixed length. With none it is dropped.
 * @param {Plan} plan
 * @param {number} index
 * @param {bigint} amount
 * @returns {Plan}
 */
export function withStay(plan, index, amount) {
    return [...plan.slice(0, index), ...(amount > 0n ? [{ action: wait, amount }] : []), ...plan.slice(index + 1)];
}

/**
 * @param {Track} track
 * @param {number} move
 */
function lowestEnergyAfter({ positions }, move) {
    return positions.slice(move + 1).map(({ energy }) => energy).reduce((a, b) => (a < b ? a : b));
}

/**
 * Ends a legal plan on a spare stay. An earlier one keeps just the seconds that pay for the jumps since.
 * @param {Level} level
 * @param {Track} track
 * @returns {Plan}
 */
export function withSpareStay(level, track) {
    const { moves, positions } = track;
    let plan = moves.at(-1)?.action === wait ? moves.slice(0, -1) : moves;
    const earlier = plan.findIndex((move) => move.isSpare);
    if (earlier >= 0) {
        const power = powerAt(level, positions[earlier]);
        const needed = power > 0n ? plan[earlier].amount - lowestEnergyAfter(track, earlier) / power : 0n;
        plan = withStay(plan, earlier, needed);
    }
    return [...plan, { action: wait, amount: 0n, isSpare: true }];
}

/**
 * The seconds that further moves can use.
 * @param {Track} track
 */
export function secondsFree({ moves, end }) {
    return spareStayOf(moves)?.amount ?? end.secondsLeft;
}

/**
 * The seconds that the spare stay has spent, and gives back to further moves until the game is won.
 * @param {Level} level
 * @param {Track} track
 */
export function secondsToTakeBack(level, { moves, end }) {
    return scoreOf(level, end) < 0n ? spareStayOf(moves)?.amount ?? 0n : 0n;
}

/**
 * The moves that are stays.
 * @param {Plan} plan
 */
export function staysOf(plan) {
    return [...plan.keys()].filter((index) => plan[index].action === wait);
}

/**
 * The cells in line to which a legal plan can go on, in one jump or in single steps, with what that costs.
 * @param {Level} level
 * @param {Track} track
 * @param {boolean} walks
 */
export function reachOf(level, track, walks) {
    const { moves, positions, end } = track;
    const spare = moves.findIndex((move) => move.isSpare);
    // Each further second is taken from the spare stay, and its energy from all that follows that.
    const loss = spare < 0 ? 0n : powerAt(level, positions[spare]);
    const lowest = spare < 0 ? 0n : lowestEnergyAfter(track, spare);
    const free = secondsFree(track);
    return Object.keys(headings).flatMap((direction) => {
        const landings = [];
        for (let cells = 1; ; ++cells) {
            const place = stepped(end, direction, cells);
            const [seconds, cost] = walks ? [BigInt(cells), BigInt(cells)] : [1n, BigInt(cells * cells)];
            const isAffordable = seconds <= free && seconds * loss <= lowest && cost + seconds * loss <= end.energy;
            if ((tileAt(level, place) ?? wall) === wall || !isAffordable) return landings;
            landings.push({ place, cost });
        }
    });
}
