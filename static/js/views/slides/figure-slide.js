// A slide with a figure: the scene's title, its question and its answer beside the live picture. The prose is in the notes.

import { html } from "../../../vendor/preact.js";
import { Figure } from "../../figures/index.js";
import { t } from "../../i18n/index.js";
import { figureStep, isWithholding, lesson, moveFigure, revealFigure } from "../../state/lesson.js";
import { letterOf } from "../../text/questions.js";
import { Words } from "../lesson.js";
import { AnswerKey } from "../questions/statement.js";
import { SlideText } from "../slide-text.js";
import { Title } from "../teach/reading.js";
import { areNotesOnSlide } from "./notes.js";

/** @import { Scene } from "../../state/lesson.js" @import { Part } from "../../text/questions.js" */

/** @param {{part: Part, letter: string, answer: string}} props `answer` is empty until it has been revealed. */
function SlidePart({ part, letter, answer }) {
  const right = answer.split(/,\s*/);
  const option = (/** @type {{value: string, text: string}} */ { value, text }) =>
    html`<li class=${right.includes(value) ? "right" : ""}>
      ${value !== text && html`<b>${value}</b>`}<span>${text}</span>${right.includes(value) && html`<b>✓</b>`}
    </li>`;
  return html`<p>${letter && `${letter}. `}${part.label}</p>
    ${Boolean(part.options?.length) && html`<ul class="slide-options">${part.options?.map(option)}</ul>`}`;
}

/** @param {{scene: Scene}} props */
function Asked({ scene: { question, figure } }) {
  const [task, parts] = [figure?.options.task, question?.parts ?? []];
  if (!task && !parts.length) return null;
  const part = (/** @type {Part} */ each, /** @type {number} */ at) =>
    html`<${SlidePart} part=${each} letter=${parts.length > 1 ? letterOf(at) : ""}
      answer=${(!isWithholding.value && question?.answers?.[at]) || ""} />`;
  return html`<section class="slide-asked" aria-label=${t(question ? "lesson.question" : "lesson.task")}>
    ${task && html`<p>${task}</p>`}${parts.map(part)}
  </section>`;
}

/** @param {{scene: Scene}} props */
export function FigureSlide({ scene }) {
  const [{ figure, question, answer }, pictures] = [scene, lesson.value?.pictures];
  const isAnswered = !isWithholding.value;
  return html`<${SlideText} isWithholding=${isWithholding.value}>
      <${Title} tag="h2" of=${scene} />
      ${areNotesOnSlide.value && html`<${Words} class="words slide-notes paged" tabindex="0" role="note" aria-label=${t("notes.title")} text=${scene.html} pictures=${pictures} />`}
      <div class="slide-body paged" tabindex="0">
        <${Asked} scene=${scene} />
        ${
          isAnswered
            ? html`<div class="slide-answer">
              <${AnswerKey} question=${question} isShort /><${Words} class="words" text=${answer} pictures=${pictures} />
            </div>`
            : html`<button type="button" class="link" onClick=${revealFigure}>${t("lesson.showAnswer")}</button>`
        }
      </div>
    <//>
    <div class="slide-figure">
      <${Figure} figure=${figure} step=${figureStep.value} onStep=${moveFigure} isAnswered=${isAnswered} />
    </div>`;
}
