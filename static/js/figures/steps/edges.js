// The lines of a figure's graph or tree: edges, their costs, the path, and arrows to parents.

import { html } from "../../../vendor/preact.js";
import { pairOf } from "../../spaces/graph/outline.js";
import { SIDES } from "../../widgets/sides.js";

/**
 * @import { Point } from "../../picture/tree.js"
 * @import { Layout, Line } from "./drawing.js"
 * @import { Moment } from "./moment.js"
 */

/** Returns the length of a line, and functions that place points and arrowheads by their distance along it and
 * sideways from it.
 * @param {Point} from @param {Point} to */
function ruler(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const point = (/** @type {number} */ along, aside = 0) => [
    from.x + dx * along - dy * aside,
    from.y + dy * along + dx * aside,
  ];
  /** @param {number} tip @param {number} size */
  const arrowhead = (tip, size, aside = 0) =>
    `M${point(tip, aside)}L${point(tip - size, aside + 0.45 * size)}L${point(tip - size, aside - 0.45 * size)}Z`;
  return { length, point, arrowhead };
}

/** @param {{line: Line, from: Point, to: Point, layout: Layout, look: string}} props */
function Edge({ line, from, to, layout: { radius, type }, look }) {
  if (line.origin === line.target)
    return html`<g class="edge ${look}"><circle cx=${from.x} cy=${from.y - 1.2 * radius} r=${0.7 * radius} /></g>`;
  const { length, point, arrowhead } = ruler(from, to);
  const aside = line.beside ? 0.45 * type : 0;
  const [tip, head] = [length - radius - 2, 1.15 * type];
  const end = line.two_way ? length : tip - 0.8 * head;
  return html`<g class="edge ${look}">
    <path d=${`M${point(0, aside)}L${point(end, aside)}`} />
    ${!line.two_way && html`<path class="head" d=${arrowhead(tip, head, aside)} />`}
  </g>`;
}

/** @param {{line: Line, from: Point, to: Point, layout: Layout}} props */
function Cost({ line, from, to, layout: { radius, type, style } }) {
  const { length, point } = ruler(from, to);
  let [x, y] = point(line.share * length, line.beside ? type : 0);
  const padding = style === "discs" ? 0.35 * type : 0;
  const [width, height] = [0.62 * type * line.words.length + 4 + padding, 1.05 * type + padding];
  if (line.origin === line.target) y -= 1.9 * radius + height / 2;
  else if (length < 2 * radius + height) [x, y] = point(length / 2, width / 2 + 2);
  return html`<g class="cost">
    <rect x=${x - width / 2} y=${y - height / 2} width=${width} height=${height} rx=${height / 2} />
    <text x=${x} y=${y}>${line.words}</text>
  </g>`;
}

/** An arrow from a state to its parent. It lies beside the edge, which may have a direction or a cost of its own.
 * @param {{from: Point, to: Point, side: number, layout: Layout}} props */
function ParentArrow({ from, to, side, layout: { radius, type } }) {
  const { length, point, arrowhead } = ruler(from, to);
  const clear = Math.min(Math.max(radius + 3, 0.28 * length), length / 2 - 0.4 * type);
  const [aside, head] = [0.75 * type, 0.8 * type];
  return html`<g class="parent-arrow of-${SIDES[side]}">
    <path d=${`M${point(clear, aside)}L${point(length - clear - 0.8 * head, aside)}`} />
    <path class="head" d=${arrowhead(length - clear, head, aside)} />
  </g>`;
}

/**
 * @param {object} props
 * @param {Layout} props.layout @param {Moment} props.moment @param {boolean} props.withParents @param {boolean} props.isTree
 * @param {(key: string) => Point | undefined} props.at Undefined for a spot that is not drawn yet.
 * @param {string[]} props.traced The path that the reader is clicking.
 */
export function Edges({ layout, moment, at, withParents, isTree, traced }) {
  // The goal's side follows a graph's edges backwards.
  const branches = new Map(
    moment.branches.map(({ child, parent, side }) => [
      side && !isTree ? pairOf(child, parent) : pairOf(parent, child),
      side,
    ]),
  );
  const picked = new Set(traced.slice(1).map((name, index) => pairOf(traced[index], name)));

  const lookOf = (/** @type {Line} */ { origin, target, two_way }) => {
    const pairs = two_way ? [pairOf(origin, target), pairOf(target, origin)] : [pairOf(origin, target)];
    const sideIn = (/** @type {Map<string, number>} */ sides) =>
      pairs.map((pair) => sides.get(pair)).find((side) => side !== undefined);
    if (pairs.some((pair) => picked.has(pair))) return "is-picked";
    const [onPath, inTree] = [sideIn(moment.path), sideIn(branches)];
    if (onPath !== undefined) return `is-path of-${SIDES[onPath]}`;
    return inTree === undefined ? "" : `is-branch of-${SIDES[inTree]}`;
  };
  const drawn = layout.lines
    .map((line) => ({ line, layout, from: at(line.origin), to: at(line.target) }))
    .filter(({ from, to }) => from && to);
  const arrows = (withParents ? moment.branches : []).map(
    ({ child, parent, side }) =>
      html`<${ParentArrow} from=${at(child)} to=${at(parent)} side=${side} layout=${layout} />`,
  );
  return html`${drawn.map((each) => html`<${Edge} key=${pairOf(each.line.origin, each.line.target)} ...${each} look=${lookOf(each.line)} />`)}
    ${arrows}${drawn.map((each) => each.line.words && html`<${Cost} ...${each} />`)}`;
}
