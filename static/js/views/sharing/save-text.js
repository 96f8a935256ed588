// Saves a graph, a maze or a list of words as a text file.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { spaceOf } from "../../spaces/index.js";
import { saveProblem } from "../../spaces/text-editor.js";
import { isUsualSpace } from "../../state/form/form.js";
import { spaceNameOf } from "../../state/navigation/address.js";

/** @param {{params: Record<string, string>}} props */
export function SaveText({ params }) {
  if (isUsualSpace(params)) return null;
  const save = () => saveProblem(params, spaceOf({ space: spaceNameOf(params) }).withEnds);
  return html`<button type="button" class="link" onClick=${save}>${t("form.save")}</button>`;
}
