// The frontier as a row of cards, with the next state first.

import { html, useLayoutEffect, useSignal } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { SmallBoard } from "../../spaces/tiles/boards.js";
import { SIDES } from "../../widgets/sides.js";
import { useSize } from "../use-size.js";

/** @import { Method, Search, SearchNode } from "./moment.js" @typedef {(name: string) => void} OnPick */

/** The room at the end of a row for the count of cards that are out of sight, in em. */
const COUNT_WIDTH = 1.6;

/** The number by which the search judges a node. @param {Method} method @param {SearchNode} node */
function scoreOf({ score, priority: formula, weight }, { depth, g, h, priority }) {
  if (formula) return t("steps.priority", { priority });
  if (score === "g") return `g = ${number(g)}`;
  if (!score || h === null) return t("steps.depth", { depth });
  if (score === "h") return `h = ${number(h)}`;
  const estimate = weight === 1 ? number(h) : `${number(weight)} × ${number(h)}`;
  return `${number(g)} + ${estimate} = ${number(g + weight * h)}`;
}

/** The frontier's caption, which says which node is removed next and what the numbers on the cards mean.
 * @param {Method} method */
function orderOf({ frontier, order, score, priority, weight }) {
  if (!order) return t("order.none");
  const label = t(`steps.order.${frontier}`, { score: priority ?? score });
  if (score !== "f") return label;
  return `${label} · ${weight === 1 ? "g + h" : `g + ${number(weight)} × h`} = f`;
}

/** The depth limit, or the bound on f of this iteration. @param {Method} method @param {number | null} bound */
function limitOf({ score, depth_limit }, bound) {
  if (bound !== null) return t(score ? "steps.bound" : "steps.limit", { limit: bound });
  return depth_limit === null ? "" : t("steps.limit", { limit: depth_limit });
}

/** A click on a card is a click on its state. The keyboard uses the state's button in the drawing.
 * @param {{search: Search, node: SearchNode, onPick?: OnPick}} props */
function Card({ search: { shape, method }, node, onPick }) {
  const state = shape
    ? html`<${SmallBoard} shape=${shape} tiles=${node.tiles} tone=${SIDES[node.side]} />`
    : html`<b>${node.name}</b>`;
  return html`<li class="${shape ? "with-board" : ""} ${onPick ? "is-clickable" : ""}" onClick=${() => onPick?.(node.name)}>
    ${state}${" "}<span class=${method.score === "f" ? "sum" : ""}>${scoreOf(method, node)}</span>
  </li>`;
}

/** A row that is too long scrolls, and says how many cards are out of sight. It never shows part of a card there.
 * @param {{title: string, children: unknown}} props */
function Cards({ title, children }) {
  const { box, em } = useSize();
  const beyond = useSignal(0);
  const count = () => {
    if (!box.current) return;
    const cards = [...box.current.children];
    const endsPast = (/** @type {number} */ edge) => cards.filter((card) => card.getBoundingClientRect().right > edge);
    const { right } = box.current.getBoundingClientRect();
    const cut = endsPast(right + 1).length ? endsPast(right - COUNT_WIDTH * em) : [];
    for (const card of cards) card.toggleAttribute("data-cut", cut.includes(card) && card !== cards[0]);
    beyond.value = cut.length;
  };
  useLayoutEffect(count);
  return html`<div class="cards-in-row">
    <ol ref=${box} aria-label=${title} tabindex=${beyond.value || box.current?.scrollLeft ? 0 : undefined} onScroll=${count}>${children}</ol>
    ${beyond.value > 0 && html`<span class="cards-beyond" aria-hidden="true">+${beyond.value}</span>`}
  </div>`;
}

/** @param {{search: Search, step: number, side: number, isHidden: boolean, onPick?: OnPick}} props */
function Frontier({ search, step, side, isHidden, onPick }) {
  const { method, nodes, steps } = search;
  const { frontiers, bound } = steps[step];
  const isAlone = frontiers.length === 1;
  const title = t(`steps.frontier.${method.frontier}${isAlone ? "" : `.${SIDES[side]}`}`);
  const limit = limitOf(method, bound);
  let cards = frontiers[side].map(
    (place) => html`<${Card} key=${place} search=${search} node=${nodes[place]} onPick=${onPick} />`,
  );
  if (isHidden) cards = [html`<li class="absent"><b>?</b></li>`];
  else if (!cards.length) cards = [html`<li class="absent">${t("steps.empty")}</li>`];
  // Each side keeps the share of the row that its longest frontier needs.
  const longest = Math.max(2, ...steps.map((each) => each.frontiers[side].length));
  return html`<div class="frontier-row of-${SIDES[side]}" style=${{ flexGrow: longest }}>
    <p><b>${title}</b>${" "}${limit && html`<mark>${limit}</mark>${" "}`}${isAlone && html`<span>${orderOf(method)}</span>`}</p>
    <${Cards} title=${title}>${cards}<//>
  </div>`;
}

/** @param {{search: Search, step: number, isHidden: boolean, onPick?: OnPick}} props */
export function Frontiers(props) {
  const { shape, steps } = props.search;
  return html`<div class="frontier-rows ${shape ? "of-boards" : ""}">
    ${steps[0].frontiers.map((_, side) => html`<${Frontier} ...${props} side=${side} />`)}
  </div>`;
}
