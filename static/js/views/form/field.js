// The start or the goal in the form: a small picture of it, and its text.

import { html, useRef, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { openFile } from "../../state/form/files.js";
import { draft, pasteInField, reading, typeInField } from "../../state/form/form.js";

/** @import { Space } from "../../spaces/index.js" @import { Field } from "../../state/form/form.js" */

/** Whether Tab is moving the focus. A one-line input then selects its text, but a textarea does not. */
let isTabbing = false;
addEventListener("keydown", (event) => (isTabbing = event.key === "Tab"), true);
for (const ending of ["keyup", "pointerdown"]) addEventListener(ending, () => (isTabbing = false), true);

/** @param {{currentTarget: HTMLTextAreaElement}} event */
function selectIfTabbing({ currentTarget }) {
  if (isTabbing) currentTarget.select();
}

/** Submits the form when Enter is pressed, unless the user is part-way through typing a text row by row.
 * @param {Space} space
 * @param {{current: boolean}} isKeyed Whether the last change was a key, and no paste. @param {KeyboardEvent} event */
function enter(space, isKeyed, event) {
  const area = /** @type {HTMLTextAreaElement} */ (event.currentTarget);
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  if (isKeyed.current && space.isUnfinished?.(area.value.trim()) && !event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  area.form?.requestSubmit();
}

/** @param {{field: Field, space: Space, open: boolean, onOpen: (open: boolean) => void}} props `open` is the editor's state. */
export function TextField({ field, space, open, onOpen }) {
  const [dropping, isKeyed] = [useSignal(false), useRef(false)];
  const { error, paired, texts, goals, [field]: state } = reading.value;
  const text = draft.value[field];
  const input = (/** @type {InputEvent} */ event) => {
    const { value } = /** @type {HTMLTextAreaElement} */ (event.currentTarget);
    const keyed =
      event.inputType?.startsWith("delete") || event.data?.length === 1 || event.inputType === "insertLineBreak";
    isKeyed.current = keyed;
    if (keyed) typeInField(field, value);
    else pasteInField(field, value);
  };
  const over = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    dropping.value = event.type === "dragover";
    if (event.type === "drop") openFile(field, event.dataTransfer.files[0]);
  };
  const lines = text.split("\n").length;
  const placeholder =
    paired && texts
      ? texts[field]
      : (space.placeholder?.(field, draft.value) ?? (field === "goal" ? goals?.join(", ") : state));
  const isWrong = error?.field === field;
  return html`<div class="field ${field} ${dropping.value ? "dropping" : ""} ${lines > 1 || text.length > 13 ? "long" : ""}"
    style=${{ "--lines": Math.max(lines, Math.ceil(text.length / 22)) }} onDragOver=${over} onDragLeave=${over} onDrop=${over}>
    ${
      space.Preview &&
      html`<button type="button" class="bare preview" aria-label=${t(`form.edit.${field}`)} aria-expanded=${open} onClick=${() => onOpen(!open)}>
        ${state && html`<${space.Preview} state=${state} tone=${field} />`}
      </button>`
    }
    <textarea id=${field} aria-label=${t(`form.${field}`)} value=${text} rows="1" placeholder=${placeholder}
      spellcheck=${false} autocapitalize="off" autocomplete="off" aria-invalid=${isWrong} aria-describedby=${isWrong ? "fault" : undefined}
      onClick=${() => space.Preview && onOpen(true)} onFocus=${selectIfTabbing} onInput=${input} onKeyDown=${enter.bind(null, space, isKeyed)} />
  </div>`;
}
