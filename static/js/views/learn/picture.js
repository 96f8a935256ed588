// A scene's figure: which it is, the step that it shows, and the link to the same search in Explore.

import { html, useEffect, useMemo, useRef } from "../../../vendor/preact.js";
import { furthestStep, isRevealedInSteps, openingStep, stepNumber } from "../../figures/options.js";
import { t } from "../../i18n/index.js";
import { reducedMotion } from "../../state/browser/preferences.js";
import { address, DEFAULTS, searchOf, updateLink } from "../../state/navigation/address.js";
import { screenOf } from "../../state/navigation/screens.js";
import { useReply } from "../../widgets/use-reply.js";
import { Link } from "../navigation.js";

/** @import { Scene } from "../../state/documents/answers.js" @import { Params } from "../../state/navigation/address.js" @typedef {Scene["figure"]} Figure
 * @import { Attempt } from "../../state/documents/progress.js" */

/** The figure for a scene that has a link but names no figure, by the screen that the link opens. @type {Record<string, string>} */
const USUAL_FIGURES = { explore: "search", compare: "race" };
/** A step of these figures is a step of the search. */
const STEPS_AS_IN_EXPLORE = ["steps", "search"];

/** @param {number} step */
const stepInLink = (step) => (step === Infinity ? "end" : String(step));

/** The link parameters that open a scene's search, or null if the scene is faulty, is a question or has only text.
 * @param {Scene} scene */
const linkOf = ({ params, fault, is_question }) =>
  params && !fault && !is_question && screenOf(params) !== "words" ? params : null;

/** @param {Scene} scene @returns {{figure: Figure, isComing: boolean}} */
export function useFigure(scene) {
  const params = scene.figure ? null : linkOf(scene);
  const kind = params && USUAL_FIGURES[screenOf(params)];
  const options = params?.step ? { step: params.step } : {};
  const { reply } = useReply("page/figure", kind ? { ...params, kind, options } : null);
  // A search that cannot be drawn here, such as one that runs code, still has its link.
  return { figure: scene.figure ?? (reply?.kind ? reply : null), isComing: Boolean(kind && !reply) };
}

/** Whether hiding `thing` also disables playback. Only "counts" does. Other hidden things are parts of the picture
 * itself.
 * @param {string} thing */
const blocksPlayback = (thing) => thing === "counts";

/** Whether a figure's controls stop short of its end until its scene is answered. @param {Figure} figure */
export function hasLockedSteps(figure) {
  if (!figure) return false;
  const furthest = furthestStep({ figure, isAnswered: false });
  return furthest < stepNumber(figure, "end") || figure.options.hide.some(blocksPlayback);
}

/** Whether a figure hides something that its controls cannot bring into view. @param {Figure} figure */
export const hasCoveredPart = (figure) => Boolean(figure?.options.hide.some((thing) => !blocksPlayback(thing)));

/** Returns the figure, unlocked after a wrong answer: playback can then reach the end, so that the reader can find out
 * why. Hidden parts stay hidden until `isUncovered` is true, because they would give away the second try.
 * @param {Figure} figure @param {Attempt} attempt @returns {Figure} */
export function useUnlocked(figure, { mistakes, outcome, isUncovered }) {
  const isUnlocked = Boolean(mistakes) && !outcome;
  return useMemo(() => {
    if (!figure || !isUnlocked) return figure;
    const hide = isUncovered ? [] : figure.options.hide.filter((thing) => !blocksPlayback(thing));
    return { ...figure, options: { ...figure.options, stop: null, hide } };
  }, [figure, isUnlocked, isUncovered]);
}

/** The step to which a figure goes once its scene is answered. @param {NonNullable<Figure>} figure */
function answeredStep(figure) {
  const { reveal, hide, step } = figure.options;
  return stepNumber(figure, reveal ?? (hide.includes("counts") ? "end" : step));
}

/** The figure's step, which is stored in the link. Infinity means the last step, when its number is not known here.
 * @param {Figure} figure @param {{isAnswered: boolean, hasOutcome: boolean, isStale: boolean}} state
 *   `isStale` is true when the link already points to another scene. */
export function useStep(figure, { isAnswered, hasOutcome, isStale }) {
  const inLink = useRef("");
  if (!isStale) inLink.current = address.value.step ?? "";
  // A scene that was answered earlier opens at the picture that its explanation is about.
  const opensAnswered = useRef(hasOutcome);
  const opening = figure ? openingStep(figure) : 0;
  let step = figure && opensAnswered.current ? answeredStep(figure) : opening;
  if (figure && /^(\d+|end)$/.test(inLink.current))
    step = Math.min(stepNumber(figure, inLink.current), furthestStep({ figure, isAnswered }));

  /** @param {number} shown */
  const written = (shown) => (shown === opening ? "" : stepInLink(shown));
  /** @param {number} next */
  const onStep = (next) => {
    if (isStale) return;
    opensAnswered.current = false;
    updateLink({ step: written(next) });
  };
  // A link may name a step that does not exist, or one that would give the answer away.
  useEffect(() => {
    if (figure && inLink.current !== written(step) && inLink.current === (address.peek().step ?? "")) onStep(step);
  }, [figure, inLink.current, step]);
  const playsOn = Boolean(figure && isRevealedInSteps(figure)) && !reducedMotion.value;
  /** @param {boolean} isNowAnswered */
  const onOutcome = (isNowAnswered) => {
    if (!isNowAnswered) onStep(opening);
    else if (figure && figure.options.reveal !== null) {
      const revealed = stepNumber(figure, figure.options.reveal);
      // The figure's own controls play the remaining steps, so that the reader can pause them.
      onStep(playsOn ? Math.min(step + 1, revealed) : revealed);
    }
  };
  return { step, playsOn, onStep, onOutcome };
}

/** @param {{scene: Scene, figure: Figure, step: number}} props */
export function OpenElsewhere({ scene, figure, step }) {
  const params = figure?.params ?? linkOf(scene);
  if (!params) return null;
  /** @type {Params} */
  const to = { ...searchOf({}), ...DEFAULTS, algorithm: "bidirectional", ...params };
  if (figure && STEPS_AS_IN_EXPLORE.includes(figure.kind) && step > 0) to.step = stepInLink(step);
  const screen = screenOf(to);
  return html`<${Link} bare to=${to}>${t(screen in USUAL_FIGURES ? `learn.open.${screen}` : "learn.open")}<//>`;
}
