/** @import { Sea } from "./rules.js" */
import { element } from "../common/dom.js";
import { qsTr } from "../common/words.js";
import { fleetCells } from "./rules.js";

/**
 * The fleet, longest first, with the finished ships ticked off. A large one has a ship and a number for each length.
 * @param {Sea} sea
 * @param {string[]} shipNames
 */
export function fleetChart(sea, shipNames) {
    const isTallied = fleetCells(sea) > 40;
    const list = element("ul", { class: isTallied ? "fleet tallied" : "fleet", "aria-label": qsTr("Fleet") });
    const caption = element("span", { "aria-hidden": "true" }, qsTr("Ships to find"));

    /**
     * @param {number} length
     * @param {number} found
     */
    function itemOf(length, found) {
        const wanted = sea.fleet[length];
        const hulls = Array.from({ length: isTallied ? 1 : wanted }, (_, index) => {
            const state = found > wanted ? "surplus" : found > (isTallied ? wanted - 1 : index) ? "found" : "";
            const hull = element("i", { class: "hull " + state, "aria-hidden": "true" });
            hull.style.setProperty("--length", String(length));
            return hull;
        });
        const name = qsTr("%1 of %2 %3", found, wanted, shipNames[length]);
        return element("li", { "aria-label": name, title: name }, ...hulls, isTallied ? `${found}/${wanted}` : "");
    }

    return {
        element: element("div", { class: "berths" }, caption, list),
        /** @param {number[]} found By length. */
        show(found) {
            const lengths = [...sea.fleet.keys()].filter((length) => sea.fleet[length] > 0).reverse();
            list.replaceChildren(...lengths.map((length) => itemOf(length, found[length] ?? 0)));
        },
    };
}
