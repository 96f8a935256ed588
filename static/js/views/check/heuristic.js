// A student's own heuristic: whether it is admissible and consistent, and how close its estimates are to the true
// costs.

import { scaleLinear } from "../../../vendor/d3.js";
import { html } from "../../../vendor/preact.js";
import { heuristicName, number, t } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { linkOf, queryOf } from "../../state/form/effective.js";
import { draft, edit } from "../../state/form/form.js";
import { keepCode } from "../../state/form/own-code.js";
import { address, spaceNameOf, updateLink } from "../../state/navigation/address.js";
import { CodeEditor } from "../../widgets/code-editor.js";
import { Form } from "../form/form.js";
import { heuristicCode } from "../form/method.js";
import { Modes, ScreenLink } from "../navigation.js";
import { Stage } from "../stage/stage.js";
import { CodeFile, Printed, RunButton, statusOf, useTrial } from "./coding.js";

const [WIDTH, HEIGHT] = [560, 320];

/** Plots the heuristic's estimates against the true costs. A dot above the diagonal is an overestimate.
 * @param {{points: number[][]}} props Each is a distance, an h and a count. */
function Plot({ points }) {
  const [far, high, most] = [0, 1, 2].map((axis) => Math.max(1, ...points.map((point) => point[axis])));
  const x = scaleLinear([0, far], [52, WIDTH - 14]);
  const y = scaleLinear([0, Math.max(far, high)], [HEIGHT - 44, 22]);
  const whole = (/** @type {number[]} */ ticks) => ticks.filter((tick) => far < 2 || Number.isInteger(tick));
  return html`<svg class="chart truth" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${t("code.plot")}>
    ${whole(y.ticks(6)).map((tick) => html`<path class="grid" d="M52 ${y(tick)}H${WIDTH - 14}" /><text x="40" y=${y(tick) + 4} text-anchor="end">${tick < 1e5 ? number(tick) : tick.toExponential(0)}</text>`)}
    ${whole(x.ticks(8)).map((tick) => html`<text x=${x(tick)} y=${HEIGHT - 24} text-anchor="middle">${number(tick)}</text>`)}
    <text x="40" y="10" text-anchor="end">h</text>
    <text x=${WIDTH - 14} y=${HEIGHT - 4} text-anchor="end">${t("code.distance")}</text>
    <path class="exact" d="M${x(0)} ${y(0)}L${x(far)} ${y(far)}" />
    ${points.map(
      ([
        distance,
        h,
        count,
      ]) => html`<circle class=${h > distance + 1e-9 ? "over" : ""} cx=${x(distance)} cy=${y(h)} r=${2 + 3.5 * Math.sqrt(count / most)}>
        <title>${t("code.point", { distance, h, count })}</title>
      </circle>`,
    )}
  </svg>`;
}

export function MyHeuristic() {
  const trial = useTrial("tab/heuristic");
  const [space, code] = [spaceNameOf(draft.value), heuristicCode(draft.value)];
  const setCode = (/** @type {string} */ text) => {
    const changes = { algorithm: "astar", heuristic: "own", heuristic_code: text || " " };
    edit(changes);
    if (spaceNameOf(address.peek()) === spaceNameOf(draft.peek())) updateLink(changes);
  };
  const change = (/** @type {string} */ text) => {
    keepCode(`heuristic.${spaceNameOf(draft.peek())}`, text);
    setCode(text);
  };
  const queryNow = () => queryOf({ ...draft.value, algorithm: "astar", heuristic: "own", heuristic_code: code });
  const run = () => {
    setCode(code);
    updateLink(linkOf(draft.peek()));
    trial.run(queryNow());
  };
  const isCurrent = trial.reply.value?.asked === JSON.stringify(queryNow());
  const reply = trial.reply.value;
  const usual = catalogue.spaces[space].usual_heuristic;
  const race = { algorithm: "astar", heuristic: "own", heuristic_code: code, versus: "astar", versus_heuristic: usual };
  return html`<div class="forms"><${Form} before=${html`<${Modes} />`} methods=${0} onRun=${run} action=${html`<${RunButton} trial=${trial} onRun=${run} />`} /></div>
    <div class="panels">
      <${CodeEditor} id="heuristic_code" label=${t("code.heuristic")} value=${code} marked=${isCurrent ? reply?.error?.line : null} onChange=${change} onRun=${run} />
      <${CodeFile} text=${code} name="heuristic.py" onOpen=${change} />
      ${reply?.printed?.length > 0 && html`<${Printed} pieces=${reply?.printed} />`}
    </div>
    <${Stage} show=${null} isOld=${Boolean(reply?.asked) && !isCurrent} ...${statusOf(trial, "heuristic")}>
      <div class="page" tabindex="0">
        ${trial.isRunning.value && html`<progress aria-label=${t("code.running")} />`}
        ${!reply && !trial.isRunning.value && html`<div class="button-row without-form"><button type="button" class="primary" onClick=${run}>${t("code.runThis")}</button></div>`}
        ${
          reply?.points &&
          html`<${Plot} points=${reply.points} /><p class="note">${t("code.plotHelp")}${" "}
            ${isCurrent && html`<${ScreenLink} name="compare" to=${race}>${t("code.race", { heuristic: heuristicName(usual, space) })}<//>`}</p>`
        }
      </div>
    <//>`;
}
