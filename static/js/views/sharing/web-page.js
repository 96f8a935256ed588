// Halfway as one HTML file: a recording of the current search or lesson, or the whole app, live.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { isExported } from "../../sources/file.js";
import { ask, explain, Refusal } from "../../sources/index.js";
import { PRESENTER_KEYS, SLIDE_ONLY_VIEW } from "../../state/documents/lesson.js";
import { linkOf } from "../../state/form/effective.js";
import { address, pick } from "../../state/navigation/address.js";
import { show } from "../../state/search/show.js";
import { useDownload } from "./download.js";

/** @import { Signal } from "../../../vendor/preact.js" @import { Format } from "./download.js" */

/** An HTML file that the server writes: the whole app if `live`, and otherwise a recording.
 * @param {() => Record<string, unknown>} query @param {string} name @param {boolean} live @returns {Format} */
function pageFormat(query, name, live) {
  const make = async () => {
    const reply = await ask("page/export", { ...query(), live }).catch((error) => ({
      error: { message: explain(error) },
    }));
    if (reply.error) throw new Refusal(reply.error);
    return new Blob([reply.html], { type: "text/html" });
  };
  return {
    label: t(live ? "export.live" : "export.page"),
    help: t(live ? "export.liveHelp" : "export.pageHelp"),
    fileName: `halfway-${name}${live ? "-live" : ""}.html`,
    make,
  };
}

/** A lesson as a recording, and as a live file. @param {() => Record<string, unknown>} query @param {string} name */
export const lessonFormats = (query, name) => [false, true].map((live) => pageFormat(query, `lesson-${name}`, live));

/** A button that downloads the live HTML file, for screens that offer no other format.
 * @param {{link: Record<string, string>, name: string, fault: Signal<string>}} props */
export function LiveFileButton({ link, name, fault }) {
  const { isBusy, error, save } = useDownload();
  const format = pageFormat(() => ({ link }), name, true);
  const write = async () => {
    await save(format);
    fault.value = error.peek();
  };
  return html`<button type="button" disabled=${isBusy.value} title=${format.help} onClick=${write}>${t(isBusy.value ? "export.working" : "live.save")}</button>`;
}

/** The HTML files of the current screen. A file opens at the beginning of the search, unless playback is paused midway.
 * @param {Record<string, string> | null} instead A link to open in place of the current one. @returns {Format[]} */
export function screenFormats(instead) {
  if (isExported) return [];
  const current = show.value;
  const query = () => {
    const params = address.peek();
    const moment = current?.player.atEnd.peek() ? { step: "", zoom: "", path: "" } : {};
    const whole = instead ?? { ...params, ...linkOf(params), ...moment };
    const inLearn = params.view === "learn" && { scene: params.scene };
    const link = Object.entries({ ...whole, ...pick([...PRESENTER_KEYS, "answers", "answer"], {}), ...inLearn });
    return {
      link: Object.fromEntries(
        link.filter(([name, value]) => value && !(name === "view" && value === SLIDE_ONLY_VIEW)),
      ),
    };
  };
  const canBeRecorded = current?.runs.length && /^(explore|compare|practise)$/.test(current.params.view);
  if (!canBeRecorded) return [pageFormat(query, "for-students", true)];
  return [true, false].map((live) => pageFormat(query, address.value.algorithm, live));
}
