// Packs, kept progress, and a setter's words.

import assert from "node:assert/strict";
import { desktop, exported, inBrowser, phone, sourceFile } from "./browser.js";

const level = "energy: 2\nseconds: 10\n*$.\n#2.\n...\n";
const board = "fleet: 2 1\n... 2\n... 0\n..o 1\n1 1 1\n";
const pack = exported(`gridwright 1\npack: Club night\nauthor: Ann\nnote: Good luck.\n
[jump]\ntitle: Hop\n${level}\n[battleships]\ntitle: Fleet\n${board}\n[jump]\ntitle: Last\nenergy: 1\nseconds: 1\n*$\n`);

/** Puts records in place of all that the page has stored, and opens it again. */
async function adopt(player, records) {
    await player.page.evaluate((all) => {
        localStorage.clear();
        for (const [key, value] of Object.entries(all)) localStorage.setItem(key, value);
    }, records);
    await player.page.reload();
}

const stored = JSON.parse(sourceFile("tests/samples/stored/web-page-1.json"));

inBrowser("A pack", {
    async "plays in order, through both games, and shows its progress"(open) {
        const player = await open(pack, phone);
        for (const text of ["Club night", "Ann", "Good luck.", "0 of 3 solved"]) await player.sees(text);
        await player.push("Play");
        await player.sees("1 of 3");
        assert.equal(await player.button("Next puzzle").count(), 0);
        await player.press("ArrowRight ArrowDown a ArrowUp Enter");
        await player.sees("2 of 3");
        await player.drag("A1", "B1");
        await player.push("Next puzzle");
        await player.sees("3 of 3");
        await player.page.goBack();
        await player.sees("Solved!");
        await player.push("All puzzles");
        await player.page.reload();
        for (const text of ["2 of 3 solved", "★★★ 13 energy", "✓ Solved"]) await player.sees(text);
        await player.push("Continue");
        await player.sees("3 of 3");
        await player.tap("B1");
        await player.push("Back to the list");
        await player.sees("All solved");
    },

    async "keeps a game with its history, by the puzzle and not by the file"(open) {
        const player = await open(pack + "#1");
        await player.press("ArrowRight ArrowDown w Control+z");
        await player.page.goto(exported("[jump]\ntitle: Renamed\n" + level));
        await player.push("Redo");
        assert.equal(await player.state(), "R1 D1 W1");
        await player.page.goto(exported("[jump]\n" + level.replace("10", "11")));
        assert.equal(await player.button("Undo").isDisabled(), true);
    },

    async "reads what version 1 stored"(open) {
        const player = await open(pack);
        await adopt(player, stored);
        for (const text of ["1 of 3 solved", "★☆☆ 1 energy", "Begun"]) await player.sees(text);
        await player.push(/Hop/, "Redo");
        await player.sees("Par!");
        await player.push("Next puzzle");
        await player.sees("2 of 3");
        await player.tap("B1");
        await player.sees("Solved!");
    },

    async "starts afresh from a record that is junk"(open) {
        const player = await open(pack);
        const games = [["D1"], ["R1×99999999999"], ["A A"], ["220000000"], ["22"], [7], "", []];
        const records = [...games.map((states) => JSON.stringify({ states, at: 0, best: "x" })), "{", "null", "7",
            '{"states":[""],"at":5}'];
        for (const record of records) {
            await adopt(player, Object.fromEntries(Object.keys(stored).map((key) => [key, record])));
            for (const [place, text] of [["#1", "Finish on the flag"], ["#2", "Find the fleet"], ["#9", "0 of 3"]]) {
                await player.page.goto(pack + place);
                await player.sees(text);
            }
        }
    },

    async "plays where storage is forbidden or full, and says that nothing is kept"(open) {
        const forbid = () => Object.defineProperty(window, "localStorage", {
            get() {
                throw new Error("forbidden");
            },
        });
        const fill = () => (Storage.prototype.setItem = () => {
            throw new Error("full");
        });
        for (const obstacle of [forbid, fill]) {
            const player = await open(pack + "#1", desktop, obstacle);
            await player.press("ArrowRight a");
            await player.sees("keeps no progress");
            await player.push("All puzzles");
            await player.sees("1 of 3 solved");
        }
    },

    async "shows a setter's words as text, within the screen"(open) {
        const markup = "</script><!--<script><img src=x> \"'&amp; %1 $& \u2028 x";
        for (const words of [markup, "שלום עולם!", "W".repeat(199)]) {
            const about = `author: ${words}\nnote: ${words}\u0007${"n".repeat(5000)}\n`;
            const file = `gridwright 1\npack: ${words}\n${about}\n[jump]\ntitle: ${words}\n${about}${level}`;
            const player = await open(exported(file), phone);
            for (const screen of [".pack", ".puzzle"]) {
                const main = player.page.locator(screen);
                assert.equal(await main.locator("h1").textContent(), words);
                assert.equal(await main.locator(".facts bdi").textContent(), words);
                assert.equal(await main.locator(".note").textContent(), `${words} ${"n".repeat(5000)}`);
                assert.equal(await main.locator("h1").evaluate((title) => getComputedStyle(title).direction),
                    words.startsWith("ש") ? "rtl" : "ltr");
                assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), 360);
                if (screen === ".pack") await player.push("Play");
            }
        }
    },

    async "names a generated board by its game, and says its rank once"(open) {
        const player = await open(exported(`gridwright 1\npack: P\n\n[battleships]\ntitle: Seaman, seed 7\n${board}`));
        const card = await player.page.locator(".cards .card").innerText();
        assert.equal(card.replace(/\s+/g, " ").trim(), "1. Battleships 3 × 3 · Seaman");
    },

    async "shows a title of some length whole, over one line of facts"(open) {
        const title = "title: The Wednesday Cake Race Final\n";
        const page = exported(`gridwright 1\npack: P\n\n[jump]\n${title}${level}\n[battleships]\n${title}${board}`);
        const isWhole = (text) => text.scrollWidth <= text.clientWidth && text.scrollHeight <= text.clientHeight + 1;
        for (const device of [desktop, phone])
            for (const place of ["", "#1", "#2"]) {
                const player = await open(page + place, device);
                assert.ok(await player.page.locator(".title").first().evaluate(isWhole));
                if (place) assert.ok((await player.page.locator("header .facts").boundingBox()).height < 20);
            }
    },

    async "holds back a campaign level's caption until par"(open) {
        const player = await open(exported(sourceFile("resources/library/campaign.gridwright")) + "#1");
        assert.doesNotMatch(await player.shown(), /Jump one cell each second/);
        await player.press("ArrowRight ArrowRight ArrowRight ArrowRight");
        await player.sees("Jump one cell each second");
    },
});
