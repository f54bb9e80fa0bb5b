// The controls for waiting, and for changing a stay afterwards.

/** @import { Track } from "./plan.js" */
/** @import { Level } from "./rules.js" */
import { button, element, iconButton } from "../common/dom.js";
import { cellName, changeText, qsTr } from "../common/words.js";
import { staysOf } from "./plan.js";
import { powerAt } from "./rules.js";

/** Older ones are reached by undoing. */
const mostListed = 30;

/** @param {string} name */
function secondsField(name) {
    const field = element("input", { type: "text", inputmode: "numeric", autocomplete: "off", "aria-label": name });
    field.addEventListener("focus", () => field.select());
    return field;
}

/**
 * A whole number, perhaps in groups of three digits.
 * @param {string} text
 */
function amountIn(text) {
    return /^(\d{1,15}|\d{1,3}([\s,.']\d{3}){1,4})$/.test(text.trim()) ? BigInt(text.replace(/\D/g, "")) : null;
}

/**
 * @param {(seconds: bigint | null) => void} waitFor
 * @param {() => void} waitSpare
 */
export function waitingControls(waitFor, waitSpare) {
    const field = secondsField(qsTr("Seconds to wait"));
    field.value = "1";
    const submit = () => waitFor(amountIn(field.value));
    field.addEventListener("keydown", (event) => event.key === "Enter" && submit());
    return element("div", { class: "row waiting" },
        button(qsTr("Wait"), submit), field, element("span", { "aria-hidden": "true" }, qsTr("s") + "\u2002"),
        button(qsTr("All spare time"), waitSpare));
}

/**
 * @param {Level} level
 * @param {(move: number, seconds: bigint | null) => void} change
 */
export function stayList(level, change) {
    const list = element("div", { class: "stays" }, element("h2", {}, qsTr("Your waits, in seconds")));

    function newRow() {
        const stay = { move: 0, seconds: 0n };
        const label = element("span", { class: "gap" });
        const field = secondsField("");
        field.addEventListener("change", () => change(stay.move, amountIn(field.value)));
        const shorter = iconButton("minus", qsTr("A second shorter"), () => change(stay.move, stay.seconds - 1n));
        const longer = iconButton("plus", qsTr("A second longer"), () => change(stay.move, stay.seconds + 1n));
        const row = element("div", { class: "row", role: "group" }, label, shorter, field, longer);
        return { stay, label, field, row: list.appendChild(row) };
    }

    /**
     * They are kept from one change to the next, and so keep the focus.
     * @type {ReturnType<typeof newRow>[]}
     */
    const rows = [];
    return {
        element: list,
        /** @param {Track} track */
        show({ moves, positions }) {
            const stays = [...staysOf(moves).entries()].slice(-mostListed);
            list.hidden = stays.length === 0;
            while (rows.length < stays.length) rows.push(newRow());
            rows.forEach(({ stay, label, field, row }, index) => {
                row.hidden = index >= stays.length;
                if (row.hidden) return;
                const [order, move] = stays[index];
                const [where, power] = [cellName(positions[move]), powerAt(level, positions[move])];
                Object.assign(stay, { move, seconds: moves[move].amount });
                label.replaceChildren(`${order + 1}. ${where} ${power > 0n ? changeText(power) : ""}`,
                    moves[move].isSpare ? element("div", { class: "muted" }, qsTr("all spare")) : "");
                field.value = String(stay.seconds);
                const name = qsTr("Wait %1, on %2", order + 1, where);
                for (const named of [row, field]) named.setAttribute("aria-label", name);
            });
        },
    };
}
