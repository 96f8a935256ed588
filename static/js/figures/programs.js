// The reference programs: one of them at a time, to read, copy or download.

import { html, signal, useSignal } from "../../vendor/preact.js";
import { download } from "../export/tables.js";
import { language as readersLanguage, t } from "../i18n/index.js";
import { CopyButton } from "../widgets/controls.js";
import { Highlighted } from "../widgets/highlighted.js";
import { Caption } from "./controls.js";

/**
 * @import { Signal } from "../../vendor/preact.js"
 * @import { Language } from "../widgets/highlighted.js"
 * @import { FigureProps } from "./options.js"
 * @typedef {{algorithm: string, language: Language, file_name: string, source: string, chinese_source: string}} Program
 * @typedef {{programs: Program[], example: {input: string, output: string}}} ProgramsData
 */

/** @type {Record<string, string>} */
const LANGUAGE_NAMES = { python: "Python", cpp: "C++", java: "Java" };

/** A reader's language stays the same wherever the programs are opened. */
const language = signal("python");

/** @param {{label: string, names: Record<string, string>, chosen: Signal<string>}} props */
const Choice = ({ label, names, chosen }) =>
  html`<div class="program-choice" role="group" aria-label=${label}>
    ${Object.entries(names).map(
      ([value, name]) =>
        html`<button type="button" aria-pressed=${value === chosen.value} onClick=${() => (chosen.value = value)}>${name}</button>`,
    )}
  </div>`;

/** @param {{data: ProgramsData, opening: string, still?: boolean}} props `opening` is the algorithm that is shown first. */
export function ProgramViewer({ data, opening, still = false }) {
  const algorithm = useSignal(opening);
  const algorithmNames = Object.fromEntries(
    data.programs.map((each) => [each.algorithm, t(`programs.${each.algorithm}`)]),
  );
  const program = data.programs.find((each) => each.algorithm === algorithm.value && each.language === language.value);
  if (!program) return null;
  const name = t("programs.name", {
    algorithm: algorithmNames[program.algorithm],
    language: LANGUAGE_NAMES[program.language],
  });
  const source = readersLanguage.value === "zh" ? program.chinese_source : program.source;
  const save = () => download(new Blob([source], { type: "text/plain" }), program.file_name);
  return html`<div class="program-viewer">
    ${
      still
        ? html`<p><strong>${name}</strong></p>`
        : html`<div class="figure-controls program-bar">
            <${Choice} label=${t("form.algorithm")} names=${algorithmNames} chosen=${algorithm} />
            <${Choice} label=${t("programs.language")} names=${LANGUAGE_NAMES} chosen=${language} />
            <div class="program-actions">
              <${CopyButton} key=${name} text=${source} label=${t("programs.copy")} />
              <button type="button" class="slim" title=${program.file_name} onClick=${save}>${t("programs.download")}</button>
            </div>
          </div>`
    }
    <${Highlighted} source=${source} language=${program.language} label=${name} />
    <div class="program-format">
      <p>${t("programs.format")}</p>
      <dl>
        <div><dt>${t("programs.input")}</dt><dd><pre>${data.example.input}</pre></dd></div>
        <div><dt>${t("programs.output")}</dt><dd><pre>${data.example.output}</pre></dd></div>
      </dl>
    </div>
  </div>`;
}

/** @param {FigureProps} props */
export const ProgramsFigure = ({ figure, still }) =>
  html`<${Caption} figure=${figure} />
    <${ProgramViewer} data=${figure.data} opening=${figure.options.algorithm} still=${still} />`;
