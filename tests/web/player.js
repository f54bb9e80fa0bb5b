import assert from "node:assert/strict";

/** Works a page by touch, mouse and keys, and looks at it. */
export class Player {
    constructor(page, hasTouch) {
        this.page = page;
        this.hasTouch = hasTouch;
    }

    /** Where a cell such as "B3" is on the screen. A row's count is one column past the last, and so on. */
    async pointOf(name) {
        const [, letters, row] = /^([A-Z]+)(\d+)$/.exec(name);
        const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
        return this.page.evaluate(async (place) => {
            const { canvas, view } = modules["common/page.js"].shown.board;
            canvas.scrollIntoView({ block: "nearest" });
            for (let frame = 0; frame < 2; ++frame) await new Promise(requestAnimationFrame);
            const { left, top } = canvas.getBoundingClientRect();
            const x = place.column > view.shape.columns ? view.window.right + 12 : view.x(place.column - 0.5);
            const y = place.row > view.shape.rows ? view.window.bottom + 12 : view.y(place.row - 0.5);
            return { x: left + x, y: top + y };
        }, { row: Number(row), column });
    }

    async tap(...names) {
        for (const name of names) {
            const { x, y } = await this.pointOf(name);
            await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
        }
    }

    /** Puts fingers down on the first points, moves them through the others and lifts them. */
    async touch(...moments) {
        const device = await this.page.context().newCDPSession(this.page);
        for (const [index, points] of [...moments, []].entries()) {
            const type = index === 0 ? "touchStart" : points.length > 0 ? "touchMove" : "touchEnd";
            const touchPoints = points.map((point, id) => ({ ...point, id }));
            await device.send("Input.dispatchTouchEvent", { type, touchPoints });
        }
    }

    async drag(fromName, toName, button = "left") {
        const [from, to] = [await this.pointOf(fromName), await this.pointOf(toName)];
        if (this.hasTouch) return this.touch([from], [to]);
        await this.page.mouse.move(from.x, from.y);
        await this.page.mouse.down({ button });
        await this.page.mouse.move(to.x, to.y, { steps: 2 });
        await this.page.mouse.up({ button });
    }

    button(name) {
        return this.page.getByRole("button", { name, exact: typeof name === "string" });
    }

    async push(...names) {
        for (const name of names) await this.button(name).click();
    }

    /** Keys with spaces between them. */
    async press(keys) {
        for (const key of keys.split(" ")) await this.page.keyboard.press(key);
    }

    /** Waits for a text to be in sight. */
    async sees(text) {
        try {
            await this.page.getByText(text).filter({ visible: true }).first().waitFor();
        } catch {
            assert.fail(`${text} is not in: ${await this.shown()}`);
        }
    }

    async shown() {
        return (await this.page.locator("main").innerText()).replaceAll("\u2060", "");
    }

    /** The state of the game that is stored for the only puzzle. */
    state() {
        return this.page.evaluate(() => {
            const { states, at } = JSON.parse(localStorage.getItem(localStorage.key(0)));
            return states[at];
        });
    }

    view() {
        return this.page.evaluate(() => ({ ...modules["common/page.js"].shown.board.view }));
    }

    /** The colour near the corner of a cell, or at its centre, as "#rrggbb". */
    async colourAt(name, { isCentre = false } = {}) {
        return this.page.evaluate(({ x, y, shift }) => {
            const { canvas, view } = modules["common/page.js"].shown.board;
            const { left, top } = canvas.getBoundingClientRect();
            const [across, down] = [x - left, y - top].map((at) => (at - shift * view.cell) * devicePixelRatio);
            const [red, green, blue] = canvas.getContext("2d").getImageData(across, down, 1, 1).data;
            return "#" + [red, green, blue].map((channel) => channel.toString(16).padStart(2, "0")).join("");
        }, { ...(await this.pointOf(name)), shift: isCentre ? 0 : 0.3 });
    }

    theme() {
        return this.page.evaluate(() => modules["common/paint.js"].currentTheme());
    }
}
