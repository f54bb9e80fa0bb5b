/** @import { Page, Story } from "../common/types.js" */
/** @import { Highlights } from "./highlights.js" */
/** @import { Sea } from "./rules.js" */
import { qsTr } from "../common/words.js";
import { fleetChart } from "./fleet.js";
import { placeOf } from "./marking.js";
import { paintBoard } from "./painter.js";
import { markOf, shipsFound } from "./rules.js";

/**
 * As app/battleships/web/web_proof.cpp writes them. A change is 8 times a cell, plus the bits that flip in its state:
 * two for the mark, and one for its being supposed. `found` has the finished ships that the sentence counts.
 * @typedef {Page & Highlights & { changes?: number[], found?: number[] }} ProofPage
 * @typedef {{ verdict: string, pages: ProofPage[] }} ProofData
 */

/**
 * The marks that a page shows.
 * @param {Sea} sea
 * @param {ProofPage[]} pagesSoFar
 */
export function positionAfter(sea, pagesSoFar) {
    const states = sea.givens.map(markOf);
    for (const { changes = [] } of pagesSoFar) for (const change of changes) states[change >> 3] ^= change & 7;
    return { marks: states.map((state) => state & 3), supposed: states.map((state) => state >= 4) };
}

/** @param {Highlights} shown */
function subjectOf({ ghosts, targets, faults, focus, numbers, stretches }) {
    return ghosts?.[0][0][0] ?? targets?.[0] ?? faults?.[0] ?? focus?.[0] ?? numbers?.[0][0] ?? stretches?.[0][0][0];
}

/**
 * @param {Sea} sea
 * @param {string[]} shipNames
 * @param {ProofData} proof
 * @returns {Story}
 */
export function storyOfProof(sea, shipNames, proof) {
    const found = shipsFound(sea, sea.givens.map(markOf));
    /** @type {ProofPage[]} */
    const pages = [{ heading: qsTr("The puzzle"), text: proof.verdict, part: 0, found }, ...proof.pages];
    const fleet = fleetChart(sea, shipNames);
    let scene = { sea, ...positionAfter(sea, []), highlights: pages[0] };
    return {
        pages,
        gauges: fleet.element,
        turnTo(page) {
            scene = { sea, ...positionAfter(sea, pages.slice(0, page + 1)), highlights: pages[page] };
            fleet.show(pages[page].found ?? []);
            const subject = subjectOf(pages[page]);
            return subject === undefined ? null : placeOf(sea, subject);
        },
        paint: (frame) => paintBoard(frame, scene),
    };
}
