// The puzzle itself, to play. In a scene with a `moves` part, the moves are the answer.

import { html, useEffect, useRef, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { isSameBoard, legalPart, replay } from "../../spaces/tiles/board.js";
import { PROBLEM_KEYS, pick } from "../../state/navigation/address.js";
import { useReply } from "../../widgets/use-reply.js";
import { Caption } from "../controls.js";
import { GoalBoard, PlayButtons, PlayedBoard } from "./playing.js";

/** @import { Answer, FigureProps } from "../options.js" */

/** Holds the moves made on the board so far. If the board answers a question, they are read from that answer.
 * @param {Answer | null} answer */
function useMoves(answer) {
  const slid = useSignal("");
  const setMoves = (/** @type {string} */ moves) => {
    slid.value = moves;
    answer?.onChange(moves);
  };
  const written = answer ? (answer.value ?? "").trim() : slid.value;
  if (!answer || !written || written === slid.value) return { moves: written, setMoves, canSlide: true };
  // Sliding rewrites the answer as directions, so it must never replace what was typed in another form.
  return { moves: answer.values.join(""), setMoves, canSlide: answer.values.length > 0 };
}

/** A bound on the search for the shortest solution. It is ample for any 3x3 board. */
const MOST_STATES = 200_000;

/** The fewest moves that solve the board. It is undefined until it has come, and null if it cannot be found.
 * @param {FigureProps["figure"]} figure @param {boolean} isWanted @returns {number | null | undefined} */
function useFewestMoves({ params }, isWanted) {
  const query = { ...pick(PROBLEM_KEYS, params ?? {}), algorithm: "bidirectional", max_states: MOST_STATES };
  const { reply } = useReply("api/v1/solve", isWanted ? query : null);
  return reply ? (reply.length ?? null) : undefined;
}

/** @param {FigureProps & {onDone?: () => void}} props `onDone` is called when the board is solved in the fewest moves. */
export function BoardFigure(props) {
  const { shape, start, goal } = props.figure.data;
  const answer = props.answer?.onChange && props.answer.part.widget === "moves" ? props.answer : null;
  const { moves: given, setMoves, canSlide } = useMoves(answer);
  const moves = legalPart({ ...shape, tiles: start }, given);
  const tiles = replay(shape, start, moves)[moves.length];
  const isSolved = isSameBoard(tiles, goal);

  // The move that solves the board also checks the answer. A typed or stored answer waits for the Check button.
  const hasJustSlid = useRef(false);
  useEffect(() => {
    if (hasJustSlid.current && isSolved) answer?.onCheck?.();
    hasJustSlid.current = false;
  }, [moves]);
  const slide = (/** @type {number[]} */ _, /** @type {string} */ move) => {
    hasJustSlid.current = true;
    setMoves(moves + move);
  };

  const count = moves.length;
  // A scene's question has a verdict of its own.
  const fewest = useFewestMoves(props.figure, !answer && count > 0);
  const hasShorter = typeof fewest === "number" && fewest < count;
  const isDone = isSolved && fewest !== undefined && !hasShorter;
  useEffect(() => {
    if (isDone) props.onDone?.();
  }, [isDone]);

  /** @type {unknown} */
  let words = props.still ? null : t("puzzle.howToSlide");
  if (isSolved && hasShorter) words = html`<strong>${t("learn.shorterExists", { count })}</strong>`;
  else if (count > 0 && isSolved) words = html`<strong class="puzzle-solved">${t("puzzle.solved", { count })}</strong>`;
  else if (count > 0) words = html`<strong>${t("puzzle.moves", { count })}</strong>`;
  return html`<${Caption} figure=${props.figure} isOpening=${count === 0}>${words}<//>
    <div class="puzzle-table ${isSolved ? "is-solved" : ""}">
      <${PlayedBoard} shape=${shape} tiles=${tiles} onSlide=${canSlide && !props.still ? slide : undefined} />
      <${GoalBoard} shape=${shape} goal=${goal} />
    </div>
    ${!props.still && html`<${PlayButtons} hasMoved=${count > 0} undo=${() => setMoves(moves.slice(0, -1))} restart=${() => setMoves("")} />`}`;
}
