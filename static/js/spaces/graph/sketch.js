// The drawing in the graph's editor. Its nodes and edges can be chosen and moved by pointer or by keyboard.

import { html, useRef } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { clamp, fit } from "../../picture/camera.js";
import { widthOf } from "../named.js";
import { placeLabels } from "./labels.js";
import { boundsOf } from "./outline.js";

/** @import { Camera } from "../../picture/camera.js" @import { Drawable } from "./outline.js" @typedef {[number, number]} Pair */

const SIZE = { width: 560, height: 340 };
/** @type {Record<string, Pair>} */
const NUDGES = { ArrowLeft: [-10, 0], ArrowRight: [10, 0], ArrowUp: [0, -10], ArrowDown: [0, 10] };

/** @param {Drawable} graph @returns {Camera} */
export function viewOf({ nodes }) {
  const places = nodes.map(({ at }) => ({ x: at?.[0] ?? 0, y: at?.[1] ?? 0 }));
  if (places.length < 2) return { ...(places[0] ?? { x: SIZE.width / 2, y: SIZE.height / 2 }), scale: 1 };
  return fit(boundsOf(places), SIZE, places.length < 10 ? { x: 80, y: 50 } : { x: 36, y: 24 });
}

/** @param {Camera} view @param {Pair | null} at @returns {Pair} */
const onSheet = (view, at) => [
  SIZE.width / 2 + ((at?.[0] ?? 0) - view.x) * view.scale,
  SIZE.height / 2 + ((at?.[1] ?? 0) - view.y) * view.scale,
];

/** Converts a point in the SVG to graph coordinates, with no more decimals than a pixel needs. @param {Camera} view
 * @param {Pair} place @returns {Pair} */
function inGraph(view, [x, y]) {
  const decimals = clamp(Math.ceil(Math.log10(view.scale) - 0.5), 0, 12);
  const along = (/** @type {number} */ pixels, /** @type {number} */ whole, /** @type {number} */ middle) =>
    +(middle + (clamp(pixels, 16, whole - 16) - whole / 2) / view.scale).toFixed(decimals);
  return [along(x, SIZE.width, view.x), along(y, SIZE.height, view.y)];
}

/** The position that is furthest from every node. @param {Drawable} graph @param {Camera} view */
export function freeSpot({ nodes }, view) {
  /** @type {Pair[]} */
  const spots = [170, 70, 270].flatMap((y) => [70, 175, 280, 385, 490].map((x) => /** @type {Pair} */ ([x, y])));
  const room = (/** @type {Pair} */ [x, y]) =>
    Math.min(150, ...nodes.map(({ at }) => onSheet(view, at)).map(([a, b]) => Math.hypot(a - x, b - y)));
  return inGraph(
    view,
    spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best)),
  );
}

/**
 * @param {object} props
 * @param {Drawable} props.graph @param {Camera} props.view
 * @param {string | undefined} props.kind @param {number} props.place What is chosen.
 * @param {(kind: "nodes" | "edges", place: number) => void} props.onChoose
 * @param {(at: Pair) => void} props.onAdd @param {(name: string, at: Pair) => void} props.onMove @param {() => void} props.onDelete
 */
export function Sketch({ graph, view, kind, place, onChoose, onAdd, onMove, onDelete }) {
  const sheet = useRef(/** @type {SVGSVGElement | null} */ (null));
  const pressed = useRef(/** @type {Pair | null} */ (null));
  const places = new Map(graph.nodes.map(({ name, at }) => [name, onSheet(view, at)]));
  const namesFit = graph.nodes.every(({ name }) => widthOf(name) <= 3);
  const radius = namesFit && places.size < 40 ? 15 : 8;

  /** @param {MouseEvent} event @returns {Pair} */
  const under = ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(sheet.current?.getScreenCTM()?.inverse());
    return [x, y];
  };
  /** The attributes and key handler that make a node or an edge act as a button.
   * @param {"nodes" | "edges"} what @param {number} at @param {string} label */
  const button = (what, at, label) => {
    const isChosen = kind === what && place === at;
    const key = (/** @type {KeyboardEvent} */ event) => {
      const [nudge, node] = [NUDGES[event.key], what === "nodes" && graph.nodes[at]];
      const [x, y] = (node && places.get(node.name)) || [0, 0];
      if (event.key === "Enter" || event.key === " ") onChoose(what, at);
      else if (isChosen && (event.key === "Delete" || event.key === "Backspace")) onDelete();
      else if (nudge && node) onMove(node.name, inGraph(view, [x + nudge[0], y + nudge[1]]));
      else return;
      event.preventDefault();
    };
    return { role: "button", tabindex: 0, "aria-label": label, "aria-pressed": isChosen, onKeyDown: key };
  };

  const edges = graph.edges.map(({ origin, target, cost, two_way }, at) => {
    const [[x1, y1] = [0, 0], [x2, y2] = [0, 0]] = [places.get(origin), places.get(target)];
    const length = Math.hypot(x2 - x1, y2 - y1) || 1;
    const [dx, dy] = origin === target ? [1, 0] : [(x2 - x1) / length, (y2 - y1) / length];
    const aside = graph.edges.some((other) => other.origin === target && other.target === origin) ? 6 : 0;
    const point = (/** @type {number} */ along, off = aside) => [
      x1 + dx * along - dy * off,
      y1 + dy * along + dx * off,
    ];
    const d =
      origin === target
        ? `M${x1 - 6} ${y1 - radius}a11 11 0 1 1 12 0`
        : `M${point(radius)}L${point(length - radius - 1)}`;
    const [x, y] = origin === target ? [x1, y1 - radius - 22] : point(length / 2, 2.2 * aside);
    return html`<g class="edge" ...${button("edges", at, t(two_way ? "graph.edge" : "graph.arrow", { origin, target, cost }))} onClick=${() => onChoose("edges", at)}>
      <path class="reach" d=${d} /><path d=${d} marker-end=${two_way ? undefined : "url(#arrow)"} /><text x=${x} y=${y}>${cost}</text>
    </g>`;
  });
  const captions = graph.nodes.map(({ name, h }) => (radius < 15 ? name : h === null ? "" : `h=${h}`));
  const spots = [...places.values()].map(([x, y]) => ({ x, y, width: 2 * radius, height: 2 * radius }));
  const costs = graph.edges.map(({ origin, target }) => {
    const [[x1, y1] = [0, 0], [x2, y2] = [0, 0]] = [places.get(origin), places.get(target)];
    return { x: (x1 + x2) / 2, y: (y1 + y2) / 2, width: 24, height: 14 };
  });
  const labels = spots.map((spot, at) => ({ ...spot, width: 6.5 * widthOf(captions[at]), height: 12 }));
  const boxes = placeLabels(labels, [...spots, ...costs], radius, SIZE);
  /** Stops a mouse press on a node from moving the focus, which must stay in the cost field of an edge that was
   * just added.
   * @param {MouseEvent} event */
  const keepFocus = (event) => {
    if (kind === "edges") event.preventDefault();
  };
  const nodes = graph.nodes.map(({ name }, at) => {
    const press = (/** @type {PointerEvent} */ event) => {
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      pressed.current = under(event);
      onChoose("nodes", at);
    };
    const drag = (/** @type {PointerEvent} */ event) => {
      const [from, to] = [pressed.current, under(event)];
      if (!from || !event.buttons || Math.hypot(to[0] - from[0], to[1] - from[1]) < 4) return;
      pressed.current = [Infinity, Infinity]; // Once a drag starts, skip the 4-pixel threshold.
      onMove(name, inGraph(view, to));
    };
    const end = graph.marked.start === name ? "start" : graph.marked.goals.includes(name) ? "goal" : "";
    return html`<g class="node ${end}" transform="translate(${places.get(name)?.join(" ")})" ...${button("nodes", at, t("graph.node", { name }))}
      onPointerDown=${press} onMouseDown=${keepFocus} onPointerMove=${drag} onPointerUp=${() => (pressed.current = null)}>
      <circle r=${radius} />${radius === 15 && html`<text class="inside">${name}</text>`}
      <text x=${boxes[at].x - spots[at].x} y=${boxes[at].y - spots[at].y}>${captions[at]}</text>
    </g>`;
  });
  return html`<svg ref=${sheet} class="sketch" viewBox="0 0 ${SIZE.width} ${SIZE.height}" role="group" aria-label=${t("graph.drawing")}
    onDblClick=${(/** @type {MouseEvent} */ event) => event.target === sheet.current && onAdd(inGraph(view, under(event)))}>
    <marker id="arrow" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="11" markerHeight="11" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L10 5 0 10z" /></marker>
    ${edges}${nodes}
  </svg>`;
}
