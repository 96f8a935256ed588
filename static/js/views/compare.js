// The compare view: any two methods on the same problem.

import { html } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { isExported } from "../sources/file.js";
import { spaceOf } from "../spaces/index.js";
import { presenting } from "../state/browser/preferences.js";
import { scene } from "../state/documents/lesson.js";
import { isUsualSpace } from "../state/form/form.js";
import { spaceNameOf } from "../state/navigation/address.js";
import { namesApart } from "../text/rules.js";
import { answerOf, headline, outcome, percent, trouble } from "../text/sentences.js";
import { knownStep, layersAt } from "../trace/counts.js";
import { TabPanels } from "../widgets/tabs.js";
import { Form } from "./form/form.js";
import { Growth } from "./panels/growth.js";
import { LayerChart } from "./panels/layers.js";
import { Pair, PairTable, resultOnShow } from "./stage/pair.js";
import { Stage } from "./stage/stage.js";
import { Transport } from "./stage/transport.js";

/** @import { Show } from "../state/search/show.js" @import { Result } from "../trace/format.js" */

/** A headline that compares the two searches at the current step.
 * @param {Show} show @param {string[]} names @returns {[string, string]} */
function standing(show, names) {
  const troubled =
    show.runs.find(trouble) ?? (show.player.waiting.value && show.runs.find((run) => !run.trace?.result));
  if (troubled) return headline(show, troubled);
  const results = show.runs.map((run) => resultOnShow(show, run));
  const [first, second] = results;
  const header = show.runs[0].trace?.header;
  if (!first && !second) return [t("compare.running", { first: names[0], second: names[1] }), t("compare.neither")];
  const failed = results.findIndex((result) => result && result.status !== "solved");
  const [trace, result] = [show.runs[failed]?.trace, results[failed]];
  if (trace && result) {
    const [lead, rest] = outcome(show, trace, result);
    return [
      result.status === "unsolvable" ? lead : t("compare.unfinished", { method: names[failed], outcome: lead }),
      rest,
    ];
  }
  if (!first || !second) {
    const [done, going] = first ? [0, 1] : [1, 0];
    const result = /** @type {Result} */ (results[done]);
    return [
      t("compare.first", { method: names[done], answer: answerOf(result, header) }),
      t("compare.goesOn", { method: names[going], steps: result.expanded }),
    ];
  }
  const [one, other] = [first, second].map(({ cost }) => cost ?? 0);
  const kind = header?.unit_costs ? "" : "Cost";
  const lead =
    Math.abs(one - other) < 1e-9
      ? t(`compare.both${kind}`, { length: one })
      : t(`compare.differ${kind}`, { first: one, second: other });
  const [steps, slower] = [first.expanded, second.expanded].sort((a, b) => a - b);
  const [winner, loser] = first.expanded === steps ? names : names.toReversed();
  return [
    lead,
    t(steps === slower ? "compare.tie" : "compare.race", { winner, loser, steps, percent: percent(steps, slower) }),
  ];
}

/** @param {{show: Show, names: string[]}} props */
function Layers({ show, names }) {
  const [[first, second], step] = [show.runs.map((run) => run.trace), show.player.step.value];
  if (!first?.count || !second?.count) return null;
  const behind = { layers: layersAt(second, knownStep(second, step)), name: names[1] };
  return html`<${LayerChart} trace=${first} step=${knownStep(first, step)} behind=${behind} />`;
}

/** @param {{show: Show, names: string[], children: unknown}} props */
function Race({ show, names, children }) {
  const scale = t(`compare.${show.viewpoint.picture}`);
  const line = show.runs[0].trace?.count ? scale : "";
  return html`<${Stage} show=${show} words=${standing(show, names)} line=${line}>${children}<//>`;
}

/** @param {{show: Show | null}} props */
export function Compare({ show }) {
  if (!show) return html`<${Form} methods=${2} /><${Stage} show=${null} /><${Transport} /><div class="panels" />`;
  const names = namesApart(
    show.runs.map((run) => run.trace?.header ?? { algorithm: String(run.query.algorithm).toLowerCase() }),
  );
  const props = { show, names };
  const isRuledOut = show.reading.lesson && !show.params.exhaust;
  const panels = {
    work: () => html`<${PairTable} ...${props} />${!presenting.value && html`<${Layers} ...${props} />`}`,
    ...(isUsualSpace(show.params) &&
      !isExported &&
      !presenting.value && { growth: () => html`<${Growth} show=${show} />` }),
  };
  return html`<${Form} methods=${2} />
    <${Race} ...${props}><${isRuledOut ? spaceOf({ space: spaceNameOf(show.params) }).RuledOut : Pair} ...${props} /><//>
    <${Transport} player=${show.player} />
    <div class="panels">${
      !(presenting.value && scene.value && show.panel.value !== "work") &&
      html`
      <${TabPanels} label=${t("panel.name")} prefix="panel.tab" panels=${panels} current=${show.panel.value in panels ? show.panel.value : "work"}
        onChoose=${(/** @type {string} */ name) => (show.panel.value = name)} />`
    }</div>`;
}
