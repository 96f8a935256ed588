// A running lesson: the scene's words, above its search or by themselves.

import { html, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { isExported } from "../sources/file.js";
import { address, amend, go } from "../state/address.js";
import {
  goToScene,
  isLoading,
  isWithholding,
  lesson,
  lessonFault,
  OWN,
  place,
  scene,
  WORDS_ALONE,
} from "../state/lesson.js";
import { own } from "../state/own-lesson.js";
import { show } from "../state/show.js";
import { IconButton } from "../widgets/controls.js";

/** Pictures that stand in no sentence go into one box, which the style sheet can place. @param {HTMLElement | null} words */
function gatherFigures(words) {
  const isFigure = (/** @type {Element} */ block) => block.matches("p:has(> img)") && !block.textContent?.trim();
  const [first, ...others] = [...(words?.children ?? [])].filter(isFigure);
  first?.classList.add("figures");
  for (const other of words?.closest(".alone") ? others : []) {
    first.append(...other.children);
    other.remove();
  }
}

/** The server wrote this HTML from Markdown that can hold none. Its pictures are only named.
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

/** The search stays on show. A scene of words has none, so it gives way to the list of lessons. */
function leave() {
  const out = { lesson: "", scene: "", answer: "" };
  if (address.peek().view === WORDS_ALONE) go({ ...out, view: "homework", mode: "lessons" }, undefined, true);
  else amend(out);
}

export function LessonBar() {
  const [current, at, count] = [scene.value, place.value, lesson.value?.scenes.length ?? 0];
  useLayoutEffect(() => void document.documentElement.classList.toggle("in-lesson", Boolean(current)), [current]);
  const way = html`<button type="button" class="link" onClick=${leave}>${t("lesson.leave")}</button>`;
  if (lessonFault.value) {
    const isElsewhere = address.value.lesson === OWN && !own.value.scenes.length;
    return html`<section class="lesson"><p class="error" role="alert">${isElsewhere ? t("lesson.elsewhere") : lessonFault.value}</p>${way}</section>`;
  }
  if (!current) return null;
  const [isAlone, pictures] = [current.params.view === WORDS_ALONE, lesson.value?.pictures];
  const hasNoSteps = !isLoading.value && !show.value?.player.timeline.value.last;
  /** @param {1 | -1} way */
  const turn = (way) => () => {
    goToScene(at + way);
    document.querySelector("main")?.focus({ preventScroll: true });
  };
  return html`<section class="lesson ${isAlone ? "alone" : ""} ${isLoading.value ? "loading" : ""}" aria-label=${lesson.value?.title || t("lesson.name")}>
    <div key=${at} class="scene-words" aria-live="polite">
      <h2>${current.title}</h2>
      <${Words} class="words" tabindex="0" text=${current.html} pictures=${pictures} />
      ${
        current.answer &&
        html`<div class="answer-place">
          <${Words} class="words answer-words ${isWithholding.value ? "withheld" : ""}" tabindex="0" text=${current.answer} pictures=${pictures} />
          ${isWithholding.value && hasNoSteps && html`<button type="button" class="link" onClick=${() => amend({ answer: "1" })}>${t("lesson.showAnswer")}</button>`}
        </div>`
      }
    </div>
    <div class="turns">
      <${IconButton} icon="back" label=${t("lesson.previous")} disabled=${at === 0} onClick=${turn(-1)} />
      <span>${at + 1} / ${count}</span>
      <${IconButton} icon="next" label=${t("lesson.next")} disabled=${at === count - 1} onClick=${turn(1)} />
      ${!isExported && way}
    </div>
  </section>`;
}
