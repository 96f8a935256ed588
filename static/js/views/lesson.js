// A running lesson: the scene's words, above its search or by themselves.

import { html, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { isExported } from "../sources/file.js";
import {
  goToScene,
  isAwaited,
  isLoading,
  isWithholding,
  leaveLesson,
  lesson,
  lessonFault,
  noteNewQuestion,
  place,
  SLIDE_ONLY_VIEW,
  scene,
  setAnswerShown,
  standsAlone,
} from "../state/documents/lesson.js";
import { address } from "../state/navigation/address.js";
import { show } from "../state/search/show.js";
import { IconButton } from "../widgets/controls.js";
import { AnswerKey, PartText, Statement } from "./questions/statement.js";
import { SlideText } from "./slide-text.js";
import { FigureSlide } from "./slides/figure-slide.js";
import { NotesButton } from "./slides/notes.js";
import { Title } from "./teach/reading.js";

/** @import { Scene } from "../state/documents/lesson.js" */

/** Pictures that are not inside a sentence go into one box, which the style sheet can place.
 * @param {HTMLElement | null} words */
function gatherFigures(words) {
  const isFigure = (/** @type {Element} */ block) => block.matches("p:has(> img)") && !block.textContent?.trim();
  const [first, ...others] = [...(words?.children ?? [])].filter(isFigure);
  first?.classList.add("figures");
  for (const other of words?.closest(".alone") ? others : []) {
    first.append(...other.children);
    other.remove();
  }
}

/** Shows HTML that the server rendered from Markdown, in which raw HTML is not allowed. It refers to pictures by name.
 * @param {{text: string, pictures: Record<string, string>, class: string}} props */
export function Words({ text, pictures, ...rest }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    for (const image of box.current?.querySelectorAll("img") ?? []) {
      const name = image.dataset.picture ?? "";
      if (Object.hasOwn(pictures, name)) image.src = pictures[name];
    }
    gatherFigures(box.current);
  }, [text, pictures]);
  return html`<div ref=${box} ...${rest} dangerouslySetInnerHTML=${{ __html: text }} />`;
}

/** @param {{scene: Scene, pictures?: Record<string, string>}} props */
function SlideBody({ scene: { question, fault, html: text }, pictures }) {
  if (!question)
    return html`${fault && html`<p class="error" role="alert">${fault.message}</p>`}
      <${Words} class="words paged" tabindex="0" text=${text} pictures=${pictures} />`;
  return html`<div class="slide-question paged" tabindex="0">
    <${Statement} question=${{ ...question, html: text }} pictures=${pictures} />
    ${question.parts.map((part, at) => html`<p><${PartText} part=${part} at=${at} /></p>`)}
  </div>`;
}

/** @param {{scene: Scene, pictures?: Record<string, string>}} props */
function SlideAnswer({ scene: { question, answer }, pictures }) {
  if (!answer && !question) return null;
  const hasNoSteps = !isLoading.value && !show.value?.player.timeline.value.last;
  return html`<div class="answer-place">
    <div class="answer-words paged ${isWithholding.value ? "withheld" : ""}" tabindex="0">
      <${AnswerKey} question=${question} />
      <${Words} class="words" text=${answer} pictures=${pictures} />
    </div>
    ${isWithholding.value && hasNoSteps && html`<button type="button" class="link" onClick=${() => setAnswerShown(true)}>${t("lesson.showAnswer")}</button>`}
  </div>`;
}

/** The buttons that lead to other scenes, to the notes, and out of the lesson. */
function Turns() {
  const [at, scenes] = [place.value, lesson.value?.scenes ?? []];
  /** @param {1 | -1} direction */
  const turn = (direction) => () => {
    goToScene(at + direction);
    document.querySelector("main")?.focus({ preventScroll: true });
  };
  return html`<div class="turns">
    <${IconButton} icon="back" label=${t("lesson.previous")} disabled=${at === 0} onClick=${turn(-1)} />
    <span>${at + 1} / ${scenes.length}</span>
    <${IconButton} icon="next" label=${t("lesson.next")} disabled=${at === scenes.length - 1} onClick=${turn(1)} />
    ${scenes.some(({ figure }) => figure) && html`<${NotesButton} />`}
    <${Leave} />
  </div>`;
}

const Leave = () =>
  !isExported && html`<button type="button" class="link" onClick=${leaveLesson}>${t("lesson.leave")}</button>`;

export function LessonBar() {
  const [current, at] = [scene.value, place.value];
  useLayoutEffect(() => void document.documentElement.classList.toggle("in-lesson", Boolean(current)), [current]);
  useLayoutEffect(() => {
    if (current && !isLoading.value) noteNewQuestion();
  }, [current, isLoading.value]);
  if (lessonFault.value)
    return html`<section class="lesson"><p class="error" role="alert">${lessonFault.value}</p><${Leave} /></section>`;
  if (isAwaited.value && address.value.view === SLIDE_ONLY_VIEW)
    return html`<section class="lesson alone loading"><p role="status">${t("teach.reading")}</p></section>`;
  if (!current) return null;
  const [pictures, label] = [lesson.value?.pictures, lesson.value?.title || t("lesson.name")];
  if (current.figure)
    return html`<section class="lesson with-figure" aria-label=${label}><${FigureSlide} key=${at} scene=${current} /><${Turns} /></section>`;
  return html`<section class="lesson ${standsAlone(current) ? "alone" : ""} ${isLoading.value ? "loading" : ""}" aria-label=${label}>
    <${SlideText} key=${at} isWithholding=${isWithholding.value}>
      <${Title} tag="h2" of=${current} />
      <${SlideBody} scene=${current} pictures=${pictures} />
      <${SlideAnswer} scene=${current} pictures=${pictures} />
    <//>
    <${Turns} />
  </section>`;
}
