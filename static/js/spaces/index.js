// The kinds of problem that the page can show. One that has no line in SPACES is shown by its states' names.

import { Trace } from "../trace/store.js";
import { graph } from "./graph/index.js";
import { maze } from "./maze/index.js";
import { plainSpace } from "./named.js";
import { python } from "./python.js";
import { tiles } from "./tiles/index.js";
import { words } from "./words.js";

/**
 * @import { Drawing } from "../picture/marks.js"
 * @import { Chart } from "../picture/map.js"
 * @import { Reading } from "../state/form/reading.js"
 * @import { Show } from "../state/search/show.js"
 * @import { Decoder, Header, State } from "../trace/format.js"
 * @import { Tone } from "../widgets/sides.js"
 *
 * @typedef {object} Space `named.js` has a default for each of these, for states that are written as text.
 * @property {(header: Header) => Decoder} decoder
 * @property {(header: Header) => Drawing} drawing A state in the picture.
 * @property {(props: {header: Header, state: State, tone: Tone, slides?: boolean}) => unknown} State A state in the page.
 * @property {(header: Header, state: State) => string} text A state as a user could type it.
 * @property {(header: Header, text: string) => Promise<{state: State, error?: {message: string}}>} read Parses a typed state.
 * @property {{title: string, text: Space["text"]}} column A state in the Steps CSV.
 * @property {(props: {show: Show, header: Header, state: State, side: number}) => unknown} [Facts] Extra facts for the inspector.
 * @property {(props: {show: Show}) => unknown} [RuledOut] Why no search was needed.
 * @property {(props: {state: any, tone: Tone}) => unknown} [Preview] The start or the goal in the form, as the server read it.
 * @property {import("./text-editor.js").WithEnds} [withEnds]
 * @property {() => unknown} [Editor] The problem's editor, which opens beneath the form.
 * @property {(props: {error: {code: string}}) => unknown} [Fixes] Buttons that fix an error in the form.
 * @property {(field: string, search: Record<string, string>) => string} [placeholder]
 * @property {(text: string) => boolean} [isUnfinished] Whether Enter should begin a new line rather than search.
 * @property {Record<string, Record<string, string>>} [examples] Each key names a string, `example.KEY`.
 * @property {string} [estimate] The body of a first heuristic, in Python.
 * @property {string} [opening] The key of the default example.
 * @property {(reading: Reading) => Chart | null} [chart] The problem's map, or null if the problem is too large to
 * draw.
 * @property {() => unknown} [Tools] The controls that are shown with the map.
 * @property {(props: {reading: Reading}) => unknown} [Verdict] A few words on the problem, for the form.
 * @property {(props: {reading: Reading}) => unknown} [Report] A longer report on the problem, for the Work panel.
 * @property {(states: State[]) => string} [writePath] A path as text to copy.
 * @property {(props: {state: State, before?: State, tone: Tone}) => unknown} [PathStep] A state in the path's strip.
 * @property {(first: State, second: State) => number} [likeness] How easily two states are mistaken for each other.
 */

/** @type {Record<string, Space>} */
const SPACES = {
  tiles,
  graph,
  maze,
  words,
  python,
};

/** @param {{space: string}} header */
export function spaceOf({ space }) {
  SPACES[space] ??= plainSpace(space);
  return SPACES[space];
}

/** An empty `Trace` for the search that `header` describes. @param {Header} header */
export const openTrace = (header) =>
  new Trace(header, spaceOf(header).decoder(header), spaceOf(header).drawing(header));

/** @type {WeakMap<Reading, Chart | null>} */
const charts = new WeakMap();

/** @param {Reading} reading */
export function chartOf(reading) {
  if (!charts.has(reading)) charts.set(reading, SPACES[reading.space ?? ""]?.chart?.(reading) ?? null);
  return charts.get(reading) ?? null;
}
