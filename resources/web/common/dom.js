// Elements are made one by one and given text, so nothing that a setter wrote is ever read as markup.

const icons = {
    undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
    redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
    restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
    list: "M4 5h6v6H4zM14 5h6v6h-6zM4 15h6v6H4zM14 15h6v6h-6z",
    first: "M6 5v14M18 5l-7 7 7 7",
    back: "m15 5-7 7 7 7",
    last: "M18 5v14M6 5l7 7-7 7",
    skip: "m5 5 7 7-7 7M13 5l7 7-7 7",
    plus: "M12 5v14M5 12h14",
    minus: "M5 12h14",
    fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
}

/**
 * A setter's words, which run in their own direction.
 * @param {"h1" | "p" | "span"} tag
 * @param {string} style
 * @param {string} text
 */
export function quoted(tag, style, text) {
    const made = element(tag, { class: style, dir: "auto" }, text);
    made.hidden = text === "";
    return made;
}

/**
 * @param {string} text
 * @param {() => void} action
 * @param {string} style
 */
export function button(text, action, style = "") {
    const made = element("button", { type: "button", class: style }, text);
    made.addEventListener("click", action);
    return made;
}

/**
 * @param {keyof typeof icons} icon
 * @param {string} name
 * @param {() => void} action
 */
export function iconButton(icon, name, action) {
    const [picture, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
    picture.setAttribute("viewBox", "0 0 24 24");
    picture.setAttribute("aria-hidden", "true");
    path.setAttribute("d", icons[icon]);
    picture.append(path);
    const made = button("", action, "icon");
    made.append(picture);
    made.title = name;
    made.setAttribute("aria-label", name);
    return made;
}

/**
 * Unlike `disabled`, this leaves a button its focus when its last press uses it up.
 * @param {HTMLElement} control
 * @param {boolean} isOffered
 */
export function offer(control, isOffered) {
    control.setAttribute("aria-disabled", String(!isOffered));
}

/**
 * Buttons of which one is down, at first the first.
 * @param {string} name
 * @param {string[]} labels
 */
export function chooser(name, labels) {
    const buttons = labels.map((label, index) => button(label, () => made.choose(index)));
    const made = {
        element: element("div", { class: "chooser", role: "group", "aria-label": name }, ...buttons),
        buttons,
        chosen: 0,
        onChange() {},
        /** @param {number} index */
        choose(index) {
            made.chosen = index;
            buttons.forEach((one, at) => one.setAttribute("aria-pressed", String(at === index)));
            made.onChange();
        },
    };
    made.choose(0);
    return made;
}

export function mayMove() {
    return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @type {Record<string, { row: number, column: number } | undefined>} */
export const arrowKeys = {
    ArrowUp: { row: -1, column: 0 },
    ArrowDown: { row: 1, column: 0 },
    ArrowLeft: { row: 0, column: -1 },
    ArrowRight: { row: 0, column: 1 },
};
