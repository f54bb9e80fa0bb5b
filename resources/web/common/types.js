// What the common part of the page and the games know of each other.

/** @import { Board } from "./board.js" */
/** @import { Theme } from "./paint.js" */
/** @import { Session } from "./session.js" */
/** @import { Viewport } from "./viewport.js" */

/**
 * From 0 at the top left. The counts of a board lie one past its last row and column.
 * @typedef {{ row: number, column: number }} Place
 */

/** @typedef {{ columns: number, rows: number, hasCounts: boolean }} Shape */

/**
 * A canvas to paint on. `fraction` runs from 0 to 1 during a movement, and is 1 at rest.
 * @typedef {{ context: CanvasRenderingContext2D, theme: Theme, view: Viewport, fraction: number }} Frame
 */

/** @typedef {{ title: string, author: string, note: string }} About */

/**
 * As app/entries/web_page.cpp writes them. `gameName` is empty where the title says it.
 * @typedef {About & { gameName: string, grade: string }} Heading
 * @typedef {Heading & { game: string, key: string, board: unknown, noteSpoils: boolean, solution?: string }} Entry
 * @typedef {{ pack?: About, puzzles: Entry[], rules: Record<string, string> }} PageData
 */

/**
 * A puzzle of any game. The state of a game on it is a text, of which the common part knows nothing.
 * @typedef {object} Puzzle
 * @property {string} facts Its size, and any amounts.
 * @property {Shape} shape
 * @property {boolean} isImpossible
 * @property {string} start
 * @property {(state: string) => boolean} accepts
 * @property {(state: string) => bigint} scoreOf -1 unless the game is won.
 * @property {(score: bigint) => boolean} isPerfect
 * @property {(score: bigint) => string} badgeOf A winning score in a few characters.
 * @property {(frame: Frame) => void} paintBare
 * @property {(table: Table) => Play} play
 * @property {(solution: unknown) => Story} storyOf
 */

/** @typedef {{ open: (board: unknown) => Puzzle }} Game */

/**
 * What a game is played on.
 * @typedef {object} Table
 * @property {Session} session
 * @property {Board} board
 * @property {AbortSignal} closed
 * @property {(state: string) => void} commit Makes a move, as one step to undo.
 * @property {(text: string) => void} refuse Says why a move cannot be made.
 * @property {(text: string) => void} announce Tells a screen reader what the board shows.
 */

/**
 * How a board answers the pointer. A drag that does not draw pans.
 * @typedef {object} Pointing
 * @property {(place: Place) => void} [tap]
 * @property {(place: Place | null) => void} [hover]
 * @property {(place: Place, isSecondary: boolean) => Drag | null} [drag]
 */

/** @typedef {{ extend: (place: Place) => void, finish: () => void, cancel: () => void }} Drag */

/** @typedef {{ heading: string, text: string, isTrouble?: boolean }} Remark */

/**
 * @typedef {object} Play
 * @property {HTMLElement} gauges Stands above the board.
 * @property {HTMLElement} tools Shares a row with Undo.
 * @property {HTMLElement} [controls] Stands under that row.
 * @property {HTMLElement} [details] Stands under the remark.
 * @property {HTMLElement} legend Says what the symbols or the buttons mean, above the rules.
 * @property {string} keys
 * @property {Pointing} pointing
 * @property {() => Remark} update Catches up with the session, and says how the game stands.
 * @property {(frame: Frame) => void} paint
 * @property {(event: KeyboardEvent) => boolean} takeKey
 */

/**
 * One claim of a solution. A step is a row of pages whose `part` counts from 0.
 * @typedef {object} Page
 * @property {string} heading
 * @property {string} text
 * @property {number} part
 * @property {string} [technique]
 * @property {string} [background] What the whole step is for.
 * @property {string[]} [trail] The suppositions in force, outermost first.
 */

/**
 * A solution. Its first page shows the bare puzzle.
 * @typedef {object} Story
 * @property {Page[]} pages
 * @property {HTMLElement} gauges
 * @property {(page: number) => Place | null} turnTo Returns a place to bring into view.
 * @property {(frame: Frame) => void} paint
 */

export {};
