// The top of the page. When presenting or embedded, it shows only the control that leaves that mode.

import { html, useRef } from "../../vendor/preact.js";
import { language, t } from "../i18n/index.js";
import { isExported } from "../sources/file.js";
import { choose, dark, embedded, presenting } from "../state/browser/preferences.js";
import { lastOpenedDocument } from "../state/documents/last-opened.js";
import { address, link, navigationCount } from "../state/navigation/address.js";
import { failure, show } from "../state/search/show.js";
import { IconButton } from "../widgets/controls.js";
import { helpOpen } from "./glossary/help.js";
import { keysOpen, togglePresenting } from "./keys.js";
import { BackToChapter } from "./learn/back-to-chapter.js";
import { Link, Sections, screen } from "./navigation.js";
import { exportOpen, openPaused, shareOpen } from "./sharing/dialogs.js";
import { addOpen } from "./teach/add-search.js";

/** @param {string} label @param {() => void} action */
const quiet = (label, action, more = "") =>
  html`<button type="button" class="quiet ${more}" onClick=${action}>${label}</button>`;

function More() {
  const menu = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {string} label @param {() => void} action */
  const item = (label, action) =>
    quiet(label, () => {
      menu.current?.hidePopover();
      document.getElementById("more-button")?.focus(); // A dialog returns the focus to where it was.
      action();
    });
  return html`<${IconButton} icon="more" label=${t("app.more")} popovertarget="more" id="more-button" />
    <div ref=${menu} id="more" class="menu" popover="auto">
      ${item(t("export.title"), () => openPaused(exportOpen))}
      ${!isExported && (show.value || address.value.view === "check" || failure.value?.code === "waits_for_run") && item(t("add.open"), () => openPaused(addOpen))}
      ${item(t(dark.value ? "app.light" : "app.dark"), () => choose("theme", dark.value ? "light" : "dark"))}
      ${item(t("help.title"), () => (helpOpen.value = true))}
      ${item(t("app.keys"), () => (keysOpen.value = true))}
    </div>`;
}

const Elsewhere = () =>
  html`<a href=${link({ ...address.value, embed: "", present: "" })} target="_blank" rel="noopener">${t("app.openFull")}</a>`;

export function Header() {
  if (presenting.value)
    return html`<header><h1 class="unseen">Halfway</h1>${quiet(t("app.leave"), togglePresenting)}</header>`;
  if (embedded.value) {
    const hasMoved = navigationCount.value > 0 && history.state?.moved;
    return html`<header><h1>Halfway</h1>${hasMoved && quiet(t("app.back"), () => history.back())}<div class="actions"><${Elsewhere} /></div></header>`;
  }
  const other =
    language.value === "zh" ? { code: "en", tag: "en", name: "English" } : { code: "zh", tag: "zh-Hans", name: "中文" };
  const isChapterList = screen.value === "learn" && !address.value.chapter;
  return html`<header>
    <h1>Halfway</h1>
    <${Sections} />
    <div class="actions">
      <${BackToChapter} />
      ${lastOpenedDocument.value && lastOpenedDocument.value !== address.value.set && html`<${Link} bare to=${{ view: "question", set: lastOpenedDocument.value }}>${t("ask.backToSet")}<//>`}
      ${!isExported && quiet(t("share.title"), () => openPaused(shareOpen))}
      ${!isChapterList && quiet(t("app.present"), togglePresenting, "wide-only")}
      <button type="button" class="quiet" lang=${other.tag} onClick=${() => choose("lang", other.code)}>${other.name}</button>
      <${More} />
    </div>
  </header>`;
}
