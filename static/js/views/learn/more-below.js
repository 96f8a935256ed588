// The button above a scene's foot that points to what is out of view.

import { html, useEffect, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { reducedMotion } from "../../state/browser/preferences.js";

/** The height of the text above the foot that the button and the fade make hard to read, in pixels. */
const OBSCURED = 56;

/** @param {string} name */
const inReader = (name) => /** @type {HTMLElement} */ (document.querySelector(`.reader-${name}`));

/** On a phone the whole page scrolls, and the text shows between the figure and the foot. */
function readableArea() {
  const figure = inReader("figure");
  const style = figure && getComputedStyle(figure);
  const top = style?.position === "sticky" ? figure.offsetHeight + Number.parseFloat(style.top) : 0;
  const bottom = innerHeight - inReader("foot").offsetHeight - OBSCURED;
  return { bottom, height: Math.max(bottom - top, OBSCURED) };
}

/** Whether a jump to the question, on a phone, would carry unread text past the top of the readable area. */
function wouldSkipText() {
  const [box, prose] = [document.querySelector(".try-it"), document.querySelector(".reader .prose")];
  if (!box || !prose || inReader("text").clientHeight) return false;
  const { bottom, height } = readableArea();
  const textEnd = prose.getBoundingClientRect().bottom;
  const jump = box.clientHeight ? box.getBoundingClientRect().bottom - bottom - OBSCURED : textEnd;
  return textEnd > bottom && jump > height;
}

/** Tells the reader that the text or the question continues below. Next is always in view, so they could otherwise
 * miss it.
 * @param {{hasOpenQuestion: boolean}} props */
export function MoreBelow({ hasOpenQuestion }) {
  const hasMore = useSignal(false);
  const hasSeenQuestion = useSignal(false);
  const hasTextToRead = useSignal(false);
  useEffect(() => {
    const measure = () => (hasTextToRead.value = wouldSkipText());
    const observer = new ResizeObserver(measure);
    observer.observe(document.body);
    addEventListener("scroll", measure);
    return () => {
      observer.disconnect();
      removeEventListener("scroll", measure);
    };
  }, []);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, boundingClientRect } = entries[entries.length - 1];
        hasMore.value = !isIntersecting && boundingClientRect.top > innerHeight / 2;
        const isPinned = document.querySelector(".reader[data-fit~=pinned]");
        // The end is also in view for a moment while the figure loads, before the reader has scrolled.
        const hasScrolled = scrollY > 0 || inReader("text")?.scrollTop > 0;
        if ((isIntersecting && hasScrolled) || isPinned) hasSeenQuestion.value = true;
      },
      { rootMargin: `0px 0px -${inReader("foot").offsetHeight}px 0px` },
    );
    observer.observe(inReader("end"));
    return () => observer.disconnect();
  }, []);
  // Code may be taller than the screen, so it is enough that the question's heading has come to the top.
  useEffect(() => {
    const heading = document.querySelector(".try-it h3");
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ isIntersecting }) => isIntersecting)) hasSeenQuestion.value = true;
      },
      { rootMargin: "100% 0px -85% 0px" },
    );
    if (heading) observer.observe(heading);
    return () => observer.disconnect();
  }, []);
  const scrollOn = () => {
    const text = inReader("text");
    const behavior = reducedMotion.peek() ? "auto" : "smooth";
    if (text.clientHeight) text.scrollBy({ top: 0.8 * text.clientHeight, behavior });
    else scrollBy({ top: readableArea().height, behavior });
  };
  // On a phone, a code question's box has no height of its own, so scroll to the box's heading instead.
  const scrollToQuestion = () => {
    const box = /** @type {HTMLElement} */ (document.querySelector(".try-it"));
    if (box.clientHeight) box.scrollIntoView({ block: "nearest" });
    else box.firstElementChild?.scrollIntoView({ block: "start" });
    hasSeenQuestion.value = true;
  };
  if (!hasMore.value) return null;
  const arrow = html`<span aria-hidden="true">↓</span>`;
  const leadsToQuestion = hasOpenQuestion && !hasSeenQuestion.value;
  if (leadsToQuestion && !hasTextToRead.value)
    return html`<button type="button" class="more-below to-question" onClick=${scrollToQuestion}>${t("learn.tryIt")} ${arrow}</button>`;
  return html`<button type="button" class="more-below ${leadsToQuestion ? "to-question" : ""}" onClick=${scrollOn}>${t("learn.moreBelow")} ${arrow}</button>`;
}
