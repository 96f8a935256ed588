// One question on the student's screen: its statement and picture, and a field for each of its parts.

import { html, useEffect, useRef, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { answersTo, hasChanged, typedId } from "../../state/documents/answers.js";
import { address, searchOf } from "../../state/navigation/address.js";
import { rulesOf, taskOf } from "../../text/questions.js";
import { useReply } from "../../widgets/use-reply.js";
import { Words } from "../lesson.js";
import { Link, Modes } from "../navigation.js";
import { useCheck } from "./checking.js";
import { PartField, textOf, withState } from "./fields.js";
import { HandIn } from "./hand-in.js";
import { BoardToSlide, Picture } from "./picture.js";
import { Next, openFresh, Previous, SceneTitle } from "./scene.js";
import { Lists } from "./statement.js";
import { WhoIsAnswering } from "./student.js";

/**
 * @import { Copy } from "../../state/documents/answers.js" @import { Part, Question } from "../../text/questions.js"
 * @import { AnswerReading, Mark } from "./fields.js" @import { History } from "./history.js"
 */

/** The fields that a click in the picture can add to. */
const CLICKED = ["states", "state-set", "state", "moves"];
/** In milliseconds. */
const TYPING_PAUSE = 120;

/** The text of a question's score, or "" until every part has been marked.
 * @param {Part[]} parts @param {(Mark | undefined)[]} marks */
function scoreOf(parts, marks) {
  let [earned, worth] = [0, 0];
  for (const [place, part] of parts.entries()) {
    const status = marks[place]?.status;
    if (!status || status === "unreadable" || status === "pending") return "";
    worth += part.marks;
    if (status === "right") earned += part.marks;
  }
  return t("answer.score", { earned, worth });
}

/** A question's picture, in which clicks enter an answer to the current part.
 * @param {{question: Question, part?: Part, text: string, reading?: AnswerReading, isRead: boolean, offered: any[], onChange: (text: string) => void}} props
 * `isRead` is true if `reading` is the server's reply for the current `text`. */
function PictureOfPart({ question, part, text, reading, isRead, offered, onChange }) {
  /** The last answer made by sliding tiles, kept here because clicks can come faster than the server's replies. */
  const slid = useRef("");
  const values = reading?.values ?? [];
  if (part?.widget === "moves") {
    const isSlid = text === slid.current;
    const moves = isSlid || !text.trim() ? [...text.trim()] : values;
    // Sliding rewrites the answer as directions, so it must never replace what was typed in another form.
    const canSlide = isSlid || !text.trim() || (isRead && values.length > 0);
    const addMoves = (/** @type {string} */ more) => {
      slid.current = moves.join("") + more;
      onChange(slid.current);
    };
    return html`<${Picture} question=${question} offered=${[]} chosen=${[]}>
      <${BoardToSlide} start=${question.reading.start} moves=${moves} onMoves=${canSlide ? addMoves : undefined} />
    <//>`;
  }
  const pick = (/** @type {string} */ name) => onChange(part?.widget === "state" ? name : withState(text, name));
  return html`<${Picture} question=${question} offered=${offered} chosen=${values} side=${part?.side}
    isNumbered=${part?.widget === "states"} onPick=${part && pick} />`;
}

/** @param {{copy: Copy, at: number, history: History}} props */
export function QuestionScreen({ copy, at, history }) {
  const question = /** @type {Question} */ (copy.scenes[at].question);
  const [{ parts }, savedAnswers] = [question, answersTo(copy, at)];
  const active = useSignal(parts.findIndex(({ widget }) => CLICKED.includes(widget)));
  const freshFault = useSignal("");
  const named = { set: address.value.set, student: typedId.value, question: at + 1 };
  const toRead = savedAnswers.map((answer, place) => (parts[place].widget === "code" ? null : answer));
  const { reply: read, isCurrent } = useReply("page/answer/read", { ...named, answers: toRead }, TYPING_PAUSE);
  const { marks, latest, fault, check } = useCheck(named, () => answersTo(copy, at));

  useEffect(() => {
    const marked = (/** @type {string} */ kinds) => document.querySelector(`.part:has(${kinds})`);
    const first = marked(".is-wrong, .is-unreadable, .is-pending") ?? marked(".is-right") ?? marked(".is-blank");
    // A part with an editor can be taller than the panel, so also scroll to the mark at the bottom of the part.
    for (const element of [first, first?.lastElementChild]) element?.scrollIntoView({ block: "nearest" });
  }, [latest]);
  // Focusing a field would cover the picture with a phone's keyboard, and in a frame take the focus from the course page.
  useEffect(() => {
    if (matchMedia("(pointer: fine)").matches && window.self === window.top)
      document.getElementById("part-0")?.focus({ preventScroll: true });
  }, []);

  /** @param {Event} [event] */
  const submit = (event) => {
    event?.preventDefault();
    if (!copy.is_homework) check();
  };
  // Shortcuts for undo, redo and Check. They do not apply in a dialog, or in the code editor, which handles its own
  // keys.
  const shortcut = (/** @type {KeyboardEvent} */ event) => {
    if (!(event.ctrlKey || event.metaKey) || /** @type {Element} */ (event.target).closest("dialog")) return;
    /** @type {Record<string, () => void>} */
    const actions = { z: event.shiftKey ? history.redo : history.undo, y: history.redo, enter: submit };
    const action = actions[event.key.toLowerCase()];
    if (!action || event.altKey) return;
    event.preventDefault();
    action();
  };
  useEffect(() => {
    document.body.addEventListener("keydown", shortcut);
    return () => document.body.removeEventListener("keydown", shortcut);
  });

  const field = (/** @type {Part} */ part, /** @type {number} */ place) =>
    html`<${PartField} part=${part} at=${place} value=${savedAnswers[place]} reading=${read?.readings?.[place]} mark=${marks[place]}
      isActive=${place === active.value} onCheck=${copy.is_homework ? undefined : submit}
      onFocus=${() => (active.value = CLICKED.includes(part.widget) ? place : active.value)}
      onChange=${(/** @type {unknown} */ value, /** @type {boolean} */ continues) => history.edit(place, value, continues)} />`;
  const [score, isLast] = [scoreOf(parts, marks), at === copy.scenes.length - 1];
  const onward = isLast
    ? html`<${HandIn} copy=${copy} isPrimary />`
    : html`<${Next} copy=${copy} at=${at} isPrimary />`;
  const hasPast = history.past.value.length > 0;
  return html`<div class="stage ${question.header ? "" : "without-picture"}">
      <div class="headline lengthy">
        <div class="outcome" role="status"><${SceneTitle} copy=${copy} at=${at} />${" "}<span>${taskOf(question)}</span>${" "}
          ${score && html`<strong class="total">${score}</strong>`}<small>${rulesOf(question)}</small></div>
        ${question.html && html`<${Words} class="words" tabindex="0" text=${question.html} pictures=${copy.pictures} />`}
      </div>
      ${
        question.header &&
        html`<${PictureOfPart} question=${question} part=${parts[active.value]} text=${textOf(savedAnswers[active.value])} offered=${read?.states ?? []}
            reading=${read?.readings?.[active.value]} isRead=${isCurrent} onChange=${(/** @type {string} */ text) => history.edit(active.value, text)} />
          <div class="lists" tabindex="0"><${Lists} question=${question} /></div>`
      }
    </div>
    <form class="panels" aria-label=${copy.title || t("answer.answers")} onSubmit=${submit}>
      ${copy.is_homework ? html`<${WhoIsAnswering} copy=${copy} />` : html`<${Modes} />`}
      ${hasChanged(copy, at) && html`<p><mark>${t("answer.changed")}</mark></p>`}
      ${parts.map(field)}
      <div class="button-row actions">
        ${copy.is_homework ? onward : html`<button class="primary" onClick=${submit}>${t("answer.check")}</button>`}
        <button type="button" aria-disabled=${!hasPast} onClick=${history.undo}>${t("answer.undo")}</button>
        <button type="button" aria-disabled=${!history.future.value.length} onClick=${history.redo}>${t("answer.redo")}</button>
      </div>
      <div class="button-row">
        <${Previous} at=${at} />
        ${copy.is_homework ? !isLast && html`<${HandIn} copy=${copy} />` : html`<${Next} copy=${copy} at=${at} />`}
        ${
          !copy.is_homework &&
          question.header &&
          html`<button type="button" onClick=${async () => (freshFault.value = await openFresh())}>${t("answer.fresh")}</button>
            <${Link} bare to=${{ ...searchOf(question.link), view: "explore", step: "0" }}>${t("ask.show")}<//>`
        }
      </div>
      <p class="error" aria-live="polite">${freshFault.value || fault || read?.error?.message}</p>
    </form>`;
}
