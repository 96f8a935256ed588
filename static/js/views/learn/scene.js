// One scene, for somebody who reads it alone: its text and question beside its figure, with Back and Next below.

import { html, useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { Figure } from "../../figures/index.js";
import { showsOwnInput } from "../../figures/own-input.js";
import { navigationCount } from "../../state/navigation/address.js";
import { Terms } from "../glossary/terms.js";
import { Words } from "../lesson.js";
import { Title } from "../teach/reading.js";
import { useAnswering } from "./answering.js";
import { useQuestionFit } from "./column.js";
import { MoreAbove } from "./more-above.js";
import { MoreBelow } from "./more-below.js";
import { OpenElsewhere, useFigure, useStep, useUnlocked } from "./picture.js";
import { canBeSettled, hasSomethingToTry, TryIt } from "./try-it.js";

/** @import { Scene as Described } from "../../state/documents/answers.js" @import { Work } from "./answering.js" */

/** After navigation within the page, focuses the new heading and scrolls to the top. Returns the heading's ref. */
export function useHeadingFocus() {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!navigationCount.peek()) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return heading;
}

/**
 * @param {object} props
 * @param {Described} props.scene @param {Record<string, string>} props.pictures @param {Work} props.work
 * @param {unknown} props.head @param {unknown} [props.title] @param {unknown} props.back @param {unknown} props.next
 * @param {boolean} [props.isStale] Whether this is the previous scene, still shown while the next one loads.
 */
export function Scene({ scene, pictures, work, head, title, back, next, isStale = false }) {
  const { figure: asWritten, isComing } = useFigure(scene);
  const figure = useUnlocked(asWritten, work.attempt());
  const { outcome } = work.attempt();
  // Homework has no button to reveal an answer, so a scene that is not a question counts as answered and hides nothing.
  const isAnswered = work.use === "homework" ? !scene.is_question : Boolean(outcome);
  const { step, playsOn, onStep, onOutcome } = useStep(figure, { isAnswered, hasOutcome: Boolean(outcome), isStale });
  const answering = useAnswering(scene, work, onOutcome);
  const heading = useHeadingFocus();
  const hasBox = hasSomethingToTry(scene, work.use) && !(figure && showsOwnInput(figure));
  const reader = useQuestionFit([scene.html, hasBox, Boolean(figure || isComing)]);
  const isDone = Boolean(outcome) || !canBeSettled(scene, work.use);
  // A homework question has no link to Explore, which would show the student the answer.
  const canOpen = !(work.use === "homework" && scene.is_question);
  // A teacher's own text may mean something else by the glossary's terms.
  const prose =
    work.use === "chapter"
      ? html`<${Terms} class="words prose" html=${scene.html} pictures=${pictures} />`
      : html`<${Words} class="words prose" text=${scene.html} pictures=${pictures} />`;
  return html`<article ref=${reader} class="reader ${figure || isComing ? "" : "text-alone"}" data-figure=${figure?.kind} aria-labelledby="scene-title">
    <div class="reader-head">${head}</div>
    <div class="reader-text">
      <h2 ref=${heading} id="scene-title" tabindex="-1">${title ?? html`<${Title} tag="span" of=${scene} />`}</h2>
      ${prose}
      ${scene.fault && html`<p class="error" role="alert">${scene.fault.message}</p>`}
      ${hasBox && html`<${TryIt} scene=${scene} answering=${answering} use=${work.use} />`}
      <div key="end" class="reader-end" />
    </div>
    <${MoreAbove} />
    ${
      (figure || isComing) &&
      html`<div class="reader-figure">
        ${
          figure &&
          html`<${Figure} figure=${figure} step=${step} onStep=${onStep} isAnswered=${isAnswered} playsOn=${playsOn} answer=${answering.forFigure}
          onDone=${answering.finishTask} />`
        }
      </div>`
    }
    <div class="reader-foot">
      <${MoreBelow} key=${isComing} hasOpenQuestion=${hasBox && !outcome} />
      <span class="back">${back}</span>
      <span class="elsewhere">${canOpen && html`<${OpenElsewhere} scene=${scene} figure=${figure} step=${step} />`}</span>
      <span class="onward ${isDone ? "" : "is-early"}">${next}</span>
    </div>
  </article>`;
}
