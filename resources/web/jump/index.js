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
    const level = levelOf(/** @type {LevelData} */ (board));
    const [columns, rows] = [level.tiles[0].length, level.tiles.length];
    return {
        facts: qsTr("%1 × %2 · %3 energy · %4 s", columns, rows, level.start.energy, level.start.secondsLeft),
        shape: { columns, rows, hasCounts: false },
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
