// How many boards a BFS finds at each depth, alone or against another search. The figure's step is the depth.

import { html, useId } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { sum } from "../../trace/counts.js";
import { Caption } from "../controls.js";
import { furthestStep } from "../options.js";
import { LayerColumns, LayerTable } from "./layer-bars.js";

/** @import { FigureProps } from "../options.js" */

/** The total number of boards in layers 0 to `depth`.
 * @param {number[]} sizes @param {number} depth */
const within = (sizes, depth) => sum(sizes.slice(0, depth + 1));

/** @param {FigureProps} props */
function DepthSlider({ figure, step, onStep, isAnswered }) {
  const id = useId();
  const furthest = furthestStep({ figure, isAnswered });
  const choose = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => {
    const depth = Math.min(currentTarget.valueAsNumber, furthest);
    currentTarget.value = String(depth);
    onStep(depth);
  };
  return html`<div class="figure-controls depth-slider">
    <label for=${id}>${t("puzzle.depth")}</label><b aria-hidden="true">${step}</b>
    <input id=${id} type="range" min="0" max=${figure.last_step} value=${step} onInput=${choose} />
    ${furthest < figure.last_step && html`<span class="figure-position">${t("figure.held")}</span>`}
  </div>`;
}

/** Compares a one-way search with a bidirectional one, as discs whose areas show their numbers of states.
 * @param {{alone: number, fromStart: number, fromGoal: number, depth: number, largest: number}} props
 * `largest` is the count at the end of the slider. It sets the scale, so that the discs grow with the depth. */
function Discs({ alone, fromStart, fromGoal, depth, largest }) {
  const widest = Math.max(Math.sqrt(largest), Math.sqrt(fromStart) + Math.sqrt(fromGoal));
  /** @param {number} count @param {string} side */
  const disc = (count, side) => html`<i class=${side} style=${{ "--width": Math.sqrt(count) / widest }} />`;
  /** @param {number} count @param {number} moves @param {string} side */
  const line = (count, moves, side) =>
    html`<span class=${side}>${t(`puzzle.within.${side}`, { count, depth: moves })}</span>`;
  return html`<div class="layer-discs">
    <div role="group" aria-label=${t("puzzle.oneEnd")}>
      <div class="discs">${disc(alone, "start")}</div>
      <strong class="figure-total">${t("puzzle.searchCount", { name: t("puzzle.oneEnd"), count: alone })}</strong>
      <p>${line(alone, depth, "start")}</p>
    </div>
    <div role="group" aria-label=${t("puzzle.bothEnds")}>
      <div class="discs">${disc(fromStart, "start")}${disc(fromGoal, "goal")}</div>
      <strong class="figure-total">${t("puzzle.searchCount", { name: t("puzzle.bothEnds"), count: fromStart + fromGoal })}</strong>
      <p>${line(fromStart, Math.ceil(depth / 2), "start")}${line(fromGoal, Math.floor(depth / 2), "goal")}</p>
    </div>
  </div>`;
}

/** The sentence and the picture that describe the layers up to the current depth. @param {FigureProps} props */
function contents({ figure, step: depth }) {
  const { sizes, with_repeats: withRepeats, from_goal: goalSizes } = figure.data;
  const [count, total] = [sizes[depth], within(sizes, depth)];
  if (withRepeats)
    return {
      words: t("puzzle.layerWithRepeats", { depth, count, repeats: withRepeats[depth] }),
      picture: html`<${LayerTable} sizes=${sizes} withRepeats=${withRepeats} depth=${depth} />`,
    };
  if (!goalSizes)
    return {
      words: t("puzzle.layer", { depth, count, total }),
      picture: html`<${LayerColumns} sizes=${sizes} depth=${depth} />`,
    };
  const [fromStart, fromGoal] = [within(sizes, Math.ceil(depth / 2)), within(goalSizes, Math.floor(depth / 2))];
  const times = Math.round(total / (fromStart + fromGoal));
  return {
    words: t(times < 2 ? "puzzle.goalNear" : "puzzle.goalFar", { depth, times }),
    picture: html`<${Discs} alone=${total} fromStart=${fromStart} fromGoal=${fromGoal} depth=${depth} largest=${within(sizes, figure.last_step)} />`,
  };
}

/** @param {FigureProps} props */
export function LayersFigure(props) {
  const { words, picture } = contents(props);
  return html`<${Caption} ...${props}><strong>${words}</strong><//>
    ${picture}
    ${!props.still && html`<${DepthSlider} ...${props} />`}`;
}
