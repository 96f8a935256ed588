// Generating questions: on small graphs, or boards to solve, each in as many versions as the teacher wants.

import { html, useSignal } from "../../../../vendor/preact.js";
import { t, wordFor } from "../../../i18n/index.js";
import { catalogue } from "../../../sources/catalogue.js";
import { ask, explain } from "../../../sources/index.js";
import { plainNumber } from "../../../text/numbers.js";
import { ruleName } from "../../../text/rules.js";
import { Dialog, Select } from "../../../widgets/controls.js";

/** @import { Signal } from "../../../../vendor/preact.js" */

/** The settings that each kind of question takes, with their usual values. @type {Record<string, Record<string, string>>} */
const SETTINGS = {
  set: { count: "", variants: "1", seed: "" },
  order: { count: "6", variants: "1", seed: "" },
  moves: { count: "6", distance: "12", shape: "3x3", goal: "blank-last", variants: "1", seed: "" },
};
const TEXTS = ["shape", "goal"];

/** @param {{open: Signal<boolean>, first: number, onText: (text: string) => void}} props `first` is the next question's number. */
export function Generator({ open, first, onText }) {
  const [task, course, fault, isBusy] = [useSignal("set"), useSignal(""), useSignal(""), useSignal(false)];
  const chosen = useSignal(["bfs", "dfs", "ucs", "greedy", "astar"]);
  const typed = useSignal(/** @type {Record<string, string>} */ ({}));
  const settings = Object.entries(SETTINGS[task.value]).map(([name, usual]) => [name, typed.value[name] ?? usual]);
  const choosesAlgorithms = task.value === "set";

  const generate = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const given = Object.fromEntries(
      settings.map(([name, text]) => [name, TEXTS.includes(name) ? text : plainNumber(text)]),
    );
    const algorithms = choosesAlgorithms ? catalogue.order.filter((name) => chosen.value.includes(name)) : [];
    isBusy.value = true;
    const { text, error } = await ask("page/document/generate", {
      ...given,
      task: task.value,
      algorithms: algorithms.join(),
      course: task.value === "moves" ? "" : course.value,
      count: given.count || String(algorithms.length),
      seed: given.seed || String(Math.floor(Math.random() * 1e12)),
      first,
    }).catch((failure) => ({ error: { message: explain(failure) } }));
    [isBusy.value, fault.value] = [false, error?.message ?? ""];
    if (error) return;
    document.querySelector("dialog")?.close();
    onText(text);
  };
  const toggle = (/** @type {string} */ name) => () => {
    const others = chosen.value.filter((other) => other !== name);
    chosen.value = chosen.value.includes(name) ? others : [...others, name];
  };
  /** @type {Record<string, string>} */
  const placeholders = { count: choosesAlgorithms ? t("generate.oneEach") : "", seed: t("generate.anySeed") };
  return html`<${Dialog} title=${t("generate.title")} open=${open}><form class="fields" onSubmit=${generate}>
    <label class="labelled">${t("generate.task")}
      <${Select} label=${t("generate.task")} value=${task.value} onChange=${(/** @type {string} */ name) => (task.value = name)}
        options=${Object.keys(SETTINGS).map((name) => [name, t(`generate.task.${name}`)])} />
    </label>
    ${
      choosesAlgorithms &&
      html`<fieldset><legend>${t("generate.algorithms")}</legend><div class="button-row">${catalogue.order.map(
        (name) =>
          html`<label class="choice"><input type="checkbox" checked=${chosen.value.includes(name)} onChange=${toggle(name)} />${wordFor(`algorithm.${name}`)}</label>`,
      )}</div></fieldset>`
    }
    ${
      task.value !== "moves" &&
      html`<label class="labelled">${t("rules.course")}
        <${Select} label=${t("rules.course")} value=${course.value} onChange=${(/** @type {string} */ name) => (course.value = name)}
          options=${[["", t("generate.usualRules")], ...catalogue.options.course.choices.map((name) => [name, ruleName("course", name)])]} />
      </label>`
    }
    ${settings.map(
      ([name, text]) => html`<label key=${name} class="labelled">${t(`generate.${name}`)}
        <input value=${text} placeholder=${placeholders[name]} autocomplete="off" spellcheck=${false}
          onInput=${(/** @type {any} */ event) => (typed.value = { ...typed.value, [name]: event.currentTarget.value })} />
      </label>`,
    )}
    <p class="note">${t("generate.variantsHelp")}</p>
    ${fault.value && html`<p class="error" role="alert">${fault.value}</p>`}
    <div class="button-row"><button class="primary" disabled=${isBusy.value || (choosesAlgorithms && !chosen.value.length)}>${t(isBusy.value ? "generate.working" : "generate.add")}</button></div>
  </form><//>`;
}
