// Converts between the layout's coordinates and the screen's.
//
// The states of a ring crowd far closer than the rings do, so plain zoom would put a parent many screens from its
// children by the time they are readable. A lens prevents that: once rings are MAX_GAP apart, further zoom only
// spreads them sideways.

/**
 * @import { Point } from "./tree.js"
 * @typedef {import("./layout.js").Layout & {readable?: number}} Layout With the size of a state that can be read.
 * @typedef {{x: number, y: number, scale: number}} Camera The point of the world in the middle, and pixels to a unit.
 * @typedef {{width: number, height: number}} Size
 * @typedef {{left: number, right: number, top: number, bottom: number}} Bounds
 */

const MAX_GAP = 116;

/** @param {number} from @param {number} to @param {number} share */
export const mix = (from, to, share) => from + (to - from) * share;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** Eases an animation in and out. @param {number} share */
export const ease = (share) => (1 - Math.cos(Math.PI * clamp(share, 0, 1))) / 2;

/** @param {Bounds} bounds @param {Size} size @param {Point} margin In pixels. @returns {Camera} */
export function fit({ left, right, top, bottom }, { width, height }, margin) {
  const scale = Math.min(
    Math.max(width - 2 * margin.x, 40) / (right - left),
    Math.max(height - 2 * margin.y, 40) / (bottom - top),
  );
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
}

/**
 * The lens for one side's tree: its centre on the screen, and functions that convert radii to pixels and back.
 * @param {Layout | null} layout Null for a plain view. @param {number} side @param {Camera} camera @param {Size} size
 */
export function lens(layout, side, camera, size) {
  const { scale } = camera;
  const centre = side && layout ? layout.apart : 0;
  let [focus, squeeze] = [0, 1];
  const radius = layout && !layout.pitch ? layout.radius[side] : [];
  if (radius.length > 2) {
    // Squeezing toward a focus no further out than the rim keeps each tree inside its own disc.
    const rim = radius[radius.length - 2];
    const gap = rim / (radius.length - 2);
    focus = Math.min(rim, Math.hypot(camera.x - centre, camera.y));
    squeeze =
      Math.min(1, Math.max(MAX_GAP, 2 * (layout?.readable ?? 0)) / (scale * gap)) ** Math.min(1, focus / (3 * gap));
  }
  return {
    centre,
    x: size.width / 2 + (centre - camera.x) * scale,
    y: size.height / 2 - camera.y * scale,
    /** @param {number} world */
    out: (world) => scale * (focus + (world - focus) * squeeze),
    /** @param {number} pixels */
    back: (pixels) => Math.max(0, focus + (pixels / scale - focus) / squeeze),
  };
}

/**
 * The camera after a gesture that zooms by `factor` and carries what was under `from` to `to`.
 * @param {Layout | null} layout @param {Camera} camera @param {Size} size @param {Point} from @param {Point} to
 * @param {number} factor @returns {Camera}
 */
export function gesture(layout, camera, size, from, to, factor) {
  const rims = layout?.radius.map((radius) => radius.at(-2) ?? 0) ?? [0, 0];
  const side = layout && rims[1] > 0 && camera.x > (layout.apart * rims[0]) / (rims[0] + rims[1]) ? 1 : 0;
  /** @param {Camera} seen @param {Point} pixel */
  const world = (seen, pixel) => {
    const view = lens(layout, side, seen, size);
    const pixels = Math.hypot(pixel.x - view.x, pixel.y - view.y) || 1;
    const reach = view.back(pixels) / pixels;
    return { x: view.centre + (pixel.x - view.x) * reach, y: (pixel.y - view.y) * reach };
  };
  const held = world(camera, from);
  const moved = { ...camera, scale: camera.scale * factor };
  // The lens moves with the camera, so the camera is found by iteration. Without a lens the first round is exact.
  let miss = Infinity;
  for (let round = 0; round < 6; round++) {
    const under = world(moved, to);
    const distance = Math.hypot(held.x - under.x, held.y - under.y);
    if (distance >= miss) break;
    miss = distance;
    moved.x += held.x - under.x;
    moved.y += held.y - under.y;
  }
  return moved;
}
