// Exports pages with the real program, and works them in Chromium as a player would. A test's one argument is the
// build folder.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { Player } from "./player.js";

const scratch = mkdtempSync(join(tmpdir(), "gridwright-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
let pagesMade = 0;
const blank = pathToFileURL(join(scratch, "blank.html")).href;
writeFileSync(new URL(blank), "");

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const desktop = { viewport: { width: 1200, height: 760 } };

export function sourceFile(name) {
    return readFileSync(new URL("../../" + name, import.meta.url), "utf8");
}

export function run(program, options, input = "", status = 0) {
    const outcome = spawnSync(join(process.argv[2], program), options, { input, encoding: "utf8", maxBuffer: 1e9 });
    assert.equal(outcome.status, status, outcome.error ?? outcome.stderr);
    return outcome.stdout;
}

/** What `solve` or `explain` says of one puzzle. */
export function answerOf(command, puzzle) {
    return JSON.parse(run("gridwright", [command, "--json", "-"], puzzle));
}

/** Returns the page's address. */
export function exported(puzzles, { isOutOfTime = false } = {}) {
    const file = join(scratch, `${++pagesMade}.html`);
    const timeout = isOutOfTime ? "0.000000001" : "300";
    run("gridwright", ["export", "--solution", "--timeout", timeout, "--out", file, "-"], puzzles, isOutOfTime ? 1 : 0);
    return pathToFileURL(file).href;
}

function launch() {
    const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
    assert.ok(executablePath, "there is no chromium on the PATH");
    return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Opens pages with nothing stored. A profile is slow to start, so each kind of device keeps its own, and its tab. */
class Tabs {
    kept = new Map();
    /** What pages have thrown, logged as an error or asked for. */
    troubles = [];

    constructor(browser) {
        this.browser = browser;
    }

    async newPage(device) {
        const page = await this.browser.newPage({ reducedMotion: "reduce", ...device });
        page.setDefaultTimeout(20000);
        page.on("pageerror", (error) => this.troubles.push(error.stack));
        page.on("console", (message) => message.type() === "error" && this.troubles.push(message.text()));
        page.on("request", (asked) => asked.isNavigationRequest() || this.troubles.push(asked.url()));
        return page;
    }

    /** It takes the place of the last page on that device, unless there is a script to run before the page's own. */
    async open(address, device = desktop, beforeScript = null) {
        let page = beforeScript ? null : this.kept.get(device);
        if (page) {
            await page.evaluate(() => localStorage.clear());
            // To an address that differs only in its fragment, the browser would go without loading it.
            if (page.url().split("#")[0] === address.split("#")[0]) await page.goto(blank);
        } else {
            page = await this.newPage(device);
            if (beforeScript) await page.addInitScript(beforeScript);
            else this.kept.set(device, page);
        }
        await page.goto(address);
        return new Player(page, device.hasTouch);
    }
}

/**
 * Runs tests, each with a function that opens a page. A test also fails if a page throws, logs an error or a breach of
 * its policy, or asks for anything but itself.
 */
export function inBrowser(suite, tests) {
    test(suite, async (parent) => {
        const tabs = new Tabs(await launch());
        for (const [name, body] of Object.entries(tests))
            await parent.test(name, async () => {
                try {
                    await body((...how) => tabs.open(...how));
                } finally {
                    assert.deepEqual(tabs.troubles.splice(0), []);
                }
            });
        await tabs.browser.close();
    });
}
