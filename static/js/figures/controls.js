// The line of words above a figure, and the row of buttons below one that has steps.

import { html, useLayoutEffect, useRef, useSignal } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { widthOf } from "../spaces/named.js";
import { Icon } from "../widgets/controls.js";
import { furthestStep, openingStep, stepNumber } from "./options.js";

/** @import { FigureProps } from "./options.js" */

/** The time for one step during playback, in milliseconds. It is long enough to read the step's narration. */
const STEP_INTERVAL = 1500;
/** Playing on after an answer is quicker, since the reader has the explanation to read instead. */
const REVEAL_INTERVAL = 1100;

/** The figure's caption at its opening step, and otherwise the children, which narrate the step.
 * A figure that has neither a caption nor a narration gets no line at all.
 * @param {object} props
 * @param {FigureProps["figure"]} props.figure @param {number} [props.step] @param {unknown} [props.children]
 * @param {boolean} [props.isOpening] Given instead of `step` by a figure that the reader changes in some other way.
 * @param {string[]} [props.others] The narrations of all the steps. Room is kept for the longest, so that nothing moves.
 */
export function Caption({ figure, step, isOpening = step === openingStep(figure), children, others = [] }) {
  const { caption } = figure.options;
  if (!caption && children === undefined) return null;
  const isCaptioned = caption && (isOpening || !children);
  const [longest] = others.toSorted((a, b) => widthOf(b) - widthOf(a));
  return html`<p class="figure-caption" aria-live="polite" data-longest=${longest}>
    ${isCaptioned ? html`<strong>${caption}</strong>` : html`<span>${children}</span>`}
  </p>`;
}

/** A button that keeps the focus when it can no longer be used.
 * @param {{isOff?: boolean, onPress: () => void, class?: string, children: unknown}} props */
export const ControlButton = ({ isOff = false, onPress, children, ...rest }) =>
  html`<button type="button" aria-disabled=${isOff} onClick=${() => isOff || onPress()} ...${rest}>${children}</button>`;

/** @param {{isPlaying: boolean, isOff: boolean, onPress: () => void, class?: string}} props */
export const PlayButton = ({ isPlaying, ...rest }) =>
  html`<${ControlButton} ...${rest}>
    <${Icon} name=${isPlaying ? "pause" : "play"} />
    <span data-widest=${t("transport.pause")}>${t(isPlaying ? "transport.pause" : "transport.play")}</span>
  <//>`;

/** Back, Step, Play and Reset. @param {FigureProps & {interval?: number}} props */
export function Controls({ figure, step, onStep, isAnswered, playsOn, still, interval = STEP_INTERVAL }) {
  const playing = useSignal(/** @type {"" | "to the limit" | "to the reveal"} */ (""));
  const furthest = furthestStep({ figure, isAnswered });
  const isAtLimit = step >= furthest;
  const isHeld = isAtLimit && furthest < figure.last_step;
  const isRevealing = playing.value === "to the reveal";
  const destination = isRevealing ? stepNumber(figure, figure.options.reveal ?? step) : furthest;
  const isPlaying = Boolean(playing.value) && step < destination;
  const hasArrived = Boolean(playing.value) && !isPlaying;

  useLayoutEffect(() => {
    if (hasArrived) playing.value = "";
    if (!isPlaying) return;
    const timer = setTimeout(() => onStep(step + 1), isRevealing ? REVEAL_INTERVAL : interval);
    return () => clearTimeout(timer);
  }, [isPlaying, hasArrived, step]);

  const wasAnswered = useRef(isAnswered);
  useLayoutEffect(() => {
    if (playsOn && isAnswered !== wasAnswered.current) playing.value = isAnswered ? "to the reveal" : "";
    wasAnswered.current = isAnswered;
  }, [isAnswered]);

  if (still) return null;
  const goTo = (/** @type {number} */ next) => {
    playing.value = "";
    onStep(next);
  };
  const togglePlaying = () => {
    if (!isPlaying) onStep(isAtLimit ? 0 : step + 1);
    playing.value = isPlaying ? "" : "to the limit";
  };
  const opening = Math.min(openingStep(figure), furthest);
  return html`<div class="figure-controls" role="group" aria-label=${t("figure.controls")}>
    <${ControlButton} isOff=${step === 0} onPress=${() => goTo(step - 1)} aria-label=${t("figure.stepBack")}>
      <${Icon} name="back" />${t("figure.back")}
    <//>
    <${ControlButton} class="leading" isOff=${isAtLimit} onPress=${() => goTo(step + 1)}>
      ${t("figure.step")}<${Icon} name="next" />
    <//>
    <${PlayButton} isPlaying=${isPlaying} isOff=${isHeld || furthest === 0} onPress=${togglePlaying} />
    <${ControlButton} isOff=${step === opening} onPress=${() => goTo(opening)}>${t("figure.reset")}<//>
    <span class="figure-position">${isHeld ? t("figure.held") : t("figure.position", { step })}</span>
  </div>`;
}
