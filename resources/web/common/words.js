/** @import { Place } from "./types.js" */

/**
 * Fills in %1, %2 and so on. The name is the one that Qt's tools look for; the export translates the text.
 * @param {string} text
 * @param {...(string | number | bigint)} values
 * @returns {string}
 */
export function qsTr(text, ...values) {
    return text.replace(/%(\d)/g, (_, number) => {
        const value = values[number - 1];
        return typeof value === "string" ? value : numberText(value);
    });
}

const numbers = new Intl.NumberFormat(qsTr("en"));

/** @param {number | bigint} number */
export function numberText(number) {
    return numbers.format(number).replace("-", "−");
}

/** @param {bigint} change */
export function changeText(change) {
    return (change > 0n ? "+" : "") + numberText(change);
}

/**
 * "A" to "Z", then "AA".
 * @param {number} column
 * @returns {string}
 */
export function columnName(column) {
    return (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/** @param {Place} place */
export function cellName({ row, column }) {
    return columnName(column) + (row + 1);
}

/**
 * A line such as "Jump · 8 × 5 · 3 energy", which breaks only between its facts. Empty ones are left out.
 * @param {...string} facts
 */
export function factsText(...facts) {
    return facts.filter(Boolean).join(" · ").replaceAll(" ", "\u00a0").replaceAll("·\u00a0", "· ");
}
