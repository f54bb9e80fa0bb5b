// One puzzle: its heading, its board, and either the game or the solution.

/** @import { Onward } from "./play_view.js" */
/** @import { Session } from "./session.js" */
/** @import { Entry, Puzzle } from "./types.js" */
import { Board } from "./board.js";
import { button, element, iconButton, quoted } from "./dom.js";
import { playView } from "./play_view.js";
import { solutionView, unpack } from "./solution_view.js";
import { factsText, qsTr } from "./words.js";

/**
 * @typedef {object} Mode
 * @property {HTMLElement} gauges
 * @property {(Node | string)[]} panel
 * @property {() => void} enter
 * @property {(event: KeyboardEvent) => boolean} takeKey
 */

/** @typedef {{ place: string, showList: () => void, onward: Onward }} InPack */

/**
 * Whether a key belongs to the control that has the focus.
 * @param {KeyboardEvent} event
 */
function isForControl({ target, key }) {
    if (target instanceof HTMLInputElement) return target.type !== "range";
    return (key === " " || key === "Enter") && target instanceof Element && target.matches("button, summary");
}

/**
 * @param {{ entry: Entry, rules: string, puzzle: Puzzle, session: Session, inPack: InPack | null }} parts
 * @param {AbortSignal} closed
 */
export function showPuzzle({ entry, rules, puzzle, session, inPack }, closed) {
    const board = new Board(puzzle.shape, closed);
    const playing = playView({ entry, rules, puzzle, session, board, onward: inPack?.onward ?? null }, closed);
    /** @type {Mode | null} */
    let solving = null;
    let mode = playing;

    const gauges = element("div", { class: "gauges" });
    const stage = element("section", { class: "stage" }, gauges, board.element);
    const panel = element("section", { class: "panel" });
    const toggle = button("", () => (mode === playing ? showSolution() : enter(playing)), "toggle");
    toggle.hidden = entry.solution === undefined;

    /** @param {Mode} entered */
    function enter(entered) {
        mode = entered;
        toggle.textContent = mode === playing ? qsTr("Solution") : qsTr("My game");
        stage.classList.toggle("explaining", mode !== playing);
        gauges.replaceChildren(mode.gauges);
        panel.replaceChildren(...mode.panel);
        mode.enter();
        board.canvas.focus({ preventScroll: true });
    }

    async function showSolution() {
        try {
            solving ??= solutionView(puzzle.storyOf(await unpack(entry.solution ?? "")), board);
        } catch {
            const words = qsTr("The solution cannot be unpacked. The browser may be too old, or the file damaged.");
            panel.querySelector("[role=alert]")?.remove();
            return panel.prepend(element("p", { class: "card trouble", role: "alert" }, words));
        }
        enter(solving);
    }

    document.addEventListener("keydown", (event) => {
        if (event.altKey || isForControl(event)) return;
        const isPlain = !event.ctrlKey && !event.metaKey;
        if (event.key === "Escape" && mode !== playing) enter(playing);
        else if (!mode.takeKey(event) && !(isPlain && board.takeKey(event))) return;
        event.preventDefault();
    }, { signal: closed });

    const facts = element("p", { class: "facts" }, factsText(inPack?.place ?? entry.gameName, entry.grade));
    if (entry.author) facts.append(facts.textContent ? " · " : "", element("bdi", {}, entry.author));
    const title = quoted("h1", "title", entry.title);
    title.title = entry.title;
    const header = element("header", {},
        inPack ? iconButton("list", qsTr("All puzzles"), inPack.showList) : "",
        element("div", { class: "gap" }, title, facts), toggle);
    document.body.replaceChildren(element("main", { class: "puzzle" }, header, stage, panel));
    enter(playing);
    return board;
}
