// Panels of which one shows at a time. The others are not rendered.

import { html, useId } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";

/**
 * @param {{label: string, prefix: string, panels: Record<string, () => unknown>, current: string, onChoose: (name: string) => void}} props
 *   Each tab's title is the string `prefix.name`.
 */
export function TabPanels({ label, prefix, panels, current, onChoose }) {
  const [id, names] = [useId(), Object.keys(panels)];
  const key = (/** @type {KeyboardEvent} */ event) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    const at = (names.indexOf(current) + direction + names.length) % names.length;
    onChoose(names[at]);
    /** @type {Element} */ (event.currentTarget).querySelectorAll("button")[at].focus();
  };
  // A click does not take the focus, so that the arrow keys still control playback.
  return html`<div class="tabs" role="tablist" aria-label=${label} onKeyDown=${key}>
      ${names.map(
        (
          name,
        ) => html`<button type="button" role="tab" id="${id}-${name}" aria-selected=${name === current} aria-controls=${id}
          tabindex=${name === current ? 0 : -1} onMouseDown=${(/** @type {Event} */ event) => event.preventDefault()}
          onClick=${() => onChoose(name)}>${t(`${prefix}.${name}`)}</button>`,
      )}
    </div>
    <div key=${current} id=${id} class="tab-panel for-${current}" role="tabpanel" aria-labelledby="${id}-${current}" tabindex="0">${panels[current]()}</div>`;
}
