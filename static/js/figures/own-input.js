// Lets the reader put a board or a rank of their own into a figure. It is kept in the link, with its own step.

import { html, useId, useLayoutEffect, useRef, useSignal } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { isExported } from "../sources/file.js";
import { address, updateLink } from "../state/navigation/address.js";
import { useReply } from "../widgets/use-reply.js";
import { Controls } from "./controls.js";
import { stepNumber } from "./options.js";

/** @import { Described, FigureProps } from "./options.js" */

/** For each kind that takes the reader's input: the link's parameter, and the request that the input makes.
 * @type {Record<string, {parameter: string, query: (text: string) => object}>} */
const INPUTS = {
  rank: { parameter: "own_board", query: (text) => ({ start: text }) },
  unrank: { parameter: "own_rank", query: (text) => ({ options: { rank: text } }) },
};

/** @param {Described | null | undefined} figure */
const ownText = (figure) => (figure && address.value[INPUTS[figure.kind]?.parameter]) || "";

/** Whether the figure shows the reader's own input, to which the scene's question does not apply.
 * @param {Described | null | undefined} figure */
export const showsOwnInput = (figure) => Boolean(ownText(figure));

/** The form for the reader's own input. It uses a text area, because a pasted board may have several lines.
 * @param {{kind: string, text: string, faultId?: string, wantsFocus: boolean, onUse: (text: string) => void}} props */
function OwnForm({ kind, text, faultId, wantsFocus, onUse }) {
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const id = useId();
  const typed = useSignal(text);
  useLayoutEffect(() => {
    typed.value = text;
  }, [text]);
  useLayoutEffect(() => {
    if (wantsFocus) field.current?.focus();
  }, []);
  const use = () => (typed.peek().trim() ? onUse(typed.peek()) : field.current?.focus());
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    use();
  };
  return html`<div class="own-form">
    <label for=${id}>${t(`own.${kind}.label`)}</label>
    <textarea ref=${field} id=${id} rows="1" value=${typed.value} placeholder=${t(`own.${kind}.example`)} enterkeyhint="go"
      spellcheck=${false} autocapitalize="off" aria-invalid=${Boolean(faultId)} aria-describedby=${faultId} onKeyDown=${onKeyDown}
      onInput=${(/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => (typed.value = event.currentTarget.value)} />
    <button type="button" class="primary" onClick=${use}>${t("own.show")}</button>
  </div>`;
}

/** Draws `Picture` with its controls, for the scene's figure or for the reader's own input.
 * @param {FigureProps & {Picture: (props: FigureProps) => unknown}} props */
export function WithOwnInput({ Picture, ...props }) {
  const { kind } = props.figure;
  const { parameter, query } = INPUTS[kind];
  // In a handed-out copy, a student could otherwise type in the question's own board and read off its answer.
  const isWithheld = address.value.view === "question" && !props.isAnswered;
  const isOffered = !props.still && !isExported && !isWithheld;
  const text = isOffered ? ownText(props.figure) : "";
  const { reply, isCurrent } = useReply("page/figure", text ? { kind, ...query(text) } : null);
  const wasAskedFor = useSignal(false);
  const faultId = useId();

  const isOpen = wasAskedFor.value || Boolean(text);
  const fault = text && isCurrent && reply?.error?.message;
  const use = (/** @type {string} */ typed) => updateLink({ [parameter]: typed, own_step: "" });
  const toggle = () => {
    wasAskedFor.value = !isOpen;
    if (isOpen) use("");
  };

  // On a slide the clicker moves the scene's own figure, so a press brings that back into view.
  useLayoutEffect(() => {
    if (text && address.peek().lesson) toggle();
  }, [props.step, props.isAnswered]);

  /** @type {FigureProps | null} */
  let shown = props;
  if (text) shown = isCurrent && !fault ? ownProps(reply) : null;
  return html`${isOpen && html`<${OwnForm} kind=${kind} text=${text} faultId=${fault ? faultId : undefined} wantsFocus=${wasAskedFor.value} onUse=${use} />`}
    ${text && shown && html`<p class="figure-note">${[...(reply.data.notes ?? []), t(`own.${kind}.note`)].join(" ")}</p>`}
    ${shown ? html`<${Picture} ...${shown} />` : html`<p id=${faultId} class="own-fault error" role="alert">${fault}</p>`}
    <div class="own-footer">
      ${shown && html`<${Controls} ...${shown} />`}
      ${isOffered && html`<button type="button" class="link" onClick=${toggle}>${t(isOpen ? "own.back" : `own.${kind}.open`)}</button>`}
    </div>`;
}

/** @param {Described} figure @returns {FigureProps} */
const ownProps = (figure) => ({
  figure,
  step: stepNumber(figure, address.value.own_step ?? 0),
  onStep: (step) => updateLink({ own_step: step ? String(step) : "" }),
  isAnswered: true,
});
