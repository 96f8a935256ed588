// The rules on which courses differ, and what the counts mean.

import { html, signal, useRef } from "../../../vendor/preact.js";
import { t, wordFor } from "../../i18n/index.js";
import { applies, catalogue } from "../../sources/catalogue.js";
import { address, DEFAULTS, RULE_KEYS, spaceNameOf } from "../../state/address.js";
import { draft, edit, reading, submit } from "../../state/form.js";
import { COUNTS } from "../../trace/counts.js";
import { Dialog, Select } from "../../widgets/controls.js";
import { rivalOf } from "./method.js";

/** @import { Params } from "../../state/address.js" */

/** Choosing a course hands these back to it. */
const OF_A_COURSE = { order: "", goal_test: "", ties: "", repeats: "" };

/** @param {string} rule @param {string} value */
export const ruleName = (rule, value) => wordFor(`rules.${rule}.${value}`, value);

/** @param {{name: string, value: string, onChange: (changes: Params) => void}} props */
const NumberRule = ({ name, value, onChange }) =>
  html`<label class="labelled">${wordFor(`rules.${name}`, `${name}: ${catalogue.options[name].help}`)}
    <input inputmode="decimal" placeholder=${RULE_KEYS.includes(name) ? (catalogue.options[name].usual ?? t("rules.none")) : t("rules.default")} value=${value}
      onChange=${(/** @type {any} */ event) => onChange({ [name]: event.currentTarget.value })} />
  </label>`;

/**
 * The course, and each rule that one of these algorithms heeds.
 * @param {{values: Params, settled: Record<string, any> | undefined, algorithms: string[], onChange: (changes: Params) => void}} props
 *   `settled` is what the server made of the rules that were left to it.
 */
export function RulePickers({ values, settled, algorithms, onChange }) {
  const rules = RULE_KEYS.filter((rule) => rule !== "course" && algorithms.some((name) => applies(name, rule)));
  const picker = (/** @type {string} */ rule) => {
    const { kind, choices } = catalogue.options[rule];
    const names =
      rule === "order" ? catalogue.spaces[spaceNameOf(values)].orders : kind === "switch" ? ["true"] : choices;
    if (!names.length)
      return html`<${NumberRule} key=${rule} name=${rule} value=${values[rule]} onChange=${onChange} />`;
    const own = names.find((name) => name.toLowerCase() === values[rule]?.toLowerCase());
    const value = own ?? ((algorithms.length === 1 && settled?.[rule]) || "");
    const usual = !value || algorithms.length > 1 ? [["", t("rules.usual")]] : [];
    return html`<label class="labelled">${wordFor(`rules.${rule}`)}
      <${Select} label=${wordFor(`rules.${rule}`)} value=${value} options=${[...usual, ...names.map((name) => [name, ruleName(rule, name)])]}
        onChange=${(/** @type {string} */ chosen) => onChange({ [rule]: chosen })} />
    </label>`;
  };
  return html`<label class="labelled">${t("rules.course")}
      <${Select} label=${t("rules.course")} value=${values.course?.toLowerCase() ?? ""}
        options=${[["", t("rules.course.none")], ...catalogue.options.course.choices.map((name) => [name, ruleName("course", name)])]}
        onChange=${(/** @type {string} */ course) => onChange({ ...OF_A_COURSE, course })} />
    </label>
    ${rules.map(picker)}`;
}

const open = signal(false);

/** Says how many of the rules that apply are not the usual ones, since they change the counts. */
export function Rules() {
  const algorithms = algorithmsOfForm();
  const changed = [...RULE_KEYS, "max_states", "max_seconds"].filter(
    (rule) =>
      algorithms.some((name) => applies(name, rule)) && draft.value[rule] && draft.value[rule] !== DEFAULTS[rule],
  );
  return html`<button type="button" class="link" data-opens=${t("rules.title")} onClick=${() => (open.value = true)}>
    ${t("rules.title")}${changed.length > 0 && html`${" "}<b class="badge" title=${changed.map((rule) => wordFor(`rules.${rule}`)).join(t("comma"))}>${changed.length}</b>`}
  </button>`;
}

const algorithmsOfForm = () => [
  draft.value.algorithm,
  ...(address.value.view === "compare" ? [rivalOf(draft.value).algorithm] : []),
];

/** Apart from its button, since it outlives the searches that it restarts. */
export function RulesDialog() {
  const change = (/** @type {Params} */ changes) => {
    const { step = "" } = address.peek();
    edit(changes);
    submit({ step });
  };
  const { error, rules } = reading.value;
  // A bad value must not blank the other rules.
  const settled = useRef(rules);
  settled.current = rules ?? settled.current;
  if (!open.value) return null;
  return html`<${Dialog} title=${t("rules.title")} open=${open}>
      <${RulePickers} values=${draft.value} settled=${settled.current} algorithms=${algorithmsOfForm()} onChange=${change} />
      ${["max_states", "max_seconds"].map((name) => html`<${NumberRule} name=${name} value=${draft.value[name]} onChange=${change} />`)}
      <p class="error" aria-live="polite">${error?.message}</p>
      <dl class="facts">${["step", ...COUNTS].map((name) => html`<dt>${t(`work.${name}`)}</dt><dd>${t(`rules.${name}`)}</dd>`)}</dl>
    <//>`;
}
