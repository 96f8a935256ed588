// The kind of picture and the camera for each search on screen. The pictures zoom together, so they stay at one scale.

import { computed, signal } from "../../../vendor/preact.js";
import { clamp, gesture } from "../../picture/camera.js";
import { smallestType } from "../browser/preferences.js";
import { address, updateLink } from "../navigation/address.js";

/**
 * @import { Frame, Look } from "../../picture/frame.js"
 * @import { MapFrame } from "../../picture/map.js"
 * @import { Point } from "../../picture/tree.js"
 * @import { Run } from "./run.js"
 * @import { Show } from "./show.js"
 * @import { Signal } from "../../../vendor/preact.js"
 */

export const ZOOM_STEP = 1.6;
export const following = computed(() => address.value.follow === "1");
const chosenPicture = computed(() => address.value.picture);

/** Parses a link's camera, or returns null if it is invalid. The format is `x,y,scale`, followed by `,tree` for the
 * textbook tree.
 * @returns {Look["camera"]} */
function readCamera(text = "") {
  const parts = text.split(",");
  const [x, y, scale] = parts.map(Number);
  return Number.isFinite(x + y) && scale > 1e-6 && scale <= 1e7 ? { x, y, scale, tree: parts[3] === "tree" } : null;
}

/** @param {Look["camera"]} camera */
function writeCamera(camera) {
  if (!camera) return "";
  const decimals = clamp(Math.ceil(Math.log10(camera.scale)) + 2, 0, 12); // A hundredth of a pixel.
  const numbers = [+camera.x.toFixed(decimals), +camera.y.toFixed(decimals), +camera.scale.toPrecision(6)];
  return numbers.join(",") + (camera.tree ? ",tree" : "");
}

export class Viewpoint {
  /** @type {Map<Run, {camera: Signal<Look["camera"]>, frame?: Frame | MapFrame}>} */
  #views;
  #show;

  /** @param {Show} show */
  constructor(show) {
    const linked = show.isInFigure ? [] : (show.params.zoom ?? "").split("_");
    this.#show = show;
    this.#views = new Map(show.runs.map((run, at) => [run, { camera: signal(readCamera(linked[at])) }]));
  }

  /** The pictures on offer, the usual one first. Two searches side by side are fairest by area.
   * @returns {Look["picture"][]} */
  get pictures() {
    /** @type {Look["picture"][]} */
    const trees = this.#show.params.view === "compare" ? ["area", "depth"] : ["auto", "depth", "area"];
    return this.#show.chart ? ["map", ...new Set(/** @type {const} */ (["auto", ...trees]))] : trees;
  }

  get picture() {
    const chosen = this.#show.isInFigure ? this.#show.params.picture : chosenPicture.value;
    return this.pictures.find((name) => name === chosen) ?? this.pictures[0];
  }

  /** @param {Run} run */
  of(run) {
    return this.#views.get(run) ?? { camera: signal(null) };
  }

  /** @param {Run} run @returns {Look} */
  look(run) {
    const peers = this.#show.player.traces.value.filter((trace) => trace.count);
    return {
      picture: this.picture,
      camera: this.of(run).camera.value,
      follow: !this.#show.isInFigure && following.value,
      peers,
      smallest: smallestType.value,
    };
  }

  /** @param {number} factor @param {Run} [run] The picture that was touched. @param {Point} [from] @param {Point} [to] */
  move(factor, run, from, to) {
    for (const [each, { frame, camera }] of this.#views) {
      if (!frame) continue;
      // Only rings are seen through the lens of `picture/camera.js`. Maps and trees zoom plainly.
      const layout = "layout" in frame && frame.textbook !== 1 ? frame.layout : null;
      const tree = !layout;
      const chosen = camera.peek();
      const before = chosen?.tree === tree && !following.peek() ? chosen : frame.camera;
      const middle = { x: frame.size.width / 2, y: frame.size.height / 2 };
      const [grip, target] = each === run && from && to ? [from, to] : [middle, middle];
      const least = layout ? 30 / (layout.apart + 1) : "least" in frame ? frame.least : 4;
      const allowed = clamp(factor, Math.min(1, least / before.scale), (tree ? 400 : 1e7) / before.scale);
      camera.value = { ...gesture(layout, before, frame.size, grip, target, allowed), tree };
    }
    this.#link();
  }

  /** @param {Run} run @param {Look["camera"]} camera */
  lookFrom(run, camera) {
    this.of(run).camera.value = camera;
    this.#link({ follow: "" });
  }

  /** Clears the user's zoom and pan, so that each picture fits its area again.
   * @param {Record<string, string>} changes To the link. */
  reset(changes = { follow: "" }) {
    for (const { camera } of this.#views.values()) camera.value = null;
    this.#link(changes);
  }

  toggleFollow() {
    this.reset({ follow: following.peek() ? "" : "1" });
  }

  #link(changes = {}) {
    const cameras = [...this.#views.values()].map(({ camera }) => writeCamera(camera.peek()));
    updateLink({ ...changes, zoom: cameras.some(Boolean) ? cameras.join("_") : "" });
  }
}
