// The form, on one line: from a start, to a goal, by a method. Its messages and the editor open beneath it.

import { html, signal, useEffect, useRef } from "../../../vendor/preact.js";
import { t, wordFor } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { approveCode } from "../../sources/consent.js";
import { isExported } from "../../sources/file.js";
import { spaceOf } from "../../spaces/index.js";
import { linkOf } from "../../state/form/effective.js";
import {
  changesOnSide,
  draft,
  edit,
  FIELDS,
  reading,
  replacing,
  submit,
  takeExample,
  typedOver,
} from "../../state/form/form.js";
import { rivalOf } from "../../state/form/rival.js";
import { navigationCount, PROBLEM_KEYS, spaceNameOf } from "../../state/navigation/address.js";
import { Select } from "../../widgets/controls.js";
import { ScreenLink } from "../navigation.js";
import { TextField } from "./field.js";
import { MethodPicker } from "./method.js";
import { Rules, RulesInForce } from "./rules.js";

/**
 * @import { ComponentChildren } from "../../../vendor/preact.js"
 * @import { Space } from "../../spaces/index.js"
 * @import { Params } from "../../state/navigation/address.js"
 */

const editing = signal(false);

/** Brings a search's result into view, and moves the focus so that the keyboard controls playback. */
export function turnToResult() {
  editing.value = false;
  const main = document.querySelector("main");
  if (!document.activeElement?.closest(".question, .game, dialog")) main?.focus({ preventScroll: true });
  requestAnimationFrame(() => main?.querySelector(".headline")?.scrollIntoView({ block: "start" }));
}

/** Focuses the field that has the error, and opens the editor if that field is the problem's text. */
function showFault() {
  const field = reading.peek().error?.field ?? "";
  if (field in catalogue.spaces) editing.value = true;
  requestAnimationFrame(() => document.getElementById(field)?.focus());
}

/** Keeps the focus in a long text area when the mouse is pressed on a button. Otherwise the text area would shrink
 * on losing the focus, and the button would move away before the click was complete.
 * @param {MouseEvent} event */
function keepStill(event) {
  const isOnButton = event.target instanceof Element && event.target.closest("button");
  if (isOnButton && document.activeElement?.matches(".long textarea")) event.preventDefault();
}

/** The menus for Compare's two methods. Changing one leaves the other as the form shows it. */
function Rivals() {
  const [first, rival] = [draft.value, rivalOf(draft.value)];
  const change = (/** @type {number} */ side) => (/** @type {Params} */ method) => edit(changesOnSide(side, method));
  return html`<${MethodPicker} label=${t("form.algorithm")} algorithm=${first.algorithm} heuristic=${first.heuristic} onChange=${change(0)} />
    <span class="word against">${t("form.against")}</span>
    <${MethodPicker} label=${t("compare.second")} heuristicLabel=${t("compare.secondHeuristic")} algorithm=${rival.algorithm}
      heuristic=${rival.heuristic} onChange=${change(1)} />`;
}

/** Opens `text`, which was pasted into the start or goal field, as a whole problem of the kind `space`.
 * @param {string} space @param {string} text */
async function openAs(space, text) {
  edit(replacing({ [space]: text }), "typed");
  if (await submit()) turnToResult();
  else showFault();
}

/** The label that an option has in the form or in the Rules dialog. @param {string} field */
function optionLabel(field) {
  const option = field.replace("versus_", "");
  return wordFor(`rules.${option}`, wordFor(`form.${option}`));
}

/** What is wrong with the form, or how it was read. @param {{space: Space, isSpaceFixed: boolean}} props */
function Messages({ space, isSpaceFixed }) {
  const { error, notes } = reading.value;
  const whole = error?.code.match(/^is_whole_(\w+)/)?.[1];
  const isOption = error && error.field in draft.value && ![...PROBLEM_KEYS, "heuristic_code"].includes(error.field);
  const goal = editing.value && !draft.value.goal && !reading.value.paired && typedOver.value?.goal;
  const reset = () => error && edit({ [error.field]: error.field === "algorithm" ? "bidirectional" : "" });
  return html`<div class="messages" aria-live="polite">
    ${error && (editing.value || error.code !== "waits_for_run") && html`<p id="fault" class=${/^(no_(graph|maze|\w+_node)|waits_for_run)$/.test(error.code) ? "muted" : "error"}>${error.message}</p>`}
    ${isOption && html`<button type="button" class="slim" onClick=${reset}>${t("form.reset", { option: optionLabel(error.field) })}</button>`}
    ${error && whole && !isSpaceFixed && html`<button type="button" class="slim" onClick=${() => openAs(whole, draft.value[error.field])}>${t(`form.openAs.${whole}`)}</button>`}
    ${error && space.Fixes && html`<${space.Fixes} error=${error} />`}
    ${goal && html`<p class="muted">${t("form.goalDropped")}${" "}<button type="button" class="link" onClick=${() => edit({ goal }, "typed")}>${t("form.keepGoal")}</button></p>`}
    ${editing.value && notes?.map((note) => html`<p class="muted">${note}</p>`)}
  </div>`;
}

/** @param {{examples: Record<string, Params>}} props */
function Examples({ examples }) {
  const choose = (/** @type {string} */ name) => {
    takeExample(examples[name]);
    editing.value = false;
    submit();
  };
  return html`<span class="link disguise"><span aria-hidden="true">${t("form.examples")}</span><${Select} label=${t("form.examples")} prompt=${t("form.examples")}
    options=${Object.keys(examples).map((name) => [name, t(`example.${name}`)])} onChange=${choose} /></span>`;
}

/** The form's last values for each kind of problem, restored when the user switches back.
 * @type {Record<string, Params>} */
const putAside = {};

function SpacePicker() {
  const current = spaceNameOf(draft.value);
  const choose = (/** @type {string} */ space) => {
    putAside[current] = draft.peek();
    const { examples = {}, opening = "" } = spaceOf({ space });
    if (putAside[space]) edit(putAside[space], "linked");
    else takeExample(examples[opening]);
    submit();
  };
  return html`<${Select} class="space" label=${t("form.space")} value=${current} onChange=${choose}
    options=${Object.keys(catalogue.spaces).map((name) => [name, wordFor(`space.${name}`)])} />`;
}

/** @param {{before?: ComponentChildren, methods?: 0 | 1 | 2, action?: ComponentChildren, fixedSpace?: boolean, onRun?: () => void}} props
 *   With `onRun`, `action` is the screen's own button. */
export function Form({ before, methods = 1, action, fixedSpace = false, onRun }) {
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  useEffect(() => {
    const leave = (/** @type {Event} */ event) => {
      if (form.current && !event.composedPath().includes(form.current)) editing.value = false;
    };
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, leave);
    return () => {
      for (const type of ["pointerdown", "focusin"]) removeEventListener(type, leave);
    };
  }, []);
  useEffect(() => {
    editing.value = false;
  }, [navigationCount.value]);
  const search = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    if (onRun) return onRun();
    approveCode(draft.peek());
    if (await submit()) turnToResult();
    else showFault();
  };
  const close = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape" || !editing.value) return;
    event.preventDefault();
    editing.value = false;
    if (!(event.target instanceof HTMLTextAreaElement)) document.getElementById("start")?.focus();
  };

  if (isExported) return null;
  const space = spaceOf({ space: spaceNameOf(draft.value) });
  const { algorithm, heuristic } = draft.value;
  const { error, lesson, start } = reading.value;
  const lines = Math.max(...FIELDS.map((field) => draft.value[field].split("\n").length));
  return html`<form ref=${form} class="form methods-${methods}" style=${{ "--most-lines": lines }} aria-label=${t("form.name")} novalidate
    onSubmit=${search} onKeyDown=${close}>
    ${before}
    ${!fixedSpace && html`<${SpacePicker} />`}
    ${
      !space.Preview &&
      space.Editor &&
      html`<button type="button" class="edit" aria-expanded=${editing.value} onClick=${() => (editing.value = !editing.value)}>${t("form.editText")}</button>`
    }
    ${FIELDS.map(
      (field) => html`<span class="word">${t(`form.word.${field}`)}</span>
        <${TextField} field=${field} space=${space} open=${editing.value} onOpen=${(/** @type {boolean} */ open) => (editing.value = open)} />`,
    )}
    <div class="beneath" tabindex="-1" onMouseDown=${keepStill}>
      <${Messages} space=${space} isSpaceFixed=${fixedSpace} />
      ${editing.value && space.Editor && html`<div class="editor" role="group" aria-label=${t("form.editor")}><${space.Editor} /></div>`}
    </div>
    ${methods > 0 && html`<span class="word">${t("form.by")}</span>`}
    ${methods === 1 && html`<${MethodPicker} label=${t("form.algorithm")} algorithm=${algorithm} heuristic=${heuristic} onChange=${edit} />`}
    ${methods === 2 && html`<${Rivals} />`}
    ${methods > 0 && linkOf(draft.value).heuristic_code && html`<${ScreenLink} name="heuristic">${t("code.editHeuristic")}<//>`}
    ${onRun ? action : html`<button class="primary">${error?.code === "waits_for_run" ? t("code.run") : (action ?? t("form.search"))}</button>`}
    <p class="verdict ${lesson ? "warning" : "fine"}" aria-live="polite">
      ${!error && start && lesson !== undefined && html`${lesson ? "✗" : "✓"} <span>${t(lesson ? "form.unsolvable" : "form.solvable")}</span>`}
      ${!error && space.Verdict && reading.value.space === spaceNameOf(draft.value) && html`<${space.Verdict} reading=${reading.value} />`}
    </p>
    <div class="extras">
      ${space.examples && !(fixedSpace && !space.Preview) && html`<${Examples} examples=${space.examples} />`}
      ${methods > 0 && html`<${Rules} />`}
    </div>
  </form>
  ${methods > 0 && html`<${RulesInForce} />`}`;
}
