// The link that leads from the other screens back to the scene that the reader came from.

import { effect, html, signal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { address, historyEntryId, pick } from "../../state/navigation/address.js";
import { stash, stashed } from "../../state/navigation/long-texts.js";
import { Link, screen } from "../navigation.js";

/** @import { Params } from "../../state/navigation/address.js" */

/** The link to the scene that was open last. It outlasts a reload, but not a visit to the list of chapters. */
const cameFrom = signal(/** @type {Params | null} */ (JSON.parse(stashed("scene", historyEntryId()) ?? "null")));

effect(() => {
  if (screen.value !== "learn") return;
  cameFrom.value = address.value.chapter ? pick(["view", "chapter", "scene", "step"], address.value) : null;
});

addEventListener("pagehide", () => {
  if (cameFrom.peek()) stash("scene", historyEntryId(), JSON.stringify(cameFrom.peek()));
});

export function BackToChapter() {
  if (!cameFrom.value || screen.value === "learn") return null;
  return html`<span class="back-to-chapter">
    <${Link} bare to=${cameFrom.value}><span aria-hidden="true">← </span>${t("learn.backToChapter")}<//>
  </span>`;
}
