// An answer that is a list of states, shown as chips. It is kept as the chips' names, followed by any text that is still being typed.

import { html, useRef } from "../../../vendor/preact.js";
import { ControlButton } from "../../figures/controls.js";
import { t } from "../../i18n/index.js";
import { AS_TYPED } from "../questions/fields.js";

/** @import { Part } from "../../text/questions.js" */

export const STATE_WIDGETS = ["states", "state-set", "state"];
const SEPARATORS = /[\s,;，；、→>-]+/;

/** @param {string[] | string | null} value */
export function chipsOf(value) {
  const texts = [value ?? ""].flat();
  return { chips: texts.slice(0, -1), typed: texts.at(-1) ?? "" };
}

/** The chips, followed by the text that is being typed, if there is any. @param {string[] | string | null} value */
export function chosenIn(value) {
  const { chips, typed } = chipsOf(value);
  return typed.trim() ? [...chips, typed.trim()] : chips;
}

/** The states that `text` names. Returns null if `text` could be the beginning of a longer name, or has a word that is
 * not in `names`. The server parses such text instead.
 * @param {string} text @param {string[]} names @returns {string[] | null} */
function finishedNames(text, names) {
  const typed = text.trimStart().toLowerCase();
  if (typed && names.some((name) => name.length > typed.length && name.toLowerCase().startsWith(typed))) return null;
  /** @param {string} word */
  const named = (word) =>
    names.includes(word) ? word : names.find((name) => name.toLowerCase() === word.toLowerCase());
  const words = named(text.trim()) ? [text.trim()] : text.split(SEPARATORS).filter(Boolean);
  // An input method or a paste gives several letters at once.
  const pieces = names.every((name) => name.length === 1) ? [...words.join("")] : words;
  const found = pieces.flatMap((piece) => named(piece) ?? []);
  return found.length === pieces.length ? found : null;
}

/** @param {{names: string[]}} props */
export const LockedChips = ({ names }) =>
  html`<div class="state-chips">${names.map((name) => html`<span class="state-chip">${name}</span>`)}</div>`;

/**
 * @param {object} props
 * @param {string} props.id @param {Part} props.part @param {any} props.value
 * @param {string[]} props.names The states of the problem, if it is a graph.
 * @param {(name: string) => boolean} props.isFreshStart Whether typing this state begins a new attempt.
 * @param {(value: string[], isComplete?: boolean) => void} props.onChange
 */
export function ChipsField({ id, part, value, names, isFreshStart, onChange }) {
  const { chips, typed } = chipsOf(value);
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const isSingle = part.widget === "state";

  /** @param {{currentTarget: HTMLInputElement, isComposing?: boolean}} event */
  const type = ({ currentTarget, isComposing }) => {
    const named = finishedNames(currentTarget.value, names);
    const isTooMany = isSingle && named !== null && named.length > 1;
    const finished = isComposing || isTooMany ? null : named;
    const isReplaced = isSingle ? currentTarget.value.trim() : named?.length && isFreshStart(named[0]);
    const before = isReplaced ? [] : chips;
    if (finished) currentTarget.value = "";
    onChange([...before, ...(finished ?? []), currentTarget.value], isSingle && Boolean(finished?.length));
  };
  const erase = (/** @type {KeyboardEvent} */ { key }) => {
    if (key === "Backspace" && !typed) onChange([...chips.slice(0, -1), ""]);
  };
  /** @param {number} at @param {MouseEvent} event */
  const remove = (at, event) => {
    onChange([...chips.toSpliced(at, 1), typed]);
    // Only for a key press, since after a tap the focus would raise the phone's keyboard.
    if (event.detail === 0) input.current?.focus();
  };
  const chip = (/** @type {string} */ name, /** @type {number} */ at) => {
    const label = t("learn.remove", { name });
    return html`<button type="button" class="state-chip" aria-label=${label} title=${label}
      onClick=${(/** @type {MouseEvent} */ event) => remove(at, event)}>${name}</button>`;
  };
  return html`<div class="state-chips">
    ${chips.map(chip)}
    <input key="typed" ref=${input} id=${id} value=${typed} title=${t("answer.click")} style=${{ "--length": typed.length }} ...${AS_TYPED}
      onInput=${type} oncompositionend=${type} onKeyDown=${erase} />
  </div>`;
}

/** Undo and Clear, for a list of states. @param {{value: any, onChange: (value: string[]) => void}} props */
export function ChipsButtons({ value, onChange }) {
  const chosen = chosenIn(value);
  const isOff = chosen.length === 0;
  return html`<span class="chips-buttons">
    <${ControlButton} isOff=${isOff} onPress=${() => onChange([...chosen.slice(0, -1), ""])}>${t("answer.undo")}<//>
    <${ControlButton} isOff=${isOff} onPress=${() => onChange([""])}>${t("learn.clear")}<//>
  </span>`;
}
