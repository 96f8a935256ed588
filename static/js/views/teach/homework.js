// The homework view: set exercises, and print them and their key.

import { html, useEffect, useSignal } from "../../../vendor/preact.js";
import { csv, download } from "../../export/tables.js";
import { language, t } from "../../i18n/index.js";
import { ask, explain } from "../../sources/index.js";
import { address, go, pick, RULE_KEYS } from "../../state/address.js";
import { queryOf } from "../../state/reading.js";
import { Select } from "../../widgets/controls.js";
import { MethodPicker } from "../form/method.js";
import { CoursePicker, RulePickers } from "../form/rules.js";
import { Link, Modes, screen } from "../navigation.js";
import { Paper, printWhenReady } from "../questions/paper.js";
import { sharedInstead } from "../sharing/dialogs.js";
import { examHandoutOf, handoutOf, useOrderQuestions } from "./handout.js";
import { Key, Sheet } from "./sheet.js";

/** @import { Params } from "../../state/address.js" @import { ExerciseSet } from "./sheet.js" */

/** A sheet has its own goal and size in the link, apart from those of the boards being explored. */
const USUAL = { distance: "12", count: "30", seed: "1", sheet_shape: "3x3", sheet_goal: "blank-last" };
const LABELS = {
  distance: "sheet.distance",
  count: "sheet.count",
  seed: "sheet.seed",
  sheet_shape: "sheet.shape",
  sheet_goal: "form.goal",
};

/** @param {Params} params @returns {Params} */
function settingsOf(params) {
  // A link that sets up boards and names no task is one to a sheet of boards.
  const task = params.task || (Object.keys(USUAL).some((name) => params[name]) ? "moves" : "order");
  if (task === "order") return { task, count: params.count || "6", seed: params.seed || USUAL.seed };
  const own = Object.entries(USUAL).map(([name, usual]) => [
    name,
    params[name] || (name === "sheet_goal" && params.course === "columbia" ? "blank-first" : usual),
  ]);
  return {
    task: "moves",
    ...Object.fromEntries(own),
    ...pick(["algorithm", "heuristic", ...RULE_KEYS], queryOf(params)),
  };
}

export function Homework() {
  const settings = settingsOf(address.value);
  const key = JSON.stringify(settings);
  const isExam = settings.task === "order";
  const draft = useSignal(settings);
  const [set, error] = [useSignal(/** @type {ExerciseSet | null} */ (null)), useSignal("")];
  useEffect(() => {
    const stop = new AbortController();
    const { task, sheet_goal, sheet_shape, ...rest } = settings;
    const query = { ...rest, goal: sheet_goal, shape: sheet_shape };
    [set.value, error.value] = [null, ""];
    ask(task === "order" ? "page/questions" : "page/exercises", query, stop.signal)
      .catch((failure) => ({ error: { message: explain(failure) } }))
      .then((reply) => {
        if (stop.signal.aborted) return;
        if (reply.error) error.value = reply.error.message;
        else set.value = { ...reply, query, key };
      });
    return () => stop.abort();
  }, [key, language.value]);

  useEffect(() => {
    draft.value = settings;
  }, [key]);
  /** @type {any} */
  const made = set.value?.key === key ? set.value : null;
  const handout = made && (isExam ? examHandoutOf(made.exercises) : handoutOf(made));
  // Share gives the students' link, since this one would give them the seed.
  useEffect(() => {
    sharedInstead.value = screen.value === "sheet" ? handout : null;
    return () => {
      sharedInstead.value = null;
    };
  }, [set.value, screen.value]);
  const labels = Object.entries(isExam ? { count: "exam.count", seed: LABELS.seed } : LABELS);
  const isOld = draft.value.task === settings.task && labels.some(([name]) => draft.value[name] !== settings[name]);
  const apply = (/** @type {Params} */ changes) => go({ ...draft.value, ...changes });
  const change = (/** @type {Params} */ changes) => (draft.value = { ...draft.value, ...changes });
  const make = (/** @type {Event} */ event) => {
    event.preventDefault();
    go(draft.value);
  };
  const save = () => {
    const rows = set.value?.exercises ?? [];
    download(csv([Object.keys(rows[0]), ...rows.map(Object.values)]), `halfway-exercises-${settings.seed}.csv`);
  };
  const isKey = screen.value === "key";
  const read = useOrderQuestions(isExam && made ? made.exercises : null, isKey);
  const isReady = made && (!isExam || read?.questions);
  const paper = () =>
    isExam
      ? html`<${Paper} title=${isKey ? t("sheet.keyTitle", { seed: settings.seed }) : t("exam.title")} questions=${read.questions} checkable />`
      : html`<${isKey ? Key : Sheet} set=${made} />`;
  return html`<form class="settings" aria-label=${t("sheet.settings")} onSubmit=${make}>
      <${Modes} />
      <${Select} label=${t("sheet.kind")} value=${settings.task} options=${["order", "moves"].map((task) => [task, t(`sheet.kind.${task}`)])}
        onChange=${(/** @type {string} */ task) => go({ task, count: "" })} />
      ${labels.map(
        ([name, label]) => html`<label class="labelled">${t(label)}
          <input value=${draft.value[name]} spellcheck=${false} onInput=${(/** @type {any} */ event) => change({ [name]: event.currentTarget.value })} />
        </label>`,
      )}
      <button class="primary">${t("sheet.make")}</button>
      <p aria-live="polite">${isOld && html`<mark>${t("sheet.notApplied")}</mark>`}</p>
      <div class="ways">
        <button type="button" disabled=${!isReady || isOld} onClick=${printWhenReady}>${t("sheet.print")}</button>
        ${handout && html`<${Link} bare to=${handout}>${t("sheet.handout")}<//>`}
      </div>
      <details open=${screen.value === "key"}>
        <summary>${t("sheet.forTeacher")}</summary>
        <div class="ways">
          <${Link} to=${{ mode: "key" }} current=${screen.value === "key"}>${t("mode.key")}<//>
          <button type="button" disabled=${!set.value || isOld} onClick=${save}>${t("sheet.csv")}</button>
        </div>
      </details>
      ${
        !isExam &&
        html`<div class="method rules">
        <h2>${t("rules.title")}</h2>
        <${MethodPicker} label=${t("form.algorithm")} algorithm=${settings.algorithm} heuristic=${settings.heuristic} onChange=${apply} />
        <${CoursePicker} values=${settings} onChange=${apply} />
        <${RulePickers} values=${settings} settled=${made?.rules} onChange=${apply} />
      </div>`
      }
    </form>
    <div class="stage page ${isOld ? "old" : ""}" tabindex="0">
      ${isReady ? paper() : html`<p role="status" class=${error.value ? "error" : ""}>${error.value || read?.error?.message || t("sheet.making")}</p>`}
    </div>`;
}
