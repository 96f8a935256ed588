// Choosing a question's parts. The server lists the kinds, each with an example of its line.

import { html, useSignal } from "../../../../vendor/preact.js";
import { t } from "../../../i18n/index.js";
import { catalogue } from "../../../sources/catalogue.js";
import { plainNumber } from "../../../text/numbers.js";
import { IconButton, Select } from "../../../widgets/controls.js";
import { NumberInput } from "../../../widgets/inputs.js";

/**
 * @import { Question } from "../../../text/questions.js"
 * @typedef {{kind: string, name: string, about: string, needs: string, example: string}} Kind
 * @typedef {{kind: string, about: string, marks: string}} TypedPart
 */

/** @param {string} line @returns {TypedPart} */
export function partIn(line) {
  const [, kind, about, marks] = line.match(/^([\w-]+) *(.*): *(\S+)$/) ?? [];
  return { kind, about, marks };
}

/** @param {TypedPart} part */
export const lineOf = ({ kind, about, marks }) => `${`${kind} ${about}`.trim()}: ${plainNumber(marks) || 0}`;

/** @param {Question} [question] */
const isTwoSided = (question) => catalogue.algorithms[question?.header?.algorithm ?? ""]?.sides === 2;

/** The menu options for adding a part of one kind, adapted to the question's search.
 * @param {Kind} kind @param {Question} [question] */
function offersOf({ name, about, example }, question) {
  const part = partIn(example);
  if (isTwoSided(question) && ["side", "step"].includes(about))
    return ["start", "goal"].map((side) => [
      lineOf({ ...part, about: `${side} ${part.about}` }),
      t(`edit.side.${side}`, { name }),
    ]);
  const nodes = question?.reading?.outline?.nodes;
  if (about === "node" && nodes) return [[lineOf({ ...part, about: (nodes[1] ?? nodes[0]).name }), name]];
  return [[example, name]];
}

/** A menu of kinds of question part, with a button that adds the chosen one. It needs the button because arrow keys
 * on a closed menu choose each option in turn.
 * @param {{kinds?: Kind[], question?: Question, onAdd: (line: string) => void}} props */
export function AddPart({ kinds = [], question, onAdd }) {
  const chosen = useSignal("");
  const add = () => {
    if (chosen.value) onAdd(chosen.value);
  };
  return html`<span class="joined">
    <${Select} class="slim" label=${t("edit.kindOfPart")} value=${chosen.value} onChange=${(/** @type {string} */ line) => (chosen.value = line)}
      options=${[["", t("edit.choosePart")], ...kinds.flatMap((kind) => offersOf(kind, question))]} />
    <button type="button" class="slim" disabled=${!chosen.value} onClick=${add}>${t("edit.addPart")}</button>
  </span>`;
}

/** @param {{parts: TypedPart[], kinds?: Kind[], question?: Question, onChange: (parts: TypedPart[]) => void}} props */
export function PartList({ parts, kinds = [], question, onChange }) {
  const row = (/** @type {TypedPart} */ part, /** @type {number} */ at) => {
    const kind = kinds.find((each) => each.kind === part.kind);
    const name = kind?.name ?? part.kind;
    const change = (/** @type {Partial<TypedPart>} */ changes) => onChange(parts.with(at, { ...part, ...changes }));
    const hasSubject = kind?.about && (kind.about !== "side" || isTwoSided(question));
    return html`<li>
      <span>${name}</span>
      ${hasSubject && html`<input class="about" aria-label=${t("add.about", { name })} value=${part.about} onInput=${(/** @type {any} */ event) => change({ about: event.currentTarget.value })} />`}
      <label>${t("add.marks")}<${NumberInput} min=${0} max=${1000} step=${0.5} aria-label="${t("add.marks")}: ${name}" value=${part.marks}
        onChange=${(/** @type {string} */ marks) => change({ marks })} /></label>
      <${IconButton} icon="close" label=${t("add.removePart", { name })} onClick=${() => onChange(parts.toSpliced(at, 1))} />
    </li>`;
  };
  return html`<ol class="parts" aria-label=${t("add.parts")}>${parts.map(row)}</ol>
    <${AddPart} kinds=${kinds} question=${question} onAdd=${(/** @type {string} */ line) => onChange([...parts, partIn(line)])} />`;
}
