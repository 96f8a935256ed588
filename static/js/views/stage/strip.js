// Along the bottom: the start and the goal with what is known of the distance between them, and at the end the path.

import { html, useEffect, useRef, useSignal } from "../../../vendor/preact.js";
import { number, t } from "../../i18n/index.js";
import { spaceOf } from "../../spaces/index.js";
import { isWithholding } from "../../state/documents/lesson.js";
import { updateLink } from "../../state/navigation/address.js";
import { bestCostAt, isBranchAndBound } from "../../trace/departures.js";
import { provedAt } from "../../trace/knowledge.js";
import { IconButton } from "../../widgets/controls.js";
import { pathOnShow } from "./solution.js";
import { StateView } from "./state.js";

/**
 * @import { Show } from "../../state/search/show.js"
 * @import { Trace } from "../../trace/store.js"
 * @typedef {NonNullable<ReturnType<typeof pathOnShow>>} Path
 */

/** A longer path is shown a page at a time. */
const PAGE = 120;

/** A sentence with its amount in bold. @param {string} key @param {string} amount */
function withAmount(key, amount) {
  const [before, after] = t(key, { amount: "\n" }).split("\n");
  return html`${before}<strong>${amount}</strong>${after}`;
}

/** @param {Show} show @param {Trace} trace */
function boundWords(show, trace) {
  const { result, header, method } = trace;
  const step = show.player.step.value;
  const ended = result && step >= trace.last ? result : null;
  if (ended && (ended.status === "unsolvable" || ended.limit?.at_least === null)) return t("bound.noPath");
  if (isBranchAndBound(trace) && step <= trace.steps) {
    const best = bestCostAt(trace, step);
    return best < Infinity ? withAmount("bound.best", number(best)) : t("bound.noBest");
  }
  const proved = ended?.limit?.at_least ?? provedAt(trace, step);
  if (proved === null || (ended && !proved)) return t("bound.none");
  const inMoves = header.unit_costs || (method.finds === "fewest edges" && !ended);
  if (inMoves) return withAmount("bound.moves", t("bug.moves", { length: proved }));
  return withAmount("bound.cost", number(proved));
}

/** @param {{path: Path}} props */
function Pager({ path: { at, counted } }) {
  if (!counted) return null;
  const { count, paths } = counted;
  if (count === null) return html`<span class="muted">${t("path.uncounted")}</span>`;
  const turn = (/** @type {number} */ direction) => () => {
    const next = (at + direction + paths.length) % paths.length;
    updateLink({ path: next ? String(next + 1) : "" });
  };
  return html`<span class="muted">${t("path.count", { count })}</span>
    ${
      count > 1 &&
      html`<span class="joined">
        <${IconButton} icon="back" label=${t("path.previous")} onClick=${turn(-1)} />
        <span aria-live="polite">${t(paths.length < count ? "path.placeInFirst" : "path.place", { at: at + 1, count: paths.length })}</span>
        <${IconButton} icon="next" label=${t("path.next")} onClick=${turn(1)} />
      </span>`
    }`;
}

/** @param {{show: Show, trace: Trace, path: Path}} props */
function States({ show, trace, path }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const [walked, length] = [show.walked.value, path.states.length - 1];
  const from = walked - (walked % PAGE);
  const visit = (/** @type {number} */ at) => {
    show.player.seek(Infinity);
    show.panel.value = "path";
    show.walked.value = Math.max(0, Math.min(at, length));
  };
  const key = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    event.preventDefault();
    visit(walked + (event.key === "ArrowLeft" ? -1 : 1));
  };
  useEffect(() => {
    const [strip, item] = [list.current, list.current?.children[walked - from]];
    if (!strip || !(item instanceof HTMLElement)) return;
    strip.scrollLeft = item.offsetLeft - strip.clientWidth / 2;
    if (strip.contains(document.activeElement)) item.querySelector("button")?.focus({ preventScroll: true });
  }, [walked]);

  // The states beyond the strip's end are counted, so that a path never looks shorter than it is. None is shown in part.
  const beyond = useSignal(0);
  const count = () => {
    const edge = (list.current?.getBoundingClientRect().right ?? 0) + 1;
    beyond.value = [...(list.current?.children ?? [])].filter(
      (item) => item.getBoundingClientRect().right > edge,
    ).length;
  };
  useEffect(() => {
    const observer = new ResizeObserver(() => requestAnimationFrame(count));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, [path.states, from]);

  const isWalking = walked > 0 || show.panel.value === "path";
  const shown = path.states.slice(from, from + PAGE);
  const firstCut = Math.max(1, shown.length - beyond.value);
  return html`<ol ref=${list} aria-label=${t(trace.result?.optimal ? "path.shortest" : "path.found")} onKeyDown=${key} onScroll=${count} style=${{ "--count": length + 1 }}>
      ${shown.map((state, place) => {
        const at = from + place;
        return html`<li class=${place === firstCut ? "cut" : ""}><button type="button" class="bare" tabindex=${at === walked ? 0 : -1}
          aria-current=${isWalking && at === walked} onClick=${() => visit(at)}>
          <${spaceOf(trace.header).PathStep ?? StateView} trace=${trace} state=${state} before=${path.states[at - 1]} tone=${path.tone(at)} />
        </button></li>`;
      })}
    </ol>
    ${beyond.value > 0 && html`<button type="button" class="link beyond" onClick=${() => list.current?.scrollBy(0.9 * list.current.clientWidth, 0)}>${t("path.beyond", { count: beyond.value })}</button>`}
    <div class="pager">
      ${
        length < PAGE
          ? html`<${Pager} path=${path} />`
          : html`<span>${t("path.range", { from, to: Math.min(from + PAGE - 1, length), length })}</span>
            <span class="joined">
              <${IconButton} icon="backLayer" label=${t("path.earlier")} onClick=${() => visit(from - PAGE)} />
              <${IconButton} icon="nextLayer" label=${t("path.later")} onClick=${() => visit(from + PAGE)} />
            </span>`
      }
    </div>`;
}

/** @param {{show: Show, trace: Trace}} props */
function Bound({ show, trace }) {
  return html`<p class="bound">${!isWithholding.value && html`<span>${boundWords(show, trace)}</span>`}</p>`;
}

/** @param {{show: Show, trace: Trace}} props */
export function Strip({ show, trace }) {
  const path = pathOnShow(show, trace);
  const end = (/** @type {"start" | "goal"} */ side) =>
    html`<div class="end"><${StateView} trace=${trace} state=${side === "goal" && trace.header.goals?.length > 1 ? trace.header.goals.join(t("comma")) : trace.header[side]} tone=${side} /></div>`;
  return html`<div class="strip">
    ${path ? html`<${States} show=${show} trace=${trace} path=${path} />` : html`${end("start")}<${Bound} show=${show} trace=${trace} />${end("goal")}`}
  </div>`;
}
