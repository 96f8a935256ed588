// A slide with a figure: the scene's title, its question and its answer beside the live picture. The prose is in the notes.

import { html } from "../../../vendor/preact.js";
import { Figure } from "../../figures/index.js";
import { showsOwnInput } from "../../figures/own-input.js";
import { t } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { isExported } from "../../sources/file.js";
import {
  figureStep,
  isWithholding,
  lesson,
  lessonName,
  moveFigure,
  revealFigure,
} from "../../state/documents/lesson.js";
import { letterOf } from "../../text/questions.js";
import { withCode } from "../../widgets/with-code.js";
import { STATE_WIDGETS } from "../learn/chips.js";
import { Words } from "../lesson.js";
import { AnswerKey, RulesOfSearch } from "../questions/statement.js";
import { pressClicker, SlideText } from "../slide-text.js";
import { Title } from "../teach/reading.js";
import { useSlideAnswering } from "./answering.js";
import { areNotesOnSlide } from "./notes.js";

/**
 * @import { Scene } from "../../state/documents/lesson.js" @import { Option } from "../../text/questions.js"
 * @typedef {ReturnType<typeof useSlideAnswering>} Answering
 */

/** @param {{options: Option[], right: string[]}} props `right` is empty until the answer has been revealed. */
function Options({ options, right }) {
  const item = (/** @type {Option} */ { value, text }) =>
    html`<li class=${right.includes(value) ? "right" : ""}>
      ${value !== text && html`<b>${value}</b>`}<span>${text}</span>${right.includes(value) && html`<b>✓</b>`}
    </li>`;
  return html`<ul class="slide-options">${options.map(item)}</ul>`;
}

/** Shows the answer that the lecturer has entered in the figure, and how it was marked.
 * @param {{answering: Answering, place: number}} props */
function Tried({ answering: { parts, marks, namedIn, check, change }, place }) {
  const [{ widget }, mark] = [parts[place], marks[place]];
  const states = isWithholding.value && STATE_WIDGETS.includes(widget) ? namedIn(place) : [];
  const isNews = mark?.reason && mark.status !== "blank" && (isWithholding.value || widget === "code");
  return html`${
    states.length > 0 &&
    html`<p class="slide-tried">
      <b>${states.join(t("comma"))}</b>
      ${check && widget !== "state" && html`<button type="button" onClick=${check}>${t("learn.check")}</button>`}
      <button type="button" onClick=${() => change(place, null)}>${t("lesson.clear")}</button>
    </p>`
  }
  ${isNews && html`<p class="slide-mark is-${mark.status}" role="status">${withCode(mark.reason)}</p>`}
  ${isNews && mark.hint && html`<p class="slide-mark">${t("learn.hint")} ${withCode(mark.hint)}</p>`}`;
}

/** @param {{scene: Scene, answering: Answering}} props */
function SlideQuestion({ scene: { figure, question }, answering }) {
  const [task, { parts, values, keys, fault }] = [figure?.options.task, answering];
  if (!task && !parts.length) return null;
  const hasRules = question?.is_worked && !catalogue.lessons.includes(lessonName.value);
  return html`<section class="slide-asked" aria-label=${t(parts.length ? "lesson.question" : "learn.tryIt")}>
    ${task && html`<p>${task}</p>`}
    ${parts.map(
      ({ label, options = [] }, place) => html`<p>${parts.length > 1 && `${letterOf(place)}. `}${withCode(label)}</p>
        ${options.length > 0 && html`<${Options} options=${options} right=${keys[place] ? [values[place]].flat() : []} />`}
        <${Tried} answering=${answering} place=${place} />`,
    )}
    ${hasRules && html`<details><summary>${t("learn.rules")}</summary><${RulesOfSearch} question=${question} /></details>`}
    ${fault && html`<p class="error" role="alert">${fault}</p>`}
    ${isExported && figure?.kind === "code" && html`<p class="muted">${t("lesson.needsEngine")}</p>`}
  </section>`;
}

/** Intercepts Page Up and Page Down, so that the clicker works even while a field or the code editor has the focus.
 * @param {KeyboardEvent} event */
function takeClicker(event) {
  if (!/^Page(Up|Down)$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.stopPropagation();
  pressClicker(event);
}

/** @param {{scene: Scene}} props */
export function FigureSlide({ scene }) {
  const [{ figure, question, answer }, pictures] = [scene, lesson.value?.pictures];
  const answering = useSlideAnswering(scene);
  const isAnswered = !isWithholding.value;
  const outcome = isAnswered
    ? html`<div class="slide-answer">
        <${AnswerKey} question=${question} isShort /><${Words} class="words" text=${answer} pictures=${pictures} />
      </div>`
    : html`<button type="button" class="link" onClick=${revealFigure}>${t("lesson.showAnswer")}</button>`;
  return html`<${SlideText} isWithholding=${isWithholding.value}>
      <${Title} tag="h2" of=${scene} />
      <div class="slide-body paged" tabindex="0">
        ${areNotesOnSlide.value && html`<${Words} class="words slide-notes" role="note" aria-label=${t("notes.title")} text=${scene.html} pictures=${pictures} />`}
        ${!(figure && showsOwnInput(figure)) && html`<${SlideQuestion} scene=${scene} answering=${answering} />${outcome}`}
      </div>
    <//>
    <div class="slide-figure" onKeyDownCapture=${takeClicker}>
      <${Figure} figure=${figure} step=${figureStep.value} onStep=${moveFigure} answer=${answering.forFigure}
        isAnswered=${isAnswered} />
    </div>`;
}
