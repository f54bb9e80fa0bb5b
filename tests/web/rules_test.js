// The script of an exported page against the library, on seeded games.

import assert from "node:assert/strict";
import { exported, inBrowser, run } from "./browser.js";

const { file, games } = JSON.parse(run("web_games", [process.env.GRIDWRIGHT_SEED ?? "1", "300"]));
const address = exported(file, { isOutOfTime: true });

/** In the order of the library's enums. */
const refusals = [null, "noTime", "offGrid", "wall", "noEnergy"];
const breaches = [null, "tooMany", "tooFew", "touch", "shape", "tooLong", "surplus", "fleetTotal"];

/** The games on the page's puzzles of one kind, each with its puzzle as the page holds it. */
async function gamesOf(player, game) {
    const { puzzles } = JSON.parse(await player.page.locator("#data").textContent());
    return puzzles.flatMap((one, index) => (one.game === game ? [{ board: one.board, played: games[index] }] : []));
}

/** Objects take far longer than text to get in and out of the page. */
async function inPage(player, work, input) {
    const call = `JSON.stringify((${work})(${JSON.stringify(input)}))`;
    return JSON.parse(await player.page.evaluate(call));
}

function assertOften(values, wanted, least) {
    for (const one of wanted) assert.ok(values.filter((value) => value === one).length >= least, `few are ${one}`);
}

inBrowser("The page's rules", {
    async "agree with the library's on every move of Jump"(open) {
        const player = await open(address);
        const levels = await gamesOf(player, "jump");
        const seen = await inPage(player, (all) => all.flatMap(({ board, played }) => played.map((turns) => {
            const { after, levelOf, refusalOf, scoreOf } = modules["jump/rules.js"];
            const { textOf } = modules["jump/plan.js"];
            const level = levelOf(board);
            const puzzle = modules["jump/index.js"].open(board);
            const legal = [];
            let position = level.start;
            return turns.map(({ action, amount }) => {
                const move = { action, amount: BigInt(amount) };
                const refusal = refusalOf(level, position, move);
                const isAccepted = puzzle.accepts(textOf([...legal, move]));
                if (!refusal) position = after(level, position, move);
                if (!refusal) legal.push(move);
                const score = scoreOf(level, position);
                const agrees = isAccepted === !refusal && puzzle.scoreOf(textOf(legal)) === score;
                return {
                    action,
                    amount,
                    refusal: agrees ? refusal : "the plan differs from the rules",
                    cell: modules["common/words.js"].cellName(position),
                    energy: String(position.energy),
                    secondsLeft: String(position.secondsLeft),
                    score: String(score),
                };
            });
        })), levels);
        const expected = levels.flatMap(({ played }) => played);
        assert.equal(seen.length, 3000);
        expected.forEach((turns, game) =>
            assert.deepEqual(seen[game], turns.map((turn) => ({ ...turn, refusal: refusals[turn.refusal] }))));
        assertOften(seen.flat().map((turn) => turn.refusal), refusals, 100);
        assertOften(seen.map((turns) => BigInt(turns.at(-1).score) > 10n ** 12n), [true], 30);
    },

    async "agree with the library's on every breach and every win of Battleships"(open) {
        const player = await open(address);
        const boards = await gamesOf(player, "battleships");
        const seen = await inPage(player, (all) => all.flatMap(({ board, played }) => played.map(({ state }) => {
            const { marksIn, seaOf } = modules["battleships/marking.js"];
            const puzzle = modules["battleships/index.js"].open(board);
            const broken = modules["battleships/rules.js"].violations(seaOf(board), marksIn(state));
            return { state: puzzle.accepts(state) && state, broken, isWon: puzzle.scoreOf(state) >= 0n };
        })), boards);
        assert.equal(seen.length, 3000);
        boards.flatMap(({ played }) => played).forEach((game, index) => {
            const broken = game.broken.map((one) => ({ ...one, breach: breaches[one.breach] }));
            assert.deepEqual(seen[index], { ...game, broken });
        });
        assertOften(seen.flatMap(({ broken }) => broken.map((one) => one.breach)), breaches.slice(1), 50);
        assertOften(seen.map((game) => game.isWon), [true, false], 300);
    },

    async "light just the cells that a plan can go on to, and keep it legal when the spare time moves"(open) {
        const player = await open(address);
        const outcomes = await inPage(player, (all) => all.flatMap(({ board, played }) => played.flatMap((turns) => {
            const { levelOf, headings, stepped } = modules["jump/rules.js"];
            const { extended, reachOf, trackOf, withSpareStay } = modules["jump/plan.js"];
            const level = levelOf(board);
            let track = trackOf(level, []);
            return turns.slice(0, 8).map(({ action, amount }, turn) => {
                const next = trackOf(level, action === "W"
                    ? withSpareStay(level, track)
                    : extended(track.moves, [{ action, amount: BigInt(amount) }]));
                if (next.failure) return action === "W" ? "a spare stay failed" : "refused";
                track = next;
                const walks = turn % 2 === 0;
                const legal = Object.keys(headings).flatMap((way) => [...Array(30).keys()].flatMap((before) => {
                    const [jumps, cells] = walks ? [before + 1, 1] : [1, before + 1];
                    const moves = Array(jumps).fill({ action: way, amount: BigInt(cells) });
                    const fails = trackOf(level, extended(track.moves, moves)).failure;
                    return fails ? [] : [stepped(track.end, way, before + 1)];
                }));
                const lit = reachOf(level, track, walks).map(({ place }) => place);
                return JSON.stringify(lit) === JSON.stringify(legal) ? "right" : "wrong cells are lit";
            });
        })), (await gamesOf(player, "jump")).slice(0, 100));
        assert.deepEqual(new Set(outcomes), new Set(["right", "refused"]));
    },
});
