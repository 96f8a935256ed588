// Trying the class's answer in a slide's figure: clicking states, sliding tiles or running code.

import { useMemo, useSignal } from "../../../vendor/preact.js";
import { isExported } from "../../sources/file.js";
import { isWithholding, lessonName, place, queryFor, revealFigure } from "../../state/documents/lesson.js";
import { useReply } from "../../widgets/use-reply.js";
import { useAnswering } from "../learn/answering.js";
import { STATE_WIDGETS } from "../learn/chips.js";
import { newMarks } from "../questions/checking.js";

/** @import { Scene } from "../../state/documents/lesson.js" @import { Attempt } from "../../state/documents/progress.js" */

const TRIED_IN_FIGURE = [...STATE_WIDGETS, "moves", "code"];

/** Lets the lecturer answer a slide's question in its figure. A correct answer reveals the scene's answer, as the
 * clicker would.
 * @param {Scene} scene */
export function useSlideAnswering(scene) {
  const isTried = !isExported && scene.question?.parts.some(({ widget }) => TRIED_IN_FIGURE.includes(widget));
  const { reply } = useReply("page/document/handout", isTried ? queryFor(lessonName.value) : null);
  const [attempt, marks] = [useSignal(/** @type {Attempt} */ ({})), useMemo(newMarks, [])];
  const answering = useAnswering(
    scene,
    {
      use: "practice",
      named: { set: reply?.practice ?? "", question: place.value + 1 },
      marks,
      attempt: () => ({ ...attempt.value, outcome: isWithholding.value ? "" : "shown" }),
      change: (changes) => (attempt.value = { ...attempt.peek(), ...changes }),
    },
    (isAnswered) => isAnswered && revealFigure(),
  );
  if (reply?.practice) return answering;
  // A recording has no engine to check an answer, and nor can a document with a faulty scene be checked.
  const forFigure = answering.forFigure && { ...answering.forFigure, onCheck: undefined };
  return { ...answering, check: undefined, forFigure };
}
