// The figure `steps`: a small search, one expansion at a time, above its frontier.

import { html } from "../../../vendor/preact.js";
import { Caption, Controls } from "../controls.js";
import { isHidden } from "../options.js";
import { Drawing, pickingOf } from "./drawing.js";
import { Frontiers } from "./frontier.js";
import { layOutGraph } from "./graph-layout.js";
import { Legend } from "./legend.js";
import { momentOf } from "./moment.js";
import { narration } from "./narration.js";
import { layOutTree } from "./tree-layout.js";

/** @import { FigureProps } from "../options.js" @import { Area } from "./drawing.js" @import { Search } from "./moment.js" */

const NOTHING_HIDDEN = { path: false, frontier: false };

/** @param {FigureProps} props */
export function StepsFigure(props) {
  const { figure, step, answer, still } = props;
  /** @type {Search} */
  const search = figure.data;
  const { graph } = search;
  const hidden = { path: isHidden(props, "path"), frontier: isHidden(props, "frontier") };
  const [withDepths, withParents] = ["depths", "parents"].map((extra) => figure.options.show.includes(extra));
  const moment = momentOf(search, step, hidden);
  const layOut = (/** @type {Area} */ area) =>
    graph ? layOutGraph(graph, area, withDepths) : layOutTree(search, area, withDepths);
  const narrations = search.steps.map((_, each) => narration(search, each, NOTHING_HIDDEN));
  const hasUnreached = !hidden.frontier && Boolean(graph?.nodes.some(({ name }) => !moment.looks.has(name)));

  return html`<${Caption} figure=${figure} step=${step} others=${narrations}>${narration(search, step, hidden)}<//>
    <${Drawing} layOut=${layOut} subject=${search} moment=${moment} shape=${search.shape} answer=${still ? null : answer}
      withDepths=${withDepths} withParents=${withParents} />
    <${Frontiers} search=${search} step=${step} isHidden=${hidden.frontier} onPick=${still ? undefined : pickingOf(answer)?.onPick} />
    <div class="steps-footer">
      <${Controls} ...${props} interval=${2200} />
      <${Legend} moment=${moment} hasUnreached=${hasUnreached} />
    </div>`;
}
