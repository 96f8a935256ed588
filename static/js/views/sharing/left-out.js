// Warns that the opened link omits something other than its problem, such as code or a log.

import { html } from "../../../vendor/preact.js";
import { t, wordFor } from "../../i18n/index.js";
import { address, omittedFrom, SPACE_KEYS } from "../../state/navigation/address.js";

export function LeftOut() {
  // The stage explains a missing problem.
  const names = omittedFrom(address.value)
    .map(([name]) => name)
    .filter((name) => !SPACE_KEYS.includes(name));
  if (!names.length) return null;
  const parts = new Set(names.map((name) => wordFor(`share.part.${name}`, t("share.part.other"))));
  return html`<section class="lesson retake" role="alert"><p>${t("share.leftOut", { parts: [...parts].join(t("comma")) })}</p></section>`;
}
