// Saves a graph, a maze or a list of words as the text that it is.

import { html } from "../../../vendor/preact.js";
import { download } from "../../export/tables.js";
import { t } from "../../i18n/index.js";
import { spaceNameOf } from "../../state/address.js";
import { reading } from "../../state/form.js";

/** @param {{params: Record<string, string>}} props */
export function SaveText({ params }) {
  const space = spaceNameOf(params);
  const save = () =>
    download(new Blob([reading.peek().outline?.built_in ?? params[space], "\n"]), `halfway-${space}.txt`);
  return html`<button type="button" class="link" onClick=${save}>${t("form.save")}</button>`;
}
