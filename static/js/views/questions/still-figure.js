// A scene's figure on paper and in the editor's preview.

import { html } from "../../../vendor/preact.js";
import { Figure } from "../../figures/index.js";
import { hasAnswer, questionStep } from "../../state/documents/figure-presses.js";

/** @import { Described } from "../../figures/options.js" @import { Scene } from "../../state/documents/lesson.js" */

/** Draws a scene's figure for printing, at the step that the question is about. The answer key shows the answer's
 * step.
 * @param {{scene: Scene, isKey: boolean}} props */
export function StillFigure({ scene, isKey }) {
  const figure = /** @type {Described} */ (scene.figure);
  const { reveal, hide, task } = figure.options;
  const answerStep = hide.includes("counts") ? "end" : reveal;
  const step = (isKey ? answerStep : null) ?? questionStep(figure);
  const part = scene.question?.parts.find(({ widget }) => widget === "code");
  const answer = part && { part, value: part.starter, values: [] };
  return html`<div class="still-figure">
      <${Figure} key=${JSON.stringify([figure.kind, figure.options, figure.params, isKey])} figure=${figure} step=${step}
        isAnswered=${isKey || !hasAnswer(scene)} answer=${answer} still />
    </div>
    ${task && html`<p>${task}</p>`}`;
}
