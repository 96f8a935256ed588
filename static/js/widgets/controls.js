// Small controls that several views use.

import { html, useEffect, useId, useLayoutEffect, useRef, useSignal } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";

/** @import { ComponentChildren, Signal } from "../../vendor/preact.js" */

/** Outlines on a 24-unit grid. Those that end in `z` are filled. @type {Record<string, string>} */
const ICONS = {
  play: "M7 4l13 8-13 8z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  back: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  backLayer: "M11 6l-6 6 6 6M19 6l-6 6 6 6",
  nextLayer: "M5 6l6 6-6 6M13 6l6 6-6 6",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6 6l12 12M18 6L6 18",
  swap: "M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4",
  more: "M4 12a1 1 0 102 0 1 1 0 10-2 0M11 12a1 1 0 102 0 1 1 0 10-2 0M18 12a1 1 0 102 0 1 1 0 10-2 0z",
  follow: "M12 6a6 6 0 100 12 6 6 0 100-12M12 2v6M12 16v6M2 12h6M16 12h6",
  find: "M10.500 4a6.500 6.500 0 100 13 6.500 6.500 0 100-13M15.500 15.500L20 20",
};

/** @param {{name: string}} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ICONS[name]} fill=${ICONS[name].endsWith("z") ? "currentColor" : "none"} />
  </svg>`;

/** @param {{icon: string, label: string, keys?: string, class?: string}} props */
export function IconButton({ icon, label, keys, class: more = "", ...rest }) {
  const title = keys ? `${label} (${keys})` : label;
  return html`<button type="button" class="icon-button ${more}" aria-label=${label} title=${title} ...${rest}>
    <${Icon} name=${icon} />
  </button>`;
}

/**
 * A drop-down list. With a `prompt` it acts as a menu, and shows the prompt again when the focus leaves.
 * @param {{label: string, value?: string, prompt?: string, options: string[][], onChange: (value: string) => void, class?: string}} props
 *   Each option is a value, its words and perhaps the title of its group.
 */
export function Select({ label, value = "", prompt, options, onChange, ...rest }) {
  const chosen = useSignal("");
  const forget = () => (chosen.value = "");
  useEffect(() => {
    addEventListener("popstate", forget);
    return () => removeEventListener("popstate", forget);
  }, []);
  const change = (/** @type {{currentTarget: HTMLSelectElement}} */ { currentTarget }) => {
    chosen.value = currentTarget.value;
    onChange(currentTarget.value);
  };
  return html`<select aria-label=${label} title=${label} value=${prompt ? chosen.value : value} onChange=${change}
    onBlur=${forget} ...${rest}>
    ${prompt && html`<option value="" hidden>${prompt}</option>`}
    ${[...new Set(options.map(([, , group]) => group))].map((group) => {
      const own = options
        .filter((option) => option[2] === group)
        .map(([key, text]) => html`<option key=${key} value=${key}>${text}</option>`);
      return group ? html`<optgroup key=${group} label=${group}>${own}</optgroup>` : own;
    })}
  </select>`;
}

/** @param {{label: string, onFile?: (file: File | undefined) => Promise<void>, onFiles?: (files: File[]) => Promise<void>}} props */
export function FileButton({ label, onFile, onFiles }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const chosen = async (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => {
    await (onFiles?.([...(currentTarget.files ?? [])]) ?? onFile?.(currentTarget.files?.[0]));
    currentTarget.value = "";
  };
  return html`<button type="button" onClick=${() => picker.current?.click()}>${label}</button>
    <input ref=${picker} type="file" multiple=${Boolean(onFiles)} hidden onChange=${chosen} />`;
}

/** @param {{text: string, label: string}} props */
export function CopyButton({ text, label }) {
  const copied = useSignal(false);
  const copy = async (/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A class on the local network is on plain HTTP, where there is no clipboard object.
      const area = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
      currentTarget.after(area);
      area.select();
      document.execCommand("copy");
      area.remove();
      currentTarget.focus();
    }
    copied.value = true;
    setTimeout(() => (copied.value = false), 1500);
  };
  return html`<button type="button" class="slim" onClick=${copy} aria-live="polite">${copied.value ? t("copied") : label}</button>`;
}

/** @param {{title: string, open: Signal<boolean>, children: ComponentChildren}} props */
export function Dialog({ title, open, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  // A layout effect opens the dialog at once, so that the next key press goes to the dialog.
  useLayoutEffect(() => element.current?.showModal(), [open.value]);
  if (!open.value) return null;
  const close = () => element.current?.close();
  const closed = () => {
    open.value = false;
    // The browser cannot restore the focus if the button that opened the dialog has been recreated, so find that button
    // by `data-opens`.
    const opener = [...document.querySelectorAll("button")].find((button) => button.dataset.opens === title);
    if (!document.activeElement?.getClientRects().length || document.activeElement === document.body) opener?.focus();
  };
  const outside = (/** @type {Event} */ event) => event.target === element.current && close();
  return html`<dialog ref=${element} aria-labelledby=${id} onClose=${closed} onClick=${outside}>
    <div class="dialog-body">
      <div class="spread"><h2 id=${id}>${title}</h2><${IconButton} icon="close" label=${t("close")} onClick=${close} /></div>
      ${children}
    </div>
  </dialog>`;
}
