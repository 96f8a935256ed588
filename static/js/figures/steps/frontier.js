// The frontier as a row of cards, with the next state first.

import { html } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { SmallBoard } from "../../spaces/tiles/boards.js";

/** @import { Method, Search, SearchNode } from "./moment.js" */

const ENDS = ["start", "goal"];

/** The number by which the search judges a node. @param {Method} method @param {SearchNode} node */
function scoreOf({ score, priority: formula, weight }, { depth, g, h, priority }) {
  if (formula) return t("steps.priority", { priority });
  if (score === "g") return `g = ${number(g)}`;
  if (!score || h === null) return t("steps.depth", { depth });
  if (score === "h") return `h = ${number(h)}`;
  const estimate = weight === 1 ? number(h) : `${number(weight)} × ${number(h)}`;
  return `${number(g)} + ${estimate} = ${number(g + weight * h)}`;
}

/** Which card is next, and the limit of an iteration. @param {Method} method @param {number | null} bound */
function noteOn({ frontier, score, weight, depth_limit }, bound) {
  const sum = weight === 1 ? "g + h = f" : `g + ${number(weight)} × h = f`;
  const notes = [t(`steps.order.${frontier}`, { score })];
  if (score === "f") notes.push(sum);
  const limit = bound ?? depth_limit;
  if (limit !== null) notes.push(t(bound !== null && score ? "steps.bound" : "steps.limit", { limit }));
  return notes.join(" · ");
}

/** @param {{search: Search, node: SearchNode}} props */
function Card({ search: { shape, method }, node }) {
  const state = shape
    ? html`<${SmallBoard} shape=${shape} tiles=${node.tiles} tone=${ENDS[node.side]} />`
    : html`<b>${node.name}</b>`;
  return html`<li class=${shape ? "with-board" : ""}>${state}${" "}<span>${scoreOf(method, node)}</span></li>`;
}

/** @param {{search: Search, step: number, isHidden: boolean}} props */
export function Frontiers({ search, step, isHidden }) {
  const { method, nodes, shape } = search;
  const { frontiers, bound } = search.steps[step];
  const isTwoSided = frontiers.length === 2;
  const row = (/** @type {number[]} */ places, /** @type {number} */ side) => {
    const title = t(`steps.frontier.${method.frontier}${isTwoSided ? `.${ENDS[side]}` : ""}`);
    let cards = places.map((place) => html`<${Card} key=${place} search=${search} node=${nodes[place]} />`);
    if (isHidden) cards = [html`<li class="absent"><b>?</b></li>`];
    else if (!places.length) cards = [html`<li class="absent">${t("steps.empty")}</li>`];
    // Each side keeps the share of the row that its longest frontier needs.
    const longest = Math.max(2, ...search.steps.map((each) => each.frontiers[side].length));
    return html`<div class="frontier-row of-${ENDS[side]}" style=${{ flexGrow: longest }}>
      <p><b>${title}</b>${!isTwoSided && html`${" "}<span>${noteOn(method, bound)}</span>`}</p>
      <ol aria-label=${title} tabindex="0">${cards}</ol>
    </div>`;
  };
  return html`<div class="frontier-rows ${shape ? "of-boards" : ""}">${frontiers.map(row)}</div>`;
}
