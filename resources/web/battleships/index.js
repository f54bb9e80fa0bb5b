/** @import { Puzzle } from "../common/types.js" */
/** @import { BoardData } from "./marking.js" */
/** @import { ProofData } from "./proof.js" */
import { qsTr } from "../common/words.js";
import { isStateOf, marksIn, seaOf } from "./marking.js";
import { paintBoard } from "./painter.js";
import { playOn } from "./play.js";
import { storyOfProof } from "./proof.js";
import { isSolution, markOf } from "./rules.js";

/**
 * @param {unknown} board
 * @returns {Puzzle}
 */
export function open(board) {
    const data = /** @type {BoardData} */ (board);
    const sea = seaOf(data);
    const marks = sea.givens.map(markOf);
    return {
        facts: `${sea.width} × ${sea.height}`,
        shape: { columns: sea.width, rows: sea.height, hasCounts: true },
        isImpossible: data.isImpossible,
        start: marks.join(""),
        accepts: (state) => isStateOf(sea, state),
        scoreOf: (state) => (isSolution(sea, marksIn(state)) ? 0n : -1n),
        isPerfect: (score) => score >= 0n,
        badgeOf: () => "✓ " + qsTr("Solved"),
        paintBare: (frame) => paintBoard(frame, { sea, marks }),
        play: (table) => playOn(sea, data, table),
        storyOf: (solution) => storyOfProof(sea, data.shipNames, /** @type {ProofData} */ (solution)),
    };
}
