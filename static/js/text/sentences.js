// A search's progress, its outcome and each of its steps, as plain sentences.

import { has, methodName, number, t } from "../i18n/index.js";
import { countsAt, iterationAt, knownStep, sum } from "../trace/counts.js";
import { isBranchAndBound } from "../trace/departures.js";
import { firstContact, isGoalInFrontier } from "../trace/knowledge.js";
import { isOldestFirst } from "../trace/order.js";
import { goalTaken, solutionOf } from "../trace/path.js";
import { stepAt } from "../trace/step.js";
import { openingOf } from "../trace/timeline.js";
import { boundSentence, removalSentences } from "./bound.js";
import { orderSentence } from "./order.js";
import { hasOwnPriority, isScored, scoreOf } from "./score.js";

/**
 * @import { Run } from "../state/search/run.js"
 * @import { Show } from "../state/search/show.js"
 * @import { Result } from "../trace/format.js"
 * @import { Trace } from "../trace/store.js"
 * @typedef {[string, string]} Words A lead and the rest.
 */

/** A share as a percentage that is never rounded to 0% or 100%. @param {number} part @param {number} whole */
export function percent(part, whole) {
  const share = (100 * part) / (whole || 1);
  return share < 1 ? Number(share.toPrecision(1)) : Math.min(Math.round(share), part < whole ? 99 : 100);
}

/** The cost that a program would print, or -1. A faulty program may print a cost that is not its path's cost. @param {Result} result */
export const printed = ({ answer, cost, status }) =>
  answer === undefined ? (status === "unsolvable" ? -1 : cost) : answer;

/** @param {Result} result @param {Trace["header"]} [header] */
export function answerOf(result, header) {
  const said = printed(result);
  if (said === null || said < 0) return t(said === null ? "bug.noAnswer" : "bug.unsolvable");
  return t(header?.unit_costs === false ? "bug.cost" : "bug.moves", { length: said });
}

/** The result to compare a search with: that of BFS or, if edge costs differ, of uniform-cost search.
 * @param {Show} show @param {Trace} trace @returns {Result | null} */
export function baselineOf(show, { header, result }) {
  if (!result?.length) return null;
  const { algorithm, order, goal_test } = header;
  return show.answer("page/baseline", { algorithm, order, goal_test, reached: result.reached })?.result ?? null;
}

/** Explains why searching from both ends saved little work. Empty if it saved a fair amount. @param {Show} show @param {Trace} trace */
export function whyLittleGain(show, trace) {
  const { result, method, header } = trace;
  const isBlindPair = method.sides === 2 && !header.heuristic && result?.optimal && (result.length ?? 0) >= 10;
  const baseline = isBlindPair ? baselineOf(show, trace) : null;
  return result && baseline && !baseline.limit && result.reached > 0.8 * baseline.reached
    ? t("step.end.littleGain")
    : "";
}

/** Why a run has no result to show yet, or null if it has one. @param {Run} run @returns {Words | null} */
export function trouble(run) {
  if (run.state.value === "broken") return [t("outcome.broken"), run.reason.value || t("outcome.brokenWhy")];
  if (run.state.value === "refused") return [t("outcome.refused"), run.reason.value];
  if (run.state.value === "busy") return [t("outcome.busy"), t("outcome.busyWhy")];
  if (run.building.value !== null) return [t("outcome.building"), t("outcome.buildingWhy")];
  return run.trace ? null : [t("outcome.searching"), ""];
}

/** The algorithm's name, and how far it has come. @param {Trace} trace @param {number} step @returns {Words} */
export function progress(trace, step) {
  const reached = sum(countsAt(trace, knownStep(trace, step)).reached);
  let news = "";
  const better =
    trace.header.named_states &&
    step <= openingOf(trace) &&
    stepAt(trace, step)?.children.find(({ fate }) => fate === "better");
  if (better) {
    const old =
      trace.find(better.state, 0, better.node).findLast((node) => trace.side[node] === trace.side[better.node]) ?? 0;
    return [methodName(trace.header), t("progress.cheaper", { name: better.state, g: better.g, old: trace.g[old] })];
  }
  if (trace.method.sides === 2) {
    const isKnown = step <= trace.steps || trace.method.frontier === "queue";
    news = step >= firstContact(trace) ? t("progress.touched") : isKnown ? t("progress.apart") : "";
  } else if (step <= trace.steps && isBranchAndBound(trace)) {
    news = boundSentence(trace, step);
  } else if (step <= trace.steps && isGoalInFrontier(trace, step)) {
    news = t("progress.goalWaits");
  }
  return [methodName(trace.header), `${t("progress.reached", { reached })} ${news}`];
}

/** How a search ended. @param {Show} show @param {Trace} trace @param {Result} result @returns {Words} */
export function outcome(show, trace, result) {
  const { status, length, cost, reached, limit, optimal } = result;
  const { header, method } = trace;
  if (status === "unsolvable")
    return [
      t("outcome.unsolvable"),
      reached ? t(header.goals ? "outcome.noWay" : "outcome.exhausted", { reached }) : t("outcome.parity"),
    ];
  if (limit) {
    const spent = t(`outcome.${limit.budget}`, { reached, seconds: header.max_seconds, depth: header.depth_limit });
    if (limit.at_least === null) return [t("outcome.unsolvable"), spent];
    if (limit.budget === "dropped") return [t("outcome.noneFound"), spent];
    return [t(header.unit_costs ? "outcome.atLeast" : "outcome.atLeastCost", { length: limit.at_least }), spent];
  }
  if (!optimal) {
    // Where the search promises a ratio, the exact answer is usually what was out of reach.
    const ratio = method.worst_ratio;
    const found = t(header.unit_costs ? "outcome.found" : "outcome.foundCost", { length, cost });
    if (ratio) return [found, t("outcome.within", { ratio })];
    const best = show.answer("page/cheapest")?.cost;
    const promise = t(
      method.finds === "any path"
        ? "outcome.noPromise"
        : header.unit_costs || method.finds === "least cost"
          ? "outcome.voided"
          : "outcome.ignoresCosts",
    );
    const truth =
      typeof best === "number"
        ? t(header.unit_costs ? "outcome.shortestIs" : "outcome.cheapestIs", { length: best })
        : "";
    return [found, `${promise} ${best === cost ? t("outcome.asCheap") : truth}`];
  }
  const [forward, backward] = solutionOf(trace)?.lengths ?? [];
  const baseline = baselineOf(show, trace);
  const work = !baseline ? "outcome.reached" : baseline.status === "solved" ? "outcome.against" : "outcome.againstMore";
  const lead = !header.unit_costs
    ? "outcome.cheapest"
    : method.sides === 2 && length
      ? "outcome.met"
      : "outcome.shortest";
  return [
    t(lead, { forward, backward, length, cost }),
    t(work, { reached, baseline: baseline?.reached, method: baseline && methodName(baseline) }),
  ];
}

/** Describes a run at the player's current step. @param {Show} show @param {Run} run @returns {Words} */
export function headline(show, run) {
  const { trace } = run;
  const { step, waiting } = show.player;
  const words = trouble(run);
  if (words || !trace) return words ?? ["", ""];
  if (trace.result && step.value >= trace.last) return outcome(show, trace, trace.result);
  if (waiting.value || step.value >= trace.last)
    return [t("outcome.searching"), t("outcome.soFar", { reached: sum(countsAt(trace, trace.last).reached) })];
  return progress(trace, step.value);
}

/** A sentence on the search's current strategy. It changes slowly enough to be read during playback.
 * @param {Trace} trace @param {number} step */
function aim(trace, step) {
  const { header, method } = trace;
  const node = trace.node[step];
  if (method.iterative) {
    const iteration = iterationAt(trace, step);
    return t("step.iteration", { iteration: iteration + 1, bound: trace.roots[iteration].bound });
  }
  if (!method.order) return "";
  if (isBranchAndBound(trace)) return t("aim.dfbnb");
  if (method.frontier === "priority" && !method.order.depth)
    return t("aim.priority", { priority: trace.priority[node] });
  if (!isOldestFirst(trace)) return t("aim.rule", { rule: orderSentence(method.order) });
  if (method.sides === 1) return t("aim.queue", { depth: trace.depth[node] });
  if (!header.alternate) return t("aim.rule", { rule: orderSentence(method.order) });
  return t(header.alternate === "node" ? "aim.byNode" : `aim.side.${trace.side[node]}`);
}

/** Why the search could stop where it did. @param {Trace} trace @param {Result} result */
function closing({ header, method }, { status, optimal }, tookGoal = false) {
  if (status !== "solved") return t(`step.end.${status}`);
  if (has(`step.end.${header.algorithm}`)) return t(`step.end.${header.algorithm}`);
  if (tookGoal) return t("step.end.goalLeaves");
  if (method.sides === 1 || !optimal) return t("step.end.solved");
  if (method.frontier === "priority") return t("step.end.noBetter");
  return t(header.alternate === "layer" ? "step.end.rings" : "step.end.solved");
}

/** One line of text that describes what the search does at a step.
 * @param {Trace} trace @param {number} step @param {boolean} playing */
export function narrate(trace, step, playing) {
  const { header, method, result } = trace;
  if (result?.length === 0) return t("step.already");
  if (step > trace.steps) return t("step.counted", { states: header.detail_states });
  if (result && step === trace.last) {
    const removals = isBranchAndBound(trace) ? removalSentences(trace, step) : [];
    return [...removals, closing(trace, result, goalTaken(trace) >= 0)].join(" ");
  }
  if (step === 0) return t(method.sides === 2 ? "step.twoRoots" : "step.oneRoot");
  const details = !playing && stepAt(trace, step);
  if (!details) return aim(trace, step);

  const { node, side, depth, children } = details;
  const parts = ["new", "better", "seen", "cut", "goal", "meeting"].flatMap((status) => {
    const count = children.filter((child) => child.status === status).length;
    return count ? t(`step.${status}`, { count }) : [];
  });
  const [before, after] = [step - 1, step].map((each) => sum(countsAt(trace, each).frontierSize));
  const dropped = before - 1 + children.filter(({ fate }) => fate === "new").length - after;
  if (!method.is_complete && dropped > 0) parts.push(t("step.dropped", { count: dropped }));
  const name = trace.header.named_states ? trace.state(node) : t("step.aState");
  const state = isScored(trace)
    ? t("step.informed", {
        name,
        sum: hasOwnPriority(trace)
          ? `${method.priority} = ${number(trace.priority[node])}`
          : scoreOf(trace, trace.g[node], trace.h[node]).named,
      })
    : t("step.blind", { name, depth });
  const begins = method.iterative && trace.roots[iterationAt(trace, step)].after === step - 1;
  const sentence = t(method.sides === 2 ? `step.by.${side}` : "step.by", {
    state,
    children: parts.join(t("comma")) || t("step.none"),
  });
  if (isBranchAndBound(trace)) return [...removalSentences(trace, step - 1), sentence].join(" ");
  return begins ? `${aim(trace, step)} ${sentence}` : sentence;
}

/** The first sentence of a reason, which is its gist, and the others. @param {string} reason */
export function gistOf(reason) {
  const [first = reason] = reason.match(/^.*?(?:[.?](?= [\p{Lu}\d]|$)|。)/u) ?? [];
  return [first, reason.slice(first.length).trim()];
}
