// The counters, and the rules that they count by.

import { html, signal } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { address, searchOf } from "../../state/address.js";
import { draft, edit, reading, submit } from "../../state/form.js";
import { countsAt, sum } from "../../trace/counts.js";
import { SIDES, SideName } from "../boards.js";
import { Dialog, Select } from "../controls.js";

/** @import { Show } from "../../state/show.js" @import { Trace } from "../../trace/trace.js" */

export const COUNTS = /** @type {const} */ (["expanded", "generated", "reached"]);

/** @param {string} letters @returns {string[]} */
const orders = (letters) =>
  letters ? [...letters].flatMap((first) => orders(letters.replace(first, "")).map((rest) => first + rest)) : [""];

/** The three rules on which courses differ. @param {{values: Record<string, string>, onChange: (changes: Record<string, string>) => void}} props */
export function RulePickers({ values, onChange }) {
  const choices = { order: orders("UDLR"), goal_test: ["generate", "expand"], alternate: ["layer", "node"] };
  return Object.entries(choices).map(
    ([rule, names]) => html`<label class="labelled">${t(`rules.${rule}`)}
      <${Select} label=${t(`rules.${rule}`)} value=${(rule === "order" ? values.order?.toUpperCase() : values[rule]) || names[0]}
        options=${names.map((name) => [name, rule === "order" ? name : t(`rules.${rule}.${name}`)])}
        onChange=${(/** @type {string} */ value) => onChange({ [rule]: value })} />
    </label>`,
  );
}

const open = signal(false);

export const Rules = () =>
  html`<button type="button" class="link" onClick=${() => (open.value = true)}>${t("rules.title")}</button>`;

/** Apart from its button, since it outlives the searches that it restarts. */
export function RulesDialog() {
  const change = (/** @type {Record<string, string>} */ changes) => {
    const { step = "" } = address.peek();
    if (/^(start|goal)$/.test(reading.peek().error?.field ?? "")) edit(searchOf(address.peek()));
    edit(changes);
    submit({ step });
  };
  const { error } = reading.value;
  return html`<${Dialog} title=${t("rules.title")} open=${open}>
      <dl class="facts">${["step", ...COUNTS].map((name) => html`<dt>${t(`work.${name}`)}</dt><dd>${t(`rules.${name}`)}</dd>`)}</dl>
      <${RulePickers} values=${draft.value} onChange=${change} />
      ${["max_states", "max_seconds"].map(
        (budget) => html`<label class="labelled">${t(`rules.${budget}`)}
          <input inputmode="decimal" placeholder=${t("rules.default")} value=${draft.value[budget]}
            onChange=${(/** @type {any} */ event) => change({ [budget]: event.currentTarget.value })} />
        </label>`,
      )}
      <p class="error" aria-live="polite">${error?.field.startsWith("max_") && error.message}</p>
    <//>`;
}

/** @param {{show: Show, trace: Trace}} props */
export function Work({ show, trace }) {
  const counts = countsAt(trace, show.step.value);
  const sides = SIDES.slice(0, trace.algorithm.sides);
  return html`<div class="work">
    <div class="spread"><h2>${t("work.title")}</h2><${Rules} /></div>
    <table aria-label=${t("work.title")} class=${sum(countsAt(trace, trace.last).generated) >= 1e6 ? "millions" : ""}>
      <thead><tr>
        <td />
        ${sides.map((name, side) => html`<th scope="col"><${SideName} side=${side}>${t(`side.${name}`)}<//></th>`)}
        ${sides.length > 1 && html`<th scope="col">${t("work.total")}</th>`}
      </tr></thead>
      <tbody>
        ${
          /** @type {const} */ (["depth", ...COUNTS]).map(
            (name) => html`<tr>
            <th scope="row">${t(`work.${name}`)}</th>
            ${sides.map((_, side) => html`<td>${number(counts[name][side])}</td>`)}
            ${sides.length > 1 && html`<td>${number(sum(counts[name]))}</td>`}
          </tr>`,
          )
        }
      </tbody>
    </table>
  </div>`;
}
