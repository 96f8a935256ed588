// What the server offers, as it wrote it into the page.

/**
 * @typedef {{lines: string[], marks: Record<string, number>}} Listing
 * @typedef {{name: string, algorithm: string, start: string, goal: string, lines: string[], guilty: number, fix: string}} Bug
 * @typedef {object} Algorithm As in search/algorithms.py.
 * @property {Listing} form
 * @property {"queue" | "stack" | "priority"} frontier
 * @property {string[]} rules
 * @property {number} sides
 * @property {boolean} optimal
 * @property {boolean} iterative
 * @property {[number, number]} priority
 */

/** @type {{algorithms: Record<string, Algorithm>, order: string[], heuristics: string[],
 *   bugs: Bug[], growth: {lengths: number[], boards: number}}} */
export const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");
