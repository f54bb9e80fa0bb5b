// The list of a pack's puzzles, with how far the player has come.

/** @import { Pack } from "./pack.js" */
/** @import { About, Puzzle } from "./types.js" */
import { button, element, quoted } from "./dom.js";
import { blankContextOf, currentTheme, keepPainted } from "./paint.js";
import { Viewport } from "./viewport.js";
import { factsText, qsTr } from "./words.js";

/** A file may hold 100,000 puzzles. */
const cardsAtOnce = 60;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Puzzle} puzzle
 */
function paintThumbnail(canvas, puzzle) {
    const side = 76;
    const view = new Viewport({ ...puzzle.shape, hasCounts: false });
    view.resize(side, side, { left: 2, top: 2, right: 2, bottom: 2 });
    puzzle.paintBare({ context: blankContextOf(canvas, side, side), theme: currentTheme(), view, fraction: 1 });
}

/**
 * @param {About} about
 * @param {Pack} pack
 * @param {(index: number) => void} open
 * @param {AbortSignal} closed
 */
export function showPack(about, pack, open, closed) {
    const total = pack.entries.length;
    const won = pack.wins();
    const upNext = pack.nextToWin(-1);
    const list = element("ol", { class: "cards" });
    const more = button(qsTr("Show more"), () => addCards().focus());

    /** @param {number} index */
    function cardOf(index) {
        const puzzle = pack.puzzleAt(index);
        const { title, gameName, grade } = pack.entries[index];
        const { best, isBegun } = pack.progressAt(index);
        const thumbnail = element("canvas", { "aria-hidden": "true" });
        keepPainted(() => paintThumbnail(thumbnail, puzzle), closed);
        const badge = best >= 0n ? puzzle.badgeOf(best) : isBegun ? qsTr("Begun") : "";
        const card = button("", () => open(index), index === upNext ? "card current" : "card");
        card.append(thumbnail, element("span", { class: "gap" },
            element("span", { class: "title" }, `${index + 1}. `, element("bdi", {}, title)),
            element("span", { class: "facts" }, factsText(gameName, puzzle.facts, grade)),
            element("span", { class: best >= 0n ? "badge won" : "badge" }, badge)));
        return card;
    }

    /** Returns the first of them. */
    function addCards() {
        const from = list.childElementCount;
        const cards = Array.from({ length: Math.min(cardsAtOnce, total - from) }, (_, index) => cardOf(from + index));
        list.append(...cards.map((card) => element("li", {}, card)));
        more.hidden = list.childElementCount === total;
        return cards[0];
    }

    addCards();
    const tally = won === total ? qsTr("All solved. Well played!") : qsTr("%1 of %2 solved", won, total);
    const progress = element("progress", { max: String(total), value: String(won), "aria-label": qsTr("Progress") });
    const start = button(won > 0 ? qsTr("Continue") : qsTr("Play"), () => open(upNext ?? 0), "primary");
    start.hidden = upNext === null;
    const author = element("p", { class: "facts" }, element("bdi", {}, about.author));
    document.body.replaceChildren(element("main", { class: "pack" },
        quoted("h1", "", about.title), author, quoted("p", "note", about.note),
        element("div", { class: "row" }, element("div", { class: "gap" }, element("p", {}, tally), progress), start),
        list, more));
    start.focus({ preventScroll: true });
}
