// A dialog takes the search on show, and covers the line that says when the form has moved on.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { address } from "../../state/address.js";
import { show } from "../../state/show.js";

/** Under Check the link follows what is typed, so nothing is left behind. */
export const isSearchOld = () => address.value.view !== "check" && Boolean(show.value?.isOld.value);

export const OldSearch = () => isSearchOld() && html`<p><mark>${t("dialog.oldSearch")}</mark></p>`;
