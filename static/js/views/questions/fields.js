// The field for each kind of part. A field keeps exactly what was typed, and the server reports how it interpreted the
// text.

import { html, useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { letterOf, optionName, partName, worthOf } from "../../text/questions.js";
import { CodeEditor } from "../../widgets/code-editor.js";
import { withCode } from "../../widgets/with-code.js";

/**
 * @import { Part } from "../../text/questions.js"
 * @typedef {{read: string, values: any[] | null, problem: string | null}} AnswerReading
 * @typedef {{status: string, reason: string, hint?: string | null, job?: Record<string, any> | null}} Mark
 * @typedef {object} FieldProps
 * @property {string} id @property {Part} part @property {any} value @property {boolean} isInvalid
 * @property {(value: any, continues?: boolean) => void} onChange `continues` is true for one more typed character.
 * @property {() => void} [onCheck]
 */

export const AS_TYPED = { autocomplete: "off", autocapitalize: "off", autocorrect: false, spellcheck: false };

/** Whether an input event adds to a word that is being typed. @param {InputEvent} event */
const continuesWord = ({ inputType, data }) =>
  ["insertText", "insertCompositionText"].includes(inputType) && !/^[\s,;]$/.test(data ?? "");

/** Adds a state to a list. The separator is ";" if `name` contains a comma or a space, as cells and boards do.
 * @param {string} text @param {string} name */
export function withState(text, name) {
  const before = text.replace(/[\s,;]+$/, "");
  if (!before) return name;
  return `${before}${/[\s,]/.test(name) ? ";" : ","} ${name}`;
}

/** An answer as text. A list of states may be stored as an array, both by the chips field and by version 1.
 * @param {string | string[] | null} value @returns {string} */
export const textOf = (value) => (Array.isArray(value) ? value.filter(Boolean).reduce(withState, "") : (value ?? ""));

/** A field for a typed answer, which grows with its text. It is a text area because tabbing to an input selects all
 * of its text, which the next key would then replace.
 * @param {FieldProps} props */
function TextField({ id, value, isInvalid, onChange }) {
  const [area, text] = [useRef(/** @type {HTMLTextAreaElement | null} */ (null)), textOf(value)];
  useLayoutEffect(() => {
    if (!area.current) return;
    const { style, offsetHeight, clientHeight } = area.current;
    style.height = "auto";
    style.height = `${area.current.scrollHeight + offsetHeight - clientHeight}px`;
  }, [text]);
  return html`<textarea ref=${area} id=${id} rows="1" value=${text} aria-invalid=${isInvalid} aria-describedby="${id}-read" ...${AS_TYPED}
    onInput=${(/** @type {any} */ event) => onChange(event.currentTarget.value, continuesWord(event))} />`;
}

/** @param {Pick<FieldProps, "id" | "value" | "isInvalid" | "onChange"> & {label?: string, describedBy?: string}} props */
function NumberField({ id, label, describedBy = id, value, isInvalid, onChange }) {
  return html`<input id=${id} class="number" value=${value ?? ""} aria-label=${label} aria-invalid=${isInvalid} aria-describedby="${describedBy}-read" ...${AS_TYPED}
    onInput=${(/** @type {any} */ event) => onChange(event.currentTarget.value, continuesWord(event))} />`;
}

/** @param {FieldProps} props */
function RangeField({ id, part, value, isInvalid, onChange }) {
  const ends = [value?.[0] ?? "", value?.[1] ?? ""];
  const end = (/** @type {number} */ which) =>
    html`${t(`answer.end.${which}`)}<${NumberField} id=${which ? `${id}-high` : id} describedBy=${id} label="${partName(part)} ${t(`answer.end.${which}`)}"
      value=${ends[which]} isInvalid=${isInvalid}
      onChange=${(/** @type {string} */ text, /** @type {boolean} */ continues) => onChange(ends.with(which, text), continues && ends[which] !== "")} />`;
  return html`<div class="inline">${[0, 1].map(end)}</div>`;
}

/** @param {FieldProps} props */
function YesNoField({ id, value, onChange }) {
  const choice = (/** @type {string} */ word) =>
    html`<label class="flag"><input type="radio" name=${id} checked=${value === word} onChange=${() => onChange(word)} />${t(`predict.${word}`)}</label>`;
  return html`<div class="inline">${["yes", "no"].map(choice)}</div>`;
}

/** @param {FieldProps} props */
function ChoiceField({ id, part: { options = [], several }, value, onChange }) {
  /** @type {string[]} */
  const ticked = value ?? [];
  const toggle = (/** @type {string} */ letter) => {
    if (!several) return onChange([letter]);
    onChange(ticked.includes(letter) ? ticked.filter((other) => other !== letter) : [...ticked, letter].sort());
  };
  return options.map(
    (option) =>
      html`<label class="flag option"><input type=${several ? "checkbox" : "radio"} name=${id} checked=${ticked.includes(option.value)} onChange=${() => toggle(option.value)} />${optionName(option)}</label>`,
  );
}

/** @param {FieldProps} props */
function CodeField({ id, part, value, onChange, onCheck }) {
  const code = value ?? part.starter ?? "";
  return html`<${CodeEditor} id=${id} label=${partName(part)} value=${code} onRun=${onCheck}
    onChange=${(/** @type {string} */ text) => onChange(text, text.length === code.length + 1)} />`;
}

/** The field for each `widget` that the server may give a part. A part with any other widget gets a text field.
 * @type {Record<string, (props: any) => unknown>} */
const FIELDS = { number: NumberField, range: RangeField, "yes-no": YesNoField, choice: ChoiceField, code: CodeField };
/** @param {Part} part */
export const fieldFor = (part) => FIELDS[part.widget] ?? TextField;
/** Answers in these widgets are unambiguous, so the page does not say how they were read. */
const SELF_EVIDENT = ["yes-no", "choice", "code"];

/** The feedback text for a mark. Only an answer that was understood is called right or wrong.
 * @param {Mark} mark @param {AnswerReading} [reading] */
function markText({ status, reason, hint }, reading) {
  if (status === "right") return `✓ ${reason}`;
  if (status === "wrong" && hint) return html`✗ ${reason}<br /><b>${t("learn.hint")}</b> ${withCode(hint)}`;
  if (status === "wrong") return withCode(`✗ ${reason}`);
  if (status === "pending") return t("code.running");
  if (status !== "unreadable") return reason;
  return reason === reading?.problem ? t("answer.notMarked") : `${reason} ${t("answer.notMarked")}`;
}

/** @param {{reading?: AnswerReading, isActive: boolean}} props */
function WhatWasRead({ reading, isActive }) {
  if (reading?.problem) return html`<span class="unread">${reading.problem}</span>`;
  if (reading?.read) return html`${t("answer.readAs")} <b>${reading.read}</b>`;
  return isActive ? t("answer.click") : "";
}

/**
 * @param {Pick<FieldProps, "part" | "value" | "onChange" | "onCheck"> &
 *   {at: number, reading?: AnswerReading, mark?: Mark, isActive: boolean, onFocus: () => void}} props
 * `isActive` is true for the part that a click in the picture adds to.
 */
export function PartField({ part, at, reading, mark, isActive, onFocus, ...field }) {
  const [id, Field] = [`part-${at}`, fieldFor(part)];
  const isSelfEvident = SELF_EVIDENT.includes(part.widget);
  return html`<div class="part ${isActive ? "active" : ""}" role="group" aria-labelledby="${id}-name" onFocusIn=${onFocus} onPointerUp=${onFocus}>
    <p><label id="${id}-name" for=${id}><b>${letterOf(at)}</b> <b>${withCode(partName(part))}</b></label>${" "}<span class="muted">${worthOf(part)}</span></p>
    ${part.hint && html`<p class="note">${part.hint}</p>`}
    <${Field} id=${id} part=${part} isInvalid=${Boolean(reading?.problem)} ...${field} />
    ${!isSelfEvident && html`<p class="note read" id="${id}-read" aria-live="polite"><${WhatWasRead} reading=${reading} isActive=${isActive} /></p>`}
    ${mark && html`<p class="part-mark is-${mark.status}" aria-live="polite">${markText(mark, reading)}</p>`}
  </div>`;
}
