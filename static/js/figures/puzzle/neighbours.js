// One board with its neighbours around it. Each lies on the side to which the blank goes.

import { html, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { isSameBoard, MOVES, moved, spaced } from "../../spaces/tiles/board.js";
import { SlidingBoard } from "../../spaces/tiles/sliding-board.js";
import { Caption } from "../controls.js";
import { tileThatSlid } from "./playing.js";

/** @import { FigureProps } from "../options.js" */

/** For each of MOVES: where the neighbour is drawn, and the direction in which the tile slides. */
const SIDES = [
  { x: 0, y: -1, direction: "D" },
  { x: 0, y: 1, direction: "U" },
  { x: -1, y: 0, direction: "R" },
  { x: 1, y: 0, direction: "L" },
];

/** @param {FigureProps} props */
export function NeighboursFigure({ figure, still }) {
  const { shape, start } = figure.data;
  const middle = useSignal(/** @type {number[]} */ (start));
  const neighbours = SIDES.flatMap((side, at) => {
    const tiles = moved(shape, middle.value, MOVES[at]);
    return tiles ? [{ ...side, tiles, tile: tileThatSlid(middle.value, tiles) }] : [];
  });

  /** @param {{x: number, y: number, direction: string, tiles: number[], tile: number}} place */
  const board = ({ x, y, direction, tiles, tile }) => {
    const text = spaced(shape, tiles);
    const label = tile
      ? t("puzzle.neighbour", { tile, way: t(`move.${direction}`), board: text })
      : t("puzzle.middle", { board: text });
    const extras = (/** @type {number} */ each) => ({ class: tile && each && each !== tile ? "pale" : "" });
    const picture = html`<${SlidingBoard} shape=${shape} tiles=${tiles} label=${label} extras=${extras} />`;
    const common = { class: "neighbour", style: { "--x": x, "--y": y } };
    if (still) return html`<div key=${text} ...${common}>${picture}</div>`;
    return html`<button key=${text} type="button" ...${common} aria-label=${label} aria-current=${!tile}
      onClick=${() => (middle.value = tiles)}>${picture}</button>`;
  };
  /** @param {{x: number, y: number, direction: string, tile: number}} place */
  const edge = ({ x, y, direction, tile }) =>
    html`<div key="${middle.value} ${direction}" class="neighbour-edge ${x ? "across" : "upright"}" aria-hidden="true"
      style=${{ "--x": x, "--y": y }}><span>${t("puzzle.slideTile", { tile })}</span></div>`;

  // A fixed order keeps each board's element in its place in the document, so that it glides and keeps the focus.
  const places = [{ x: 0, y: 0, direction: "", tiles: middle.value, tile: 0 }, ...neighbours];
  places.sort((first, second) => first.tiles.indexOf(0) - second.tiles.indexOf(0));
  return html`<${Caption} figure=${figure} isOpening=${isSameBoard(middle.value, start)}>
      <strong>${t("puzzle.neighbours", { count: neighbours.length })}</strong>
    <//>
    <div class="neighbourhood"><div>${neighbours.map(edge)}</div><div>${places.map(board)}</div></div>`;
}
