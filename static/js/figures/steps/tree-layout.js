// Fits the whole tree of a small search into a box, so that each state appears in the place that it will keep.

import { hierarchy, tree } from "../../../vendor/d3.js";
import { t } from "../../i18n/index.js";
import { widthOf } from "../../spaces/named.js";
import { keyOf } from "./moment.js";

/**
 * @import { Area, Label, Layout, PlacedState } from "./drawing.js"
 * @import { Search, SearchNode } from "./moment.js"
 * @typedef {{key: string, node?: SearchNode, children: Branch[]}} Branch
 */

/** The trees of all sides and iterations as one, below a root that is not drawn. @param {Search} search */
function wholeTree(search) {
  /** @type {Branch} */
  const top = { key: "", children: [] };
  /** @type {Map<string, Branch>} */
  const branches = new Map();
  for (const [place, node] of search.nodes.entries()) {
    const key = keyOf(search, place);
    if (branches.has(key)) continue;
    const branch = { key, node, children: [] };
    branches.set(key, branch);
    const parent = node.parent === null ? top : branches.get(keyOf(search, node.parent));
    parent?.children.push(branch);
  }
  return top;
}

/** Names the roots of a tree of boards. If the goal is not one of them, it is shown in the top corner that has more room.
 * @param {Layout} layout @param {PlacedState[]} roots @param {Search} search @param {{left: number, right: number}} edges @returns {Layout} */
function withEnds(layout, [start, goalRoot], { goal_tiles }, { left, right }) {
  const { radius, type } = layout;
  const width = 2.8 * type;
  /** @param {PlacedState} spot @param {string} end @param {number} direction @param {number} reach @returns {Label} */
  const label = ({ key, x, y }, end, direction, reach) => {
    const beside = x + direction * (reach + 0.5 * type + width / 2);
    return { key, name: "", end, estimate: "", hasDepth: false, x: beside, y, width, height: type, direction };
  };
  /** @param {PlacedState} root @param {string} end @param {number} direction It is turned round if there is no room on that side. */
  const rootLabel = (root, end, direction) => {
    const room = direction < 0 ? root.x - left : right - root.x;
    return label(root, end, room < radius + 0.5 * type + width ? -direction : direction, radius);
  };
  if (goalRoot)
    return { ...layout, labels: [...layout.labels, rootLabel(start, "start", -1), rootLabel(goalRoot, "goal", 1)] };

  const corner = start.x - left <= right - start.x ? 1 : -1;
  const reach = Math.max(Math.min(radius, 1.7 * type), 0.7 * radius);
  const x = corner > 0 ? right - reach : left + reach;
  const goal = { ...start, x, y: start.y - radius + reach, tiles: goal_tiles, radius: reach };
  const labels = [...layout.labels, rootLabel(start, "start", -corner), label(goal, "goal", -corner, reach)];
  return { ...layout, labels, goal };
}

/** @param {Search} search @param {Area} area @param {boolean} withDepths @returns {Layout} */
export function layOutTree(search, { width, height, em, smallest }, withDepths) {
  const layOut = tree()
    .nodeSize([1, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.1));
  const placed = layOut(hierarchy(/** @type {unknown} */ (wholeTree(search))))
    .descendants()
    .slice(1);
  const branchOf = (/** @type {{data: unknown} | null} */ each) => /** @type {Required<Branch>} */ (each?.data);

  const type = Math.max(smallest, 0.88 * em);
  const [left, right] = [Math.min(...placed.map(({ x }) => x)), Math.max(...placed.map(({ x }) => x))];
  const rows = Math.max(...placed.map(({ depth }) => depth));
  const gutter = withDepths ? 0.6 * type * widthOf(t("steps.depth", { depth: rows })) : 0;
  const column = Math.min((width - gutter) / (right - left + 1), 7 * em);
  // The rows have gaps of at least a quarter of their height, for the edges.
  const tallest = (height - 8) / (1.25 * rows - 0.25);
  const radius = Math.min(search.shape ? 0.45 * column : 0.9 * em, tallest / 2, 2.2 * em);
  const row = Math.min((height - 8 - 2 * radius) / Math.max(1, rows - 1), 7 * em);

  const spots = placed.map((each) => ({
    key: branchOf(each).key,
    name: branchOf(each).node.name,
    tiles: branchOf(each).node.tiles,
    isGoal: search.goals.includes(branchOf(each).node.name),
    x: (width + gutter) / 2 + (each.x - (left + right) / 2) * column,
    y: height / 2 + (each.depth - (rows + 1) / 2) * row,
  }));
  const lines = placed
    .filter(({ depth }) => depth > 1)
    .map((each) => ({ origin: branchOf(each.parent).key, target: branchOf(each).key, two_way: true, beside: false }))
    .map((line) => ({ ...line, words: "", share: 0.5 }));
  // Each row's depth is written once, as soon as the row has a state.
  const labels = (withDepths ? spots : []).map(({ key, y }) => ({
    key,
    name: "",
    end: "",
    estimate: "",
    hasDepth: true,
    x: gutter / 2,
    y,
    width: gutter,
    height: type,
  }));
  /** @type {Layout} */
  const layout = { style: search.shape ? "boards" : "names", radius, column, type, spots, lines, labels };
  if (!search.shape) return layout;
  const roots = spots.filter((_, at) => placed[at].depth === 1);
  return withEnds(layout, roots, search, { left: gutter, right: width });
}
