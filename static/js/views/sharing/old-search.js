// A warning for dialogs that the displayed search, which they use, no longer matches the form. A dialog covers the
// stage's own warning.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { address } from "../../state/navigation/address.js";
import { show } from "../../state/search/show.js";

/** Whether the search on the screen is out of date with the form. It never is in Check, where the link follows what
 * is typed. */
export const isSearchOld = () => address.value.view !== "check" && Boolean(show.value?.isOld.value);

export const OldSearch = () => isSearchOld() && html`<p><mark>${t("dialog.oldSearch")}</mark></p>`;
