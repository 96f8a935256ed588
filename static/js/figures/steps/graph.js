// The figure `graph`: a graph with no search on it.

import { html } from "../../../vendor/preact.js";
import { Caption } from "../controls.js";
import { isHidden } from "../options.js";
import { Drawing } from "./drawing.js";
import { layOutGraph } from "./graph-layout.js";

/** @import { FigureProps } from "../options.js" @import { Area } from "./drawing.js" @import { Moment } from "./moment.js" */

/** The drawing state that colours a graph's states by depth. Each layer is a shade paler than the one before.
 * @param {[string, number][]} depths @returns {Moment} */
function layered(depths) {
  const deepest = Math.max(1, ...depths.map(([, depth]) => depth));
  /** @type {Moment["looks"]} */
  const looks = new Map();
  for (const [name, depth] of depths) looks.set(name, { status: "layer", side: 0, depth, shade: 1 - depth / deepest });
  return { looks, branches: [], path: new Map(), current: null };
}

/** @param {FigureProps} props */
export function GraphFigure(props) {
  const { figure, answer, still } = props;
  const { options, data } = figure;
  const hasDepths = options.show.includes("depths") || options.hide.includes("depths");
  const withDepths = hasDepths && !isHidden(props, "depths");
  const layOut = (/** @type {Area} */ area) => layOutGraph(data.graph, area, hasDepths);
  return html`<${Caption} figure=${figure} />
    <${Drawing} layOut=${layOut} subject=${data} moment=${layered(withDepths ? data.depths : [])} answer=${still ? null : answer}
      withDepths=${withDepths} />`;
}
