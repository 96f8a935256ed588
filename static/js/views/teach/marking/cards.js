// The two cards above the table: what needs a decision, and the most common mistakes.

import { html, useId, useSignal } from "../../../../vendor/preact.js";
import { t } from "../../../i18n/index.js";
import { showColumns } from "./columns.js";
import { changeMark } from "./results.js";

/**
 * @import { ComponentChildren } from "../../../../vendor/preact.js"
 * @import { MarkingStore } from "../../../state/documents/marking.js"
 * @import { Decision, Opened, Results } from "./results.js"
 * @typedef {{store: MarkingStore, results: Results, open: (opened: Opened) => void}} Props
 * @typedef {[label: string, action: () => void]} Action
 */

const FIRST_SHOWN = 3;

/** @param {{actions: Action[], children: ComponentChildren}} props */
function Item({ actions, children }) {
  const id = useId();
  return html`<li><span id=${id}>${children}</span>${" "}
    <span class="actions">${actions.map(([label, act]) => html`<button type="button" class="link" aria-describedby=${id} onClick=${act}>${t(label)}</button>`)}</span>
  </li>`;
}

/** @param {{title: string, items: unknown[], empty: string}} props */
function Card({ title, items, empty }) {
  const showsAll = useSignal(false);
  // A decision's buttons vanish with it, so the focus moves to the card, from where Tab reaches the next decision.
  const keepFocus = (/** @type {{currentTarget: HTMLElement}} */ { currentTarget: card }) =>
    requestAnimationFrame(() => document.activeElement === document.body && card.focus({ preventScroll: true }));
  return html`<section class="marking-card" aria-label=${title} tabindex="-1" onClick=${keepFocus}>
    <h2>${title}</h2>
    ${items.length ? html`<ul>${showsAll.value ? items : items.slice(0, FIRST_SHOWN)}</ul>` : html`<p class="muted">${empty}</p>`}
    ${
      items.length > FIRST_SHOWN &&
      html`<button type="button" class="link" aria-expanded=${showsAll.value} onClick=${() => (showsAll.value = !showsAll.value)}>
        ${showsAll.value ? t("marking.showFewer") : t("marking.showAll", { count: items.length })}</button>`
    }
  </section>`;
}

/** @param {Decision} decision @param {Props} props @returns {Action[]} */
function actionsFor({ key, rows, mark, worth = 0 }, { store, open }) {
  if (mark)
    return [
      ["marking.give", () => changeMark(store, mark, worth)],
      ["marking.withhold", () => changeMark(store, mark, 0)],
      ["marking.seeAnswer", () => open({ row: rows[0], mark })],
    ];
  return [
    [rows.length > 1 ? "marking.compare" : "marking.seeSubmission", () => open({ rows })],
    ["marking.settle", () => store.decide(({ settled = [] }) => ({ settled: [...settled, key] }))],
  ];
}

/** @param {Results} results */
export const decisionCount = ({ decisions, tables, problems }) =>
  decisions.length + problems.length + tables.filter(({ fault }) => fault).length;

/** @param {Props} props */
export function Cards(props) {
  const { results, open } = props;
  const unclear = results.tables
    .filter(({ fault }) => fault)
    .map(({ file, fault }) => {
      const actions = [["marking.chooseColumns", () => showColumns(file)]];
      return html`<${Item} key=${file} actions=${actions}><b>${file}</b> ${fault}<//>`;
    });
  const unmarked = results.problems.map(([file, reason]) => html`<${Item} actions=${[]}><b>${file}</b> ${reason}<//>`);
  const decisions = results.decisions.map(
    (decision) => html`<${Item} key=${decision.key} actions=${actionsFor(decision, props)}>${decision.text}<//>`,
  );
  const mistakes = results.mistakes.map(({ count, text, label, example }) => {
    const actions = [["marking.example", () => open(example)]];
    return html`<${Item} actions=${actions}><b>${t("marking.students", { count })}</b>${t("marking.mistake", { text, label })}<//>`;
  });
  return html`<div class="marking-cards">
    <${Card} title=${t("marking.decisions")} items=${[...unclear, ...decisions, ...unmarked]} empty=${t("marking.noDecisions")} />
    ${results.rows.length > 0 && html`<${Card} title=${t("marking.mistakes")} items=${mistakes} empty=${t("marking.noMistakes")} />`}
  </div>`;
}
