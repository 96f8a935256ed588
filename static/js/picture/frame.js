// Places every node on the screen: a pure function of a trace, a moment and the view settings (a `Look`).

import { isScored } from "../text/score.js";
import { countsAt, nodesAt } from "../trace/counts.js";
import { derived } from "../trace/derived.js";
import { childrenOf, solutionOf } from "../trace/path.js";
import { interpolate, layerEnds, openingOf } from "../trace/timeline.js";
import { clamp, ease, fit, lens, mix } from "./camera.js";
import { shareOf } from "./finale.js";
import { layOut } from "./layout.js";
import { boundsOf, treeAt } from "./tree.js";

/**
 * @import { Bounds, Camera, Size } from "./camera.js"
 * @import { Scale } from "./layout.js"
 * @import { Point } from "./tree.js"
 * @import { Moment } from "../trace/timeline.js"
 * @import { Trace } from "../trace/store.js"
 * @typedef {object} Look
 * @property {"map" | "auto" | Scale} picture `auto`, which stands beside a `map` too, is a textbook's tree at first, and then rings by depth.
 * @property {(Camera & {tree: boolean}) | null} [camera] The camera that the user set by zooming. It applies to the tree or to the rings.
 * @property {number} smallest The least size of type, in pixels.
 * @property {boolean} [follow]
 * @property {Trace[]} [peers] Traces to be drawn at one scale with this one.
 * @typedef {ReturnType<typeof frameAt>} Frame
 */

/** Until they meet, two trees stand this much further apart than they will then. */
const GAP = 0.13;
const READABLE = 62;
/** A tree that is shown too small to read may be spread this far, which makes room for the names on its path. */
const OVERVIEW_SPREAD = 9;

/** Scratch columns, reused from frame to frame. */
export class Columns {
  x = new Float32Array();
  y = new Float32Array();
  /** The side of the largest board that fits at each node. */ room = new Float32Array();

  /** @param {number} count */
  reserve(count) {
    if (this.x.length < count) [this.x, this.y, this.room] = [0, 1, 2].map(() => new Float32Array(count));
    return this;
  }
}

/** Each side's radius, a layer ahead of the search so that the camera glides and is never late. */
const radiiByStep = derived((trace, /** @type {Scale} */ scale) => {
  const { radius } = layOut(trace, scale);
  const steps = [0, ...layerEnds(trace)];
  const depths = steps.map((_, at) => countsAt(trace, steps[Math.min(at + 1, steps.length - 1)]).depth);
  return { steps, radii: [0, 1].map((side) => depths.map((depth) => radius[side][depth[side]])) };
});

/** The goal's distance from the start at a position of the clock.
 * @param {Trace} trace @param {Scale} scale @param {number} position */
function apartAt(trace, scale, position) {
  const { apart } = layOut(trace, scale);
  if (trace.method.sides === 1 || trace.result?.status !== "solved") return apart;
  return apart * (1 + GAP * (1 - shareOf("touch", position - trace.last)));
}

/**
 * The camera that shows a whole search. Two trees keep one scale throughout, and one tree is followed as it grows.
 * @param {Trace} trace @param {Scale} scale @param {number} position @param {boolean} alone @param {Size} size
 */
function wholeCamera(trace, scale, position, alone, size) {
  const { steps, radii } = radiiByStep(trace, scale);
  const twoTrees = trace.method.sides === 2;
  const [forward, backward] = radii.map((side) => interpolate(steps, side, twoTrees && alone ? Infinity : position));
  const half = Math.max(forward, backward, 0.5);
  /** The bounds to keep in view. Beside another search, a single tree's goal is left out, because a distant goal
   * would shrink both pictures to specks.
   * @param {number} apart @returns {Bounds} */
  const bounds = (apart) => ({
    left: -Math.max(forward, 0.5),
    right: Math.max(forward, twoTrees || alone ? apart + backward : 0),
    top: -half,
    bottom: half,
  });
  const margin = { x: clamp(size.width * 0.05, 20, 46), y: clamp(size.height * 0.045, 14, 24) };
  const { scale: zoom } = fit(bounds(apartAt(trace, scale, 0)), size, margin);
  // A little above the middle, to leave room for the captions.
  return { ...fit(bounds(apartAt(trace, scale, position)), size, margin), y: (0.55 * margin.y) / zoom, scale: zoom };
}

/** @param {Trace} trace @param {Scale} scale @param {number} position @param {Look} look @param {Size} size */
function ringCamera(trace, scale, position, look, size) {
  const alone = (look.peers?.length ?? 0) < 2;
  const cameras = [trace, ...(alone ? [] : (look.peers ?? []))].map((each) =>
    wholeCamera(each, scale, position, alone, size),
  );
  const camera = look.camera?.tree === false ? look.camera : null;
  const node = trace.node[Math.min(Math.floor(position - 1e-9), trace.steps)] ?? -1;
  const least = Math.min(...cameras.map((each) => each.scale));
  const whole = { x: cameras[0].x, y: (cameras[0].y * cameras[0].scale) / least, scale: least };
  if (!look.follow || node < 0) return camera ?? whole;
  const close = cameraOn(trace, scale, node, position, look.smallest);
  return { ...close, scale: camera?.scale ?? Math.max(whole.scale, close.scale) };
}

/** A ring camera near enough to read a node and its neighbours.
 * @param {Trace} trace @param {Scale} scale @param {number} node @param {number} position @param {number} smallest */
export function cameraOn(trace, scale, node, position, smallest) {
  const size = Math.max(READABLE, 1.4 * trace.drawing.readable(smallest));
  const { ux, uy, radius, spacing, wedge, pitch } = layOut(trace, scale);
  const [side, depth] = [trace.side[node], trace.depth[node]];
  const out = radius[side][depth];
  const across = Math.min(wedge[node], (spacing[side][depth + 1] || spacing[side][depth]) * (pitch ? 2.5 : 1)) * out;
  const along = pitch || radius[side][depth + 1] - out || out - radius[side][depth - 1];
  const zoom = Math.max(size / (across || Infinity), (1.6 * size) / (pitch || Math.max(along, out / (depth || 1))));
  return { x: side * apartAt(trace, scale, position) + ux[node] * out, y: uy[node] * out, scale: zoom, tree: false };
}

/** @param {Size} size */
const treeMargin = (size) => ({ x: size.width > 600 ? 40 : 4, y: 14 });

/** The least scale at which a tree's states can be read. @param {Trace} trace @param {Look} look */
const legibleScale = (trace, look) =>
  trace.drawing.readable(look.smallest, isScored(trace)) / trace.drawing.inTree.fill;

/**
 * The tree at a step, and the points of it to keep in view. A search of named states ends with all of its path in
 * view. If the path is too large for that at a readable scale, `focus` is null and the whole tree is shown.
 * @param {Trace} trace @param {number} step @param {Look} look @param {Size} size
 */
function framedTree(trace, step, look, size) {
  const tree = treeAt(trace, step, size);
  const pointsOf = (/** @type {number[]} */ nodes) => nodes.flatMap((node) => tree.points.get(node) ?? []);
  const solution = step === trace.last ? solutionOf(trace) : null;
  if (solution && trace.header.named_states) {
    const focus = pointsOf(solution.nodes.flat());
    if (fit(boundsOf(focus), size, treeMargin(size)).scale >= legibleScale(trace, look)) return { ...tree, focus };
    return { ...treeAt(trace, step, size, OVERVIEW_SPREAD), focus: null };
  }
  if (solution && trace.result?.length && trace.method.sides === 1) return { ...tree, focus: [tree.goal] };
  const current = trace.node[step];
  return { ...tree, focus: step ? pointsOf([current, ...childrenOf(trace, current)]) : [{ x: 0, y: 0 }] };
}

/** Shows the whole tree if its states can then be read, and otherwise the part that matters at this step.
 * @param {Trace} trace @param {number} step @param {ReturnType<typeof framedTree>} tree @param {Look} look @param {Size} size
 * @returns {Camera} */
function treeCamera(trace, step, { points, bounds, focus }, look, size) {
  const current = points.get(trace.node[step]) ?? { x: 0, y: 0 };
  if (look.camera?.tree) return look.follow ? { ...current, scale: look.camera.scale } : look.camera;
  const [margin, legible] = [treeMargin(size), legibleScale(trace, look)];
  const whole = fit(bounds, size, margin);
  if (whole.scale >= legible || !focus)
    return { ...whole, scale: Math.min(whole.scale, Math.max(trace.drawing.inTree.unit, 1.3 * legible)) };
  /** The camera's centre on one axis: as near the focus as possible without showing space beyond the tree.
   * @param {"x" | "y"} axis @param {number} low @param {number} high @param {number} pixels */
  const centre = (axis, low, high, pixels) => {
    const [half, along] = [(pixels / 2 - margin[axis]) / legible, focus.map((point) => point[axis])];
    return high - low < 2 * half
      ? (low + high) / 2
      : clamp((Math.min(...along) + Math.max(...along)) / 2, low + half, high - half);
  };
  return {
    x: centre("x", bounds.left, bounds.right, size.width),
    y: centre("y", bounds.top, bounds.bottom, size.height),
    scale: legible,
  };
}

/**
 * The tree's places on the screen at a step. A node that is not in it yet stands where its ancestor does.
 * @param {Trace} trace @param {number} step @param {Look} look @param {Size} size
 */
function treeView(trace, step, look, size) {
  const tree = framedTree(trace, step, look, size);
  const { points, goal, holdsGoal, sideways } = tree;
  const camera = treeCamera(trace, step, tree, look, size);
  const { fill } = trace.drawing.inTree;
  const screen = (/** @type {Point} */ { x, y }) => ({
    x: size.width / 2 + (x - camera.x) * camera.scale,
    y: size.height / 2 + (y - camera.y) * camera.scale,
  });
  const place = (/** @type {number} */ node) => {
    const known = trace.lineage(node).findLast((ancestor) => points.has(ancestor));
    return { ...screen(points.get(known ?? -1) ?? { x: 0, y: 0 }), room: known === node ? fill * camera.scale : 0 };
  };
  return { camera, place, goal: { ...screen(goal), room: fill * camera.scale }, holdsGoal, sideways };
}

/** @param {Trace} trace @param {Moment} moment @param {Look} look @param {Size} size @param {Columns} [columns] */
export function frameAt(trace, moment, look, size, columns = new Columns()) {
  const step = Math.min(moment.step, trace.last);
  const phase = step < moment.step ? 1 : moment.phase;
  const scale = look.picture === "area" ? "area" : "depth";
  // When playback is paused on a step, the phase is 1.
  const position = moment.step + moment.phase;
  const readable = trace.drawing.readable(look.smallest);
  const layout = { ...layOut(trace, scale), readable, apart: apartAt(trace, scale, position) };
  const { first, end } = nodesAt(trace, step);
  const { x, y, room } = columns.reserve(trace.count);

  let camera = ringCamera(trace, scale, position, look, size);
  const rings = [0, 1].map((side) => {
    const view = lens(layout, side, camera, size);
    const radii = layout.radius[side].map(view.out);
    radii[0] = 0;
    const gaps = radii.map(
      (out, depth) => layout.pitch * camera.scale || (depth ? out - radii[depth - 1] : radii[1]) || 0,
    );
    return { x: view.x, y: view.y, radii, gaps };
  });
  const { ux, uy, wedge } = layout;
  const { side, depth } = trace;
  for (let node = first; node < end; node++) {
    const ring = rings[side[node]];
    const out = ring.radii[depth[node]];
    x[node] = ring.x + ux[node] * out;
    y[node] = ring.y + uy[node] * out;
    room[node] = Math.min(
      out ? 0.76 * wedge[node] * out : Infinity,
      0.52 * ring.gaps[depth[node]],
      Math.max(96, readable),
    );
  }
  const beyond =
    rings[0].radii[rings[0].radii.length - 2] + (layout.apart - (layout.radius[0].at(-2) ?? 0)) * camera.scale;
  let goal = { x: trace.method.sides === 2 ? rings[1].x : rings[0].x + beyond, y: rings[0].y, room: 0 };

  /** 1 for the textbook's tree, 0 for rings, and in between while one turns into the other. */
  let [textbook, isStored, sideways] = [0, false, false];
  const opening = look.picture === "auto" || look.picture === "map" ? openingOf(trace) : -1;
  if (step <= opening + (phase < 1 ? 1 : 0) && opening >= 0) {
    const before = treeView(trace, Math.max(0, step - 1), look, size);
    const after = step > opening ? null : treeView(trace, step, look, size);
    const share = ease(after ? phase / (step === trace.last ? 0.2 : 0.6) : phase);
    /** @param {Point & {room: number}} from @param {Point & {room: number}} to */
    const between = (from, to) => ({
      x: mix(from.x, to.x, share),
      y: mix(from.y, to.y, share),
      room: mix(from.room, to.room, share),
    });
    for (let node = first; node < end; node++) {
      const now = between(before.place(node), after?.place(node) ?? { x: x[node], y: y[node], room: room[node] });
      [x[node], y[node], room[node]] = [now.x, now.y, now.room];
    }
    goal = between(before.goal, after?.goal ?? goal);
    textbook = after ? 1 : 1 - share;
    camera = after?.camera ?? camera;
    isStored = after?.holdsGoal ?? false;
    sideways = before.sideways;
  }
  return {
    trace,
    step,
    phase,
    size,
    smallest: look.smallest,
    readable,
    layout,
    scale,
    camera,
    rings,
    first,
    end,
    x,
    y,
    room,
    goal: { ...goal, isStored },
    textbook,
    sideways,
    isZoomed: textbook === 1 ? look.camera?.tree === true : look.camera?.tree === false || Boolean(look.follow),
  };
}

/** The node nearest a point on the screen, or -1 if none is near. @param {Frame} frame @param {Point} point */
export function nodeNear({ first, end, x, y, room }, point) {
  let [nearest, least] = [-1, Infinity];
  for (let node = first; node < end; node++) {
    const distance = (x[node] - point.x) ** 2 + (y[node] - point.y) ** 2;
    if (distance < least) [nearest, least] = [node, distance];
  }
  return nearest >= 0 && Math.sqrt(least) <= Math.max(16, 0.7 * room[nearest]) ? nearest : -1;
}
