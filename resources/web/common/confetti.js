import { element, mayMove } from "./dom.js";

const colours = ["accent", "strongCharger", "success", "best", "marker"];

/**
 * Throws confetti over an element, which goes on taking input.
 * @param {HTMLElement} host
 * @param {number} pieces
 */
export function throwConfetti(host, pieces) {
    if (!mayMove()) return;
    const layer = element("div", { class: "confetti", "aria-hidden": "true" });
    host.append(layer);
    const reach = Math.min(host.clientWidth, host.clientHeight + 200) * 0.6;
    const flights = Array.from({ length: pieces }, (_, index) => {
        const piece = layer.appendChild(element("i"));
        piece.style.background = `var(--${colours[index % colours.length]})`;
        const angle = Math.PI * (1.1 + 0.8 * Math.random());
        const speed = reach * (0.35 + Math.random());
        const [x, y, spin] = [Math.cos(angle) * speed, Math.sin(angle) * speed * 0.8, 900 * (Math.random() - 0.5)];
        return piece.animate([
            { transform: "none", easing: "cubic-bezier(.1, .8, .4, 1)" },
            { transform: `translate(${x}px, ${y}px) rotate(${spin}deg)`, opacity: 1, offset: 0.4, easing: "ease-in" },
            { transform: `translate(${1.2 * x}px, ${y + reach}px) rotate(${2 * spin}deg)`, opacity: 0 },
        ], { duration: 1300 + 700 * Math.random(), fill: "forwards" }).finished;
    });
    Promise.allSettled(flights).then(() => layer.remove());
}
