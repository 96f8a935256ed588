// Find the bug: faulty code that really runs, beside the right code.

import { computed, html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { address, PROBLEM_KEYS, pick, updateLink } from "../../state/navigation/address.js";
import { answerOf, headline, percent, trouble } from "../../text/sentences.js";
import { useReply } from "../../widgets/use-reply.js";
import { Form } from "../form/form.js";
import { bugParams, Link, Modes } from "../navigation.js";
import { Pair, PairTable, resultOnShow } from "../stage/pair.js";
import { Stage } from "../stage/stage.js";
import { Transport } from "../stage/transport.js";
import { Suspects } from "./suspects.js";

/** @import { Bug } from "../../sources/catalogue.js" @import { Params } from "../../state/navigation/address.js" @import { Show } from "../../state/search/show.js" */

/** @param {Params} params */
const bugOf = (params) => catalogue.bugs.find(({ name }) => name === params.bug) ?? catalogue.bugs[0];
const answers = computed(() => address.value.answers ?? "");
const current = computed(() => bugOf(address.value));

/** @param {Params} params */
export function bugRequests(params) {
  const [{ name, algorithm, repeats }, problem] = [bugOf(params), pick(PROBLEM_KEYS, params)];
  return [
    { route: "page/faulty", query: { ...problem, bug: name } },
    { query: { ...problem, algorithm, repeats, max_states: 200_000 } },
  ];
}

/** @param {{bug: Bug}} props */
function ErrorRate({ bug }) {
  const { reply } = useReply("page/rate", { bug: bug.name });
  if (!reply) return html`<p class="muted">${t("bug.measuring")}</p>`;
  if (reply.error) return null;
  const { right, boards } = reply;
  const wrong = boards - right;
  return html`<p class="muted">${t(`bug.${bug.name}.rate`, { right, boards, wrong, percent: percent(wrong, boards) })}</p>`;
}

/** @param {Show} show @returns {[string, string]} */
function verdict(show) {
  const troubled = show.runs.find(trouble);
  if (troubled) return headline(show, troubled);
  const [faulty, right] = show.runs
    .map((run) => resultOnShow(show, run))
    .map((result) => result && answerOf(result, show.runs[1].trace?.header));
  if (!faulty) return [t("bug.running"), right ? t("bug.truth", { right }) : ""];
  if (!right) return [t("bug.differ", { faulty }), t("bug.rightRuns")];
  if (show.runs.every((run) => run.trace?.result?.limit)) return [t("bug.tooFar"), ""];
  return faulty === right
    ? [t("bug.agree", { right }), t("bug.agreeWhy")]
    : [t("bug.differ", { faulty }), t("bug.truth", { right })];
}

/** @param {{show: Show, children: unknown}} props */
const Trial = ({ show, children }) =>
  html`<${Stage} show=${show} words=${verdict(show)} line=${t("bug.lead")}>${children}<//>`;

/** @param {{show: Show | null}} props */
export function Bugs({ show }) {
  const bug = current.value;
  const names = [t("bug.faulty"), t("bug.right")];
  const next = catalogue.bugs[catalogue.bugs.indexOf(bug) + 1];
  const keep = (/** @type {string[]} */ given) => updateLink({ answers: given.join(",") });
  return html`<${Form} before=${html`<${Modes} />`} methods=${0} action=${t(bug.graph ? "bug.tryGraph" : "bug.try")} fixedSpace />
    ${show ? html`<${Trial} show=${show}><${Pair} show=${show} names=${names} /><//>` : html`<${Stage} show=${null} />`}
    <${Transport} player=${show?.player} />
    <div class="panels">
      <nav class="bug-list" aria-label=${t("bug.lessons")}>
        ${catalogue.bugs.map((each, at) => html`<${Link} example to=${bugParams(each)} current=${each === bug} label=${t(`bug.${each.name}`)}>${at + 1}<//>`)}
        <h2>${t(`bug.${bug.name}`).replace(/^\d\.\s*/, "")}</h2>
      </nav>
      <${Suspects} key=${bug.name} bug=${bug} given=${answers.value.split(",").filter(Boolean)} onGive=${keep}>
        <${ErrorRate} bug=${bug} />
        ${next && html`<p><${Link} example to=${bugParams(next)}>${t("bug.next")}<//></p>`}
      <//>
      ${show && html`<${PairTable} show=${show} names=${names} />`}
    </div>`;
}
