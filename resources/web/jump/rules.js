// The rules of Jump, as solver/jump/rules.cpp has them. Energy and time are BigInt, so that no sum is ever rounded.

/** @import { Place } from "../common/types.js" */

/**
 * As app/jump/web/web_level.cpp writes it. Par is null if it was not found in time.
 * @typedef {{ rows: string[], energy: string, seconds: string, par: string | null }} LevelData
 */

/** @typedef {Place & { energy: bigint, secondsLeft: bigint }} Position */
/** @typedef {{ tiles: number[][], start: Position, target: Place, par: bigint | null }} Level */

/**
 * A jump of `amount` cells up, down, left or right, which takes a second; or a wait of `amount` seconds.
 * @typedef {{ action: string, amount: bigint }} Move
 */

/** @typedef {"noTime" | "offGrid" | "wall" | "noEnergy"} Refusal */

export const wall = -1;
export const wait = "W";
/** @type {Record<string, Place>} */
export const headings = {
    U: { row: -1, column: 0 },
    D: { row: 1, column: 0 },
    L: { row: 0, column: -1 },
    R: { row: 0, column: 1 },
};

const tileCharacters = "#.123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/**
 * @param {LevelData} data
 * @returns {Level}
 */
export function levelOf({ rows, energy, seconds, par }) {
    /** @param {string} character */
    const placeOf = (character) => {
        const row = rows.findIndex((text) => text.includes(character));
        return { row, column: rows[row].indexOf(character) };
    };
    return {
        tiles: rows.map((text) => Array.from(text.replace(/[*$]/g, "."), (one) => tileCharacters.indexOf(one) - 1)),
        start: { ...placeOf("*"), energy: BigInt(energy), secondsLeft: BigInt(seconds) },
        target: placeOf("$"),
        par: par === null ? null : BigInt(par),
    };
}

/**
 * A wall, 0 for an empty cell, or the power of a charger; nothing off the grid.
 * @param {Level} level
 * @param {Place} place
 * @returns {number | undefined}
 */
export function tileAt({ tiles }, { row, column }) {
    return tiles[row]?.[column];
}

/**
 * @param {Level} level
 * @param {Place} place
 */
export function powerAt(level, place) {
    return BigInt(Math.max(0, tileAt(level, place) ?? 0));
}

/**
 * @param {Place} a
 * @param {Place} b
 */
export function isSame(a, b) {
    return a.row === b.row && a.column === b.column;
}

/**
 * @param {Place} from
 * @param {string} direction
 * @param {number} cells
 */
export function stepped(from, direction, cells) {
    const { row, column } = headings[direction];
    return { row: from.row + cells * row, column: from.column + cells * column };
}

/**
 * The jump between two different cells of one row or column.
 * @param {Place} from
 * @param {Place} to
 * @returns {Move | null}
 */
export function jumpBetween(from, to) {
    const [down, right] = [to.row - from.row, to.column - from.column];
    if ((down === 0) === (right === 0)) return null;
    return { action: down > 0 ? "D" : down < 0 ? "U" : right > 0 ? "R" : "L", amount: BigInt(Math.abs(down + right)) };
}

/** @param {Move} move */
export function secondsOf({ action, amount }) {
    return action === wait ? amount : 1n;
}

/**
 * @param {Level} level
 * @param {Position} position
 * @param {Move} move
 * @returns {Refusal | null}
 */
export function refusalOf(level, position, move) {
    if (move.amount < 1n || secondsOf(move) > position.secondsLeft) return "noTime";
    if (move.action === wait) return null;
    for (let cells = 1; cells <= move.amount; ++cells) {
        const tile = tileAt(level, stepped(position, move.action, cells));
        if (tile === undefined) return "offGrid";
        if (tile === wall) return "wall";
    }
    return move.amount * move.amount > position.energy ? "noEnergy" : null;
}

/**
 * The move must be legal.
 * @param {Level} level
 * @param {Position} position
 * @param {Move} move
 * @returns {Position}
 */
export function after(level, position, { action, amount }) {
    const { energy, secondsLeft } = position;
    if (action === wait)
        return { ...position, energy: energy + powerAt(level, position) * amount, secondsLeft: secondsLeft - amount };
    const { row, column } = stepped(position, action, Number(amount));
    return { row, column, energy: energy - amount * amount, secondsLeft: secondsLeft - 1n };
}

/**
 * -1 unless the game is over and stands on the target.
 * @param {Level} level
 * @param {Position} position
 */
export function scoreOf(level, position) {
    return position.secondsLeft === 0n && isSame(position, level.target) ? position.energy : -1n;
}

/**
 * Par earns three stars, nine tenths of it two, and any finish one.
 * @param {Level} level
 * @param {bigint} score
 */
export function starsFor({ par }, score) {
    return score < 0n ? 0 : par === null || 10n * score < 9n * par ? 1 : score < par ? 2 : 3;
}
