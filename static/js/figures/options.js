// What every kind of figure is given, and the meaning of the options that all kinds share.

/**
 * @typedef {number | "end"} StepOption
 *
 * @typedef {object} SharedOptions
 * @property {string | null} caption @property {string | null} task @property {string[]} hide
 * @property {StepOption} step @property {StepOption | null} stop @property {StepOption | null} reveal
 *
 * @typedef {object} Described A figure as the server describes it.
 * @property {string} kind @property {SharedOptions & Record<string, any>} options @property {any} data
 * @property {number} last_step 0 if it has no steps, or if only the page knows how many.
 * @property {Record<string, string> | null} params The link to the same search in Explore or Compare.
 *
 * @typedef {object} Answer A part of the scene that can be answered in the picture.
 * @property {any} part @property {string} value
 * @property {string[]} values The answer as the server read it, such as the names of its states.
 * @property {any} mark
 * @property {(name: string) => void} onPick @property {(value: string) => void} onChange @property {() => void} onCheck
 *
 * @typedef {object} FigureProps What the component of a kind is given.
 * @property {Described} figure
 * @property {number} step Infinity is the end of a search whose length only the page knows.
 * @property {(step: number) => void} onStep
 * @property {boolean} isAnswered Also true in a scene that asks nothing.
 * @property {boolean} [playsOn] Whether a small search plays on to its `reveal` step once the scene is answered.
 * @property {Answer | null} [answer]
 * @property {boolean} [still] On paper or in a preview, where there are no controls.
 */

/** Whether `hide:` lists this thing, and the scene has yet to be answered.
 * @param {Pick<FigureProps, "figure" | "isAnswered">} props @param {string} thing */
export const isHidden = ({ figure, isAnswered }, thing) => !isAnswered && figure.options.hide.includes(thing);

/** A step from an option or a link, as a number within the figure's steps.
 * @param {Described} figure @param {number | string} step */
export function stepNumber(figure, step) {
  const last = figure.last_step || Infinity;
  if (step === "end") return last;
  return Math.min(Math.max(Math.floor(Number(step)) || 0, 0), last);
}

/** @param {Described} figure */
export const openingStep = (figure) => stepNumber(figure, figure.options.step);

/** The furthest step that may be shown: `stop` until the scene is answered, and then the last.
 * @param {Pick<FigureProps, "figure" | "isAnswered">} props */
export function furthestStep({ figure, isAnswered }) {
  if (isAnswered) return stepNumber(figure, "end");
  return stepNumber(figure, figure.options.stop ?? "end");
}

/** Whether a figure is led to its `reveal` step one step at a time. A small search is, because its last picture does
 * not show the order in which things happened.
 * @param {Described} figure */
export const isRevealedInSteps = ({ kind, options }) => kind === "steps" && options.reveal !== null;
