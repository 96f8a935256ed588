// For a first visit: what the picture shows, and the way to the chapters.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { isExported } from "../../sources/file.js";
import { embedded, presenting } from "../../state/browser/preferences.js";
import { isExample } from "../../state/navigation/address.js";
import { Link } from "../navigation.js";

/** @import { Show } from "../../state/search/show.js" */

/** Whether two searches will meet on a sliding-tile puzzle. A reading has a `lesson` if its boards are unsolvable.
 * @param {Show} show */
function showsAMeeting({ params, reading: { space, lesson, texts } }) {
  return space === "tiles" && params.algorithm === "bidirectional" && !lesson && texts?.start !== texts?.goal;
}

/** A sentence that introduces the picture to a new visitor. It appears only with the page's own example, and never
 * with a search that someone chose.
 * @param {{show: Show}} props */
export function Introduction({ show }) {
  if (presenting.value || embedded.value || isExported) return null;
  if (!isExample() || !showsAMeeting(show)) return null;
  const marked = (/** @type {string} */ piece) =>
    piece === "start" || piece === "goal" ? html`<b class="side-name ${piece}">${t(`intro.${piece}`)}</b>` : piece;
  const sentence = t("intro.sentence").split(/<(start|goal)>/);
  return html`<p class="introduction">
    <span>${sentence.map(marked)}</span>${" "}
    <${Link} bare to=${{ view: "learn", chapter: "puzzle" }}>${t("intro.link")}<//>
  </p>`;
}
