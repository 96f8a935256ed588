// The live pictures of a document's scenes: the table of kinds, and the box in which each is drawn.

import { html } from "../../vendor/preact.js";
import { CodeFigure } from "./code.js";
import { furthestStep, openingStep, stepNumber } from "./options.js";
import { ProgramsFigure } from "./programs.js";
import { AllBoardsFigure } from "./puzzle/all-boards.js";
import { BoardFigure } from "./puzzle/board.js";
import { ChessboardFigure } from "./puzzle/chessboard.js";
import { EstimateFigure } from "./puzzle/estimate.js";
import { InversionsFigure } from "./puzzle/inversions.js";
import { LayersFigure } from "./puzzle/layers.js";
import { NeighboursFigure } from "./puzzle/neighbours.js";
import { ArrayFigure } from "./ranking/array.js";
import { DictionaryFigure } from "./ranking/dictionary.js";
import { RankFigure } from "./ranking/rank.js";
import { UnrankFigure } from "./ranking/unrank.js";
import { RaceFigure, SearchFigure } from "./search.js";
import { GraphFigure } from "./steps/graph.js";
import { StepsFigure } from "./steps/index.js";

/** @import { Answer, Described, FigureProps } from "./options.js" */

/** The component of each kind. @type {Record<string, (props: FigureProps) => unknown>} */
const KINDS = {
  steps: StepsFigure,
  graph: GraphFigure,
  search: SearchFigure,
  race: RaceFigure,
  code: (props) => html`<${CodeFigure} ...${props} Figure=${Figure} />`,
  programs: ProgramsFigure,
  board: BoardFigure,
  neighbours: NeighboursFigure,
  "all-boards": AllBoardsFigure,
  layers: LayersFigure,
  inversions: InversionsFigure,
  chessboard: ChessboardFigure,
  estimate: EstimateFigure,
  dictionary: DictionaryFigure,
  rank: RankFigure,
  unrank: UnrankFigure,
  array: ArrayFigure,
};

/**
 * @param {object} props
 * @param {Described} props.figure
 * @param {number | string | null} [props.step] A number or "end". The figure's opening step if it is not given.
 * @param {(step: number) => void} [props.onStep]
 * @param {boolean} [props.isAnswered] @param {Answer | null} [props.answer] @param {boolean} [props.still]
 */
export function Figure({ figure, step, onStep = () => {}, isAnswered = false, still = false, ...rest }) {
  const Kind = KINDS[figure.kind];
  if (!Kind) return null;
  const requested = stepNumber(figure, step ?? openingStep(figure));
  const shown = Math.min(requested, furthestStep({ figure, isAnswered }));
  return html`<div class="figure-box">
    <div class="live-figure ${figure.kind}-figure">
      <${Kind} ...${rest} figure=${figure} step=${shown} onStep=${onStep} isAnswered=${isAnswered} still=${still} />
    </div>
  </div>`;
}
