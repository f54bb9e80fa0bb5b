import assert from "node:assert/strict";
import { answerOf, desktop, exported, inBrowser, phone, run } from "./browser.js";

const small = exported("[battleships]\nfleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n");

inBrowser("Battleships", {
    async "a classic board is won by touch on a phone"(open) {
        const board = run("gridwright", ["generate", "battleships", "--seed", "1"]);
        const player = await open(exported(board), phone);
        const givens = JSON.parse(await player.page.locator("#data").textContent()).puzzles[0].board.givens;
        const cells = [...answerOf("solve", board).solution.join("")]
            .flatMap((mark, cell) => (mark === "#" && givens[cell] === "0" ? [cell] : []))
            .map((cell) => "ABCDEFGHIJ"[cell % 10] + (1 + Math.floor(cell / 10)));
        await player.tap(...cells.slice(1));
        assert.doesNotMatch(await player.shown(), /Solved/);
        await player.tap(cells[0]);
        await player.sees("Solved!");
        assert.equal(await player.page.locator(".hull.found").count(), 10);
        assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), 360);
    },

    async "the fleet is labelled, and the key has just the board's own symbols"(open) {
        const keyOf = (player) => player.page.locator(".symbols li").allTextContents();
        assert.deepEqual(await keyOf(await open(small)), ["A ship of one cell"]);
        const player = await open(exported("[battleships]\nfleet: 3\n<#. 3\n~.. -\n1 1 1\n"), phone);
        assert.deepEqual((await keyOf(player)).map((text) => text.split(/[:,]/)[0]),
            ["Water", "An end", "A middle piece", "?A hidden count"]);
        const arePainted = await player.page.locator(".symbols canvas").evaluateAll((all) =>
            all.map((one) => one.getContext("2d").getImageData(0, 0, one.width, one.height).data.some(Boolean)));
        assert.deepEqual(arePainted, [true, true, true]);
        for (const text of ["Ships to find", "from the easiest, Seaman"]) await player.sees(text);
    },

    async "a drag keeps to its line, spares other marks and givens, and is one step to undo"(open) {
        for (const device of [desktop, phone]) {
            const player = await open(small, device);
            await player.tap("B3");
            await player.push("Water");
            await player.drag("A3", "C2");
            assert.equal(await player.state(), "000000122");
            await player.drag("A1", "A3");
            assert.equal(await player.state(), "100100122");
            await player.drag("A2", "A3");
            assert.equal(await player.state(), "100000022");
            await player.push("Undo", "Undo");
            assert.equal(await player.state(), "000000122");
            await player.tap("D1");
            assert.equal(await player.state(), "111000122");
            await player.push("Start again");
            assert.equal(await player.state(), "000000002");
            await player.push("Undo", "Undo", "Redo");
            assert.equal(await player.state(), "111000122");
        }
    },

    async "broken rules are named, and the right button marks water"(open) {
        const player = await open(small);
        await player.tap("B2");
        await player.sees("Row 2 has more ship cells than its count.");
        await player.drag("B2", "B3", "right");
        assert.equal(await player.state(), "000010012");
        await player.tap("D1");
        await player.sees("Row 1 has too little room");
    },

    async "the keyboard wins, and a screen reader hears of each cell"(open) {
        const player = await open(small);
        await player.press("s");
        await player.sees("A1, ship. Row 1, count 2, 1 marked. Column A, count 1, 1 marked.");
        await player.press("Shift+ArrowRight");
        await player.sees("Solved!");
        await player.press("Control+z ArrowDown ArrowRight ArrowRight w");
        assert.equal(await player.state(), "200111002");
    },

    async "any arrangement that obeys the rules wins, with counts hidden too"(open) {
        const address = exported("[battleships]\nfleet: 1 1\n... 1\n... -\n... 1\n1 - 1\n");
        for (const [cells, wins] of [[["A1", "C3"], true], [["C1", "A3"], true], [["A1", "B2", "C3"], false]]) {
            const player = await open(address);
            await player.sees("several solutions");
            await player.tap(...cells);
            assert.equal(/Solved!/.test(await player.shown()), wins, String(cells));
        }
    },

    async "a board that is all given is won already, and one with no solution says so"(open) {
        await (await open(exported("[battleships]\nfleet: 1\no~ 1\n1 0\n"))).sees("Solved!");
        await (await open(exported("[battleships]\nfleet: 1 1\n.. 2\n1 1\n"))).sees("No fleet obeys");
    },

    async "a board too fine for a finger zooms at a tap, pans and pinches, and keeps its counts in view"(open) {
        const board = `[battleships]\nfleet: 12 1\n${(".".repeat(40) + " -\n").repeat(40)}${"- ".repeat(40)}\n`;
        const player = await open(exported(board, { isOutOfTime: true }), phone);
        await player.tap("T20");
        const zoomed = await player.view();
        assert.equal(zoomed.cell, 30);
        assert.ok(zoomed.window.right + 30 <= zoomed.width && zoomed.window.bottom + 30 <= zoomed.height);
        await player.tap("T20");
        const marked = await player.state();
        assert.equal(marked, "2".padStart(19 * 40 + 20, "0").padEnd(1600, "0"));

        const { x, y } = await player.pointOf("T22");
        await player.touch([{ x: x - 20, y }, { x: x + 20, y }], [{ x: x - 40, y }, { x: x + 40, y }]);
        const pinched = await player.view();
        assert.ok(Math.abs(pinched.cell - 60) < 1);
        await player.push("Pan");
        await player.touch([{ x, y }], [{ x: x - 50, y }]);
        assert.ok(Math.abs((await player.view()).left - pinched.left + 50) < 1);
        assert.equal(await player.state(), marked);
        await player.push("Show the whole board");
        assert.equal((await player.view()).cell, zoomed.fittedCell);
    },

    async "the board follows the theme, and a win is celebrated unless motion is reduced"(open) {
        const colours = new Set();
        for (const [colorScheme, reducedMotion] of [["light", "reduce"], ["dark", "no-preference"]]) {
            const player = await open(small, { ...desktop, colorScheme, reducedMotion }, () => {
                const animate = Element.prototype.animate;
                Element.prototype.animate = function (...values) {
                    window.hasMoved = true;
                    return animate.apply(this, values);
                };
            });
            await player.tap("A1");
            const colour = await player.colourAt("A1", { isCentre: true });
            assert.equal(colour, (await player.theme()).ship);
            colours.add(colour);
            await player.tap("B1");
            assert.equal(await player.page.evaluate(() => window.hasMoved ?? false), reducedMotion !== "reduce");
        }
        assert.equal(colours.size, 2);
    },
});
