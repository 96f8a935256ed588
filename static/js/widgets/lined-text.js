// A text box with numbered lines, one of which may be marked.

import { html, useEffect, useRef, useSignal } from "../../vendor/preact.js";

/** More lines than any screen has room for. */
const MOST_IN_VIEW = 120;

/** A text area with line numbers, which scrolls to the `marked` line. Other properties go to the text area.
 * @param {{value: string, marked?: number}} props `marked` counts from 1. */
export function LinedText({ value, marked, ...rest }) {
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const scrolled = useSignal(0);
  const lineHeight = () => (area.current && Number.parseFloat(getComputedStyle(area.current).lineHeight)) || 20;
  // Scroll to the `marked` line, unless the text area has the focus.
  useEffect(() => {
    if (marked && area.current && document.activeElement !== area.current)
      area.current.scrollTop = (marked - 0.5) * lineHeight() - area.current.clientHeight / 2;
  }, [marked]);
  const [count, first] = [value.split("\n").length, Math.floor(scrolled.value / lineHeight())];
  const numbers = Array.from({ length: Math.min(MOST_IN_VIEW, count - first) }, (_, at) => first + at + 1);
  return html`<div class="lined" style=${{ "--digits": String(count).length }}>
    <div class="line-numbers" aria-hidden="true" style=${{ translate: `0 ${first * lineHeight() - scrolled.value}px` }}>
      ${numbers.map((number) => html`<div class=${number === marked ? "marked" : ""} data-line=${number} />`)}
    </div>
    <textarea ref=${area} value=${value} wrap="off" spellcheck=${false} autocapitalize="off" ...${rest}
      onScroll=${() => (scrolled.value = area.current?.scrollTop ?? 0)} />
  </div>`;
}
