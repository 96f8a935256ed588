// The Help dialog: what Halfway is, where to begin, the glossary and the keyboard shortcuts.

import { html, signal, useSignal } from "../../../vendor/preact.js";
import { language, t } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { isExported } from "../../sources/file.js";
import { Dialog } from "../../widgets/controls.js";
import { TabPanels } from "../../widgets/tabs.js";
import { KeyList } from "../keys.js";
import { Link } from "../navigation.js";
import { Definition, useGlossary } from "./entries.js";

/** @import { Term } from "../../text/terms.js" */

export const helpOpen = signal(false);

const close = () => (helpOpen.value = false);

/** Normalises a text for searching, so that case, character width and hyphens do not matter. @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[-\s]+/g, " ")
    .trim();

/** The terms named exactly `query`, then those with `query` in their name, then those with `query` in their definition.
 * Each group is in alphabetical order.
 * @param {Term[]} terms @param {string} query */
function matching(terms, query) {
  const sorted = terms.toSorted((one, other) => one.name.localeCompare(other.name, language.value));
  const namesOf = (/** @type {Term} */ term) => [term.name, ...term.forms].map(plain);
  const definitionOf = (/** @type {Term} */ term) =>
    plain(new DOMParser().parseFromString(term.html, "text/html").body.textContent);
  const called = sorted.filter((term) => namesOf(term).includes(query));
  const named = sorted.filter((term) => namesOf(term).some((name) => name.includes(query)));
  const mentioning = sorted.filter((term) => definitionOf(term).includes(query));
  return [...new Set([...called, ...named, ...mentioning])];
}

function Glossary() {
  const { terms, fault } = useGlossary();
  const filter = useSignal("");
  if (fault) return html`<p class="error" role="alert">${fault}</p>`;
  if (!terms) return html`<p class="muted">${t("glossary.loading")}</p>`;
  const shown = matching(terms, plain(filter.value));
  return html`<input type="search" aria-label=${t("glossary.filter")} placeholder=${t("glossary.filter")} value=${filter.value}
      onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => (filter.value = event.currentTarget.value)} />
    <p class="muted" aria-live="polite">${shown.length ? "" : t("glossary.none", { text: filter.value.trim() })}</p>
    <dl key=${filter.value} class="glossary" tabindex="0" aria-label=${t("help.glossary")}>
      ${shown.map((term) => html`<dt>${term.name}</dt><dd><${Definition} term=${term} onLeave=${close} /></dd>`)}
    </dl>`;
}

const PANELS = { glossary: () => html`<${Glossary} />`, keys: () => html`<${KeyList} />` };

function Contents() {
  const panel = useSignal("glossary");
  if (isExported)
    return html`<p>${t("help.about")}</p>
      <p class="muted">${t("help.recording")}</p>
      <h3>${t("help.keys")}</h3>
      <${KeyList} />`;
  const firstScene = { view: "learn", chapter: catalogue.lessons[0], scene: "1" };
  return html`<p>${t("help.about")}</p>
    <p onClick=${(/** @type {Event} */ event) => event.defaultPrevented && close()}>
      <${Link} bare to=${firstScene}>${t("help.start")}<//>
    </p>
    <div class="help-panels">
      <${TabPanels} label=${t("help.title")} prefix="help" panels=${PANELS} current=${panel.value}
        onChoose=${(/** @type {string} */ name) => (panel.value = name)} />
    </div>`;
}

export const Help = () => html`<${Dialog} title=${t("help.title")} open=${helpOpen}><${Contents} /><//>`;
