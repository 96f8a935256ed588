// The editor that opens beneath the form: both boards to slide and drag, and ways to make new ones.

import { html, useRef, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { openFile } from "../../state/form/files.js";
import { canUndo, draft, reading, undo } from "../../state/form/form.js";
import { FileButton, Icon, Select } from "../../widgets/controls.js";
import { NumberInput } from "../../widgets/inputs.js";
import { BoardEditor } from "./board-editor.js";
import { change, GOALS, LEAST_SIDE, MOST_SIDE, newBoards, newStart, resize, setBoard, swapBoards } from "./edits.js";
import { Inversions } from "./parity.js";

/** @import { Field } from "../../state/form/form.js" @import { ComponentChildren } from "../../../vendor/preact.js" */

const LENGTHS = Array.from({ length: MOST_SIDE - LEAST_SIDE + 1 }, (_, at) => String(at + LEAST_SIDE));

let lastSize = { rows: 3, cols: 3 };

/** The form's current board size: the one chosen, or else that of the last board that could be read. */
function sizeOfForm() {
  const [, rows, cols] = draft.value.shape.match(/^(\d+)x(\d+)$/) ?? [];
  const size = rows ? { rows: +rows, cols: +cols } : (reading.value.start ?? reading.value.goal ?? lastSize);
  lastSize = { rows: size.rows, cols: size.cols };
  return lastSize;
}

/** @param {{field: Field, help: string, children: ComponentChildren}} props */
function Half({ field, help, children }) {
  const lastGood = useRef(reading.value[field]);
  const board = reading.value[field] ?? lastGood.current;
  lastGood.current = board;
  return html`<div class="half">
    <h2 class="side-name ${field}">${t(`form.${field}`)}</h2>
    <div class="half-board ${board && !reading.value[field] ? "stale" : ""}" inert=${!reading.value[field]}>
      ${
        !board
          ? html`<p class="no-board muted">${t("editor.noBoard")}</p>`
          : html`<${BoardEditor} key="${board.rows}x${board.cols}" board=${board} tone=${field} label=${t(`form.${field}Tiles`)}
          onChange=${(/** @type {number[]} */ tiles) => setBoard(field, { ...board, tiles })} />`
      }
    </div>
    <div class="half-tools">${children}</div>
    <p class="muted">${board ? help : t("editor.orType")}</p>
  </div>`;
}

function StartTools() {
  const [distance, working] = [useSignal("12"), useSignal(false)];
  const random = async (/** @type {string | undefined} */ moves) => {
    if (working.value) return;
    working.value = true;
    const [{ rows, cols }, { paired, texts }] = [sizeOfForm(), reading.peek()];
    await newStart({
      goal: paired && texts ? texts.goal : draft.peek().goal,
      shape: `${rows}x${cols}`,
      distance: moves,
    });
    working.value = false;
  };
  const key = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    random(distance.value || "?");
  };
  return html`<button type="button" onClick=${() => random(undefined)}>${t("form.random")}</button>
    <div class="joined" aria-busy=${working.value}>
      <${NumberInput} min=${0} max=${200} aria-label=${t("form.distance")} value=${distance.value} onKeyDown=${key}
        onChange=${(/** @type {string} */ text) => (distance.value = text)} />
      <button type="button" title=${t("form.exactlyHelp")} onClick=${() => random(distance.value || "?")}>
        ${working.value ? "…" : t("form.exactly")}
      </button>
    </div>
    <${FileButton} label=${t("form.open")} onFile=${(/** @type {File} */ file) => openFile("start", file)} />`;
}

export function Editor() {
  const explained = useSignal(false);
  const size = sizeOfForm();
  const { start, goal, error, lesson } = reading.value;
  const picker = (/** @type {"rows" | "cols"} */ side) =>
    html`<${Select} label=${t(`form.${side}`)} value=${String(size[side])} options=${LENGTHS.map((length) => [length, length])}
      onChange=${(/** @type {string} */ length) => resize(side, +length, size)} />`;
  const isRead = !error && start && goal;
  return html`<div class="halves">
      <${Half} field="start" help=${t("editor.short")}><${StartTools} /><//>
      <${Half} field="goal" help=${t("editor.orType")}>
        ${GOALS.map((name) => html`<button type="button" onClick=${() => change({ goal: name })}>${t(`goal.${name}`)}</button>`)}
      <//>
    </div>
    <div class="editor-foot">
      <div class="joined">${picker("rows")} × ${picker("cols")}</div>
      <button type="button" onClick=${swapBoards}><${Icon} name="swap" />${t("form.swap")}</button>
      <button type="button" title="Ctrl+Z" aria-disabled=${!canUndo.value} onClick=${undo}>${t("form.undo")}</button>
      ${
        isRead &&
        html`<p>${t(lesson ? "form.paritiesDiffer" : "form.paritiesMatch")}${" "}
          <button type="button" class="link" aria-expanded=${explained.value} onClick=${() => (explained.value = !explained.value)}>${t("form.why")}</button></p>`
      }
    </div>
    ${isRead && explained.value && html`<div class="both"><${Inversions} board=${start} side=${0} /><${Inversions} board=${goal} side=${1} /></div>`}`;
}

/** The buttons that fix an error in the form. @param {{error: {code: string, cells?: number}}} props */
export function Fixes({ error: { code, cells = 0 } }) {
  /** @param {string} label @param {() => void} action */
  const button = (label, action) => html`<button type="button" class="slim" onClick=${action}>${label}</button>`;
  const { shape } = draft.value;
  if (code === "which_shape") {
    const sides = LENGTHS.filter((rows) => LENGTHS.includes(String(cells / +rows)));
    return sides.map((rows) =>
      button(`${rows} × ${cells / +rows}`, () => change({ shape: `${rows}x${cells / +rows}` })),
    );
  }
  if (code === "not_that_shape")
    return [
      button(t("form.newBoards", { shape: shape.replace("x", " × ") }), () => newBoards(shape)),
      button(t("form.keepSize"), () => change({ shape: "" })),
    ];
  if (code === "sizes_differ") return button(t("form.standardGoal"), () => change({ goal: "" }));
  return code === "two_goals" && button(t("form.pairedGoal"), () => change({ goal: "" }));
}
