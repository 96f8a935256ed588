// A search on a maze: each reached cell has its side's colour, in a darker shade for a higher g.

import { clamp } from "../../picture/camera.js";
import { circle, paintPath } from "../../picture/marks.js";
import { derived } from "../../trace/derived.js";

/**
 * @import { Chart, PointerEditor, Scene } from "../../picture/map.js"
 * @import { Palette } from "../../picture/marks.js"
 * @import { Pen } from "../../picture/pens.js"
 * @import { Signal } from "../../../vendor/preact.js"
 * @typedef {{rows: string[], start: string, goals: string[]}} MazeLayout
 */

const SHADES = 32;

/** @param {string} state */
export function cellOf(state) {
  const comma = state.indexOf(",");
  return { row: Number(state.slice(0, comma)), col: Number(state.slice(comma + 1)) };
}

/** Each node's pixel, and each side's greatest g. */
const pixelsOf = derived((trace, /** @type {number} */ width) => {
  const [pixels, furthest] = [new Int32Array(trace.count), [1, 1]];
  for (let node = 0; node < trace.count; node++) {
    const { row, col } = cellOf(trace.state(node));
    pixels[node] = row * width + col;
    furthest[trace.side[node]] = Math.max(furthest[trace.side[node]], trace.g[node]);
  }
  return { pixels, furthest };
});

/** Converts a `#rrggbb` colour to an opaque 32-bit pixel for image data. @param {string} colour As #rrggbb. */
function pixel(colour) {
  const value = Number.parseInt(colour.slice(1), 16);
  return (0xff << 24) | ((value & 0xff) << 16) | (value & 0xff00) | (value >> 16);
}

/** @param {number} first @param {number} second @param {number} share Of the second. */
function blend(first, second, share) {
  const part = (/** @type {number} */ shift) =>
    (((first >> shift) & 0xff) * (1 - share) + ((second >> shift) & 0xff) * share) << shift;
  return (0xff << 24) | part(16) | part(8) | part(0);
}

/** How much of the mud's colour a cell with this mark has. @param {number} code */
const muddiness = (code) => (code > 49 && code <= 57 ? 0.14 + 0.045 * (code - 48) : 0);

/** @param {string[]} rows @param {Palette} palette */
function groundOf(rows, palette) {
  const [marks, paper, wall, mud] = [
    new TextEncoder().encode(rows.join("")),
    pixel(palette.paper),
    pixel(palette.wall),
    pixel(palette.mud),
  ];
  const colours = Int32Array.from({ length: 128 }, (_, code) =>
    code === 35 ? wall : blend(paper, mud, muddiness(code)),
  );
  return { rows, palette, marks, pixels: Int32Array.from(marks, (code) => colours[code]) };
}

/** @param {string[]} rows @param {PointerEditor} pointerEditor @param {Signal<MazeLayout | null>} pendingMaze What the hand has made since. @returns {Chart} */
export function mazeChart(rows, pointerEditor, pendingMaze) {
  const [height, width] = [rows.length, rows[0].length];
  const image = new ImageData(width, height);
  const canvas = new Int32Array(image.data.buffer);
  /** @type {ReturnType<typeof groundOf> | undefined} */
  let ground;
  const placeOf = (/** @type {string} */ state) => ({ x: cellOf(state).col + 0.5, y: cellOf(state).row + 0.5 });

  /** @param {Palette} palette @param {Scene} scene @param {string[]} latest */
  function flood(palette, { trace, step, first, end }, latest) {
    if (ground?.rows !== latest || ground.palette !== palette) ground = groundOf(latest, palette);
    const [{ marks }, { pixels, furthest }, { side, g, removedAt }] = [ground, pixelsOf(trace, width), trace];
    const [paper, mud, strong] = [pixel(palette.paper), pixel(palette.mud), palette.strong.map(pixel)];
    const ramps = strong.map((colour) =>
      Int32Array.from({ length: SHADES + 1 }, (_, shade) => blend(paper, colour, 0.12 + (0.38 * shade) / SHADES)),
    );
    const most = Math.max(...furthest);
    canvas.set(ground.pixels);
    for (let node = first; node < end; node++) {
      const at = pixels[node];
      if (marks[at] === 35) continue;
      const colour =
        removedAt[node] > step && step <= trace.steps
          ? strong[side[node]]
          : ramps[side[node]][((SHADES * g[node]) / most) | 0];
      canvas[at] = marks[at] === 46 ? colour : blend(colour, mud, muddiness(marks[at]));
    }
  }

  /** @param {Pen} pen @param {Palette} palette @param {Scene} scene */
  function paint(pen, palette, scene) {
    const { trace, frame, em, current, meeting, marked } = scene;
    const { scale } = frame.camera;
    const {
      start,
      goals,
      rows: latest,
    } = pendingMaze.peek() ?? { rows, start: trace.header.start, goals: trace.header.goals };
    const at = (/** @type {string} */ state) => frame.toScreen(placeOf(state));
    const area = { ...frame.toScreen({ x: 0, y: 0 }), width: width * scale, height: height * scale };
    flood(palette, scene, latest);
    pen.image(image, area);
    pen.shape({ stroke: palette.wall }, (path) => path.rect(area.x, area.y, area.width, area.height));

    const thick = clamp(0.28 * scale, 2, 6);
    for (const { states, colour, share } of scene.lines) {
      const points = states.map(at);
      paintPath(pen, palette, palette.paper, points, { share, dotted: false, width: thick + 3 });
      paintPath(pen, palette, colour, points, { share, dotted: false, width: thick });
    }
    const radius = clamp(0.75 * scale, Math.max(0.6 * em, pen.smallest / 1.2), 1.1 * em);
    /** @param {string} state @param {string} fill @param {string} letter */
    const pin = (state, fill, letter = "") => {
      const { x, y } = at(state);
      pen.shape({ fill, stroke: palette.paper, width: 2 }, (path) =>
        circle(path, x, y, letter ? radius : 0.85 * radius),
      );
      pen.text(letter, x, y + 0.5, { fill: palette.paper, size: 1.2 * radius, bold: true });
    };
    if (meeting) pin(meeting, palette.ink);
    for (const goal of goals) pin(goal, palette.strong[1], "G");
    pin(start, palette.strong[0], "S");
    for (const { state, label, stroke } of [
      ...(current < 0 ? [] : [{ state: trace.state(current), label: "", stroke: palette.ink }]),
      ...marked.map((mark) => ({ ...mark, stroke: palette.accent })),
    ]) {
      const { x, y } = at(state);
      pen.shape({ stroke, width: 2.5 }, (path) => circle(path, x, y, Math.max(6, 0.6 * scale)));
      if (label)
        pen.text(label, x, y - 0.6 * scale - em, { fill: palette.ink, size: em, bold: true, halo: palette.paper });
    }
  }

  /** Draws the grid, the row and column numbers, and each cell's cost if it is not 1.
   * @param {Pen} pen @param {Palette} palette @param {Scene} scene */
  function annotate(pen, palette, { frame, em }) {
    const { scale } = frame.camera;
    const at = (/** @type {number} */ col, /** @type {number} */ row) => frame.toScreen({ x: col, y: row });
    const [corner, every] = [at(0, 0), Math.ceil((1.4 * em) / scale)];
    const type = { fill: palette.ink, size: 0.85 * em };
    pen.shape({ stroke: palette.muted, width: 0.5, opacity: 0.5 }, (path) => {
      for (let col = 0; col < width; col += 2) path.rect(at(col, 0).x, corner.y, scale, height * scale);
      for (let row = 0; row < height; row += 2) path.rect(corner.x, at(0, row).y, width * scale, scale);
    });
    for (let col = 0; col < width; col += every) pen.text(String(col), at(col + 0.5, 0).x, corner.y - 0.7 * em, type);
    for (let row = 0; row < height; row += every) pen.text(String(row), corner.x - em, at(0, row + 0.5).y, type);
    if (scale < 6) return;
    for (const [row, marks] of rows.entries())
      for (const { 0: cost, index: col } of marks.matchAll(/[02-9]/g)) {
        const { x, y } = at(col + 0.5, row + 0.5);
        pen.text(cost, x, y, { ...type, size: Math.min(em, 0.9 * scale) });
      }
  }

  return {
    bounds: { left: 0, top: 0, right: width, bottom: height },
    margin: { x: 2.6, y: 0.3 },
    besideTree: false,
    paint,
    annotate,
    placeOf,
    stateAt: ({ x, y }) => `${Math.floor(y)},${Math.floor(x)}`,
    pointerEditor,
    watch: () => pendingMaze.value,
  };
}
