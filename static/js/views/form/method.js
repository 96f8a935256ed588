// The choice of an algorithm and, if it needs one, a heuristic.

import { html } from "../../../vendor/preact.js";
import { heuristicName, t, wordFor } from "../../i18n/index.js";
import { catalogue, heeds, isOn } from "../../sources/catalogue.js";
import { spaceNameOf } from "../../state/address.js";
import { draft } from "../../state/form.js";
import { Select } from "../../widgets/controls.js";

/** @import { Params } from "../../state/address.js" */

/** @param {{algorithm: string, heuristic: string, label: string, heuristicLabel?: string, onChange: (method: Params) => void}} props */
export function MethodPicker({ algorithm, heuristic, label, heuristicLabel = t("form.heuristic"), onChange }) {
  const names = algorithm === "auto" ? [...catalogue.order, "auto"] : catalogue.order;
  const { heuristics, usual_heuristic } = catalogue.spaces[spaceNameOf(draft.value)];
  const usual = isOn(draft.value.diagonal) ? "octile" : usual_heuristic;
  return html`<${Select} label=${label} value=${algorithm.toLowerCase()} options=${names.map((name) => [name, wordFor(`algorithm.${name}`)])}
      onChange=${(/** @type {string} */ algorithm) => onChange({ algorithm })} />
    ${
      heeds(algorithm, "heuristic") &&
      html`<${Select} label=${heuristicLabel} value=${heuristic.toLowerCase() || usual}
        options=${heuristics.map((name) => [name, heuristicName(name, spaceNameOf(draft.value))])}
        onChange=${(/** @type {string} */ heuristic) => onChange({ heuristic })} />`
    }`;
}
