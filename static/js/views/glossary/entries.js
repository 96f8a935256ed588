// The glossary's entries: fetching them once for each language, and showing one.

import { html, signal, useEffect } from "../../../vendor/preact.js";
import { language, t } from "../../i18n/index.js";
import { isExported } from "../../sources/file.js";
import { ask, explain } from "../../sources/index.js";
import { address } from "../../state/navigation/address.js";
import { Link } from "../navigation.js";

/** @import { Term } from "../../text/terms.js" */

/** The glossary in each language. It is empty until the server has replied. */
const replies = signal(/** @type {Record<string, {terms?: Term[], fault?: string}>} */ ({}));

/** @param {string} lang */
async function fetchGlossary(lang) {
  replies.value = { ...replies.peek(), [lang]: {} };
  const reply = await ask("page/glossary", { lang }).catch((error) => ({ fault: explain(error) }));
  replies.value = { ...replies.peek(), [lang]: reply };
}

/** Returns the glossary in the current language, and fetches it on first use. The result is `{terms}`, `{fault}` if
 * the request failed, or `{}` while loading. A failed request is retried when another component calls this hook. An
 * exported recording has no glossary, so there the result is always `{}`. */
export function useGlossary() {
  const lang = language.value;
  useEffect(() => {
    const reply = replies.peek()[lang];
    if (!isExported && (!reply || reply.fault)) fetchGlossary(lang);
  }, [lang]);
  return replies.value[lang] ?? {};
}

/** A term's definition, with a link to the scene that introduces it, unless that scene is already open.
 * @param {{term: Term, onLeave: () => void}} props */
export function Definition({ term, onLeave }) {
  const { introduced } = term;
  const to = introduced && { view: "learn", chapter: introduced.chapter, scene: String(introduced.scene) };
  const { view, chapter, scene = "1" } = address.value;
  const isOnShow = view === to?.view && chapter === to.chapter && scene === to.scene;
  const clicked = (/** @type {Event} */ event) => event.defaultPrevented && onLeave();
  return html`<div dangerouslySetInnerHTML=${{ __html: term.html }} />
    ${
      to &&
      !isOnShow &&
      html`<p class="introduced" onClick=${clicked}>
        <${Link} bare to=${to}>${t("glossary.introduced", { title: introduced.title })}<//>
      </p>`
    }`;
}
