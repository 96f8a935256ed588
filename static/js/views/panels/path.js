// The solution, on a large state that slides through it, and its moves to copy.

import { html, useEffect, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { reducedMotion } from "../../state/browser/preferences.js";
import { CopyButton, IconButton } from "../../widgets/controls.js";
import { pathOnShow } from "../stage/solution.js";
import { StateView } from "../stage/state.js";

/** @import { Show } from "../../state/search/show.js" @import { Trace } from "../../trace/store.js" */

const SLIDE_MILLISECONDS = 380;

/** @param {{show: Show, trace: Trace}} props */
export function PathPanel({ show, trace }) {
  const { walked, player } = show;
  const path = pathOnShow(show, trace);
  const length = (path?.states.length ?? 1) - 1;
  const sliding = useSignal(false);
  const start = () => {
    if (walked.peek() === length) walked.value = 0;
    sliding.value = true;
  };
  useEffect(() => {
    if (player.finished.value && !reducedMotion.peek()) start();
    else sliding.value = false;
  }, [player.finished.value]);
  useEffect(() => {
    if (!sliding.value) return;
    const slide = () => {
      if (walked.peek() < length) walked.value++;
      else sliding.value = false;
    };
    const timer = setInterval(slide, SLIDE_MILLISECONDS);
    return () => clearInterval(timer);
  }, [sliding.value]);
  if (!path) return html`<p class="muted">${t(player.atEnd.value ? "walk.none" : "walk.notYet")}</p>`;

  const by = (/** @type {number} */ steps) => () => {
    sliding.value = false;
    walked.value = Math.max(0, Math.min(length, walked.value + steps));
  };
  const [at, { moves, written }] = [walked.value, path];
  return html`<div class="walk">
      <${StateView} slides trace=${trace} state=${path.states[at]} tone=${path.tone(at)} />
      <div>
        <h2>${t("walk.place", { at, length })}</h2>
        <p class="muted">${at ? moves && t("walk.move", { move: t(`move.${moves[at - 1]}`) }) : t("side.start")}</p>
        <div class="joined">
          <${IconButton} icon="back" label=${t("walk.back")} onClick=${by(-1)} />
          <${IconButton} icon=${sliding.value ? "pause" : "play"} label=${t(sliding.value ? "walk.stop" : "walk.slide")}
            onClick=${sliding.value ? by(0) : start} />
          <${IconButton} icon="next" label=${t("walk.next")} onClick=${by(1)} />
        </div>
      </div>
    </div>
    ${
      written &&
      html`<div class="spread">
        <code class="moves" tabindex="0" title=${moves && t("path.movesHelp")}>${written.length > 300 ? `${written.slice(0, 300)}…` : written}</code>
        <${CopyButton} text=${written} label=${t(moves ? "path.copy" : "path.copyStates")} />
      </div>`
    }`;
}
