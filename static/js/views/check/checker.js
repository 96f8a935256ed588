// Marks one answer. The answer goes into the link, so that it can be shared.

import { computed, html, useEffect, useSignal } from "../../../vendor/preact.js";
import { language, t } from "../../i18n/index.js";
import { SmallBoard } from "../../spaces/tiles/boards.js";
import { FIELDS, submit } from "../../state/form/form.js";
import { address } from "../../state/navigation/address.js";
import { Form } from "../form/form.js";
import { Modes } from "../navigation.js";
import { Trail } from "../practise/trail.js";
import { failureWords, Stage } from "../stage/stage.js";

/** @import { Show } from "../../state/search/show.js" */

const LONGEST_IN_LINK = 2000;
const linked = computed(() => address.value.moves ?? "");

/** @param {{show: Show | null}} props */
export function Check({ show }) {
  const text = useSignal(linked.peek());
  /** The answer that was checked, if it was too long to go into the link. */
  const asked = useSignal("");
  useEffect(() => {
    if (linked.value) text.value = linked.value;
  }, [linked.value]);
  // The verdict is shown only while the text box still holds the answer that was checked.
  const moves = show && (show.params.moves || asked.value);
  const mark =
    moves && show.reading.space === "tiles" && moves.trim() === text.value.trim()
      ? show.answer("api/v1/grade", { moves, lang: language.value })
      : undefined;
  const check = (/** @type {Event} */ event) => {
    event.preventDefault();
    asked.value = text.value.length > LONGEST_IN_LINK ? text.value : "";
    submit({ moves: asked.value ? "" : text.value || " " }).then(() =>
      document.querySelector(".headline")?.scrollIntoView({ block: "nearest" }),
    );
  };
  const enter = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Enter" && !event.shiftKey && !event.isComposing && check(event);
  const { start, goal } = show?.reading ?? {};
  const trouble = start?.tiles ? (mark === null ? t("server.unreachable") : "") : t("check.onlyTiles");
  const asking = show ? [t("check.lead"), trouble] : failureWords();
  const words = mark ? [t(`check.${mark.verdict}`), mark.reason] : asking;
  const ends =
    start?.tiles &&
    FIELDS.map(
      (field) =>
        html`<div class="aim"><${SmallBoard} shape=${start} tiles=${show?.reading[field].tiles} tone=${field} /></div>`,
    );
  return html`<${Form} before=${html`<${Modes} />`} methods=${0} action=${t("check.use")} fixedSpace />
  <${Stage} show=${show} words=${words}><div class="page">
    ${ends && html`<div class="ends">${ends[0]}<span aria-hidden="true">→</span>${ends[1]}</div>`}
    <form class="answer" onSubmit=${check}>
      <label class="heading" for="moves">${t("check.moves")}</label>
      <textarea id="moves" rows="3" spellcheck=${false} aria-describedby="moves-help" value=${text.value} onKeyDown=${enter}
        onInput=${(/** @type {any} */ event) => (text.value = event.currentTarget.value)} />
      <p id="moves-help" class="muted">${t("check.help")}</p>
      <button class="primary">${t("check.go")}</button>
    </form>
    ${typeof mark?.moves === "string" && html`<${Trail} name=${t("game.yours")} start=${start} goal=${goal} moves=${mark.moves} astray=${mark.fault_at} />`}
  </div><//>`;
}
