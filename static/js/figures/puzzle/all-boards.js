// The whole graph of the 2x2 puzzle: a ring of 12 boards, and perhaps the ring that it cannot reach.

import { html, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { isSameBoard, spaced } from "../../spaces/tiles/board.js";
import { SlidingBoard } from "../../spaces/tiles/sliding-board.js";
import { Caption } from "../controls.js";
import { useSize } from "../use-size.js";
import { tileThatSlid } from "./playing.js";

/** @import { FigureProps } from "../options.js" @import { Puzzle } from "./playing.js" */

const SAMPLES = 720;

/** Places on a circle of radius 1 that leave equal gaps between square boards once it is stretched to this size.
 * Half a step off the axes, the boards have the most room. @param {number} count @param {number} width @param {number} height */
function placesOnRing(count, width, height) {
  const points = Array.from({ length: SAMPLES + 1 }, (_, at) => {
    const angle = (2 * Math.PI * at) / SAMPLES;
    return { x: -Math.cos(angle), y: -Math.sin(angle) };
  });
  const travelled = [0];
  for (let at = 1; at <= SAMPLES; at++) {
    const [from, to] = [points[at - 1], points[at]];
    travelled.push(travelled[at - 1] + Math.max(width * Math.abs(to.x - from.x), height * Math.abs(to.y - from.y)));
  }
  const pitch = travelled[SAMPLES] / count;
  return Array.from({ length: count }, (_, at) => points[travelled.findIndex((far) => far >= (at + 0.5) * pitch)]);
}

/** @param {number[][]} ring @param {number} at */
const neighboursOn = (ring, at) => [ring[(at + ring.length - 1) % ring.length], ring[(at + 1) % ring.length]];

/** @param {{puzzle: Puzzle, ring: number[][], name: string, chosen: number[] | null, onChoose?: (tiles: number[]) => void}} props */
function Ring({ puzzle: { shape, start, goal }, ring, name, chosen, onChoose }) {
  const { box, width, height } = useSize();
  const places = placesOnRing(ring.length, width || 1, height || 1);
  const edges = places.map((from, at) => {
    const next = (at + 1) % ring.length;
    const isLit = chosen === ring[at] || chosen === ring[next];
    return html`<line class=${isLit ? "lit" : ""} x1=${from.x} y1=${from.y} x2=${places[next].x} y2=${places[next].y} />`;
  });
  const boards = ring.map((tiles, at) => {
    const ends = [isSameBoard(tiles, start) ? "start" : "", isSameBoard(tiles, goal) ? "goal" : ""].filter(Boolean);
    const endNames = ends.map((end) => t(`form.${end}`)).join(", ");
    const isLit = chosen === tiles || neighboursOn(ring, at).some((neighbour) => neighbour === chosen);
    const label = `${endNames} ${spaced(shape, tiles)}`.trim();
    const picture = html`<${SlidingBoard} shape=${shape} tiles=${tiles} tone=${ends[0] ?? "start"} label=${label} />`;
    const look = `ring-board ${isLit ? "lit" : ""} ${ends.length ? "" : "plain"}`;
    const style = { "--x": places[at].x, "--y": places[at].y };
    return html`${
      onChoose
        ? html`<button type="button" class=${look} style=${style} aria-label=${label} aria-pressed=${chosen === tiles}
            onClick=${() => onChoose(tiles)}>${picture}</button>`
        : html`<div class=${look} style=${style}>${picture}</div>`
    }${endNames && html`<b class="ring-end ${ends[0]}" style=${style} aria-hidden="true">${endNames}</b>`}`;
  });
  return html`<div class="ring-of-boards ${ring.some((tiles) => isSameBoard(tiles, start)) ? "" : "unreachable"}" role="group" aria-label=${name}>
    <div class="ring-room"><div ref=${box} class="ring-circle">
      <svg viewBox="-1 -1 2 2" preserveAspectRatio="none" aria-hidden="true">${edges}</svg>
      ${boards}
    </div></div>
    <p aria-hidden="true">${name}</p>
  </div>`;
}

/** @param {FigureProps} props */
export function AllBoardsFigure({ figure, still }) {
  /** @type {number[][][]} */
  const rings = figure.data.rings;
  const selection = useSignal(/** @type {number[] | null} */ (null));
  const chosen = selection.value;
  const choose = (/** @type {number[]} */ tiles) => (selection.value = tiles === chosen ? null : tiles);

  let words = still ? null : t("puzzle.chooseBoard");
  const ring = chosen && rings.find((boards) => boards.includes(chosen));
  if (ring) {
    const [first, second] = neighboursOn(ring, ring.indexOf(chosen)).map((tiles) => tileThatSlid(chosen, tiles));
    words = t("puzzle.twoNeighbours", { first, second });
  }
  const names = ["puzzle.reachable", "puzzle.unreachable"];
  return html`<${Caption} figure=${figure} isOpening=${!ring}>${words}<//>
    <div class="rings-of-boards">
      ${rings.map(
        (boards, at) =>
          html`<${Ring} puzzle=${figure.data} ring=${boards} name=${t(names[at], { count: boards.length })}
            chosen=${chosen} onChoose=${still ? undefined : choose} />`,
      )}
    </div>`;
}
