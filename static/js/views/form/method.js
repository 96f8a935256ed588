// The choice of an algorithm and, if it needs one, a heuristic.

import { html } from "../../../vendor/preact.js";
import { heuristicName, t, wordFor } from "../../i18n/index.js";
import { catalogue, isOn, usesRule } from "../../sources/catalogue.js";
import { spaceOf } from "../../spaces/index.js";
import { draft } from "../../state/form/form.js";
import { keptCode } from "../../state/form/own-code.js";
import { spaceNameOf } from "../../state/navigation/address.js";
import { Select } from "../../widgets/controls.js";

/** @import { Params } from "../../state/navigation/address.js" */

/** The code of the user's own heuristic for this kind of problem, or starter code if they have none.
 * @param {Params} search */
export function heuristicCode(search) {
  const space = spaceNameOf(search);
  const { estimate } = spaceOf({ space });
  const first = `def h(state, problem):\n    ${estimate ? `goal = problem.goals[0]\n    ${estimate}` : "return 0"}\n`;
  return search.heuristic_code || keptCode(`heuristic.${space}`) || first;
}

/** @param {string[]} names */
export const algorithmOptions = (names) =>
  names.map((name) => {
    const { group } = catalogue.algorithms[name] ?? {};
    return [name, wordFor(`algorithm.${name}`), ...(group ? [t(`group.${group}`)] : [])];
  });

/** @param {{heuristic: string, label?: string, onChange: (method: Params) => void}} props */
export function HeuristicPicker({ heuristic, label = t("form.heuristic"), onChange }) {
  const space = spaceNameOf(draft.value);
  const { heuristics, usual_heuristic } = catalogue.spaces[space];
  const usual = isOn(draft.value.diagonal) ? "octile" : usual_heuristic;
  const choose = (/** @type {string} */ name) =>
    onChange({ heuristic: name, ...(name === "own" && { heuristic_code: heuristicCode(draft.peek()) }) });
  return html`<${Select} label=${label} value=${heuristic.toLowerCase() || usual} onChange=${choose}
    options=${[...heuristics, "own"].map((name) => [name, heuristicName(name, space)])} />`;
}

/** @param {{algorithm: string, heuristic: string, label: string, heuristicLabel?: string, onChange: (method: Params) => void}} props */
export function MethodPicker({ algorithm, heuristic, label, heuristicLabel, onChange }) {
  const names = algorithm === "auto" ? [...catalogue.order, "auto"] : catalogue.order;
  return html`<${Select} label=${label} value=${algorithm.toLowerCase()} options=${algorithmOptions(names)}
      onChange=${(/** @type {string} */ algorithm) => onChange({ algorithm })} />
    ${usesRule(algorithm, "heuristic") && html`<${HeuristicPicker} label=${heuristicLabel} heuristic=${heuristic} onChange=${onChange} />`}`;
}
