// The picture of a question, in which a student clicks the states or slides the tiles of an answer.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { areShort } from "../../spaces/graph/chart.js";
import { chartOf, spaceOf } from "../../spaces/index.js";
import { legalPart, replay, spaced } from "../../spaces/tiles/board.js";
import { SlidingBoard } from "../../spaces/tiles/sliding-board.js";
import { narrow, palette } from "../../state/browser/preferences.js";
import { Diagram } from "./diagram.js";

/** @import { Question } from "../../text/questions.js" @import { Board } from "../../spaces/tiles/board.js" */

const WIDE = { width: 860, height: 500, em: 21 };
const NARROW = { width: 400, height: 330, em: 15 };

/** The board after the student's moves, up to the first that is illegal.
 * @param {{start: Board, moves: string[], onMoves?: (moves: string) => void}} props */
export function BoardToSlide({ start, moves, onMoves }) {
  const legal = legalPart(start, moves);
  const tiles = replay(start, start.tiles, legal)[legal.length];
  const onSlide = (/** @type {number[]} */ _, /** @type {string} */ more) => onMoves?.(more);
  /** @param {number} tile */
  const extras = (tile) => (tile ? { "aria-label": t("answer.slide", { tile }), "aria-disabled": !onMoves } : {});
  return html`<div class="to-slide">
    <${SlidingBoard} shape=${start} tiles=${tiles} label=${t("answer.board", { board: spaced(start, tiles) })} onSlide=${onSlide} extras=${extras} />
  </div>`;
}

/**
 * @param {object} props
 * @param {Question} props.question
 * @param {{name: string, state: any}[]} props.offered The states that can be clicked, unless the problem is a graph.
 * @param {string[]} props.chosen The states in the answer that is being given.
 * @param {boolean} props.isNumbered @param {string} [props.side] @param {(name: string) => void} [props.onPick]
 * @param {unknown} [props.children]
 */
export function Picture({ question: { reading, header }, offered, chosen, isNumbered, side, onPick, children }) {
  /** @param {string} name @param {object} look @param {unknown} [inside] */
  const button = (name, look, inside) => {
    const steps = chosen.flatMap((each, at) => (each === name ? at + 1 : []));
    return html`<button key=${name} type="button" aria-label=${name} aria-pressed=${steps.length > 0} onClick=${() => onPick?.(name)} ...${look}>
      ${inside}${isNumbered && steps.length > 0 && html`<i aria-hidden="true">${steps.slice(-3).join(",")}</i>`}
    </button>`;
  };
  /** @type {{name: string}[] | undefined} */
  const nodes = reading.outline?.nodes;
  const names = onPick ? (nodes ?? offered).map(({ name }) => name) : [];
  const look = `spot ${reading.space} ${nodes && !areShort(names) ? "dot" : ""}`;
  const over = (/** @type {(state: string) => object} */ placeOf) =>
    names.map((name) => button(name, { class: look, style: placeOf(name) }));
  const tone = side === "goal" ? "goal" : "start";
  const candidate = (/** @type {{name: string, state?: any}} */ { name, state = name }) =>
    button(name, {}, spaceOf(header).State({ header, state, tone }));
  return html`<div class="board-of-question ${tone}-side" role="group" aria-label=${t("answer.picture")}>
    <${Diagram} reading=${reading} header=${header} palette=${palette.value} size=${narrow.value ? NARROW : WIDE} over=${over} />
    ${onPick && !chartOf(reading) && html`<div class="candidates">${(nodes ?? offered).map(candidate)}</div>`}
    ${children}
  </div>`;
}
