// Halfway as one HTML file: a recording of what is on show, or the whole app, live.

import { html, useSignal } from "../../../vendor/preact.js";
import { download } from "../../export/tables.js";
import { t } from "../../i18n/index.js";
import { isExported } from "../../sources/file.js";
import { ask, explain } from "../../sources/index.js";
import { address, pick } from "../../state/address.js";
import { READERS_OWN, WORDS_ALONE } from "../../state/lesson.js";
import { linkOf } from "../../state/reading.js";
import { show } from "../../state/show.js";

/** @import { Signal } from "../../../vendor/preact.js" */

/** Has a page written, and downloads it.
 * @param {{query: () => Record<string, unknown>, name: string, live?: boolean, label?: string, fault: Signal<string>}} props */
export function WriteButton({ query, name, live = false, label = t(live ? "export.live" : "export.page"), fault }) {
  const isWriting = useSignal(false);
  const write = async () => {
    isWriting.value = true;
    const reply = await ask("page/export", { ...query(), live }).catch((error) => ({
      error: { message: explain(error) },
    }));
    if (reply.html)
      download(new Blob([reply.html], { type: "text/html" }), `halfway-${name}${live ? "-live" : ""}.html`);
    [isWriting.value, fault.value] = [false, reply.error?.message ?? ""];
  };
  return html`<button type="button" disabled=${isWriting.value} title=${t(live ? "export.liveHelp" : "export.pageHelp")} onClick=${write}>${isWriting.value ? t("export.writingPage") : label}</button>`;
}

/** A page opens at the beginning, unless the search is paused part of the way. @param {{instead: Record<string, string> | null}} props */
export function WebPages({ instead }) {
  const [fault, current] = [useSignal(""), show.value];
  if (isExported) return null;
  const query = () => {
    const params = address.peek();
    const moment = current?.player.atEnd.peek() ? { step: "", zoom: "", path: "" } : {};
    const whole = instead ?? { ...params, ...linkOf(params), ...moment };
    const inLearn = params.view === "learn" && { scene: params.scene };
    const link = Object.entries({ ...whole, ...pick([...READERS_OWN, "answers", "answer"], {}), ...inLearn });
    return {
      link: Object.fromEntries(link.filter(([name, value]) => value && !(name === "view" && value === WORDS_ALONE))),
    };
  };
  const canBeRecorded = current?.runs.length && /^(explore|compare|practise)$/.test(current.params.view);
  const row = (/** @type {boolean} */ live) => html`<div class="one-file">
    <${WriteButton} query=${query} name=${canBeRecorded ? address.value.algorithm : "for-students"} live=${live} fault=${fault} />
    <p class="note">${t(live ? "export.liveHelp" : "export.pageHelp")}</p>
  </div>`;
  return html`${row(true)}${Boolean(canBeRecorded) && row(false)}<p class="error" aria-live="polite">${fault.value}</p>`;
}
