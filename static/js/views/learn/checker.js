// Marks one answer. The answer goes into the link, so that it can be shared.

import { computed, html, useEffect, useSignal } from "../../../vendor/preact.js";
import { language, t } from "../../i18n/index.js";
import { address } from "../../state/address.js";
import { submit } from "../../state/form.js";
import { Trail } from "./trail.js";

/** @import { Show } from "../../state/show.js" */

const linked = computed(() => address.value.moves ?? "");

/** @param {{show: Show | null}} props */
export function Checker({ show }) {
  const text = useSignal(linked.peek());
  useEffect(() => {
    text.value = linked.value;
  }, [linked.value]);
  const moves = show?.params.moves;
  const mark = moves ? show.answer("api/v1/grade", { moves, lang: language.value }) : undefined;
  const check = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit({ moves: text.value || " " });
  };
  const enter = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Enter" && !event.shiftKey && !event.isComposing && check(event);
  const { start, goal } = show?.reading ?? {};
  return html`<div class="stage page">
    <form class="answer" onSubmit=${check}>
      <label class="heading" for="moves">${t("check.moves")}</label>
      <textarea id="moves" rows="3" maxlength="4000" spellcheck=${false} aria-describedby="moves-help" value=${text.value} onKeyDown=${enter}
        onInput=${(/** @type {any} */ event) => (text.value = event.currentTarget.value)} />
      <p id="moves-help" class="muted">${t("check.help")}</p>
      <button class="primary">${t("check.go")}</button>
    </form>
    <p class="outcome" role="status">
      ${mark && html`<span><strong>${t(`check.${mark.verdict}`)}</strong>${" "}${mark.reason}</span>`}
      ${mark === null && t("server.unreachable")}
    </p>
    ${typeof mark?.moves === "string" && html`<${Trail} name=${t("game.yours")} start=${start} goal=${goal} moves=${mark.moves} astray=${mark.fault_at} />`}
  </div>`;
}
