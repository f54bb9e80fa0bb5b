/** @import { Level } from "./rules.js" */
/** @import { Track } from "./plan.js" */
import { element } from "../common/dom.js";
import { numberText, qsTr } from "../common/words.js";
import { secondsToTakeBack } from "./plan.js";

/** @param {string} style */
function meter(style) {
    const [name, number, aside, fill] = [element("span"), element("b"), element("small"), element("i")];
    return {
        element: element("div", { class: "meter " + style },
            name, element("p", {}, number, aside), element("div", {}, fill)),
        /**
         * What is `lent` is spent, but can be had back. It shows as a hatched bar.
         * @type {(label: string, value: bigint, most: bigint, lent?: bigint) => void}
         */
        show(label, value, most, lent = 0n) {
            name.textContent = label;
            number.textContent = numberText(value);
            number.classList.toggle("long", most >= 10n ** 9n);
            aside.textContent = lent > 0n ? qsTr("%1 to take back", lent) : "";
            fill.classList.toggle("lent", lent > 0n);
            // However little is left, it can be seen.
            fill.style.width = value + lent > 0n ? Math.max(2, (100 * Number(value + lent)) / Number(most)) + "%" : "0";
        },
    };
}

/**
 * The energy and the time.
 * @param {Level} level
 */
export function meters(level) {
    const [energy, time] = [meter("energy"), meter("time")];
    return {
        element: element("div", { class: "meters" }, energy.element, time.element),
        /**
         * @param {Track} track
         * @param {number} made
         */
        show(track, made) {
            const now = track.positions[made];
            const most = track.positions.map((one) => one.energy).reduce((a, b) => (a > b ? a : b), level.par ?? 0n);
            energy.show(qsTr("Energy"), now.energy, most);
            time.show(qsTr("Seconds left"), now.secondsLeft, level.start.secondsLeft, secondsToTakeBack(level, track));
        },
    };
}
