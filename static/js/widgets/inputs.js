// Text boxes that keep what is being typed, however often the page is redrawn around them.

import { html, useSignal } from "../../vendor/preact.js";
import { readNumber } from "../text/numbers.js";

/** @typedef {{currentTarget: HTMLInputElement}} Typing */

/** A text box that reports a change only when the user presses Enter or leaves it. Other properties go to the text box.
 * @param {{value: string, onCommit: (text: string) => void}} props */
export function CommittedInput({ value, onCommit, ...rest }) {
  const typed = useSignal(/** @type {string | null} */ (null));
  const commit = () => {
    const text = typed.peek();
    if (text === null) return;
    typed.value = null;
    if (text !== value) onCommit(text);
  };
  return html`<input value=${typed.value ?? value} autocomplete="off" ...${rest} onChange=${commit} onBlur=${commit}
    onInput=${(/** @type {Typing} */ event) => (typed.value = event.currentTarget.value)} />`;
}

/** A number that the arrow keys change. The browser's own number box would drop full-width digits and commas.
 * @param {{value: string | number, min: number, max: number, step?: number, onChange: (text: string) => void,
 *   onKeyDown?: (event: KeyboardEvent) => void}} props Other properties go to the text box. */
export function NumberInput({ value, min, max, step = 1, onChange, onKeyDown, ...rest }) {
  const number = readNumber(value);
  const isValid = min <= number && number <= max;
  const key = (/** @type {KeyboardEvent} */ event) => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction || event.isComposing) return onKeyDown?.(event);
    event.preventDefault();
    onChange(String(Math.min(max, Math.max(min, (number || 0) + direction * step))));
  };
  return html`<input role="spinbutton" inputmode="decimal" autocomplete="off" value=${value} aria-valuemin=${min} aria-valuemax=${max}
    aria-valuenow=${isValid ? number : undefined} aria-invalid=${value !== "" && !isValid} ...${rest} onKeyDown=${key}
    onInput=${(/** @type {Typing} */ event) => onChange(event.currentTarget.value)} />`;
}
