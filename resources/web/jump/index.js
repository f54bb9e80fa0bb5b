/** @import { Puzzle } from "../common/types.js" */
/** @import { LevelData } from "./rules.js" */
/** @import { RouteData } from "./solution.js" */
import { qsTr } from "../common/words.js";
import { paintBareLevel } from "./painter.js";
import { planIn, trackOf } from "./plan.js";
import { playOn } from "./play.js";
import { levelOf, scoreOf, starsFor } from "./rules.js";
import { storyOfRoute } from "./solution.js";
import { starsText } from "./wording.js";

/**
 * @param {unknown} board
 * @returns {Puzzle}
 */
export function open(board) {
    const data = /** @type {LevelData} */ (board);
    const level = levelOf(data);
    return {
        facts: data.facts,
        shape: { columns: level.tiles[0].length, rows: level.tiles.length, hasCounts: false },
        isImpossible: level.par === -1n,
        start: "",
        accepts(state) {
            const plan = planIn(state);
            return plan !== null && !trackOf(level, plan).failure;
        },
        scoreOf: (state) => scoreOf(level, trackOf(level, planIn(state) ?? []).end),
        isPerfect: (score) => starsFor(level, score) === 3,
        badgeOf: (score) => starsText(level, score) + " " + qsTr("%1 energy", score),
        paintBare: (frame) => paintBareLevel(frame, level),
        play: (table) => playOn(level, table),
        storyOf: (solution) => storyOfRoute(level, /** @type {RouteData} */ (solution)),
    };
}
