// An answer that is a list of states, shown as chips. It is kept as the chips' names, followed by any text that is still being typed.

import { html, useRef } from "../../../vendor/preact.js";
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

/** The answer after a click on a state. A second click takes it back, unless the answer can repeat a state.
 * @param {Part} part @param {string[] | string | null} value @param {string} name */
export function withPicked({ widget, kind }, value, name) {
  if (widget === "state") return [name, ""];
  const { chips, typed } = chipsOf(value);
  const before = typed.trim() ? [...chips, typed.trim()] : chips;
  if (widget === "state-set" && before.includes(name)) return [...before.filter((other) => other !== name), ""];
  if (kind.endsWith("path") && before.at(-1) === name) return [...before.slice(0, -1), ""];
  return [...before, name, ""];
}

/** The states that a text names, if it is certainly complete. Any other text is left for the server to read.
 * @param {string} text @param {string[]} names @returns {string[] | null} */
function finishedNames(text, names) {
  const typed = text.trimStart().toLowerCase();
  if (typed && names.some((name) => name.length > typed.length && name.toLowerCase().startsWith(typed))) return null;
  /** @param {string} word */
  const named = (word) =>
    names.includes(word) ? word : names.find((name) => name.toLowerCase() === word.toLowerCase());
  const words = named(text.trim()) ? [text.trim()] : text.split(SEPARATORS).filter(Boolean);
  const found = words.flatMap((word) => named(word) ?? []);
  return found.length === words.length ? found : null;
}

/** @param {{names: string[]}} props */
export const LockedChips = ({ names }) =>
  html`<div class="state-chips">${names.map((name) => html`<span class="state-chip">${name}</span>`)}</div>`;

/** @param {{id: string, part: Part, value: any, names: string[], onChange: (value: string[]) => void}} props
 * `names` are the states of the problem, if it is a graph. */
export function ChipsField({ id, part, value, names, onChange }) {
  const { chips, typed } = chipsOf(value);
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const isSingle = part.widget === "state";

  /** @param {{currentTarget: HTMLInputElement, isComposing?: boolean}} event */
  const type = ({ currentTarget, isComposing }) => {
    const finished = isComposing ? null : finishedNames(currentTarget.value, names);
    const before = isSingle && currentTarget.value.trim() ? [] : chips;
    if (finished) currentTarget.value = "";
    onChange([...before, ...(finished ?? []), currentTarget.value]);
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
