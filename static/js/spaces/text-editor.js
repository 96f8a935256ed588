// A problem's own text: to type, paste, open, save and undo.

import { html } from "../../vendor/preact.js";
import { download } from "../export/tables.js";
import { t, wordFor } from "../i18n/index.js";
import { catalogue, isOn } from "../sources/catalogue.js";
import { openFile } from "../state/form/files.js";
import { canUndo, draft, edit, reading, undo } from "../state/form/form.js";
import { read, textOf } from "../state/form/reading.js";
import { spaceNameOf } from "../state/navigation/address.js";
import { CodeEditor } from "../widgets/code-editor.js";
import { FileButton } from "../widgets/controls.js";
import { LinedText } from "../widgets/lined-text.js";

/** @typedef {(text: string, reading: import("../state/form/reading.js").Reading) => string | false} WithEnds Writes the
 * start and goals into a problem's text. */

/** A longer text would make typing anywhere on the page slow. */
const MOST_SHOWN = 100_000;
const LONGEST_QUOTED = 40;

/** The text of the form's problem. If the form holds the name of a built-in problem, it is that problem's text. */
export function textInForm() {
  reading.value; // Subscribes to `reading`, which brings a built-in problem's text.
  return textOf(draft.value);
}

/** Saves a problem as text, with the start and the goal that it has now.
 * @param {Record<string, string>} search @param {WithEnds} [withEnds] */
export async function saveProblem(search, withEnds) {
  const answer = await read(search);
  const marked = (search.start || search.goal) && !answer.error && withEnds?.(textOf(search), answer);
  download(
    new Blob([marked || textOf(search), "\n"]),
    `halfway-${spaceNameOf(search)}.${search.python ? "py" : "txt"}`,
  );
}

/** @param {{space: string, withEnds?: WithEnds, children?: unknown}} props */
export function TextEditor({ space, withEnds, children }) {
  const text = textInForm();
  const isWrong = reading.value.error?.field === space;
  const isLong = text.length > MOST_SHOWN;
  const change = (/** @type {string} */ typed) => edit({ [space]: typed || " " }, "typed", true);
  const label = wordFor(`form.text.${space}`, t("form.text"));
  const shared = { id: space, marked: isWrong ? reading.value.error?.line : undefined };
  return html`<div class="text-editor ${space}">
    ${
      space === "python"
        ? html`<${CodeEditor} ...${shared} label=${label} value=${text} onChange=${change} onRun=${() => document.getElementById(space)?.closest("form")?.requestSubmit()} />`
        : html`<${LinedText} ...${shared} aria-label=${label} value=${isLong ? "" : text}
            placeholder=${isLong ? t("form.longText", { count: text.length }) : wordFor(`form.example.${space}`, "")}
            aria-invalid=${isWrong} aria-describedby=${isWrong ? "fault" : undefined} onInput=${(/** @type {any} */ event) => change(event.currentTarget.value)} />`
    }
    <p class="muted">${wordFor(`form.help.${space}`, "")}</p>
    <div class="button-row">
      <${FileButton} label=${t("form.open")} onFile=${(/** @type {File} */ file) => openFile("start", file)} />
      <button type="button" onClick=${() => saveProblem(draft.peek(), withEnds)}>${t("form.save")}</button>
      <button type="button" aria-disabled=${!canUndo.value} onClick=${undo}>${t("form.undo")}</button>
      ${children}
    </div>
  </div>`;
}

/** A checkbox for an on/off option of a kind of problem. @param {{name: string, onChange?: () => void}} props */
export function Flag({ name, onChange }) {
  const toggle = (/** @type {any} */ event) => {
    edit({ [name]: event.currentTarget.checked ? "true" : "" });
    onChange?.();
  };
  return html`<label class="flag"><input type="checkbox" checked=${isOn(draft.value[name])} onChange=${toggle} />${wordFor(`form.flag.${name}`)}</label>`;
}

/** The control for any option that belongs to one kind of problem. @param {{name: string}} props */
export const OwnOption = ({ name }) =>
  catalogue.options[name].kind === "switch"
    ? html`<${Flag} name=${name} />`
    : html`<label class="flag">${wordFor(`form.flag.${name}`)}
        <input value=${draft.value[name]} onInput=${(/** @type {any} */ event) => edit({ [name]: event.currentTarget.value }, "typed", true)} />
      </label>`;

/** A button that replaces a start or goal left from another problem with the one marked in the problem's text.
 * @param {{error: {code: string, field?: string}}} props */
export function UseMarked({ error: { field = "" } }) {
  const typed = ["start", "goal"].filter((end) => draft.value[end]);
  if (!typed.includes(field)) return null;
  const useMarked = async () => {
    edit({ [field]: "" });
    // The other field (start or goal) is cleared only if it is also invalid for this problem.
    const search = draft.peek();
    const other = (await read(search)).error?.field ?? "";
    if (other !== field && typed.includes(other) && search === draft.peek()) edit({ [other]: "" }, "made", "goes on");
  };
  const whole = draft.value[field].trim();
  const text = whole.length > LONGEST_QUOTED ? `${whole.slice(0, LONGEST_QUOTED)}…` : whole;
  return html`<p>${t(`form.overrides.${field}`, { text })}</p>
    <button type="button" class="primary slim" onClick=${useMarked}>${t(`form.useMarked.${field}`)}</button>`;
}
