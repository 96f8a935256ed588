// The catalogue of algorithms, kinds of problem and options, which the server embeds in the page as JSON.

/**
 * @typedef {{name: string, algorithm: string, repeats: string | null, start: string, goal: string, graph: string | null, lines: string[],
 *   faulty_index: number, fix: string[]}} Bug
 * @typedef {{rules: string[], goal_tests: string[], group: string, sides: number,
 *   stopping: "first meeting" | "lowest g" | "mm" | null}} Algorithm
 * @typedef {object} Catalogue
 * @property {Record<string, Algorithm>} algorithms
 * @property {string[]} order The algorithms, as menus list them.
 * @property {string[]} usual_rivals Compare's default second algorithm is the first of these that differs from the
 * chosen one.
 * @property {Record<string, {heuristics: string[], usual_heuristic: string, orders: string[], options: string[], example: string}>} spaces
 * @property {string} usual_space The kind of problem to use when a link does not name one.
 * @property {Record<string, {kind: string, choices: string[], usual: unknown, help: string}>} options
 * @property {string[]} rules The options on which courses differ.
 * @property {Bug[]} bugs
 * @property {string[]} judges
 * @property {string[]} lessons @property {string[]} starters @property {string[]} python_examples
 * @property {{lengths: number[], boards: number}} growth
 */

/** @type {Catalogue} */
export const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");

/** @param {string} algorithm @param {string} rule */
export const usesRule = (algorithm, rule) =>
  catalogue.algorithms[algorithm?.toLowerCase()]?.rules.includes(rule) ?? false;

/** Whether a rule or a budget changes what an algorithm does. A rule that no algorithm lists applies to all of them.
 * @param {string} algorithm @param {string} rule */
export const applies = (algorithm, rule) =>
  usesRule(algorithm, rule) || !catalogue.order.some((other) => usesRule(other, rule));

/** The values of a rule that make a difference to an algorithm. @param {string} algorithm @param {string} rule */
export const choicesOf = (algorithm, rule) =>
  rule === "goal_test"
    ? (catalogue.algorithms[algorithm?.toLowerCase()]?.goal_tests ?? [])
    : catalogue.options[rule].choices;

/** Whether the text of an on/off option means "on". @param {unknown} value */
export const isOn = (value) => /^(1|on|t|true|y|yes)$/i.test(String(value));
