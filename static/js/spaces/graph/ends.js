// A graph's start and goals are marked in its text, unless others are typed in the form. The drawing edits whichever apply.

import { toggleGoal } from "./changes.js";

/**
 * @import { Drawable } from "./outline.js"
 * @typedef {{start: string, goal: string} | Record<string, string>} Form
 * @typedef {[Drawable, Record<string, string>]} Change The graph, and the changes to the form.
 */

/** The names in the form's goal. A name that matches no node is kept, since that node may be added next.
 * @param {Drawable} graph @param {string} text @returns {string[]} */
function typedGoals({ nodes }, text) {
  const isNode = (/** @type {string} */ name) => nodes.some((node) => node.name === name);
  if (isNode(text.trim())) return [text.trim()];
  const pieces = text.replace(/^\s*\[|\]\s*$/g, "").match(/"[^"]+"|[^",;，、]+/g) ?? [];
  return pieces
    .map((piece) => piece.trim().replaceAll('"', ""))
    .flatMap((name) => (!isNode(name) && name.split(/\s+/).some(isNode) ? name.split(/\s+/) : name))
    .filter(Boolean);
}

/** @param {string[]} names */
const listed = (names) => names.map((name) => (/[,;，、]/.test(name) ? `"${name}"` : name)).join(", ");

/** The start and goals that a search would use: those in the form, or else those marked in the graph.
 * @param {Drawable} graph @param {Form} form @returns {Drawable["marked"]} */
export const endsOf = (graph, form) => ({
  start: form.start.trim() || graph.marked.start,
  goals: form.goal.trim() ? typedGoals(graph, form.goal) : graph.marked.goals,
});

/** @param {Drawable} graph @param {Form} form @param {string} name @returns {Change} */
export function makeStart(graph, form, name) {
  if (form.start.trim()) return [graph, { start: name }];
  return [{ ...graph, marked: { ...graph.marked, start: name } }, {}];
}

/** Makes a node a goal, or stops it from being one.
 * @param {Drawable} graph @param {Form} form @param {string} name @returns {Change} */
export function switchGoal(graph, form, name) {
  if (!form.goal.trim()) return [toggleGoal(graph, name), {}];
  const goals = typedGoals(graph, form.goal);
  if (!goals.includes(name)) return [graph, { goal: listed([...goals, name]) }];
  const others = goals.filter((goal) => goal !== name);
  // Once the form is empty the text's goals apply again, and this node must not be among them.
  const wouldReturn = !others.length && graph.marked.goals.includes(name);
  return [wouldReturn ? toggleGoal(graph, name) : graph, { goal: listed(others) }];
}

/** The changes to the form's start and goal when the node `old` is renamed to `name`, or deleted if `name` is empty.
 * @param {Drawable} graph @param {Form} form @param {string} old @param {string} [name] @returns {Record<string, string>} */
export function followNode(graph, form, old, name = "") {
  const goals = typedGoals(graph, form.goal);
  return {
    ...(form.start.trim() === old && { start: name }),
    ...(goals.includes(old) && { goal: listed(goals.map((goal) => (goal === old ? name : goal)).filter(Boolean)) }),
  };
}
