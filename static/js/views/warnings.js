// Warnings above a page that has started but cannot do everything. They appear early, before the user has done work
// that could be lost.

import { html, useSignal } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { failureText } from "../sources/engine.js";
import { isLive, recorded } from "../sources/file.js";
import { engineFailure } from "../sources/workers.js";
import { isInRestrictedFrame } from "../state/browser/frame.js";
import { embedded } from "../state/browser/preferences.js";
import { failedToStore } from "../state/browser/storage.js";
import { address, link } from "../state/navigation/address.js";
import { IconButton } from "../widgets/controls.js";
import { screen } from "./navigation.js";

/** @param {{children: import("../../vendor/preact.js").ComponentChildren}} props */
function Warning({ children }) {
  const isDismissed = useSignal(false);
  if (isDismissed.value) return null;
  return html`<div role="alert">
    <p>${children}</p>
    <${IconButton} icon="close" label=${t("warning.dismiss")} onClick=${() => (isDismissed.value = true)} />
  </div>`;
}

function FrameAdvice() {
  if (recorded) return html`<strong>${t("frame.download")}</strong>`;
  // A sandbox may forbid new tabs as well, but the user can still open this link from its context menu.
  return html`<a href=${link({ ...address.value, embed: "" })} target="_blank" rel="noopener">${t("frame.newTab")}</a>`;
}

export function Warnings() {
  // An embedded picture has nothing to save, but embedded questions do.
  const warnsOfFrame = isInRestrictedFrame && (!embedded.value || screen.value === "answering");
  const warnsOfStorage = failedToStore.value.length > 0 && !warnsOfFrame;
  // A served page needs the engine only to run code, and reports an engine failure when code is run.
  const failure = isLive && engineFailure.value;
  return html`${warnsOfFrame && html`<${Warning} key="frame">${t("frame.restricted")}${" "}<${FrameAdvice} /><//>`}
    ${warnsOfStorage && html`<${Warning} key=${failedToStore.value.join()}>${t("warning.notKept")}<//>`}
    ${failure && html`<${Warning} key="engine">${failureText(failure)}<//>`}`;
}
