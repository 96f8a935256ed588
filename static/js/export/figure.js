// The picture as a figure for slides: each search under its caption, and a legend below.

import { methodName, t } from "../i18n/index.js";
import { frameAt } from "../picture/frame.js";
import { mapFrame, paintMap } from "../picture/map.js";
import { dot } from "../picture/marks.js";
import { paint } from "../picture/paint.js";
import { CanvasPen, contextOf, SvgPen } from "../picture/pens.js";
import { Raster } from "../picture/raster.js";
import { countsAt, knownStep, sum } from "../trace/counts.js";

/**
 * @import { Size } from "../picture/camera.js"
 * @import { Look } from "../picture/frame.js"
 * @import { Palette } from "../picture/marks.js"
 * @import { Moment, Timeline } from "../trace/timeline.js"
 * @import { Trace } from "../trace/store.js"
 * @typedef {{trace: Trace, look: Look, name?: string, chart?: import("../picture/map.js").Chart | null, emphasis: import("../picture/paint.js").Emphasis}} Panel
 * @typedef {{panels: Panel[], size: Size, palette: Palette}} Figure `size` is that of one panel's picture.
 */

const [TOP, BOTTOM] = [44, 40];
const GIF = { framesASecond: 8, colours: 128, lastFrameMilliseconds: 3000 };

/** @param {Figure} figure */
const sizeOf = ({ panels, size }) => ({ width: size.width * panels.length, height: size.height + TOP + BOTTOM });

/** @param {CanvasPen | SvgPen} pen @param {Figure} figure @param {Moment} moment */
function draw(pen, figure, { step, phase }, raster = new Raster()) {
  const { panels, size, palette } = figure;
  const whole = sizeOf(figure);
  pen.box(0, 0, whole.width, whole.height, 0, palette.paper);
  for (const [at, { trace, look, name, chart, emphasis }] of panels.entries()) {
    const known = knownStep(trace, step);
    const [moment, stress] = [
      { step: step > trace.last ? step : known, phase },
      { em: 15, ...emphasis },
    ];
    pen.within({ x: at * size.width, y: TOP, ...size }, () =>
      chart
        ? paintMap(pen, palette, chart, trace, mapFrame(chart, trace, moment, look, size, stress.em), stress)
        : paint(pen, palette, frameAt(trace, moment, look, size), raster, stress),
    );
    if (panels[at - 1]?.trace === trace) continue; // A tree beside its map shares its caption.
    const values = {
      method: name ?? methodName(trace.header),
      step: known,
      last: trace.last,
      reached: sum(countsAt(trace, known).reached),
    };
    const caption = t("export.caption", values);
    const type = { fill: palette.ink, size: Math.min(18, (1.5 * size.width) / caption.length), bold: true };
    pen.text(caption, (at + (panels[at + 1]?.trace === trace ? 1 : 0.5)) * size.width, TOP / 2 + 2, type);
  }

  const sides = panels.some(({ trace }) => trace.method.sides === 2) ? [0, 1] : [0];
  const entries = sides.flatMap((side) =>
    ["frontier", "expanded"].map((kind, soft) => ({
      side,
      soft,
      words: `${t(side ? "side.goal" : "side.start")}: ${t(`legend.${kind}`)}`,
    })),
  );
  const [column, y] = [Math.min(150, whole.width / (entries.length + 0.7)), whole.height - BOTTOM / 2];
  const type = { fill: palette.muted, size: Math.min(14, column / 10), align: /** @type {const} */ ("left") };
  let x = (whole.width - column * (entries.length + 0.5)) / 2 + 6;
  for (const { side, soft, words } of entries) {
    pen.shape({ fill: (soft ? palette.soft : palette.strong)[side] }, (path) => dot(path, side, x, y, soft ? 3.5 : 5));
    pen.text(words, x + 11, y, type);
    x += column;
  }
  pen.box(x - 6, y - 1.5, 20, 3, 0, palette.ink);
  pen.text(t("legend.path"), x + 20, y, type);
}

/** @param {Figure} figure @param {Moment} moment @returns {Promise<Blob>} */
export function png(figure, moment) {
  const canvas = document.createElement("canvas");
  const pen = new CanvasPen(canvas);
  pen.begin(sizeOf(figure), 2);
  draw(pen, figure, moment);
  return new Promise((done) => canvas.toBlob((blob) => done(blob ?? new Blob())));
}

/** Draws a figure as an SVG file. Crowded rings become one embedded image to keep the file small, and the rest is
 * shapes.
 * @param {Figure} figure @param {Moment} moment */
export function svg(figure, moment) {
  const names = figure.panels.map(({ trace, name }) => name ?? methodName(trace.header));
  const pen = new SvgPen(sizeOf(figure), names.join(" / "));
  draw(pen, figure, moment);
  return new Blob([String(pen)], { type: "image/svg+xml" });
}

/** @param {Figure} figure @param {Timeline} timeline @param {(share: number) => void} progress */
export async function gif(figure, timeline, progress) {
  const { applyPalette, GIFEncoder, quantize } = await import("../../vendor/gifenc.js");
  const [canvas, raster, encoder] = [document.createElement("canvas"), new Raster(), GIFEncoder()];
  const pen = new CanvasPen(canvas, { willReadFrequently: true });
  const frames = Math.ceil(timeline.duration * GIF.framesASecond);
  for (let frame = 0; frame <= frames; frame++) {
    pen.begin(sizeOf(figure), 1);
    draw(pen, figure, timeline.momentAt(timeline.positionAt(frame / GIF.framesASecond)), raster);
    const { data, width, height } = contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
    const palette = quantize(data, GIF.colours);
    const delay = frame === frames ? GIF.lastFrameMilliseconds : 1000 / GIF.framesASecond;
    encoder.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
    progress(frame / frames);
    await new Promise((resume) => setTimeout(resume));
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
