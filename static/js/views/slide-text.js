// A slide's text. It shrinks to fit, and any text that still overflows is shown a page at a time.

import { html, useLayoutEffect, useRef, useSignal } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { presenting } from "../state/browser/preferences.js";
import { click, scene } from "../state/documents/lesson.js";
import { show } from "../state/search/show.js";

/** The smallest font size that the back row can read, in pixels. */
const SMALLEST_TYPE = 16;
/** Rounding, and the tails of letters, can make text overflow by this many pixels with nothing lost. */
const SLACK = 3;

/** @param {Element} box */
const hasMoreBelow = (box) => box.scrollHeight - box.scrollTop - box.clientHeight > SLACK;
/** @param {Element} box */
const hasMoreAcross = (box) => box.scrollWidth - box.scrollLeft - box.clientWidth > SLACK;
/** @param {Element} box */
const hasMore = (box) => hasMoreBelow(box) || hasMoreAcross(box);

/** @param {string} selector */
const boxes = (selector) => [...document.querySelectorAll(`.scene-words ${selector}`)];
const shownBoxes = () => boxes(".paged:not(.withheld)");

/** Turns one page of the slide's text. Returns false if there is none to turn. @param {1 | -1} direction */
function turnText(direction) {
  const box =
    direction > 0 ? shownBoxes().find(hasMore) : shownBoxes().findLast((each) => each.scrollTop || each.scrollLeft);
  if (!box) return false;
  const before = [box.scrollTop, box.scrollLeft].join();
  if (direction > 0 ? hasMoreAcross(box) : box.scrollLeft) box.scrollLeft += direction * 0.8 * box.clientWidth;
  else box.scrollTo(0, box.scrollTop + direction * 0.8 * box.clientHeight);
  return before !== [box.scrollTop, box.scrollLeft].join();
}

/** Handles Page Up and Page Down, which a lecturer's clicker sends. It pages through any text that does not fit
 * before it moves the lesson on or back.
 * @param {KeyboardEvent} event */
export function pressClicker(event) {
  const direction = event.key === "PageUp" ? -1 : 1;
  event.preventDefault();
  // Ignore key repeats, or holding the button too long would skip past a question and reveal its answer.
  if (event.repeat && (scene.peek() || show.peek()?.asking.peek())) return;
  // Timestamps from the notes window have a different time origin, so they are not used.
  const time = event.view && event.view !== window ? undefined : event.timeStamp;
  if (!turnText(direction)) click(direction, time);
  document.querySelector("main")?.focus({ preventScroll: true });
}

/** @param {HTMLElement} slide */
function shrinkToFit(slide) {
  slide.style.fontSize = "";
  let size = Number.parseFloat(getComputedStyle(slide).fontSize);
  const overflows = (/** @type {Element} */ box) =>
    box.scrollHeight > box.clientHeight + SLACK || box.scrollWidth > box.clientWidth + SLACK;
  while (size > SMALLEST_TYPE && boxes(".paged").some(overflows)) {
    size = Math.max(SMALLEST_TYPE, size - 1);
    slide.style.fontSize = `${size}px`;
  }
}

/** A slide's text, shrunk to fit. Children with the class `paged` may still overflow, and are shown a page at a
 * time.
 * @param {{isWithholding: boolean, children: unknown}} props */
export function SlideText({ isWithholding, children }) {
  const slide = useRef(/** @type {HTMLElement | null} */ (null));
  const isCut = useSignal(false);
  const look = () => (isCut.value = shownBoxes().some(hasMore));
  const fit = () => {
    if (slide.current) shrinkToFit(slide.current);
    look();
  };
  useLayoutEffect(() => {
    // Refit on the next frame, because the contents and presentation mode both change the space that is available.
    const frame = requestAnimationFrame(fit);
    return () => cancelAnimationFrame(frame);
  }, [children, isWithholding, presenting.value]);
  useLayoutEffect(() => {
    addEventListener("resize", fit);
    document.fonts.ready.then(fit);
    return () => removeEventListener("resize", fit);
  }, []);
  return html`<div ref=${slide} class="scene-words" aria-live="polite" onScrollCapture=${look} onLoadCapture=${fit}>
    ${children}
    ${isCut.value && html`<button type="button" class="more-text" onClick=${() => turnText(1)}>${t("lesson.moreText")}</button>`}
  </div>`;
}
