// One Download button, with a choice of format.

import { html, useSignal } from "../../../vendor/preact.js";
import { download } from "../../export/tables.js";
import { t } from "../../i18n/index.js";
import { Refusal } from "../../sources/index.js";
import { Select } from "../../widgets/controls.js";

/**
 * @typedef {object} Format A kind of file that can be downloaded.
 * @property {string} label Its name in the menu.
 * @property {string} [group] The menu's heading for it.
 * @property {string} help What the file contains.
 * @property {string} fileName
 * @property {(onProgress: (share: number) => void) => Blob | Promise<Blob>} make
 */

/** The state of a download: whether its file is being made, how much of it is done, and why it failed. */
export function useDownload() {
  const [isBusy, error] = [useSignal(false), useSignal("")];
  const progress = useSignal(/** @type {number | null} */ (null));
  const save = async (/** @type {Format} */ format) => {
    [isBusy.value, error.value] = [true, ""];
    try {
      download(await format.make((share) => (progress.value = share)), format.fileName);
    } catch (failure) {
      error.value = failure instanceof Refusal ? failure.message : t("export.failed");
    }
    [isBusy.value, progress.value] = [false, null];
  };
  return { isBusy, progress, error, save };
}

/** @param {{formats: Format[]}} props The first format is selected to begin with. */
export function Download({ formats }) {
  const { isBusy, progress, error, save } = useDownload();
  const chosen = useSignal("");
  const format = formats.find(({ label }) => label === chosen.value) ?? formats[0];
  if (!format) return null;
  const options = formats.map(({ label, group = "" }) => [label, label, group]);
  return html`<div class="download">
    <div class="button-row">
      <label>${t("export.format")}
        <${Select} label=${t("export.format")} value=${format.label} options=${options}
          onChange=${(/** @type {string} */ label) => (chosen.value = label)} />
      </label>
      <button type="button" class="primary" disabled=${isBusy.value} onClick=${() => save(format)}>${t(isBusy.value ? "export.working" : "export.download")}</button>
    </div>
    ${progress.value !== null && html`<progress aria-label=${t("export.working")} value=${progress.value} />`}
    <p class="note" aria-live="polite">${format.help}</p>
    ${error.value && html`<p class="error" role="alert">${error.value}</p>`}
  </div>`;
}
