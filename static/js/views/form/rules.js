// The rules on which courses differ, and what the counts mean.

import { computed, html, signal, useRef } from "../../../vendor/preact.js";
import { methodName, t, wordFor } from "../../i18n/index.js";
import { applies, catalogue, choicesOf } from "../../sources/catalogue.js";
import { hasEffect } from "../../state/form/effective.js";
import { changesOnSide, draft, edit, reading, submit } from "../../state/form/form.js";
import { rivalOf } from "../../state/form/rival.js";
import { withoutSuggestion } from "../../state/form/suggestion.js";
import { address, pick, RIVAL_KEYS, RULE_KEYS, SIDE_RULES, spaceNameOf } from "../../state/navigation/address.js";
import { show } from "../../state/search/show.js";
import { plainNumber } from "../../text/numbers.js";
import { BUDGETS, inForce, ruleName } from "../../text/rules.js";
import { COUNTS } from "../../trace/counts.js";
import { Dialog, Select } from "../../widgets/controls.js";
import { CommittedInput } from "../../widgets/inputs.js";

/** @import { Params } from "../../state/navigation/address.js" */

/** Choosing a course resets these rules to the course's own. */
const OF_A_COURSE = pick(
  ["order", "goal_test", "ties", "repeats"].flatMap((rule) => [rule, `versus_${rule}`]),
  {},
);

/** @param {{name: string, value: string, onChange: (changes: Params) => void}} props */
const NumberRule = ({ name, value, onChange }) =>
  html`<label class="labelled">${wordFor(`rules.${name}`, `${name}: ${catalogue.options[name].help}`)}
    <${CommittedInput} inputmode="decimal" placeholder=${RULE_KEYS.includes(name) ? (catalogue.options[name].usual ?? t("rules.none")) : t("rules.default")} value=${value}
      onCommit=${(/** @type {string} */ text) => onChange({ [name]: plainNumber(text) })} />
  </label>`;

/** @typedef {{values: Params, onChange: (changes: Params) => void}} Picking */

/** @param {Picking} props */
export const CoursePicker = ({ values, onChange }) =>
  html`<label class="labelled">${t("rules.course")}
    <${Select} label=${t("rules.course")} value=${values.course?.toLowerCase() ?? ""}
      options=${[["", t("rules.course.none")], ...catalogue.options.course.choices.map((name) => [name, ruleName("course", name)])]}
      onChange=${(/** @type {string} */ course) => onChange({ ...OF_A_COURSE, course })} />
  </label>${values.course?.toLowerCase() === "cs188" && html`<p class="note">${t("rules.berkeley")}</p>`}`;

/** A control for each rule that the algorithm uses.
 * @param {Picking & {settled: Record<string, any> | undefined}} props `settled` holds the values that the server chose
 * for the rules that the user did not set. */
export function RulePickers({ values, settled, onChange }) {
  // `settled` is undefined while a value is invalid, so keep showing the last one.
  const lastSettled = useRef(settled);
  lastSettled.current = settled ?? lastSettled.current;
  const offered = SIDE_RULES.filter((rule) => applies(values.algorithm, rule) && hasEffect(values, rule, ""));
  return offered.map((rule) => {
    const { kind } = catalogue.options[rule];
    const choices = choicesOf(values.algorithm, rule);
    const names =
      rule === "order" ? catalogue.spaces[spaceNameOf(values)].orders : kind === "switch" ? ["true"] : choices;
    if (!names.length)
      return html`<${NumberRule} key=${rule} name=${rule} value=${values[rule]} onChange=${onChange} />`;
    const settledValue = lastSettled.current?.[rule] || "";
    const value =
      names.find((name) => name.toLowerCase() === values[rule]?.toLowerCase()) ??
      (rule === "goal_test" && !names.includes(settledValue) ? names[0] : settledValue);
    const usual = value && kind !== "switch" ? [] : [["", t("rules.usual")]];
    return html`<label key=${rule} class="labelled">${wordFor(`rules.${rule}`)}
      <${Select} label=${wordFor(`rules.${rule}`)} value=${value} options=${[...usual, ...names.map((name) => [name, ruleName(rule, name)])]}
        onChange=${(/** @type {string} */ chosen) => onChange({ [rule]: chosen })} />
    </label>`;
  });
}

const open = signal(false);

export const Rules = () =>
  html`<button type="button" class="link" data-opens=${t("rules.title")} onClick=${() => (open.value = true)}>${t("rules.title")}</button>`;

/** The address changes at every step of playback. Reading this computed signal instead avoids redrawing the rules each
 * time. */
const isCompare = computed(() => address.value.view === "compare");

/** @param {Params} search */
const sidesOf = (search) => (isCompare.value ? [search, rivalOf(search)] : [search]);

/** Searches again under other rules. The current step is kept only if the displayed search still matches the form.
 * @param {Params} changes */
function change(changes) {
  const step = show.peek() && !show.peek()?.isOld.peek() ? (address.peek().step ?? "") : "";
  edit(changes);
  submit({ step });
}

/** Replaces the `auto` algorithm with the one that the server chose, and clears the rules that the server did not
 * keep.
 * @param {Params} search @returns {Params} */
function asSettled(search) {
  if (search.algorithm.toLowerCase() !== "auto") return search;
  const settled = reading.value.rules ?? {};
  const isKept = (/** @type {string} */ rule) => String(settled[rule]).toLowerCase() === search[rule].toLowerCase();
  const dropped = RULE_KEYS.filter((rule) => rule === "course" || !isKept(rule));
  return { ...search, ...pick(dropped, {}), algorithm: settled.algorithm ?? "auto" };
}

/** Describes the form's non-default rules: those suggested for this problem if `suggested` is true, and otherwise
 * the user's own.
 * @param {boolean} suggested */
function wordsInForce(suggested) {
  const [searches, lasting] = [draft.value, withoutSuggestion(draft.value)].map(sidesOf);
  /** @param {number} at @param {string[]} rules */
  const phrases = (at, rules) => {
    const listed = rules.filter((rule) => (searches[at][rule] !== lasting[at][rule]) === suggested);
    return inForce(asSettled(searches[at]), listed);
  };
  const sides = searches.flatMap(({ algorithm }, at) => {
    const rules = phrases(at, SIDE_RULES).join(t("comma"));
    if (!rules) return [];
    return searches.length > 1 ? t(`inForce.side.${at}`, { method: methodName({ algorithm }), rules }) : rules;
  });
  return [...sides, ...phrases(0, ["course", ...BUDGETS])].join(" · ");
}

/** Names the rules that are not the usual ones, since they change the counts. */
export function RulesInForce() {
  const groups = [
    ["inForce.title", wordsInForce(false)],
    ["inForce.suggested", wordsInForce(true)],
  ].filter(([, words]) => words);
  if (!groups.length) return null;
  const rivals = RIVAL_KEYS.filter((key) => !["versus", "versus_heuristic"].includes(key));
  return html`<p class="in-force">
    ${groups.map(([title, words]) => html`<span><span class="muted">${t(title)}</span>${" "}${words}</span>`)}
    <button type="button" class="link" onClick=${() => change(pick([...RULE_KEYS, ...BUDGETS, ...rivals], {}))}>${t("inForce.reset")}</button>
  </p>`;
}

/** The dialog for choosing rules and budgets. It is rendered separately from its button, because it stays open while
 * the searches restart. */
export function RulesDialog() {
  if (!open.value) return null;
  const [searches, { error, rules, rival }] = [sidesOf(draft.value), reading.value];
  const side = (/** @type {Params} */ values, /** @type {number} */ at) => html`<fieldset>
    <legend>${t(at ? "rules.second" : "rules.first", { method: methodName({ algorithm: values.algorithm }) })}</legend>
    <${RulePickers} values=${values} settled=${at ? rival?.rules : rules} onChange=${(/** @type {Params} */ changes) => change(changesOnSide(at, changes))} />
  </fieldset>`;
  return html`<${Dialog} title=${t("rules.title")} open=${open}>
      <${CoursePicker} values=${draft.value} onChange=${change} />
      ${searches.length > 1 ? searches.map(side) : html`<${RulePickers} values=${draft.value} settled=${rules} onChange=${change} />`}
      ${BUDGETS.map((name) => html`<${NumberRule} name=${name} value=${draft.value[name]} onChange=${change} />`)}
      <p class="error" aria-live="polite">${error?.message}</p>
      <dl class="facts">${["step", ...COUNTS].map((name) => html`<dt>${t(`work.${name}`)}</dt><dd>${t(`rules.${name}`)}</dd>`)}</dl>
    <//>`;
}
