/** @import { Page, Story } from "../common/types.js" */
/** @import { Level } from "./rules.js" */
import { qsTr } from "../common/words.js";
import { meters } from "./meters.js";
import { paintLevel } from "./painter.js";
import { planIn, trackOf } from "./plan.js";

/**
 * As app/jump/web/web_level.cpp writes it. A run is some moves that are all alike.
 * @typedef {{ name: string, text: string, runs: [moves: number, heading: string, text: string][] }} Phase
 * @typedef {{ verdict: string, route: string, phases: Phase[] }} RouteData
 */

/**
 * The best route, with a step for each phase and a part for each of its runs.
 * @param {Level} level
 * @param {RouteData} data
 * @returns {Story}
 */
export function storyOfRoute(level, { verdict, route, phases }) {
    const track = trackOf(level, planIn(route) ?? []);
    /** @type {(Page & { moving: number, made: number })[]} */
    const pages = [{ heading: qsTr("The level"), text: verdict, part: 0, moving: 0, made: 0 }];
    for (const { name, text: background, runs } of phases)
        runs.forEach(([moves, heading, text], part) => {
            const moving = pages[pages.length - 1].made;
            pages.push({ heading, text, part, technique: name, background, moving, made: moving + moves });
        });
    const gauges = meters(level);
    let shown = pages[0];
    return {
        pages,
        gauges: gauges.element,
        turnTo(page) {
            shown = pages[page];
            gauges.show(track, shown.made);
            return track.positions[shown.made];
        },
        paint(frame) {
            const { moving, made } = shown;
            const named = made > 0 ? [track.positions[moving], track.positions[made]] : [];
            paintLevel(frame, { level, track, made, moving, named, isBest: true });
        },
    };
}
