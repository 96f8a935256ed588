// Play, pause, step, scrub and speed, and the way straight to the answer.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { updateLink } from "../../state/navigation/address.js";
import { SPEEDS, speed } from "../../state/search/player.js";
import { IconButton, Select } from "../../widgets/controls.js";

/** @import { Player } from "../../state/search/player.js" */

/** The playback slider and its step number. The total is shown only at the end, because it could give away an
 * answer.
 * @param {{player: Player}} props */
function Scrubber({ player }) {
  const [step, { last }] = [player.step.value, player.timeline.value];
  const text = t(player.atEnd.value ? "transport.position" : "transport.soFar", { step, last });
  return html`<input type="range" aria-label=${t("transport.step")} aria-valuetext=${text} min="0" max=${last} value=${step}
      style=${{ "--filled": `${last ? (100 * step) / last : 0}%` }}
      onInput=${(/** @type {any} */ event) => player.scrub(event.currentTarget.valueAsNumber)} />
    <span class="position" data-widest=${t("transport.position", { step: last, last })}>${text}</span>`;
}

/** @param {{player: Player | undefined}} props */
export function Transport({ player }) {
  if (!player) return html`<div class="transport" />`;
  const [playing, atEnd] = [player.playing.value, player.atEnd.value];
  /** @param {string} name @param {string} keys @param {() => void} action */
  const button = (name, keys, action) =>
    html`<${IconButton} class=${name} icon=${name} label=${t(`transport.${name}`)} keys=${keys} onClick=${action} />`;
  return html`<div class="transport" role="group" aria-label=${t("transport.name")}>
    <div class="buttons">
      ${button("backLayer", "Shift+←", () => player.layerBy(-1))}
      ${button("back", "←", () => player.stepBy(-1))}
      ${button(playing ? "pause" : "play", t("keys.space"), () => player.toggle())}
      ${button("next", "→", () => player.stepBy(1))}
      ${button("nextLayer", "Shift+→", () => player.layerBy(1))}
    </div>
    <${Scrubber} player=${player} />
    <${Select} class="quiet" label=${t("transport.speed")} value=${String(speed.value)} options=${SPEEDS.map((each) => [String(each), `${each}×`])}
      onChange=${(/** @type {string} */ speed) => updateLink({ speed })} />
    <button type="button" class="link skip" data-widest=${t("transport.skip")} onClick=${() => (atEnd ? player.play() : player.seek(Infinity))}>
      ${t(atEnd ? "transport.again" : "transport.skip")}
    </button>
  </div>`;
}
