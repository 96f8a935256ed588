// Questions about a search, drawn from its trace, so that they work on any problem.

import { countsAt } from "./counts.js";
import { derived } from "./derived.js";
import { measureOf } from "./order.js";
import { frontierAt, stepAt } from "./step.js";

/**
 * @import { Trace } from "./store.js"
 * @typedef {(first: any, second: any) => number} Likeness How easily two states are mistaken for each other.
 * @typedef {object} Question
 * @property {"next" | "children" | "side" | "met"} kind
 * @property {number} step The step that it is about.
 * @property {number} shown The step at which the search waits for the answer.
 * @property {number[]} nodes The states to choose from; for `met`, the other side's states to compare with.
 * @property {number[]} answer The places of the right choices.
 */

const MOST = 9;

/** @type {Record<Question["kind"], (trace: Trace, step: number, alike: Likeness) => Pick<Question, "nodes" | "answer"> | null>} */
const ASK = {
  next(trace, step) {
    const { order, frontier } = trace.method;
    if (!order) return null;
    const node = trace.node[step];
    const [first, ...others] = frontierAt(trace, step - 1, trace.side[node], 40).nodes;
    // A wrong choice must lose for a reason that the student can see, and not just by the order of moves.
    const byNumbers = !["newest", "alphabetical"].includes(trace.header.ties ?? "");
    const reason = (/** @type {number} */ each) => {
      const measure = measureOf(trace, each);
      if (frontier === "priority") return `${measure} ${byNumbers && trace.tie[each]}`;
      return order.lowest && order.depth !== "deepest" ? `${measure}` : `${measure} ${trace.born[each]}`;
    };
    const wrongChoices = [...new Map(others.map((other) => [reason(other), other])).values()].filter(
      (other) => reason(other) !== reason(node),
    );
    if (first !== node || !wrongChoices.length) return null;
    const nodes = [
      ...new Set([
        node,
        wrongChoices[0],
        wrongChoices[wrongChoices.length >> 1],
        wrongChoices[wrongChoices.length - 1],
      ]),
    ];
    nodes.sort((a, b) => trace.key[a] - trace.key[b]);
    return { nodes, answer: [nodes.indexOf(node)] };
  },

  children(trace, step) {
    const { children = [], node = -1 } = stepAt(trace, step) ?? {};
    // An iteration's root is not yet in the picture.
    if (
      children.length < 1 ||
      children.length > 8 ||
      step === trace.last ||
      (trace.method.iterative && step > 1 && trace.depth[node] === 0)
    )
      return null;
    return {
      nodes: [],
      answer: children.flatMap(({ status }, at) => (status === "seen" || status === "cut" ? [] : at)),
    };
  },

  side(trace, step) {
    if (trace.method.sides === 1) return null;
    // Only a priority queue or the option `alternate` says which side expands next.
    if (trace.method.frontier !== "priority" && !trace.header.alternate) return null;
    const [node, before] = [trace.node[step], trace.node[step - 1]];
    const midLayer =
      before >= 0 && trace.side[node] === trace.side[before] && trace.depth[node] === trace.depth[before];
    return midLayer && trace.method.frontier === "queue" ? null : { nodes: [], answer: [trace.side[node]] };
  },

  met(trace, step, alike) {
    const { children = [], side = 0 } = stepAt(trace, step) ?? {};
    const fresh = children.filter(({ status }) => status !== "seen");
    if (trace.method.sides === 1 || !fresh.length) return null;
    const likeness = (/** @type {number} */ node) =>
      Math.max(...fresh.map(({ state }) => alike(state, trace.state(node))));
    const twins = fresh.map(({ twin }) => twin).filter((twin) => twin >= 0);
    const others = frontierAt(trace, step, 1 - side, 2000).nodes.map((node) => ({ node, alike: likeness(node) }));
    const likeliest = others.sort((a, b) => b.alike - a.alike).map(({ node }) => node);
    const nodes = [...new Set([...twins, ...likeliest])].slice(0, 5).sort((a, b) => trace.key[a] - trace.key[b]);
    return { nodes, answer: [twins.length ? 0 : 1] };
  },
};

/** Asks each kind of question in turn during the first steps, while the picture is readable. The meeting comes last. */
export const questionsOf = derived((trace, /** @type {Likeness | undefined} */ alike = () => 0) => {
  /** @type {Question[]} */
  const questions = [];
  /** @param {Question["kind"]} kind @param {number} step */
  const ask = (kind, step) => {
    const asked = step <= trace.steps && ASK[kind](trace, step, alike);
    if (asked) questions.push({ kind, step, shown: kind === "met" ? step : step - 1, ...asked });
    return Boolean(asked);
  };
  const kinds = /** @type {const} */ (["children", "side", "next", "children", "side", "met", "next"]);
  const met = trace.result?.meeting ?? null;
  const meeting = met === null ? [] : trace.find(met);
  const metAt = meeting.length
    ? Math.min(...meeting.filter((node) => trace.side[node] !== trace.side[meeting[0]]).map((node) => trace.born[node]))
    : Infinity;
  const end = Math.min(trace.steps, metAt - 1, 60);
  for (let [turn, step] = [0, 1]; turn < 30 && questions.length < MOST; turn++) {
    // Look ahead for a step that suits this kind of question, but only a little, so as not to use up a short search.
    for (let at = step; at <= Math.min(end, step + 8); at++) {
      if (!ask(kinds[turn % kinds.length], at)) continue;
      step = at + (end > 20 && countsAt(trace, at).depth[0] > 2 ? 3 : 1);
      break;
    }
  }
  if (metAt > 0) ask("met", metAt);
  return questions;
});
