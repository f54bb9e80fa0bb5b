// A game with its history and its best result, kept in the browser where that is allowed.

/** @import { Puzzle } from "./types.js" */

/** @typedef {Pick<Storage, "getItem" | "setItem">} Store */
/** @typedef {Pick<Puzzle, "start" | "accepts" | "scoreOf">} Referee */

/** A change to what is stored needs a new number here, and a reader for the old one. */
const prefix = "gridwright/1/";
/** All pages opened from files may share a few megabytes, so a game keeps only the states nearest its own. */
const mostStoredCharacters = 20000;

/**
 * What is stored for a puzzle, with nothing in place of whatever is missing or malformed.
 * @param {Store | null} store
 * @param {string} key
 * @returns {{ states: string[], at: number, best: bigint }}
 */
export function recordOf(store, key) {
    try {
        const { states, at, best } = JSON.parse(store?.getItem(prefix + key) ?? "{}");
        const isWhole = Array.isArray(states) && states.every((state) => typeof state === "string") &&
            Number.isInteger(at) && at >= 0 && at < states.length;
        const isScore = typeof best === "string" && /^\d{1,15}$/.test(best);
        return { states: isWhole ? states : [], at: isWhole ? at : 0, best: isScore ? BigInt(best) : -1n };
    } catch {
        return { states: [], at: 0, best: -1n };
    }
}

export class Session {
    /**
     * @param {Referee} referee
     * @param {Store | null} store
     * @param {string} key
     */
    constructor(referee, store, key) {
        const { states, at, best } = recordOf(store, key);
        const isSound = states.length > 0 && states.every(referee.accepts);
        this.referee = referee;
        this.store = store;
        this.key = key;
        this.states = isSound ? states : [referee.start];
        this.at = isSound ? at : 0;
        this.best = best;
        this.score = referee.scoreOf(this.state);
        /** False once it is known that progress will be lost with the page. */
        this.isKept = store !== null;
        if (this.score > best) this.settle();
    }

    get state() {
        return this.states[this.at];
    }

    get canUndo() {
        return this.at > 0;
    }

    get canRedo() {
        return this.at + 1 < this.states.length;
    }

    /** @param {string} state */
    commit(state) {
        if (state === this.state) return;
        this.states.splice(++this.at, Infinity, state);
        this.settle();
    }

    /** @param {-1 | 1} steps */
    travel(steps) {
        if (steps < 0 ? !this.canUndo : !this.canRedo) return;
        this.at += steps;
        this.settle();
    }

    /** @private */
    settle() {
        this.score = this.referee.scoreOf(this.state);
        // Another tab may have done better meanwhile.
        for (const score of [this.score, recordOf(this.store, this.key).best]) if (score > this.best) this.best = score;
        const reach = Math.floor(mostStoredCharacters / 2 / (this.state.length + 20));
        const first = Math.max(0, this.at - reach);
        const states = this.states.slice(first, this.at + reach + 1);
        try {
            const record = { states, at: this.at - first, best: String(this.best) };
            this.store?.setItem(prefix + this.key, JSON.stringify(record));
            this.isKept = this.store !== null;
        } catch {
            this.isKept = false;
        }
    }
}
