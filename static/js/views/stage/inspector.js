// Everything about one state, and a way to find one by its board.

import { html, useRef, useSignal } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { cameraOn } from "../../picture/frame.js";
import { isExported } from "../../sources/file.js";
import { spaceOf } from "../../spaces/index.js";
import { smallestType } from "../../state/browser/preferences.js";
import { edit, submit } from "../../state/form/form.js";
import { searchOf } from "../../state/navigation/address.js";
import { isScored, scoreOf } from "../../text/score.js";
import { nodesAt } from "../../trace/counts.js";
import { departureAt } from "../../trace/departures.js";
import { IconButton } from "../../widgets/controls.js";
import { SIDES, SideName } from "../../widgets/sides.js";
import { StateView } from "./state.js";

/** @import { Show } from "../../state/search/show.js" @import { Trace } from "../../trace/store.js" */

/** @param {{show: Show, trace: Trace}} props */
export function Inspector({ show, trace }) {
  const pinned = show.selected.value >= 0;
  const node = pinned ? show.selected.value : show.hovered.value;
  // A card that came and went with the pointer would hide the map that is being pointed at.
  if (node < 0 || (!pinned && show.viewpoint.picture === "map")) return null;
  const step = show.player.step.value;
  const { first, end } = nodesAt(trace, step);
  if (node < first || node >= end) return null;

  const { header } = trace;
  const { text, Facts } = spaceOf(header);
  const [side, state] = [trace.side[node], trace.state(node)];
  const lineage = trace.lineage(node);
  const byMoves = lineage.slice(1).every((each) => trace.move(each).length === 1);
  const moves = byMoves
    ? lineage
        .slice(1)
        .map((each) => trace.move(each))
        .join("")
    : lineage.map((each) => trace.state(each)).join(" → ");
  const expanded = trace.expandedAt[node];
  const reason = departureAt(trace, node, step);
  const whyNot = reason ? t("inspect.never", { reason: t(`removed.${reason}`) }) : t("inspect.notYet");
  const use = (/** @type {"start" | "goal"} */ field) => {
    edit({ ...searchOf(show.params), ...show.reading.texts, [field]: text(header, state) }, "linked");
    submit();
  };
  const frame = show.viewpoint.of(show.runs[0]).frame;
  const onLeft =
    frame &&
    ("x" in frame ? frame.x[node] : frame.toScreen(show.chart?.placeOf(state) ?? frame.camera).x) >
      frame.size.width / 2 + 1;
  return html`<section class="inspector ${pinned ? "" : "passing"} ${onLeft ? "left" : ""}" aria-label=${t("inspect.name")}>
    <div class="spread">
      <${StateView} trace=${trace} state=${state} tone=${SIDES[side]} />
      <dl class="facts">
        <dt>${t("inspect.side")}</dt><dd><${SideName} side=${side}>${t(`side.${SIDES[side]}`)}<//></dd>
        <dt>${t("work.depth")}</dt><dd>${number(trace.depth[node])}${isScored(trace) && ` (${scoreOf(trace, trace.g[node], trace.h[node]).named})`}</dd>
        <dt>${t("work.reached")}</dt><dd>${t("inspect.atStep", { step: trace.born[node] })}</dd>
        <dt>${t("work.expanded")}</dt><dd>${expanded <= step ? t("inspect.atStep", { step: expanded }) : whyNot}</dd>
      </dl>
      ${pinned && html`<${IconButton} icon="close" label=${t("close")} onClick=${() => (show.selected.value = show.hovered.value = -1)} />`}
    </div>
    <p>${t(`inspect.path.${side}`)}${" "}<code>${moves.length > 120 ? `${moves.slice(0, 50)} … ${moves.slice(-50)}` : moves || "–"}</code></p>
    ${Facts && html`<${Facts} show=${show} header=${header} state=${state} side=${side} />`}
    ${
      pinned &&
      !isExported &&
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
    const { state, error } = await spaceOf(trace.header).read(trace.header, text.value);
    const found = error ? [] : trace.find(state);
    const { first, end } = nodesAt(trace, show.player.step.peek());
    const node = found.findLast((each) => each >= first && each < end) ?? found[0];
    answer.value =
      error?.message ?? (node === undefined ? t(trace.checkpoints.length ? "find.unrecorded" : "find.never") : "");
    if (node === undefined) return;
    open.value = false; // The search box would cover the state that was found.
    document.querySelector("main")?.focus({ preventScroll: true });
    show.player.pause();
    if (node < first || node >= end) show.player.seek(trace.born[node]);
    show.selected.value = node;
    if (show.viewpoint.picture === "map") return;
    const scale = show.viewpoint.picture === "area" ? "area" : "depth";
    show.viewpoint.lookFrom(
      show.runs[0],
      cameraOn(trace, scale, node, show.player.step.peek() + 1, smallestType.peek()),
    );
  };
  const kind = trace.header.named_states ? "find.state" : "find.name";
  const toggle = () => {
    open.value = !open.value;
    requestAnimationFrame(() => input.current?.focus());
  };
  return html`${
    open.value &&
    html`<form class="finder" onSubmit=${find}>
      <input ref=${input} type="search" aria-label=${t(kind)} placeholder=${t(kind)} value=${text.value}
        onInput=${(/** @type {any} */ event) => (text.value = event.currentTarget.value)} />
      <button class="slim">${t("find.go")}</button>
      <p class="error" aria-live="polite">${answer.value}</p>
    </form>`
  }
    <${IconButton} icon="find" label=${t(kind)} aria-expanded=${open.value} onClick=${toggle} />`;
}
