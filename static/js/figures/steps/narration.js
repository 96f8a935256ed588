// A step of a small search, in plain sentences.

import { has, language, number, t } from "../../i18n/index.js";
import { SIDES } from "../../widgets/sides.js";
import { listed } from "../listed.js";

/** @import { Search, SearchNode } from "./moment.js" */

/** Translates a message about some states, and lists their names in it. A board has no name that could stand in a
 * sentence, so boards are counted instead.
 * @param {Search} search @param {string} key @param {string[]} names */
function about({ shape }, key, names) {
  const count = new Set(names).size;
  if (shape) return t(`steps.${key}.boards`, { count });
  const several = `steps.${key}.several`;
  return t(count > 1 && has(several) ? several : `steps.${key}`, { names: listed([...new Set(names)]) });
}

/** @param {Search} search @param {number[]} places */
const namesAt = ({ nodes }, places) => places.map((place) => nodes[place].name);

/** @param {Search} search */
function opening({ steps, method }) {
  if (steps[0].frontiers.length === 2) return t("steps.opening.twoSides");
  return t(`steps.opening.${method.frontier}`);
}

/** Sentences on what happened before a step's expansion: a new iteration began, or nodes were removed unexpanded.
 * @param {Search} search @param {number} step */
function beforeExpanding(search, step) {
  const { method, nodes, steps, outcome } = search;
  const { first, bound, removed } = steps[step];
  if (first !== steps[step - 1].first) return [t(method.score ? "steps.newBound" : "steps.newLimit", { bound })];
  const goal = step === steps.length - 1 ? outcome.path?.at(-1) : undefined;
  const passed = removed.filter((place) => nodes[place].name !== goal);
  if (!passed.length) return [];
  const limit = method.score ? method.depth_limit : (bound ?? method.depth_limit);
  const areAtLimit = passed.every((place) => nodes[place].depth === limit);
  return [about(search, areAtLimit ? "atLimit" : "dropped", namesAt(search, passed))];
}

/** @param {Search} search @param {SearchNode} node @param {number[]} removed The nodes passed over in the same step. */
function expansion(search, { name, depth, side }, removed) {
  if (!search.shape && namesAt(search, removed).includes(name)) return t("steps.expanded.otherPath", { name, depth });
  const who = search.steps[0].frontiers.length === 2 ? SIDES[side] : "alone";
  return t(`steps.expanded.${who}${search.shape ? ".boards" : ""}`, { name, depth });
}

/** Sentences on which of the expanded state's neighbours were added, improved, cut off or skipped.
 * @param {Search} search @param {number} step */
function neighbours(search, step) {
  const { added, improved, skipped, cut_off } = search.steps[step];
  const sentences = [];
  if (added.length) sentences.push(about(search, "added", namesAt(search, added)));
  if (improved.length) sentences.push(about(search, "improved", namesAt(search, improved)));
  if (cut_off.length) sentences.push(about(search, "cutOff", cut_off));
  if (!sentences.length) sentences.push(t("steps.nothingAdded"));
  // The last step's sentences are about how the search ends.
  if (skipped.length && step < search.steps.length - 1)
    sentences.push(about(search, `skipped.${search.method.repeats}`, skipped));
  return sentences;
}

/** @param {Search} search @param {boolean} hidesPath */
function ending(search, hidesPath) {
  const { path, meeting, cost, reason } = search.outcome;
  if (!path) return [t(reason === "exhausted" ? "steps.noPath" : "steps.gaveUp")];
  if (path.length === 1) return [t("steps.startIsGoal")];
  const { expanded, removed } = search.steps[search.steps.length - 1];
  const goal = path[path.length - 1];
  let found = t("steps.finished");
  if (meeting !== null) found = about(search, "met", [path[meeting]]);
  else if (expanded !== null) found = t("steps.foundGoal");
  else if (namesAt(search, removed).includes(goal)) found = about(search, "goalIsNext", [goal]);
  if (hidesPath) return [found];

  const length = path.length - 1;
  if (cost !== length) return [found, t("steps.pathCost", { cost: number(cost) })];
  return [found, t(search.graph ? "steps.pathEdges" : "steps.pathMoves", { length })];
}

/** @param {Search} search @param {number} step @param {{path: boolean, frontier: boolean}} hidden */
export function narration(search, step, hidden) {
  if (step === 0) return opening(search);
  const { expanded, removed } = search.steps[step];
  const sentences = beforeExpanding(search, step);
  if (expanded !== null) {
    sentences.push(expansion(search, search.nodes[expanded], removed));
    if (!hidden.frontier) sentences.push(...neighbours(search, step));
  }
  if (step === search.steps.length - 1) sentences.push(...ending(search, hidden.path));
  return sentences.join(language.value === "zh" ? "" : " ");
}
