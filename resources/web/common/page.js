// Chooses between a pack's list and one of its puzzles. The address holds the choice, so that Back and reloading work.

/** @import { Board } from "./board.js" */
/** @import { Game, PageData } from "./types.js" */
import { Pack } from "./pack.js";
import { showPack } from "./pack_view.js";
import { showPuzzle } from "./puzzle_view.js";
import { qsTr } from "./words.js";

/**
 * What is in sight, for a program that drives the page.
 * @type {{ board: Board | null }}
 */
export const shown = { board: null };

/** A browser that forbids storage throws at the mere mention of it. */
function openStore() {
    try {
        return localStorage;
    } catch {
        return null;
    }
}

/** @param {Record<string, Game>} games */
export function start(games) {
    /** @type {PageData} */
    const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
    const pack = new Pack(data.puzzles, games, openStore());
    const total = data.puzzles.length;
    let closing = new AbortController();

    const open = (/** @type {number} */ index) => void (location.hash = String(index + 1));
    const showList = () => void (location.hash = "");

    /** @param {number} index */
    function placeInPack(index) {
        const onward = index + 1 < total
            ? { label: qsTr("Next puzzle"), go: () => open(index + 1) }
            : { label: qsTr("Back to the list"), go: showList };
        return { place: qsTr("%1 of %2", index + 1, total), showList, onward };
    }

    function follow() {
        closing.abort();
        closing = new AbortController();
        scrollTo(0, 0);
        const index = data.pack ? Number(location.hash.slice(1)) - 1 : 0;
        const entry = data.puzzles[index];
        shown.board = null;
        if (data.pack && !entry) return showPack(data.pack, pack, open, closing.signal);
        shown.board = showPuzzle({
            entry,
            rules: data.rules[entry.game],
            puzzle: pack.puzzleAt(index),
            session: pack.sessionAt(index),
            inPack: data.pack ? placeInPack(index) : null,
        }, closing.signal);
    }

    addEventListener("hashchange", follow);
    follow();
}
