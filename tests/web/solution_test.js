import assert from "node:assert/strict";
import { answerOf, exported, inBrowser, phone, sourceFile } from "./browser.js";

/** Turns every page by its key, and has each painted. Returns what the card said. */
function readThrough(player) {
    return player.page.evaluate(() => {
        const slider = document.querySelector("[type=range]");
        const texts = [];
        while (slider.value !== slider.max) {
            document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
            modules["common/page.js"].shown.board.drawNow();
            texts.push(document.querySelector(".claim").innerText.replaceAll("\u2060", ""));
        }
        return texts;
    });
}

async function solutionOf(open, puzzle, device) {
    const player = await open(exported(puzzle), device);
    await player.push("Solution");
    await player.sees("My game");
    return player;
}

const nameOf = ([row, column]) => String.fromCharCode(64 + column) + row;
/** The first board of a lesson. */
const lesson = (id) =>
    sourceFile(`resources/library/lessons/${id}.gridwright`).split(/^(?=\[)/m).find((part) => part.startsWith("["));
const partsIn = (steps) =>
    steps.flatMap(({ parts = [], cases = [] }) => [...parts, ...cases.flatMap((one) => partsIn(one.steps))]);

inBrowser("The solution", {
    async "is not shown unasked, and leaving it returns to the game"(open) {
        const player = await open(exported("[jump]\nenergy: 2\nseconds: 10\n*$.\n#2.\n...\n"));
        await player.press("ArrowRight");
        assert.doesNotMatch(await player.page.content(), /Charge 7 s|W7/);
        await player.push("Solution");
        await player.sees("The best final energy is 13.");
        await player.push("Next", "Next step");
        await player.sees("Charge 7 s at power 2");
        await player.sees("The long charge");
        await player.press("End ArrowLeft PageUp");
        await player.sees("Step 1 of 3 · part 1 of 2");
        await player.page.getByRole("slider").fill("4");
        await player.sees("That leaves 13 energy");
        await player.press("Escape");
        await player.sees("9 s to spare");
        assert.equal(await player.state(), "R1");
    },

    async "tells every part that `explain` does, and ends on the solved board"(open) {
        for (const id of ["starved-line", "line-patterns", "neighbouring-lines", "hidden-count", "what-if"]) {
            const player = await solutionOf(open, lesson(id), phone);
            const told = (await readThrough(player)).join("\n");
            const parts = partsIn(answerOf("explain", lesson(id)).steps);
            assert.ok(parts.length > 0);
            for (const { text } of parts) assert.ok(told.includes(text), `${id}: ${text}`);
            const marks = await player.page.evaluate(async () => {
                const { board, solution } = JSON.parse(document.getElementById("data").textContent).puzzles[0];
                const { pages } = await modules["common/solution_view.js"].unpack(solution);
                const sea = modules["battleships/marking.js"].seaOf(board);
                return modules["battleships/proof.js"].positionAfter(sea, pages).marks;
            });
            assert.equal(marks.map((mark) => "?.#"[mark]).join(""), answerOf("solve", lesson(id)).solution.join(""));
        }
    },

    async "shows a case as a supposition, in words and on the board"(open) {
        const player = await solutionOf(open, lesson("what-if"));
        const page = 1 + (await readThrough(player)).findIndex((text) => text.includes("supposing"));
        assert.ok(page > 0);
        await player.page.getByRole("slider").fill(String(page));
        const [supposed] = answerOf("explain", lesson("what-if")).steps.find((step) => step.cases?.length).cases;
        const cell = nameOf([...supposed.ship, ...supposed.water][0]);
        await player.sees(new RegExp("supposing .*" + cell));
        const colour = await player.colourAt(cell);
        await player.press("Home");
        assert.notEqual(await player.colourAt(cell), colour);
        const [red, green, blue] = colour.slice(1).match(/../g).map((channel) => parseInt(channel, 16));
        assert.ok(blue > red && red > green, colour + " is not purple");
    },

    async "lights what a sentence names and dims the rest"(open) {
        const player = await solutionOf(open, "[battleships]\nfleet: 2 1\n..~ 2\n... 0\n~.o 1\n1 1 1\n");
        const { water } = await player.theme();
        assert.deepEqual([await player.colourAt("C1"), await player.colourAt("A3")], [water, water]);
        await player.press("ArrowRight");
        await player.sees(/row 2/i);
        assert.equal(await player.colourAt("A2"), water);
        assert.notEqual(await player.colourAt("A3"), water);
    },

    async "of a board with several solutions shows two, and of one out of time says so"(open) {
        const board = "[battleships]\nfleet: 1 1\n... 1\n... 0\n... 1\n1 0 1\n";
        assert.match((await readThrough(await solutionOf(open, board))).join(), /One solution[^]*Another solution/);
        const late = await open(exported(lesson("what-if"), { isOutOfTime: true }));
        await late.push("Solution");
        await late.sees("The time ran out");
    },

    async "of a route of 5,048 jumps is told to its end"(open) {
        const player = await solutionOf(open, sourceFile("tests/samples/slow/jump100-long-route.gridwright"), phone);
        assert.match((await readThrough(player)).at(-1), /That leaves 1 energy, with 0 seconds to go/);
    },
});
