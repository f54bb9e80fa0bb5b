/** @import { Level } from "./rules.js" */
/** @import { Track } from "./plan.js" */
import { element } from "../common/dom.js";
import { numberText, qsTr } from "../common/words.js";
import { secondsFree, spareStayOf } from "./plan.js";

/** @param {string} style */
function meter(style) {
    const [name, number, fill] = [element("span"), element("b"), element("i")];
    return {
        element: element("div", { class: "meter " + style }, name, number, element("div", {}, fill)),
        /** @type {(label: string, value: bigint, most: bigint) => void} */
        show(label, value, most) {
            name.textContent = label;
            number.textContent = numberText(value);
            number.classList.toggle("long", most >= 10n ** 9n);
            // However little is left, it can be seen.
            fill.style.width = value > 0n ? Math.max(2, (100 * Number(value)) / Number(most)) + "%" : "0";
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
            const total = level.start.secondsLeft;
            if (spareStayOf(track.moves)) time.show(qsTr("Seconds to spare"), secondsFree(track), total);
            else time.show(qsTr("Seconds left"), now.secondsLeft, total);
        },
    };
}
