// The list of chapters, with the reader's progress, and the screens for practice.

import { html, useEffect, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { adjacent, loadScene, toScene } from "../../state/documents/chapters.js";
import { attemptAt, isSeen, lastPlace, placesIn, resetProgress } from "../../state/documents/progress.js";
import { screensIn } from "../../state/navigation/screens.js";
import { Dialog } from "../../widgets/controls.js";
import { Link, ScreenLink } from "../navigation.js";
import { forgetMarks } from "./chapter-scene.js";
import { useHeadingFocus } from "./scene.js";
import { firstSkipped, isFinished, isRead, placeToResume, questionsLeft } from "./standing.js";

/** @import { Chapter, Place } from "../../state/documents/chapters.js" */

const PRACTICE_SCREENS = screensIn("learn").filter((name) => name !== "learn");

/** Where the list's main button leads, and the key of its label. That is the scene that was open last, unless it ends
 * a chapter and has been answered. From the end of the course it leads to what was skipped, or else to no scene.
 * @param {Chapter[]} chapters @returns {{place?: Place, label: string}} */
function whereToContinue(chapters) {
  const last = lastPlace(chapters);
  if (!last) return { place: { chapter: chapters[0], at: 0 }, label: "learn.begin" };
  const following = adjacent(chapters, last, 1);
  if (!following) return { place: firstSkipped(chapters), label: "learn.toSkipped" };
  const hasEndedChapter = following.chapter !== last.chapter && attemptAt(last).outcome;
  return { place: hasEndedChapter ? following : last, label: "learn.continue" };
}

/** @param {{chapters: Chapter[], place?: Place, label: string}} props */
function MainButton({ chapters, place, label }) {
  const arrow = html`<span aria-hidden="true">→</span>`;
  if (!place)
    return html`<${ScreenLink} name="answering">${t("learn.toPractice")} ${arrow}<//><span>${t("learn.allFinished")}</span>`;
  const where = { number: chapters.indexOf(place.chapter) + 1, title: place.chapter.scenes[place.at].title };
  return html`<${Link} to=${toScene(place)}>${t(label)} ${arrow}<//>
    ${lastPlace(chapters) && html`<span>${t("learn.whereNext", where)}</span>`}`;
}

/** @param {{chapter: Chapter, number: number}} props */
function ChapterItem({ chapter, number }) {
  const places = placesIn(chapter);
  const [seen, count] = [places.filter(isSeen).length, places.length];
  let progress = t("learn.scenes", { count });
  if (isFinished(chapter)) progress = t("learn.finished");
  else if (isRead(chapter)) progress = t("learn.questionsLeft", { count: questionsLeft(chapter).length });
  else if (seen) progress = t("learn.seen", { seen, count });
  return html`<li class=${isFinished(chapter) ? "finished" : ""}>
    <span class="chapter-number" aria-hidden="true">${number}</span>
    <h3><${Link} to=${toScene(placeToResume(chapter))}>${chapter.title}<//></h3>
    <p class="summary" dangerouslySetInnerHTML=${{ __html: chapter.summary_html }} />
    <p class="chapter-progress">
      <span class="bars-seen" aria-hidden="true">${places.map((place) => html`<i class=${isSeen(place) ? "seen" : ""} />`)}</span>
      <span>${progress}${chapter.minutes && ` · ${t("learn.minutes", { minutes: chapter.minutes })}`}</span>
    </p>
  </li>`;
}

/** @param {{hasProgress: boolean}} props */
function Reset({ hasProgress }) {
  const open = useSignal(false);
  /** @param {{currentTarget: HTMLElement}} event */
  const close = ({ currentTarget }) => currentTarget.closest("dialog")?.close();
  /** @param {{currentTarget: HTMLElement}} event */
  const reset = (event) => {
    close(event);
    resetProgress();
    forgetMarks();
    /** @type {HTMLElement | null} */ (document.querySelector(".welcome a"))?.focus();
  };
  return html`${hasProgress && html`<button type="button" class="link" onClick=${() => (open.value = true)}>${t("learn.reset")}</button>`}
    <${Dialog} title=${t("learn.reset")} open=${open}>
      <p>${t("learn.resetWarning")}</p>
      <div class="button-row">
        <button type="button" class="primary" onClick=${reset}>${t("learn.resetYes")}</button>
        <button type="button" onClick=${close}>${t("learn.resetNo")}</button>
      </div>
    <//>`;
}

/** @param {{chapters: Chapter[], fault?: string}} props `fault` says why the link opened no scene. */
export function ChapterList({ chapters, fault }) {
  const { place, label } = whereToContinue(chapters);
  const next = place ?? { chapter: chapters[0], at: 0 };
  const heading = useHeadingFocus();
  useEffect(() => void loadScene(next), [next.chapter, next.at]);
  return html`<div class="chapter-list"><div>
    ${fault && html`<p class="bad-link" role="alert">${fault}</p>`}
    <div class="welcome">
      <h2 ref=${heading} tabindex="-1">${t("learn.welcome")}</h2>
      <p>${t("learn.introduction")}</p>
      <p class="begin"><${MainButton} chapters=${chapters} place=${place} label=${label} /></p>
    </div>
    <ol class="chapter-cards" aria-label=${t("learn.chapters")}>
      ${chapters.map((chapter, at) => html`<${ChapterItem} chapter=${chapter} number=${at + 1} />`)}
    </ol>
    <h2 id="practise-heading">${t("view.practise")}</h2>
    <ul class="practice-cards" aria-labelledby="practise-heading">
      ${PRACTICE_SCREENS.map(
        (name) =>
          html`<li><h3><${ScreenLink} name=${name}>${t(`mode.${name}`)}<//></h3><p>${t(`learn.about.${name}`)}</p></li>`,
      )}
    </ul>
    <div class="small-print">
      <p>${t("learn.kept")} <${Reset} hasProgress=${Boolean(lastPlace(chapters))} /></p>
      <p>${t("learn.teachers")} <${Link} bare to=${{ view: "teach", doc: next.chapter.name }}>${t("learn.teach")}<//></p>
    </div>
  </div></div>`;
}
