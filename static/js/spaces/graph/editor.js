// The graph's text beside its drawing. A change to either changes the other.

import { html, useMemo, useRef, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { draft, edit, reading } from "../../state/form/form.js";
import { readNumber } from "../../text/numbers.js";
import { Flag, TextEditor, textInForm } from "../text-editor.js";
import { addNode, changeEdge, changeNode, deleteNode, join } from "./changes.js";
import { endsOf, followNode, makeStart, switchGoal } from "./ends.js";
import { placesOf, writeGraph } from "./outline.js";
import { freeSpot, Sketch, viewOf } from "./sketch.js";

/**
 * @import { Drawable } from "./outline.js"
 * @typedef {(graph: Drawable, others?: Record<string, string>, keyed?: boolean) => void} Apply `others` are changes to the form.
 */

/** The graph with a position for every node, so that nothing moves when one is added.
 * @param {Drawable} graph @returns {Drawable} */
function placed(graph) {
  const places = placesOf(graph);
  const round = (/** @type {number} */ along = 0) => +along.toPrecision(3);
  return {
    ...graph,
    nodes: graph.nodes.map((node) => ({
      ...node,
      at: node.at ?? [round(places.get(node.name)?.x), round(places.get(node.name)?.y)],
    })),
  };
}

/** @param {HTMLInputElement | null} input */
function focusAndSelect(input) {
  input?.focus();
  input?.select();
}

/** A text box that accepts only valid input. Otherwise it restores the previous value and says why.
 * @param {{label: string, value: string, hint: string, isValid: (text: string) => boolean, onChange: (text: string) => void,
 *   takesFocus?: boolean}} props */
function Entry({ label, value, hint, isValid, onChange, takesFocus }) {
  const [typed, before] = [useSignal(/** @type {string | null} */ (null)), useRef(value)];
  if (typed.value === null) before.current = value;
  const isWrong = typed.value !== null && !isValid(typed.value.trim());
  const input = (/** @type {any} */ { currentTarget }) => {
    typed.value = currentTarget.value;
    onChange(isValid(currentTarget.value.trim()) ? currentTarget.value.trim() : before.current);
  };
  return html`<label>${label}<input ref=${takesFocus ? focusAndSelect : undefined} value=${typed.value ?? value} aria-invalid=${isWrong} onInput=${input}
      onBlur=${() => (typed.value = isWrong ? typed.value : null)} onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault()} /></label>
    ${isWrong && html`<p class="error" role="alert">${t("graph.staysAt", { hint, value: before.current || "–" })}</p>`}`;
}

/** @param {string} text */
const isAmount = (text) => readNumber(text) >= 0 && Number.isFinite(readNumber(text));

/** @param {{graph: Drawable, place: number, apply: Apply}} props */
function NodeTools({ graph, place, apply }) {
  const { name, h } = graph.nodes[place];
  const isFree = (/** @type {string} */ text) =>
    /^[^"]+$/.test(text) && (text === name || graph.nodes.every((node) => node.name !== text));
  const rename = (/** @type {string} */ text) =>
    apply(changeNode(graph, name, { name: text }), followNode(graph, draft.peek(), name, text), true);
  const ends = endsOf(graph, draft.value);
  return html`<${Entry} label=${t("graph.name")} value=${name} hint=${t("graph.nameHint")} isValid=${isFree} onChange=${rename} />
    <${Entry} label="h" value=${String(h ?? "")} hint=${t("graph.amountHint")} isValid=${(/** @type {string} */ text) => !text || isAmount(text)}
      onChange=${(/** @type {string} */ text) => apply(changeNode(graph, name, { h: text ? readNumber(text) : null }), {}, true)} />
    <button type="button" class="slim" aria-pressed=${ends.start === name}
      onClick=${() => apply(...makeStart(graph, draft.peek(), name))}>${t("graph.isStart")}</button>
    <button type="button" class="slim" aria-pressed=${ends.goals.includes(name)}
      onClick=${() => apply(...switchGoal(graph, draft.peek(), name))}>${t("graph.isGoal")}</button>`;
}

/** @param {{graph: Drawable, place: number, apply: Apply, isJustJoined?: boolean}} props */
function EdgeTools({ graph, place, apply, isJustJoined }) {
  const { origin, target, cost, two_way } = graph.edges[place];
  return html`<${Entry} label=${t("graph.cost")} value=${String(cost)} hint=${t("graph.amountHint")} isValid=${isAmount} takesFocus=${isJustJoined}
      onChange=${(/** @type {string} */ text) => apply(changeEdge(graph, place, { cost: readNumber(text) }), {}, true)} />
    <button type="button" class="slim" aria-pressed=${!two_way} onClick=${() => apply(changeEdge(graph, place, { two_way: !two_way }))}>${t("graph.oneWay")}</button>
    ${!two_way && html`<button type="button" class="slim" onClick=${() => apply(changeEdge(graph, place, { origin: target, target: origin }))}>${t("graph.reverse")}</button>`}`;
}

/** @param {{outline: Drawable, stale: boolean}} props `stale` while the text cannot be read. */
function Drawing({ outline, stale }) {
  // An edit to the drawing is shown at once, without waiting for the server to parse the new text.
  const drawn = useRef(/** @type {{graph: Drawable, text: string} | null} */ (null));
  const isOwn = drawn.current?.text === draft.value.graph;
  const read = useMemo(() => placed(outline), [outline]);
  const graph = isOwn && drawn.current ? drawn.current.graph : read;
  const view = useRef(viewOf(graph));
  if (!isOwn) view.current = viewOf(graph);
  const chosen = useSignal(
    /** @type {{kind: "nodes" | "edges", place: number, isJustJoined?: boolean} | null} */ (null),
  );
  // The selection is an index into the nodes or edges, so it is meaningless once the text is changed elsewhere.
  const lastText = useRef(draft.value.graph);
  if (!isOwn && lastText.current !== draft.value.graph) chosen.value = null;
  lastText.current = draft.value.graph;
  const joining = useSignal(false);
  const { kind, place = -1 } = chosen.value && graph[chosen.value.kind][chosen.value.place] ? chosen.value : {};

  /** @type {Apply} */
  const apply = (next, others = {}, keyed = false) => {
    // If only the form's start or goal changes, the graph's text stays as the user wrote it.
    if (next === graph) return edit(others, "typed", keyed);
    drawn.current = { graph: next, text: writeGraph(next, textInForm()) };
    edit({ graph: drawn.current.text, ...others }, "typed", keyed);
  };
  const add = (/** @type {[number, number]} */ at) => {
    apply(addNode(graph, at));
    [chosen.value, joining.value] = [{ kind: "nodes", place: graph.nodes.length }, false];
  };
  /** @param {"nodes" | "edges"} what @param {number} at */
  const choose = (what, at) => {
    if (!joining.value || what !== "nodes" || kind !== "nodes" || at === place) {
      chosen.value = { kind: what, place: at };
      return;
    }
    const [origin, target] = [graph.nodes[place].name, graph.nodes[at].name];
    const known = graph.edges.findIndex(
      (edge) =>
        (edge.origin === origin && edge.target === target) ||
        (edge.two_way && edge.origin === target && edge.target === origin),
    );
    if (known < 0) apply(join(graph, origin, target));
    chosen.value = { kind: "edges", place: known < 0 ? graph.edges.length : known, isJustJoined: true };
  };
  const remove = () => {
    if (kind === "edges") apply(changeEdge(graph, place, null));
    if (kind === "nodes") {
      const { name } = graph.nodes[place];
      apply(deleteNode(graph, name), followNode(graph, draft.peek(), name));
    }
    chosen.value = null;
  };
  const move = (/** @type {string} */ name, /** @type {[number, number]} */ at) =>
    apply(changeNode(graph, name, { at }), {}, true);
  const toggleJoining = () => ([joining.value, chosen.value] = [!joining.value, null]);
  return html`<div class="drawing ${stale ? "stale" : ""}" inert=${stale}>
    <div class="button-row">
      <button type="button" class="slim" onClick=${() => add(freeSpot(graph, view.current))}>${t("graph.add")}</button>
      <button type="button" class="slim" aria-pressed=${joining.value} onClick=${toggleJoining}>${t("graph.join")}</button>
      <button type="button" class="slim" aria-disabled=${!kind} onClick=${remove}>${t("graph.delete")}</button>
      <button type="button" class="link" onClick=${() => edit({ graph: " ", start: "", goal: "" })}>${t("graph.clear")}</button>
    </div>
    <${Sketch} graph=${{ ...graph, marked: endsOf(graph, draft.value) }} view=${view.current} kind=${kind} place=${place} onChoose=${choose} onAdd=${add} onMove=${move} onDelete=${remove} />
    <div class="button-row chosen">
      ${kind ? html`<${kind === "nodes" ? NodeTools : EdgeTools} key=${kind + place} graph=${graph} place=${place} apply=${apply} isJustJoined=${chosen.value?.isJustJoined} />` : html`<p class="muted">${t(joining.value ? "graph.joinHelp" : "graph.help")}</p>`}
    </div>
  </div>`;
}

/** @type {import("../text-editor.js").WithEnds} */
export const withEnds = (text, { outline, start, goals = [] }) =>
  Boolean(outline.nodes) && writeGraph({ ...outline, marked: { start, goals } }, text);

export function Editor() {
  const { outline, space } = reading.value;
  const current = space === "graph" ? outline : undefined;
  const lastGood = useRef(current);
  lastGood.current = current ?? lastGood.current;
  const shown = lastGood.current;
  return html`<div class="graph-editor">
    <${TextEditor} space="graph" withEnds=${withEnds}>${(draft.value.directed || !/--|->|[{]/.test(textInForm().slice(0, 5000))) && html`<${Flag} name="directed" />`}<//>
    ${shown?.nodes ? html`<${Drawing} outline=${shown} stale=${!current} />` : shown && html`<p class="muted">${t("graph.tooLarge", { size: shown.size })}</p>`}
  </div>`;
}
