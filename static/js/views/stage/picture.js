// The canvas: draws a run at the current playback position, and pans and zooms in response to gestures.

import { select, zoom, zoomIdentity } from "../../../vendor/d3.js";
import { effect, html, signal, untracked, useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { language, t } from "../../i18n/index.js";
import { clamp } from "../../picture/camera.js";
import { Columns, frameAt, nodeNear } from "../../picture/frame.js";
import { mapFrame, paintMap } from "../../picture/map.js";
import { paint } from "../../picture/paint.js";
import { CanvasPen } from "../../picture/pens.js";
import { Raster } from "../../picture/raster.js";
import { isExported } from "../../sources/file.js";
import { palette, presenting, printing } from "../../state/browser/preferences.js";
import { isWithholding } from "../../state/documents/lesson.js";
import { countsAt, knownStep, nodesAt, sum } from "../../trace/counts.js";

/**
 * @import { Emphasis } from "../../picture/paint.js"
 * @import { Run } from "../../state/search/run.js"
 * @import { Show } from "../../state/search/show.js"
 * @import { Frame } from "../../picture/frame.js"
 * @import { Chart, PointerEditor, MapFrame } from "../../picture/map.js"
 */

/** A canvas does not draw itself again when its font arrives. */
const fontsLoaded = signal(false);
document.fonts.ready.then(() => (fontsLoaded.value = true));

/**
 * @typedef {object} Surface What one canvas draws.
 * @property {Show} show @property {Run} run
 * @property {Chart | null} chart The map that it draws, in place of the trees.
 * @property {boolean} fixed Whether it is left out of zooming, as a map beside a tree is.
 * @property {{current: Frame | MapFrame | null}} latest What it drew last.
 */

/** Redraws at most once a frame, whenever a signal that the drawing uses changes. Returns a function that stops the
 * redrawing.
 * @param {HTMLCanvasElement} canvas @param {Surface} surface @param {() => Emphasis} emphasis */
function keepDrawn(canvas, { show, run, chart, fixed, latest }, emphasis) {
  const [pen, raster, columns] = [new CanvasPen(canvas, { alpha: false }), new Raster(), new Columns()];
  const { viewpoint } = show;
  const size = signal({ width: canvas.clientWidth, height: canvas.clientHeight });
  const observer = new ResizeObserver(() => (size.value = { width: canvas.clientWidth, height: canvas.clientHeight }));
  observer.observe(canvas);
  let [request, draw] = [0, () => {}];
  const stop = effect(() => {
    const { trace } = run;
    const { step, phase } = show.player.moment.value;
    const [look, area, colours] = [viewpoint.look(run), size.value, palette.value];
    const stress = {
      em: clamp(
        (canvas.closest(".beside-map")?.clientWidth ?? area.width) / (presenting.value ? 40 : 58),
        presenting.value ? 18 : 12,
        presenting.value ? 30 : 17,
      ),
      withheld: isWithholding.value,
      numbered: presenting.value,
      ...emphasis(),
    };
    language.value;
    fontsLoaded.value;
    chart?.watch?.();
    draw = () => {
      request = 0;
      if (!area.width || !area.height) return;
      pen.begin(area, Math.min(devicePixelRatio, 2));
      if (!trace?.count) return pen.box(0, 0, area.width, area.height, 0, colours.paper);
      const moment = { step: step > trace.last ? step : knownStep(trace, step), phase };
      if (chart) {
        latest.current = mapFrame(chart, trace, moment, fixed ? { smallest: look.smallest } : look, area, stress.em);
        paintMap(pen, colours, chart, trace, latest.current, stress);
      } else {
        latest.current = frameAt(trace, moment, look, area, columns);
        paint(pen, colours, latest.current, raster, stress);
      }
      if (!fixed) viewpoint.of(run).frame = latest.current;
    };
    // Animation frames do not fire during printing, so draw at once.
    if (printing.value) untracked(draw);
    else request ||= requestAnimationFrame(() => draw());
  });
  return () => {
    stop();
    observer.disconnect();
    cancelAnimationFrame(request);
  };
}

/** Lets the user pan and zoom the canvas. d3-zoom recognises wheel, drag and pinch gestures, and only the change
 * from each event is applied to the camera.
 * @param {HTMLCanvasElement} canvas @param {Surface} surface @param {() => boolean} isHeld Whether the map is being edited. */
function listenForGestures(canvas, { show: { viewpoint }, run, fixed }, isHeld) {
  let before = zoomIdentity;
  const behaviour = zoom()
    .clickDistance(4)
    // One finger scrolls the page until the user has zoomed in, and in an iframe so does the wheel without Ctrl.
    .filter((event) => {
      if (fixed || isHeld()) return false;
      if (event.type === "touchstart") return event.touches.length > 1 || Boolean(viewpoint.of(run).camera.peek());
      return !event.button && (event.type !== "wheel" || event.ctrlKey || window.self === window.top);
    })
    .on("zoom", ({ transform, sourceEvent }) => {
      if (!sourceEvent) return; // The transform was reset by code, not by a gesture.
      const factor = transform.k / before.k;
      const shift = { x: transform.x - before.x * factor, y: transform.y - before.y * factor };
      const zooms = Math.abs(factor - 1) > 1e-9;
      const fixed = zooms ? { x: shift.x / (1 - factor), y: shift.y / (1 - factor) } : { x: -1, y: -1 };
      const onCanvas = fixed.x >= 0 && fixed.y >= 0 && fixed.x <= canvas.clientWidth && fixed.y <= canvas.clientHeight;
      const from = onCanvas ? fixed : { x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 };
      before = transform;
      viewpoint.move(factor, run, from, { x: from.x * factor + shift.x, y: from.y * factor + shift.y });
    });
  select(/** @type {Element} */ (canvas))
    .call(behaviour.transform, zoomIdentity)
    .call(behaviour);
  return () => void select(canvas).on(".zoom", null);
}

/** The picture in words. @param {Show} show @param {Run} run @param {boolean} onMap */
function describe(show, run, onMap) {
  const { trace } = run;
  if (!trace?.count) return t("picture.empty");
  if (show.isInFigure) return t("race.picture");
  const step = Math.min(show.player.step.value, trace.last);
  const { reached, depth } = countsAt(trace, step);
  const values = { step, reached: sum(reached), forward: depth[0], backward: depth[1] };
  return t(onMap ? "picture.map" : trace.method.sides === 2 ? "picture.twoTrees" : "picture.oneTree", values);
}

/** The node under a point: on a map, the most recent node for the state at that point.
 * @param {Surface} surface @param {MouseEvent} event */
function nodeUnder({ run: { trace }, chart, latest: { current: frame } }, { offsetX: x, offsetY: y }) {
  if (!frame || !trace) return -1;
  if ("layout" in frame) return nodeNear(frame, { x, y });
  const state = chart?.stateAt(frame.toMap({ x, y }), frame.camera.scale);
  const { first, end } = nodesAt(trace, frame.step);
  return state === undefined ? -1 : (trace.find(state, first, end).at(-1) ?? -1);
}

/** @typedef {{show: Show, run: Run, emphasis?: () => Emphasis, pickable?: boolean, editable?: boolean}} Props */

/** @param {Props & {chart?: Chart | null, fixed?: boolean}} props */
function Canvas({ show, run, emphasis = () => ({}), pickable = false, editable = false, chart = null, fixed = false }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const latest = useRef(/** @type {Frame | MapFrame | null} */ (null));
  // Editing the map starts a new show, and the drag must continue across that.
  const held = useRef(/** @type {PointerEditor | null} */ (null));
  const surface = { show, run, chart, fixed, latest };
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const stops = [
      listenForGestures(canvas.current, surface, () => Boolean(held.current)),
      keepDrawn(canvas.current, surface, emphasis),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [run, chart, fixed]);

  /** @param {PointerEvent} event */
  const onMap = ({ offsetX: x, offsetY: y }) => {
    const frame = latest.current;
    return editable && !isExported && frame && "toMap" in frame
      ? { point: frame.toMap({ x, y }), scale: frame.camera.scale }
      : null;
  };
  const press = (/** @type {PointerEvent} */ event) => {
    const at = onMap(event);
    held.current = at && !event.button && chart?.pointerEditor?.grabs(at.point, at.scale) ? chart.pointerEditor : null;
    if (!at || !held.current) return;
    canvas.current?.setPointerCapture(event.pointerId);
    held.current.press(at.point, at.scale);
  };
  const move = (/** @type {PointerEvent} */ event) => {
    const at = onMap(event);
    if (at && event.buttons) held.current?.move(at.point);
    const isGrabbable = at && chart?.pointerEditor?.grabs(at.point, at.scale);
    if (canvas.current) canvas.current.style.cursor = isGrabbable ? "crosshair" : "";
    const isPointing = pickable && !isGrabbable && event.pointerType === "mouse" && !event.buttons;
    show.hovered.value = isPointing && !show.player.playing.peek() ? nodeUnder(surface, event) : -1;
  };
  const click = (/** @type {MouseEvent} */ event) => {
    if (pickable && !held.current) show.selected.value = nodeUnder(surface, event);
    held.current = null;
  };
  // A finger that is editing the map must not scroll the page.
  const touch = (/** @type {TouchEvent} */ event) => held.current && event.preventDefault();
  return html`<canvas ref=${canvas} role="img" aria-label=${describe(show, run, Boolean(chart))}
    onPointerDown=${press} onPointerMove=${move} onTouchMove=${touch} onClick=${click}
    onPointerLeave=${() => (show.hovered.value = -1)} onWheel=${() => (show.hovered.value = -1)} />`;
}

/** A run's picture: its trees, its map, or both side by side if there is room.
 * @param {Props & {children?: unknown}} props */
export function Picture({ children, ...props }) {
  const { show } = props;
  const chart = show.viewpoint.picture === "map" ? show.chartFor(props.run) : null;
  if (!chart?.besideTree || show.runs.length > 1 || presenting.value || show.isInFigure)
    return html`<div class="pictures"><${Canvas} ...${props} chart=${chart} fixed=${show.isInFigure} />${children}</div>`;
  return html`<div class="beside-map">
    <div class="pictures"><${Canvas} ...${props} chart=${chart} fixed /></div>
    <div class="pictures"><${Canvas} ...${props} /></div>
  </div>`;
}
