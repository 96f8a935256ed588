// The numbers by which a search judges a node, written out.

import { number } from "../i18n/index.js";

/** @import { Trace } from "../trace/store.js" */

/** Whether the search goes by g or h at all. @param {Trace} trace */
export const isScored = ({ header, method }) => Boolean(method.score ?? header.heuristic);

/**
 * Formats a node's score in several ways. `full` is `3+12=15`, `h=12` or `g=3`, `total` is only the last number,
 * and `named` is for use in a sentence.
 * @param {Trace} trace @param {number} g @param {number} h
 */
export function scoreOf({ header, method }, g, h) {
  const score = method.score ?? "h";
  if (score !== "f") {
    const total = number(score === "g" ? g : h);
    return { total, full: `${score}=${total}`, short: total, named: `${score} = ${total}` };
  }
  const total = number(g + header.weight * h);
  const weighted = header.weight === 1 ? number(h) : `${number(header.weight)}×${number(h)}`;
  return {
    total,
    short: `f=${total}`,
    full: `${number(g)}+${weighted}=${total}`,
    named: `f = ${number(g)} + ${weighted} = ${total}`,
  };
}

/** Whether the priority queue goes by some other number than the score. @param {Trace} trace */
export const hasOwnPriority = ({ method }) => method.priority !== null && method.priority !== method.score;
