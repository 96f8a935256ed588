// A board on cells coloured like a chessboard, and the colour of the blank's cell after each move.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { gridStyle } from "../../spaces/tiles/boards.js";
import { Caption } from "../controls.js";
import { PlayButtons, PlayedBoard, useBoards } from "./playing.js";

/** @import { FigureProps } from "../options.js" @import { Shape } from "../../spaces/tiles/board.js" */

/** The strip has room for this many moves, and then shows the latest. */
const STRIP_LENGTH = 11;

/** @param {Shape} shape @param {number} cell */
const shadeOf = ({ cols }, cell) => ((Math.floor(cell / cols) + (cell % cols)) % 2 ? "dark" : "light");

/** @param {FigureProps} props */
export function ChessboardFigure({ figure, still }) {
  const { shape, start } = figure.data;
  const { boards, tiles, add, undo, restart } = useBoards(start);
  const count = boards.length - 1;
  const colourOf = (/** @type {number[]} */ board) => t(`puzzle.${shadeOf(shape, board.indexOf(0))}`);

  const first = Math.max(0, boards.length - STRIP_LENGTH);
  const strip = Array.from({ length: STRIP_LENGTH }, (_, at) => {
    const moves = first + at;
    const board = boards[moves];
    if (!board) return html`<li key=${moves} aria-hidden="true"><i /><span>${moves}</span></li>`;
    return html`<li key=${moves} aria-current=${moves === count}
      aria-label=${t("puzzle.colourAfter", { count: moves, colour: colourOf(board) })}>
      <i class="${shadeOf(shape, board.indexOf(0))}-cell" /><span>${moves}</span>
    </li>`;
  });

  let sentence = count % 2 ? "puzzle.otherColour" : "puzzle.sameColour";
  if (count === 0) sentence = "puzzle.firstColour";
  else if (tiles.indexOf(0) === start.indexOf(0)) sentence = "puzzle.sameCell";
  return html`<${Caption} figure=${figure} isOpening=${count === 0}>${t(sentence, { count, colour: colourOf(tiles) })}<//>
    <div class="puzzle-table">
      <${PlayedBoard} shape=${shape} tiles=${tiles} onSlide=${still ? undefined : add}>
        <div class="chess-cells" style=${gridStyle(shape)}>${tiles.map((_, cell) => html`<i class="${shadeOf(shape, cell)}-cell" />`)}</div>
      <//>
    </div>
    <div class="figure-note colour-strip">
      <p aria-hidden="true">${t("puzzle.colours")}</p>
      <ol aria-label=${t("puzzle.colours")}>${strip}</ol>
    </div>
    ${!still && html`<${PlayButtons} hasMoved=${count > 0} undo=${undo} restart=${restart} />`}`;
}
