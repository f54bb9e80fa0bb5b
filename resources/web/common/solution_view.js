// Steps through the solution of either game.

/** @import { Board } from "./board.js" */
/** @import { Mode } from "./puzzle_view.js" */
/** @import { Story } from "./types.js" */
import { button, element, iconButton, offer } from "./dom.js";
import { clamp } from "./viewport.js";
import { qsTr } from "./words.js";

/**
 * The reverse of `packedTextOf` in app/common/web/html.h.
 * @param {string} text
 * @returns {Promise<unknown>}
 */
export async function unpack(text) {
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/**
 * Word joiners keep "E4–E5" on one line.
 * @param {string} text
 */
function withRangesJoined(text) {
    return text.replaceAll("–", "\u2060–\u2060");
}

/**
 * @param {Story} story
 * @param {Board} board
 * @returns {Mode}
 */
export function solutionView(story, board) {
    const { pages } = story;
    const end = pages.length - 1;
    /** The first page of each step, and one past the last. The bare puzzle is step 0. */
    const starts = [...pages.keys()].filter((page) => pages[page].part === 0).concat(pages.length);
    let at = 0;
    const stepOf = (/** @type {number} */ page) => starts.findIndex((start) => start > page) - 1;

    const first = iconButton("first", qsTr("To the start"), () => turnTo(0));
    const back = iconButton("back", qsTr("Back"), () => turnTo(at - 1));
    const next = button(qsTr("Next"), () => turnTo(at + 1), "primary");
    const skip = iconButton("skip", qsTr("Next step"), () => turnTo(starts[stepOf(at) + 1]));
    const last = iconButton("last", qsTr("To the end"), () => turnTo(end));
    const slider = element("input", { type: "range", max: String(end), "aria-label": qsTr("Place in the solution") });
    slider.addEventListener("input", () => turnTo(slider.valueAsNumber));
    const [place, technique] = [element("span"), element("span")];
    const trail = element("p", { class: "supposing" });
    const [heading, text, background] = [element("h2"), element("p"), element("p", { class: "muted" })];
    const card = element("div", { class: "card claim", role: "status" },
        element("div", { class: "caption" }, place, technique), trail, heading, text, background);
    const transport = element("div", { class: "row transport" }, first, back, slider, next, skip, last);
    for (const control of [first, last]) control.classList.add("end");
    transport.hidden = end === 0;

    /** @param {number} wanted */
    function turnTo(wanted) {
        const before = at;
        at = clamp(wanted, 0, end);
        const page = pages[at];
        const step = stepOf(at);
        const parts = starts[step + 1] - starts[step];
        place.textContent = (step > 0 ? qsTr("Step %1 of %2", step, starts.length - 2) : "") +
            (parts > 1 ? " · " + qsTr("part %1 of %2", page.part + 1, parts) : "");
        technique.textContent = page.technique ?? "";
        trail.textContent = page.trail ? withRangesJoined(qsTr("supposing %1", page.trail.join(" › "))) : "";
        card.classList.toggle("case", page.trail !== undefined);
        heading.textContent = withRangesJoined(page.heading);
        text.textContent = withRangesJoined(page.text);
        background.textContent = page.background ?? "";
        slider.value = String(at);
        slider.setAttribute("aria-valuetext", place.textContent || page.heading);
        for (const control of [first, back]) offer(control, at > 0);
        for (const control of [next, skip, last]) offer(control, at < end);
        board.reveal(story.turnTo(at));
        board.animate(at === before + 1 ? 450 : 0);
    }

    /** @param {KeyboardEvent} event */
    function takeKey(event) {
        /** @type {Record<string, number | undefined>} */
        const targets = {
            ArrowLeft: at - 1,
            ArrowRight: at + 1,
            " ": at + 1,
            PageUp: starts[stepOf(Math.max(0, at - 1))],
            PageDown: starts[stepOf(at) + 1],
            Home: 0,
            End: end,
        };
        const target = event.ctrlKey || event.metaKey ? undefined : targets[event.key];
        if (target !== undefined) turnTo(target);
        return target !== undefined;
    }

    const keys = element("p", { class: "muted keys" },
        qsTr("Left and Right turn a part, Page Up and Page Down a step. Escape goes back to your game."));
    return {
        gauges: story.gauges,
        panel: [transport, card, end > 0 ? keys : ""],
        enter() {
            board.canvas.setAttribute("aria-description", keys.textContent ?? "");
            board.present(story.paint, {}, board.view.shape.hasCounts);
            turnTo(at);
        },
        takeKey,
    };
}
