// Saves a student's answers as one line, which `teaching/sets/marking.py` reads.

import { html, useEffect, useSignal } from "../../../vendor/preact.js";
import { download } from "../../export/tables.js";
import { t } from "../../i18n/index.js";
import { kept } from "../../state/kept.js";
import { letterOf } from "../../text/questions.js";
import { CopyButton, Dialog } from "../../widgets/controls.js";

const student = kept("student", "");

/** Compressing adds a checksum, by which a damaged line is known. @param {object} saved */
async function lineOf(saved) {
  const stream = new Blob([JSON.stringify(saved)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return `HALFWAY1-${btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "")}`;
}

/** @typedef {{set: Record<string, any>, answers: any[][]}} Props */

/** @param {Props} props */
function Saving({ set, answers }) {
  const [name, made] = [student.now.value.trim(), useSignal({ name: "", line: "" })];
  useEffect(
    () => void lineOf({ set: set.fingerprint, name, answers }).then((line) => (made.value = { name, line })),
    [name],
  );
  const line = name && made.value.name === name ? made.value.line : "";
  const blanks = set.questions.flatMap((/** @type {any} */ { parts }, /** @type {number} */ at) =>
    [...parts.keys()]
      .filter((place) => ![answers[at]?.[place] ?? ""].flat().join("").trim())
      .map((place) => `${at + 1}${letterOf(place)}`),
  );
  const save = () =>
    download(new Blob([line, "\n"], { type: "text/plain" }), `answers-${name.replace(/[^\p{L}\p{N}]+/gu, "-")}.txt`);
  return html`<label class="labelled">${t("ask.name")}
      <input maxlength="100" autocomplete="name" value=${student.now.value} onInput=${(/** @type {any} */ event) => student.set(event.currentTarget.value)} /></label>
    <p class=${blanks.length ? "warning" : "muted"}>${blanks.length ? t("ask.blanks", { parts: blanks.join(", ") }) : t("ask.complete")}</p>
    <div class="ways"><button type="button" class="primary" disabled=${!line} onClick=${save}>${t("ask.saveFile")}</button></div>
    ${
      line
        ? html`<div class="spread"><span>${t("ask.line")}</span><${CopyButton} text=${line} label=${t("log.copy")} /></div>
          <textarea readonly rows="3" aria-label=${t("ask.line")} value=${line} />`
        : html`<p class="note">${t("ask.nameFirst")}</p>`
    }`;
}

/** @param {Props} props */
export function HandIn(props) {
  const open = useSignal(false);
  return html`<button type="button" onClick=${() => (open.value = true)}>${t("ask.save")}</button>
    <${Dialog} title=${t("ask.save")} open=${open}><${Saving} ...${props} /><//>`;
}
