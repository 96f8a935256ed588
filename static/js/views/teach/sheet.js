// A printable exercise sheet, and its key on a page of its own.

import { html } from "../../../vendor/preact.js";
import { methodName, number, t } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { SmallBoard } from "../../spaces/tiles/boards.js";
import { pick, RULE_KEYS, searchOf } from "../../state/address.js";
import { ruleName } from "../../text/rules.js";
import { COUNTS } from "../../trace/counts.js";
import { Link } from "../navigation.js";

/**
 * @import { Params } from "../../state/address.js"
 * @typedef {{start: string, goal: string, length: number, moves: string, expanded: number | null, generated: number | null,
 *   reached: number | null, algorithm: string, heuristic: string | null}} Exercise
 * @typedef {{rows: number, cols: number, exercises: Exercise[], query: Params, key: string, rules: Record<string, any>}} ExerciseSet
 */

/** @param {{set: ExerciseSet, text: string, tone: string}} props */
const Figure = ({ set, text, tone }) =>
  html`<div class="figure" style=${{ "--longest": Math.max(set.rows, set.cols) }}>
    <${SmallBoard} shape=${set} tiles=${text.split(/[ /]/).map(Number)} tone=${tone} />
  </div>`;

/** Its links never give an answer away. @param {{set: ExerciseSet}} props */
export function Sheet({ set }) {
  const [{ goal, length }] = set.exercises;
  return html`<article class="sheet">
    <h2>${t("sheet.title")}</h2>
    <div class="brief"><${Figure} set=${set} text=${goal} tone="goal" /><p>${t("sheet.task", { distance: length })}</p><p class="blank">${t("sheet.name")}</p></div>
    <ol style=${{ "--longest": Math.max(set.rows, set.cols) }}>
      ${set.exercises.map(
        ({ start }, at) => html`<li>
          <b>${at + 1}</b><${Figure} set=${set} text=${start} tone="start" />
          <div>
            <p class="blank" />
            <${Link} bare to=${{ ...searchOf({ start, goal, algorithm: "bidirectional" }), view: "practise", mode: "play" }}>${t("sheet.play")}<//>${" · "}
            <${Link} bare to=${{ ...searchOf({ start, goal, algorithm: "bidirectional" }), view: "homework", mode: "check" }}>${t("sheet.check")}<//>
          </div>
        </li>`,
      )}
    </ol>
  </article>`;
}

/** @param {{set: ExerciseSet}} props */
export function Key({ set }) {
  const [first] = set.exercises;
  const [{ seed }, { order }] = [set.query, set.rules];
  const rules = catalogue.algorithms[first.algorithm].rules
    .filter((rule) => rule !== "heuristic" && set.rules[rule] !== null && !(rule === "weight" && set.rules[rule] === 1))
    .map((rule) => {
      const value = set.rules[rule];
      return `${t("sheet.rule", { rule: t(`rules.${rule}`), choice: typeof value === "number" ? value : ruleName(rule, value) })} `;
    });
  const titles = [
    "sheet.number",
    "form.start",
    "sheet.solution",
    ...COUNTS.map((name) => `work.${name}`),
    "view.explore",
  ];
  return html`<article class="sheet">
    <h2>${t("sheet.keyTitle", { seed })}</h2>
    <div class="brief"><${Figure} set=${set} text=${first.goal} tone="goal" /><p>${t("sheet.rules", { method: methodName(first), order, distance: first.length })}${" "}${rules}</p></div>
    <div class="wide" tabindex="0" role="group" aria-label=${t("mode.key")}><table>
      <thead><tr>${titles.map((title) => html`<th scope="col">${t(title)}</th>`)}</tr></thead>
      <tbody>
        ${set.exercises.map(({ start, goal, moves, algorithm, heuristic, ...counts }, at) => {
          const search = searchOf({
            start,
            goal,
            algorithm,
            heuristic: heuristic ?? "",
            ...pick(RULE_KEYS, set.query),
          });
          return html`<tr>
            <th scope="row">${at + 1}</th><td><code>${start}</code></td><td><code>${moves}</code></td>
            ${COUNTS.map((name) => counts[name]).map((count) => html`<td>${count === null ? "–" : number(count)}</td>`)}
            <td><${Link} bare to=${{ ...search, view: "explore", mode: "", step: "end" }}>${t("sheet.watch")}<//></td>
          </tr>`;
        })}
      </tbody>
    </table></div>
  </article>`;
}
