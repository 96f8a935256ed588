// One answer, with the reason for its mark and the means to change it.

import { html, useSignal } from "../../../../vendor/preact.js";
import { number, t } from "../../../i18n/index.js";
import { searchOf } from "../../../state/navigation/address.js";
import { readNumber } from "../../../text/numbers.js";
import { Link } from "../../navigation.js";
import { changeMark, isUndecided } from "./results.js";

/** @import { MarkingStore } from "../../../state/documents/marking.js" @import { Column, Mark } from "./results.js" */

/** @param {{store: MarkingStore, mark: Mark, close: () => void}} props */
function ChangeMark({ store, mark, close }) {
  const [typed, isRefused] = [useSignal(isUndecided(mark) ? "" : String(mark.earned)), useSignal(false)];
  const give = (/** @type {number | null} */ earned) => {
    changeMark(store, mark.key, earned);
    close();
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const earned = typed.value.trim() ? readNumber(typed.value.replace(/[,，]/, ".")) : Number.NaN;
    isRefused.value = !(earned >= 0 && earned <= mark.worth);
    if (!isRefused.value) give(earned);
  };
  return html`<form class="change-mark" onSubmit=${submit}>
      <label>${t("marking.markOutOf", { worth: mark.worth })}
        <input inputmode="decimal" autocomplete="off" autofocus value=${typed.value} aria-invalid=${isRefused.value}
          onFocus=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select()}
          onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => (typed.value = event.currentTarget.value)} /></label>
      <button type="submit" class="primary">${t("marking.save")}</button>
      <button type="button" onClick=${() => give(mark.worth)}>${t("marking.full")}</button>
      <button type="button" onClick=${() => give(0)}>${t("marking.withhold")}</button>
      ${mark.changed && html`<button type="button" class="link" onClick=${() => give(null)}>${t("marking.restore")}</button>`}
    </form>
    ${isRefused.value && html`<p role="alert" class="error">${t("marking.outOfRange", { worth: mark.worth })}</p>`}`;
}

/** @param {{mark: Mark}} props */
function WatchLink({ mark: { search, step, reason } }) {
  if (!search || !Object.keys(search).length) return null;
  const moment = step ? { step: String(step - 1), note: reason } : {};
  return html`<p><${Link} bare to=${{ ...searchOf(search), view: "explore", ...moment }}>${t(step ? "marking.watchStep" : "marking.watch")}<//></p>`;
}

/** @param {{store: MarkingStore, column: Column, mark: Mark, close: () => void}} props */
export function Answer({ store, column, mark, close }) {
  return html`${column.title && html`<p class="muted">${column.title}</p>`}
    <dl class="facts marked-answer">
      <dt>${t("marking.answer")}</dt><dd>${mark.given.trim() ? html`<pre tabindex="0">${mark.given}</pre>` : t("marking.status.blank")}</dd>
      ${mark.read && mark.read !== mark.given.trim() && html`<dt>${t("marking.readAs")}</dt><dd><pre>${mark.read}</pre></dd>`}
      ${mark.right && html`<dt>${t("marking.key")}</dt><dd><pre>${mark.right}</pre></dd>`}
      <dt>${t("marking.verdict")}</dt><dd><b>${t(`marking.status.${mark.status}`)}</b><br />${mark.reason}</dd>
    </dl>
    <${WatchLink} mark=${mark} />
    ${mark.changed && html`<p>${t("marking.youChanged", { earned: number(mark.earned) })}</p>`}
    <${ChangeMark} key=${mark.key} store=${store} mark=${mark} close=${close} />`;
}
