// Keyboard shortcuts, and the list of them.

import { html, signal } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { presenting } from "../state/browser/preferences.js";
import { figureStep, isAwaited, leaveLesson, moveFigure, presentChapter, scene } from "../state/documents/lesson.js";
import { draft, submit, undo } from "../state/form/form.js";
import { address, updateLink } from "../state/navigation/address.js";
import { SPEEDS, speed } from "../state/search/player.js";
import { searchAfterMapEdit, show } from "../state/search/show.js";
import { ZOOM_STEP } from "../state/search/viewpoint.js";
import { Dialog } from "../widgets/controls.js";
import { pressClicker } from "./slide-text.js";
import { toggleNotes } from "./slides/notes.js";

/** @import { Show } from "../state/search/show.js" */

export const keysOpen = signal(false);

export function togglePresenting() {
  const { view, chapter, lesson } = address.peek();
  if (view === "learn" && chapter && !presenting.peek()) presentChapter();
  else if (lesson && chapter && presenting.peek()) leaveLesson();
  else updateLink({ present: presenting.peek() ? "" : "1" });
  // The tree and the map beside it share one camera, and a zoom that suits one would put the other out of view.
  if (show.peek()?.chart?.besideTree) show.peek()?.viewpoint.reset();
  // Move the focus off the button, so that Space plays rather than presses it again.
  document.querySelector("main")?.focus({ preventScroll: true });
}

/** @param {number} direction */
const changeSpeed = (direction) =>
  updateLink({ speed: String(SPEEDS[SPEEDS.indexOf(speed.peek()) + direction] ?? speed.peek()) });

/** @param {Show} show @param {number} right @param {number} down */
const pan = (show, right, down) =>
  show.viewpoint.move(1, show.runs[0], { x: 200, y: 200 }, { x: 200 - 60 * right, y: 200 - 60 * down });

/** @type {Record<string, (show: Show) => void>} */
const CLOCK = {
  " ": ({ player }) => player.toggle(),
  ArrowLeft: ({ player }) => player.stepBy(-1),
  ArrowRight: ({ player }) => player.stepBy(1),
  "Shift+ArrowLeft": ({ player }) => player.layerBy(-1),
  "Shift+ArrowRight": ({ player }) => player.layerBy(1),
  Home: ({ player }) => player.seek(0),
  End: ({ player }) => player.seek(Infinity),
  "[": () => changeSpeed(-1),
  "]": () => changeSpeed(1),
};

/** @type {Record<string, (show: Show) => void>} */
const CAMERA = {
  "+": (show) => show.viewpoint.move(ZOOM_STEP),
  "=": (show) => show.viewpoint.move(ZOOM_STEP),
  "-": (show) => show.viewpoint.move(1 / ZOOM_STEP),
  0: (show) => show.viewpoint.reset(),
  f: (show) => show.viewpoint.toggleFollow(),
  w: (show) => pan(show, 0, -1),
  a: (show) => pan(show, -1, 0),
  s: (show) => pan(show, 0, 1),
  d: (show) => pan(show, 1, 0),
};

/** Undoes an edit. Edits on the map rerun the search at once, so undoing one also reruns the search. */
function undoEdit() {
  const wasLive = show.peek()?.chart?.pointerEditor && !show.peek()?.isOld.peek() && document.querySelector(".brushes");
  undo();
  if (wasLive) draft.peek().maze ? searchAfterMapEdit() : submit();
}

/** The current screen's own key handlers, by key name, which override the usual shortcuts. `undo` is Ctrl+Z.
 * @type {{current: Record<string, () => void>}} */
export const screenKeys = { current: {} };

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.defaultPrevented || event.altKey || target.closest("textarea, select, dialog, input:not([type=range])"))
    return;
  const current = show.peek();
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const name = event.shiftKey && key.startsWith("Arrow") ? `Shift+${key}` : key;
  const handlers = target.closest("form") ? {} : screenKeys.current;
  // A screen without playback controls manages playback itself.
  const action = (document.querySelector(".transport") && CLOCK[name]) || CAMERA[name];
  if (event.ctrlKey || event.metaKey) {
    if (name !== "z") return;
    (handlers.undo ?? undoEdit)();
  } else if (handlers[name]) {
    handlers[name]();
  } else if (/^Page(Up|Down)$/.test(name) && (scene.peek() || isAwaited.peek() || current?.runs.length)) {
    pressClicker(event);
  } else if (name === "n" && scene.peek()) {
    toggleNotes();
  } else if (/^Arrow(Left|Right)$/.test(name) && scene.peek()?.figure?.last_step && !target.closest("input")) {
    moveFigure(Math.max(0, figureStep.peek() + (name === "ArrowLeft" ? -1 : 1)));
  } else if (name === "?") {
    keysOpen.value = true;
  } else if (name === "Escape" && current && current.selected.peek() >= 0) {
    current.selected.value = -1;
  } else if (name === "p" || (name === "Escape" && presenting.peek())) {
    togglePresenting();
  } else if (action && current && !(name === " " && target.closest("button, summary, a"))) {
    action(current);
  } else {
    return;
  }
  event.preventDefault();
}

export function KeyList() {
  const rows = [
    [t("keys.space"), "play"],
    ["← →", "step"],
    ["Shift+← →", "layer"],
    ["PgUp, PgDn", "clicker"],
    ["Home, End", "ends"],
    ["[ ]", "speed"],
    ["+ − 0", "zoom"],
    ["W A S D", "pan"],
    ["F", "follow"],
    ["P", "present"],
    ["N", "notes"],
    ["Ctrl+Z", "undo"],
  ];
  return html`<dl class="facts">${rows.map(([keys, name]) => html`<dt><kbd>${keys}</kbd></dt><dd>${t(`keys.${name}`)}</dd>`)}</dl>
    <p class="muted">${t("editor.help")}</p>`;
}

export const Keys = () => html`<${Dialog} title=${t("keys.title")} open=${keysOpen}><${KeyList} /><//>`;
