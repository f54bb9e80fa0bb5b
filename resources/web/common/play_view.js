// What playing has in common in both games: undo, the remark on how things stand, and the win.

/** @import { Board } from "./board.js" */
/** @import { Mode } from "./puzzle_view.js" */
/** @import { Session } from "./session.js" */
/** @import { Entry, Puzzle, Remark } from "./types.js" */
import { throwConfetti } from "./confetti.js";
import { button, element, iconButton, offer, quoted } from "./dom.js";
import { qsTr } from "./words.js";

/** @typedef {{ label: string, go: () => void }} Onward */

/**
 * @param {{ entry: Entry, rules: string, puzzle: Puzzle, session: Session, board: Board, onward: Onward | null }} parts
 * @param {AbortSignal} closed
 * @returns {Mode}
 */
export function playView({ entry, rules, puzzle, session, board, onward }, closed) {
    const spoken = element("p", { class: "unseen", "aria-live": "polite" });
    const play = puzzle.play({
        session,
        board,
        closed,
        commit,
        refuse: (text) => say({ heading: qsTr("That cannot be done"), text, isTrouble: true }),
        announce: (text) => (spoken.textContent = text),
    });
    const undo = iconButton("undo", qsTr("Undo"), () => travel(-1));
    const redo = iconButton("redo", qsTr("Redo"), () => travel(1));
    const restart = iconButton("restart", qsTr("Start again"), startAgain);
    const [heading, text] = [element("h2"), element("p")];
    const next = button(onward?.label ?? "", () => onward?.go(), "primary");
    const card = element("div", { class: "card remark" }, element("div", { role: "status" }, heading, text), next);
    const note = quoted("p", "note", entry.note);
    const unkept = element("p", { class: "muted" }, qsTr("This browser keeps no progress once the page is closed."));
    const help = element(
        "div",
        { class: "help" },
        play.legend,
        element("h2", {}, qsTr("Rules")),
        element("p", {}, rules),
        element("details", {}, element("summary", {}, qsTr("Keys")), element("p", {}, play.keys, " ",
            qsTr("Ctrl+Z undoes, Ctrl+Y redoes and R starts again. + and − zoom."))),
    );

    /** @param {Remark} remark */
    function say(remark) {
        // A screen reader would repeat words that were merely put back.
        if (heading.textContent !== remark.heading) heading.textContent = remark.heading;
        if (text.textContent !== remark.text) text.textContent = remark.text;
        card.classList.toggle("trouble", remark.isTrouble ?? false);
        card.classList.toggle("won", !remark.isTrouble && session.score >= 0n);
    }

    function update() {
        say(play.update());
        offer(undo, session.canUndo);
        offer(redo, session.canRedo);
        offer(restart, session.state !== puzzle.start);
        next.hidden = !onward || (session.score < 0n && !puzzle.isImpossible);
        note.hidden = entry.note === "" || (entry.noteSpoils && !puzzle.isPerfect(session.best));
        unkept.hidden = session.isKept;
        board.redraw();
    }

    /** @param {string} state */
    function commit(state) {
        const before = session.score;
        session.commit(state);
        update();
        const isPerfect = puzzle.isPerfect(session.score);
        if (session.score <= before || (before >= 0n && !isPerfect)) return;
        throwConfetti(board.element, isPerfect ? 90 : 20);
        if (before < 0n) card.scrollIntoView({ block: "nearest" });
    }

    /** @param {-1 | 1} steps */
    function travel(steps) {
        session.travel(steps);
        board.animate(0);
        update();
    }

    function startAgain() {
        board.animate(0);
        commit(puzzle.start);
    }

    /** @param {KeyboardEvent} event */
    function takeKey(event) {
        const key = event.key.toLowerCase();
        const isCommand = event.ctrlKey || event.metaKey;
        if (isCommand && key !== "z" && key !== "y") return false;
        if (isCommand) travel(key === "y" || event.shiftKey ? 1 : -1);
        else if (key === "r") startAgain();
        else if (play.takeKey(event)) return true;
        else if (key === "enter" && !next.hidden) next.click();
        else return false;
        return true;
    }

    const gap = element("span", { class: "gap" });
    const toolbar = element("div", { class: "row" }, play.tools, gap, undo, redo, restart);
    return {
        gauges: play.gauges,
        panel: [toolbar, play.controls ?? "", card, play.details ?? "", note, help, unkept, spoken],
        enter() {
            board.canvas.setAttribute("aria-description", play.keys);
            board.present(play.paint, play.pointing, false);
            update();
        },
        takeKey,
    };
}
