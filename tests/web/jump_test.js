import assert from "node:assert/strict";
import { answerOf, exported, inBrowser, phone, run } from "./browser.js";

const levelOf = (energy, seconds, ...rows) => `[jump]\nenergy: ${energy}\nseconds: ${seconds}\n${rows.join("\n")}\n`;
const example = exported(levelOf(2, 10, "*$.", "#2.", "..."));

inBrowser("Jump", {
    async "a level is won by touch on a phone, passing over the target and down to no energy"(open) {
        const player = await open(example, phone);
        await player.tap("B1");
        await player.sees("9 s to spare");
        await player.tap("B2");
        await player.page.getByLabel("Seconds to wait").fill("6");
        await player.push("Wait");
        await player.tap("B2", "B1");
        await player.sees("★★★ Par!");
        await player.sees("with 13 energy");
        assert.equal(await player.state(), "R1 D1 W7 U1");
    },

    async "the keyboard earns par on a generated level"(open) {
        const level = run("gridwright", ["generate", "jump", "--difficulty", "hard", "--seed", "5"]);
        const { route, energy } = answerOf("solve", level);
        const player = await open(exported(level));
        for (const { jump, cells, wait } of route) {
            await player.page.keyboard.type(String(cells ?? wait));
            await player.press(jump ? "Arrow" + jump[0].toUpperCase() + jump.slice(1) : "w");
        }
        await player.sees("Par!");
        await player.sees(`with ${energy.toLocaleString("en")} energy`);
    },

    async "one stay takes the spare time of 10¹² seconds"(open) {
        const player = await open(exported(levelOf(10 ** 12, 10 ** 12, "*Z...$")), phone);
        await player.tap("B1");
        await player.push("All spare time");
        await player.sees("999,999,999,999");
        await player.push("Walk");
        await player.tap("F1");
        await player.sees("171 short of par");
        await player.push("Undo", "One jump");
        await player.tap("F1");
        await player.sees("with 61,999,999,999,861 energy");
        await player.sees("Par!");
    },

    async "the spare time moves on to a better charger, and leaves just enough behind"(open) {
        const player = await open(exported(levelOf(1, 1000, "*2..9$")));
        await player.press("ArrowRight a 3 ArrowRight a ArrowRight");
        assert.equal(await player.state(), "R1 W5 R3 A R1");
    },

    async "an illegal move is refused with its reason, and changes nothing"(open) {
        const player = await open(example);
        await player.press("w");
        for (const [keys, reason] of [
            ["ArrowDown", "neither cross a wall"],
            ["ArrowLeft", "leave the grid"],
            ["2 ArrowRight", "costs 4 energy, and there would be only 2"],
            ["1 0 w", "not enough time"],
        ]) {
            await player.press(keys);
            await player.sees(reason);
        }
        await player.tap("C3");
        await player.sees("C3 is not in line with A1");
        for (const amount of ["1.5", "-1", "0", ""]) {
            await player.page.getByLabel("Seconds to wait").fill(amount);
            await player.push("Wait");
            await player.sees("Give a whole number");
        }
        assert.equal(await player.state(), "W1");
    },

    async "a finish short of par says by how much, and time that runs out elsewhere loses"(open) {
        const player = await open(example);
        await player.press("ArrowRight a");
        await player.sees("★☆☆ 12 short of par");
        await player.press("r 1 0 w");
        await player.sees("Time is up");
        await player.sees("so you lose. Undo, shorten a wait");
    },

    async "a stay is changed afterwards, unless a later jump needs it"(open) {
        const player = await open(example);
        await player.press("ArrowRight Shift+ArrowDown Enter w ArrowUp");
        await player.push("A second shorter");
        await player.sees("too little energy for the jump from B2");
        await player.push("A second longer");
        assert.equal(await player.state(), "R1 D1 W2 U1");
        await player.page.getByRole("textbox", { name: "Wait 1, on B2" }).fill("7");
        await player.press("Enter");
        await player.sees("Par!");
    },

    async "the meters count the spare time as spent, and as lent only until the finish"(open) {
        const player = await open(example);
        const meters = async () => (await player.page.locator(".meters").innerText()).replace(/\s+/g, " ");
        await player.press("ArrowRight ArrowDown a");
        assert.equal(await meters(), "Energy 16 Seconds left 0 8 to take back");
        await player.sees("takes a second back from it, and so the 2 energy");
        await player.press("ArrowUp");
        assert.equal(await meters(), "Energy 13 Seconds left 0");
        assert.equal(await player.page.locator(".meter.time i").evaluate((bar) => bar.offsetWidth), 0);
    },

    async "par, the costs and the buttons are explained before the first move"(open) {
        const player = await open(example);
        for (const text of ["Par, the best score possible, is 13", "4 for two, 9 for three", "anywhere else loses",
            "Walk goes a cell a second", "All spare time waits here", "or wait on a charger"])
            await player.sees(text);
    },

    async "advice names no charger and no wait where there is none"(open) {
        for (const [level, keys, heading] of [
            [levelOf(9, 2, "*..$"), "Escape", "Finish on the flag"],
            [levelOf(9, 2, "*..$"), "ArrowRight ArrowRight", "Time is up"],
            [levelOf(4, 5, "*..$"), "2 ArrowRight", "Out of energy"],
            [levelOf(9, 2, "*..$"), "3 ArrowRight", "1 s to spare"],
            [levelOf(30, 2, "*..$."), "4 ArrowRight ArrowLeft", "short of par"],
        ]) {
            const player = await open(exported(level));
            await player.press(keys);
            await player.sees(heading);
            assert.doesNotMatch(await player.page.locator(".remark").innerText(), /a wait|on a charger|−1/);
        }
    },

    async "a score of 0 is a win"(open) {
        const player = await open(exported(levelOf(1, 1, "*$")));
        await player.tap("B1");
        await player.sees("with 0 energy");
    },

    async "a level with no route says so, and its solution says why"(open) {
        const player = await open(exported(levelOf(0, 5, "*#$")));
        await player.sees("This level cannot be won");
        await player.push("Solution");
        await player.sees("Walls cut it off");
    },

    async "a page that ran out of time still plays, and claims no answer"(open) {
        const player = await open(exported(levelOf(2, 10, "*$.", "#2.", "..."), { isOutOfTime: true }));
        await player.sees("Par is not known");
        await player.press("ArrowRight a");
        await player.sees("Finished!");
        await player.push("Solution");
        await player.sees("the answer is not known");
    },
});
