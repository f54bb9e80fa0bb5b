/** @import { Store } from "./session.js" */
/** @import { Entry, Game } from "./types.js" */
import { Session, recordOf } from "./session.js";

/** The page's puzzles in order, with the games on them. Those outlast a visit to the list, with or without a store. */
export class Pack {
    /**
     * @param {Entry[]} entries
     * @param {Record<string, Game>} games
     * @param {Store | null} store
     */
    constructor(entries, games, store) {
        this.entries = entries;
        this.games = games;
        this.store = store;
        /** @type {Map<string, Session>} */
        this.sessions = new Map();
    }

    /** @param {number} index */
    puzzleAt(index) {
        const { game, board } = this.entries[index];
        return this.games[game].open(board);
    }

    /** @param {number} index */
    sessionAt(index) {
        const { key } = this.entries[index];
        const session = this.sessions.get(key) ?? new Session(this.puzzleAt(index), this.store, key);
        this.sessions.set(key, session);
        return session;
    }

    /** @param {number} index */
    progressAt(index) {
        const { key } = this.entries[index];
        const { best, at } = this.sessions.get(key) ?? recordOf(this.store, key);
        return { best, isBegun: at > 0 };
    }

    wins() {
        return this.entries.filter((_, index) => this.progressAt(index).best >= 0n).length;
    }

    /**
     * The first puzzle after this one that has not been won and can be.
     * @param {number} index
     */
    nextToWin(index) {
        while (++index < this.entries.length)
            if (this.progressAt(index).best < 0n && !this.puzzleAt(index).isImpossible) return index;
        return null;
    }
}
