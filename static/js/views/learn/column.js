// The column of text beside a figure: making its question fit, and scrolling it without cutting a line in half.

import { useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { language } from "../../i18n/index.js";

/** The ways to make room, in the order in which they are added. css/learn/short-window.css says what each does. */
const WAYS_TO_FIT = ["tight", "small", "wide"];
/** A pinned box must leave the rest of the column for the text that scrolls behind it. */
const LARGEST_PINNED_SHARE = 0.7;
/** The column fades out at its top and bottom. In pixels. */
const [TOP_FADE, BOTTOM_FADE] = [5, 12];
/** The room that the "More above" strip takes at the top of a scrolled column. In pixels. */
const STRIP_HEIGHT = 28;
/** If the window's height drops by more than this many pixels at once, assume that an on-screen keyboard has opened. */
const SMALLEST_KEYBOARD = 120;
const BLOCKS = "h2, .prose > *, .try-it, .try-part > *, .explanation > *";

/** The scrolling column of text, or null on a phone, where the whole page scrolls instead. @param {Element} reader */
function columnOf(reader) {
  const column = /** @type {HTMLElement} */ (reader.querySelector(".reader-text"));
  return column.clientHeight ? column : null;
}

/** Whether any of the column's text has gone past its top. @param {Element} column */
export const isScrolled = (column) => column.scrollTop > TOP_FADE;

/** Tightens the scene's layout, adding one of `WAYS_TO_FIT` at a time, until the whole question is in view.
 * @param {HTMLElement} reader */
function fitQuestion(reader) {
  reader.dataset.fit = "";
  const [column, box] = [columnOf(reader), reader.querySelector(".try-it")];
  if (!column || !box) return;
  column.style.removeProperty("--reach");

  // Feedback is left out, so that the layout is the same before and after an answer.
  const results = [...box.querySelectorAll(".feedback:has(p), .explained:has(.explanation)")];
  const fits = () => {
    const resultsHeight = results.reduce((sum, each) => sum + each.getBoundingClientRect().height, 0);
    const bottom = box.getBoundingClientRect().bottom + column.scrollTop - resultsHeight;
    return bottom + BOTTOM_FADE <= column.getBoundingClientRect().bottom;
  };
  for (const way of WAYS_TO_FIT) {
    if (fits()) return;
    reader.dataset.fit += ` ${way}`;
  }
  if (fits() || box.clientHeight > LARGEST_PINNED_SHARE * column.clientHeight) return;
  reader.dataset.fit += " pinned";
  reader.style.setProperty("--pinned-height", `${box.clientHeight}px`);
}

/** Brings the field that is being typed in into view, with its button and as much of its question as fits. */
function showFocusedField() {
  const row = document.activeElement?.closest(".try-it .answer-row");
  for (const element of [row?.closest(".try-it"), row]) element?.scrollIntoView({ block: "nearest" });
}

/** Keeps the scene's question in view when the window, the language or `contents` changes. Returns the ref for the
 * scene's article.
 * @param {unknown[]} contents What the column's height depends on. */
export function useQuestionFit(contents) {
  const reader = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const fit = () => reader.current && fitQuestion(reader.current);
    let height = innerHeight;
    const refit = () => {
      fit();
      if (height - innerHeight > SMALLEST_KEYBOARD) showFocusedField();
      height = innerHeight;
    };
    fit();
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, [language.value, ...contents]);
  return reader;
}

/** Scrolls on to the next paragraph, if the top of the column cuts through one.
 * @param {HTMLElement} column @param {Element} result The element that must stay in view. */
function alignTop(column, result) {
  const top = column.getBoundingClientRect().top + STRIP_HEIGHT;
  const distanceTo = (/** @type {Element} */ element) => element.getBoundingClientRect().top - top;
  const distances = [...column.querySelectorAll(BLOCKS)].map(distanceTo);
  const distance = distances.find((each) => each > -TOP_FADE && each <= distanceTo(result));
  if (!isScrolled(column) || distance === undefined) return;
  const scrollTop = column.scrollTop + distance;
  column.style.setProperty("--reach", `${scrollTop + column.clientHeight}px`);
  column.scrollTop = scrollTop;
}

/** Brings a result into view: all of the box if it fits, and otherwise its feedback. @param {HTMLElement} box */
export function showResult(box) {
  const reader = /** @type {HTMLElement} */ (box.closest(".reader"));
  reader.dataset.fit = reader.dataset.fit?.replace(" pinned", "") ?? "";
  const result = [".feedback > p", ".explanation", ".answer-row"].map((each) => box.querySelector(each)).find(Boolean);
  for (const element of [box, box.querySelector(".try-end"), result]) element?.scrollIntoView({ block: "nearest" });
  const column = columnOf(reader);
  if (column) alignTop(column, result ?? box);
}

/** Lays a scene out as it was when it opened, once its answer has been cleared. @param {HTMLElement} box */
export function showQuestionAgain(box) {
  const reader = /** @type {HTMLElement} */ (box.closest(".reader"));
  columnOf(reader)?.scrollTo(0, 0);
  fitQuestion(reader);
  box.scrollIntoView({ block: "nearest" });
}
