// Everything about one state, and a way to find one by its board.

import { html, useRef, useSignal } from "../../vendor/preact.js";
import { cantor, MOVES } from "../board.js";
import { number, t } from "../i18n/index.js";
import { cameraOn } from "../picture/frame.js";
import { amend, searchOf } from "../state/address.js";
import { edit, read, setBoards, submit } from "../state/form.js";
import { nodesAt } from "../trace/counts.js";
import { SIDES, SideName, SmallBoard } from "./boards.js";
import { IconButton } from "./controls.js";
import { pictureOf, viewpointOf } from "./picture.js";

/** @import { Show } from "../state/show.js" @import { Trace } from "../trace/trace.js" */

/** Up to here the kernel's visited table is indexed by Cantor rank. */
const RANKED_CELLS = 9;

/** @param {{trace: Trace, node: number}} props */
function Rank({ trace, node }) {
  const { rank, terms } = cantor(trace.board(node));
  const working = terms.filter(({ digit }) => digit).map(({ digit, place }) => `${digit}×${place}!`);
  const slots = terms.reduce((product, { place }) => product * BigInt(place + 1), 1n);
  return html`<p class="rank"><strong>${t("inspect.rank", { rank })}</strong>${" "}
      <span class="muted">= ${working.slice(0, 16).join(" + ") || 0}${working.length > 16 && " + …"}</span></p>
    <p class="muted">${t("inspect.working")}</p>
    ${
      trace.cells <= RANKED_CELLS
        ? html`<div class="slots" aria-hidden="true"><i class=${SIDES[trace.side[node]]} style=${{ left: `${Number((1000n * rank) / slots) / 10}%` }} /></div>
          <p class="muted">${t("inspect.slot", { rank, slots })}</p>`
        : html`<p class="muted">${t("inspect.hashed", { cells: trace.cells })}</p>`
    }`;
}

/** @param {{show: Show, trace: Trace}} props */
export function Inspector({ show, trace }) {
  const pinned = show.selected.value >= 0;
  const node = pinned ? show.selected.value : show.hovered.value;
  if (node < 0) return null;
  const step = show.player.step.value;
  const { first, end } = nodesAt(trace, step);
  if (node < first || node >= end) return null;

  const { header } = trace;
  const [side, tiles] = [trace.side[node], [...trace.board(node)]];
  const moves = trace
    .lineage(node)
    .slice(1)
    .map((each) => MOVES[trace.move[each]])
    .join("");
  const expanded = trace.expandedAt[node];
  const board = (/** @type {number[]} */ tiles) => ({ rows: header.rows, cols: header.cols, tiles });
  const use = (/** @type {"start" | "goal"} */ field) => {
    edit(searchOf(show.params));
    setBoards({ start: board(header.start), goal: board(header.goal), [field]: board(tiles) });
    submit();
  };
  const frame = viewpointOf(show).of(show.runs[0]).frame;
  const onLeft = frame && frame.x[node] > frame.size.width / 2 + 1;
  return html`<section class="inspector ${pinned ? "" : "passing"} ${onLeft ? "left" : ""}" aria-label=${t("inspect.name")}>
    <div class="spread">
      <${SmallBoard} shape=${header} tiles=${tiles} tone=${SIDES[side]} />
      <dl class="facts">
        <dt>${t("inspect.side")}</dt><dd><${SideName} side=${side}>${t(`side.${SIDES[side]}`)}<//></dd>
        <dt>${t("work.depth")}</dt><dd>${number(trace.depth[node])}${header.heuristic && ` (h = ${trace.estimate[node]})`}</dd>
        <dt>${t("work.reached")}</dt><dd>${t("inspect.atStep", { step: trace.born[node] })}</dd>
        <dt>${t("work.expanded")}</dt><dd>${expanded <= step ? t("inspect.atStep", { step: expanded }) : t("inspect.notYet")}</dd>
      </dl>
      ${pinned && html`<${IconButton} icon="close" label=${t("close")} onClick=${() => (show.selected.value = show.hovered.value = -1)} />`}
    </div>
    <p>${t(`inspect.path.${side}`)}${" "}<code>${moves.length > 120 ? `${moves.slice(0, 50)} … ${moves.slice(-50)}` : moves || "–"}</code></p>
    <${Rank} trace=${trace} node=${node} />
    ${
      pinned &&
      html`<div class="joined">
      <button type="button" class="slim" onClick=${() => use("start")}>${t("inspect.asStart")}</button>
      <button type="button" class="slim" onClick=${() => use("goal")}>${t("inspect.asGoal")}</button>
    </div>`
    }
  </section>`;
}

/** @param {{show: Show, trace: Trace}} props */
export function Finder({ show, trace }) {
  const [open, text, answer] = [useSignal(false), useSignal(""), useSignal("")];
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const find = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const { rows, cols } = trace.header;
    const { start, error } = await read({ start: text.value, shape: `${rows}x${cols}` });
    const found = start && !error ? trace.find(start.tiles) : [];
    const { first, end } = nodesAt(trace, show.player.step.peek());
    const node = found.findLast((each) => each >= first && each < end) ?? found[0];
    answer.value =
      error?.message ?? (node === undefined ? t(trace.checkpoints.length ? "find.unrecorded" : "find.never") : "");
    if (node === undefined) return;
    show.player.pause();
    show.poster.value = false;
    if (node < first || node >= end) show.player.seek(trace.born[node]);
    amend({ follow: "" });
    show.selected.value = node;
    viewpointOf(show).of(show.runs[0]).camera.value = cameraOn(
      trace,
      pictureOf(show) === "area" ? "area" : "depth",
      node,
    );
  };
  const toggle = () => {
    open.value = !open.value;
    requestAnimationFrame(() => input.current?.focus());
  };
  return html`${
    open.value &&
    html`<form class="finder" onSubmit=${find}>
      <input ref=${input} type="search" aria-label=${t("find.board")} placeholder=${t("find.board")} value=${text.value}
        onInput=${(/** @type {any} */ event) => (text.value = event.currentTarget.value)} />
      <button class="slim">${t("find.go")}</button>
      <p class="error" aria-live="polite">${answer.value}</p>
    </form>`
  }
    <${IconButton} icon="find" label=${t("find.name")} aria-expanded=${open.value} onClick=${toggle} />`;
}
