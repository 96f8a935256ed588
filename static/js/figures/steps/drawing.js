// A graph or a tree that fills its box. Its states are buttons when a question is answered with them.

import { html, useMemo } from "../../../vendor/preact.js";
import { language, t } from "../../i18n/index.js";
import { widthOf } from "../../spaces/named.js";
import { spaced } from "../../spaces/tiles/board.js";
import { SmallBoard } from "../../spaces/tiles/boards.js";
import { useSize } from "../use-size.js";
import { Edges } from "./edges.js";

/**
 * @import { Point } from "../../picture/tree.js"
 * @import { Box } from "../../spaces/graph/labels.js"
 * @import { Shape } from "../../spaces/tiles/board.js"
 * @import { Answer } from "../options.js"
 * @import { Look, Moment } from "./moment.js"
 *
 * @typedef {{width: number, height: number, em: number, smallest: number}} Area In pixels.
 * @typedef {Point & {key: string, name: string, isGoal: boolean, tiles?: number[] | null}} PlacedState
 * @typedef {{origin: string, target: string, two_way: boolean, beside: boolean, words: string, share: number}} Line
 *   Its `words` are its cost, which is written at a `share` of its length.
 * @typedef {Box & {key: string, name: string, end: string, estimate: string, hasDepth: boolean, direction?: number}} Label
 *   Its `direction` is -1 if it stands to the left of its state, and 1 if to the right.
 * @typedef {object} Layout
 * @property {"discs" | "dots" | "boards" | "names"} style A graph has discs with names inside, or dots with names beside.
 * @property {number} radius @property {number} [column] @property {number} type The size of labels.
 * @property {PlacedState[]} spots @property {Line[]} lines @property {Label[]} labels
 * @property {PlacedState & {radius: number}} [goal] The board that a tree is looking for, which stands apart from it.
 */

/** The layout of a drawing that cannot be measured, such as one that is shown only on paper. @type {Area} */
const UNMEASURED = { width: 620, height: 220, em: 13, smallest: 11 };
const STATE_WIDGETS = ["state", "states", "state-set"];
const PATH_PARTS = ["path", "shortest-path"];

/** The answer, if it is of a kind that is given by clicking states. @param {Answer | null} [answer] */
export const pickingOf = (answer) => (answer && STATE_WIDGETS.includes(answer.part.widget) ? answer : null);

/** Measures the area available for a drawing. Give `box` to the drawing as its ref. */
function useArea() {
  const { box, width, height, em } = useSize();
  if (!box.current || !width || !height) return { box, area: UNMEASURED };
  const smallest = Number.parseFloat(getComputedStyle(box.current).getPropertyValue("--smallest"));
  return { box, area: { width, height, em, smallest } };
}

/** @param {Look | undefined} look */
const statusInWords = (look) => (look && look.status !== "layer" ? t(`steps.legend.${look.status}`) : "");

/** @param {Look | undefined} look */
const depthInWords = (look) => (look && look.depth !== null ? t("steps.depth", { depth: look.depth }) : "");

/** Describes the picture for screen readers.
 * @param {Layout} layout @param {PlacedState[]} spots @param {Moment} moment @param {boolean} withDepths */
function inWords({ lines }, spots, { looks }, withDepths) {
  const names = new Map(spots.map(({ key, name }) => [key, name]));
  const edges = lines
    .filter(({ origin, target }) => names.has(origin) && names.has(target))
    .map(({ origin, target, two_way, words }) =>
      `${names.get(origin)} ${two_way ? "–" : "→"} ${names.get(target)} ${words}`.trim(),
    );
  const states = spots.flatMap(({ key, name }) => {
    const look = looks.get(key);
    const facts = [statusInWords(look), withDepths && depthInWords(look)].filter(Boolean);
    return facts.length ? `${name}: ${facts.join(", ")}` : [];
  });
  return [t("steps.edges", { edges: edges.join(", ") }), ...states].join("; ");
}

/**
 * @param {object} props
 * @param {PlacedState} props.spot @param {Look} [props.look] @param {boolean} props.isCurrent @param {Layout["style"]} props.style
 * @param {Shape | null} props.shape @param {Answer | null} props.answer @param {object} props.place
 */
function State({ spot: { name, tiles, isGoal }, look, isCurrent, style, shape, answer, place }) {
  const side = look?.side && look.status !== "meeting" ? "of-goal" : "of-start";
  const classes = ["figure-state", side, look && `is-${look.status}`, isGoal && "is-goal", isCurrent && "is-current"];
  const attributes = {
    class: classes.filter(Boolean).join(" "),
    style: { ...place, "--letters": widthOf(name), "--shade": look?.shade },
  };
  const face = shape
    ? html`<${SmallBoard} shape=${shape} tiles=${tiles} tone="start" />`
    : html`<i class="state-shape" />${style !== "dots" && html`<b>${name}</b>`}`;
  if (!answer) return html`<span ...${attributes} aria-hidden="true">${face}</span>`;

  // A path's badges count its moves, and the start takes none.
  const first = PATH_PARTS.includes(answer.part.kind) ? 0 : 1;
  const turns = answer.values.flatMap((value, at) => (value === name ? first + at : []));
  const isNumbered = answer.part.widget === "states" && turns.length > 0;
  return html`<button type="button" ...${attributes} aria-label=${name} aria-description=${statusInWords(look)}
    aria-pressed=${turns.length > 0} onClick=${() => answer.onPick(name)}>
    ${face}${isNumbered && html`<small aria-hidden="true">${turns.slice(-3).join(",")}</small>`}
  </button>`;
}

/** @param {{label: Label, look?: Look, withDepths: boolean, place: object, onPick?: () => void}} props */
function StateLabel({
  label: { name, end, estimate, hasDepth, width, direction = 0 },
  look,
  withDepths,
  place,
  onPick,
}) {
  const style = { ...place, width: `${width}px`, justifyItems: ["end", "center", "start"][direction + 1] };
  return html`<span class="state-label ${look ? "is-reached" : ""} ${onPick ? "is-clickable" : ""}" style=${style} aria-hidden="true" onClick=${onPick}>
    ${end ? html`<b class="of-${end}">${name || t(`side.${end}`)}</b>` : name && html`<span class="state-name">${name}</span>`}
    ${estimate && html`<span>${estimate}</span>`}
    ${hasDepth && html`<span class="state-depth">${withDepths && depthInWords(look)}</span>`}
  </span>`;
}

/**
 * @param {object} props
 * @param {(area: Area) => Layout} props.layOut @param {unknown} props.subject The layout is made again when this changes.
 * @param {Moment} props.moment @param {Shape | null} [props.shape] @param {Answer | null} [props.answer]
 * @param {boolean} [props.withDepths] @param {boolean} [props.withParents]
 */
export function Drawing({
  layOut,
  subject,
  moment,
  shape = null,
  answer = null,
  withDepths = false,
  withParents = false,
}) {
  const { box, area } = useArea();
  const layout = useMemo(() => layOut(area), [subject, ...Object.values(area), language.value]);
  const { style, radius, column = 0, type, goal } = layout;

  // A tree grows, but a graph is all there from the beginning.
  const isTree = style === "boards" || style === "names";
  const spots = layout.spots.filter(({ key }) => !isTree || moment.looks.has(key));
  const places = new Map(spots.map((spot) => [spot.key, spot]));
  let labels = layout.labels.filter(({ key }) => places.has(key));
  if (isTree) labels = [...new Map(labels.map((label) => [label.end || label.y, label])).values()];

  const picking = pickingOf(answer);
  const traced = picking && PATH_PARTS.includes(picking.part.kind) ? picking.values : [];
  const placeOf = (/** @type {Point} */ { x, y }) => ({
    left: `${(100 * x) / area.width}%`,
    top: `${(100 * y) / area.height}%`,
  });
  const sizes = { "--radius": `${radius}px`, "--column": `${column}px`, "--label": `${type}px` };
  return html`<div ref=${box} class="state-drawing with-${style}" style=${sizes}>
    <svg viewBox="0 0 ${area.width} ${area.height}" preserveAspectRatio="none" role="img" aria-label=${inWords(layout, spots, moment, withDepths)}>
      <${Edges} layout=${layout} moment=${moment} at=${(/** @type {string} */ key) => places.get(key)} withParents=${withParents} isTree=${isTree} traced=${traced} />
    </svg>
    ${labels.map(
      (
        label,
      ) => html`<${StateLabel} label=${label} look=${moment.looks.get(label.key)} withDepths=${withDepths} place=${placeOf(label)}
        onPick=${picking && label.name ? () => picking.onPick(label.name) : undefined} />`,
    )}
    ${
      goal &&
      html`<span class="figure-state wanted-board" style=${{ ...placeOf(goal), "--radius": `${goal.radius}px` }}
        role="img" aria-label=${t("puzzle.goalIs", { board: spaced(/** @type {Shape} */ (shape), goal.tiles ?? []) })}>
        <${SmallBoard} shape=${shape} tiles=${goal.tiles} tone="goal" />
      </span>`
    }
    ${spots.map(
      (
        spot,
      ) => html`<${State} key=${spot.key} spot=${spot} look=${moment.looks.get(spot.key)} isCurrent=${moment.current === spot.key}
        style=${style} shape=${shape} answer=${picking} place=${placeOf(spot)} />`,
    )}
  </div>`;
}
