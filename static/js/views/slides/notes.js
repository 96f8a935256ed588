// The speaker's notes: in a second window that follows the slides, or on the slide if no window can open.

import { effect, html, render, signal, untracked } from "../../../vendor/preact.js";
import { language, t } from "../../i18n/index.js";
import { dark, narrow } from "../../state/browser/preferences.js";
import { click, isWithholding, lesson, place, scene } from "../../state/documents/lesson.js";
import { Words } from "../lesson.js";
import { AnswerKey } from "../questions/statement.js";
import { pressClicker } from "../slide-text.js";
import { Title } from "../teach/reading.js";

/** @type {import("../../../vendor/preact.js").Signal<Window | null>} */
const notesWindow = signal(null);
export const areNotesOnSlide = signal(false);

/** The speaker notes for the current scene. Only the lecturer sees them, so they always include the answer. */
function Notes() {
  const [current, { scenes = [], pictures = {} } = {}] = [scene.value, lesson.value ?? undefined];
  if (!current) return null;
  const next = scenes[place.value + 1];
  return html`<main class="speaker-notes">
    <p class="muted">${t("notes.title")} · ${place.value + 1} / ${scenes.length}</p>
    <${Title} tag="h1" of=${current} />
    <${Words} class="words" text=${current.html} pictures=${pictures} />
    ${
      (current.answer || current.question) &&
      html`<section>
        <h2>${t(isWithholding.value ? "notes.withheld" : "lesson.answer")}</h2>
        <${AnswerKey} question=${current.question} />
        <${Words} class="words" text=${current.answer} pictures=${pictures} />
      </section>`
    }
    <footer>
      <p class="muted">${next ? t("notes.next", { title: next.title }) : t("notes.last")}</p>
      <button type="button" onClick=${() => click(-1)}>${t("notes.back")}</button>
      <button type="button" class="primary" onClick=${() => click(1)}>${t("notes.forward")}</button>
    </footer>
  </main>`;
}

/** Opens the speaker notes in a new window and returns it, or null if the browser blocks it. This page renders the
 * window's contents, so that it works from a saved file too. */
function openWindow() {
  const opened = window.open("", "", "popup,width=560,height=680");
  if (!opened) return null;
  try {
    opened.document.write("<!doctype html><meta charset=utf-8><body>");
    opened.document.close();
  } catch {
    opened.close(); // A window that a sandboxed frame opens has another origin.
    return null;
  }
  for (const sheet of document.querySelectorAll("link[rel=stylesheet], style")) {
    const copy = /** @type {Element} */ (sheet.cloneNode(true));
    if (sheet instanceof HTMLLinkElement) copy.setAttribute("href", sheet.href);
    opened.document.head.append(copy);
  }
  opened.addEventListener("keydown", (event) => {
    if (/^Page(Up|Down)$/.test(event.key)) pressClicker(event);
  });
  opened.addEventListener("pagehide", closeNotes);
  render(html`<${Notes} />`, opened.document.body);
  return opened;
}

function closeNotes() {
  const opened = notesWindow.peek();
  [notesWindow.value, areNotesOnSlide.value] = [null, false];
  if (!opened) return;
  render(null, opened.document.body);
  opened.close();
}

export function toggleNotes() {
  if (notesWindow.peek() || areNotesOnSlide.peek()) return closeNotes();
  notesWindow.value = narrow.peek() ? null : openWindow();
  areNotesOnSlide.value = !notesWindow.peek();
}

export const NotesButton = () =>
  html`<button type="button" class="link" aria-expanded=${Boolean(notesWindow.value) || areNotesOnSlide.value} onClick=${toggleNotes}>${t("notes.open")}</button>`;

effect(() => {
  const page = notesWindow.value?.document;
  if (!page) return;
  page.title = t("notes.title");
  page.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
  page.documentElement.classList.toggle("dark", dark.value);
});
effect(() => {
  if (!scene.value) untracked(closeNotes);
});
addEventListener("pagehide", closeNotes);
