// States against solution length for each algorithm. The server measures each point when it is first wanted.

import { scaleLinear, scaleLog } from "../../../vendor/d3.js";
import { html, signal, useEffect, useSignal } from "../../../vendor/preact.js";
import { methodName, number, t } from "../../i18n/index.js";
import { catalogue, usesRule } from "../../sources/catalogue.js";
import { ask } from "../../sources/index.js";
import { RULE_KEYS } from "../../state/navigation/address.js";
import { inForce } from "../../text/rules.js";

/** @import { Show } from "../../state/search/show.js" @import { Signal } from "../../../vendor/preact.js" */
/** @typedef {Record<string, string>} Method An algorithm, its heuristic, and the rules that it was given. */

const { lengths, boards } = catalogue.growth;
const [WIDTH, HEIGHT] = [380, 180];
const DASHES = ["", "6 3", "2 3", "9 3 2 3"];

/** States reached at each length measured so far, by method. @type {Signal<Record<string, number[]>>} */
const measured = signal({});
/** The methods whose last request failed. @type {Signal<string[]>} */
const failed = signal([]);
const keyOf = (/** @type {Method} */ method) => JSON.stringify(method);

/** The method that a displayed search used. @param {import("../../state/search/run.js").Run} run @returns {Method[]} */
function methodOf({ trace, query }) {
  if (!trace || trace.header.heuristic === "own") return [];
  const { algorithm, heuristic } = trace.header;
  const search = /** @type {Method} */ ({ ...query, algorithm });
  const rules = RULE_KEYS.filter((rule) => inForce(search, [rule]).length).map((rule) => [rule, search[rule]]);
  return [{ algorithm, heuristic: heuristic ?? "", ...Object.fromEntries(rules) }];
}

/** @param {Method} method */
function nameOf(method) {
  const { algorithm, heuristic, weight = "1" } = method;
  const others = RULE_KEYS.filter((rule) => rule !== "weight");
  return [methodName({ algorithm, heuristic, weight: Number(weight) }), ...inForce(method, others)].join(t("comma"));
}

/** @param {Method} method */
async function measure(method) {
  const key = keyOf(method);
  if (key in measured.peek()) return;
  const record = (/** @type {number[]} */ points) => (measured.value = { ...measured.peek(), [key]: points });
  record([]);
  failed.value = failed.peek().filter((other) => other !== key);
  try {
    for (const length of lengths) {
      const { reached } = await ask("page/growth", { ...method, length });
      if (!reached) return;
      record([...measured.peek()[key], reached]);
    }
  } catch {
    const { [key]: _, ...others } = measured.peek();
    measured.value = others;
    failed.value = [...failed.peek(), key];
  }
}

/** @param {{show: Show}} props */
export function Growth({ show }) {
  const toggled = useSignal(/** @type {Record<string, boolean>} */ ({}));
  const compared = show.runs.flatMap(methodOf);
  const methods = catalogue.order.flatMap((algorithm) => {
    const own = compared.filter((method) => method.algorithm === algorithm);
    const heuristic = usesRule(algorithm, "heuristic") ? "manhattan" : "";
    return own.length ? [...new Map(own.map((method) => [keyOf(method), method])).values()] : { algorithm, heuristic };
  });
  const isOn = (/** @type {Method} */ method) =>
    toggled.value[keyOf(method)] ?? compared.some((each) => keyOf(each) === keyOf(method));
  const shown = methods.filter(isOn);
  useEffect(() => shown.forEach(measure), [shown.map(keyOf).join()]);

  const most = Math.max(1e5, ...shown.flatMap((method) => measured.value[keyOf(method)] ?? []));
  const x = scaleLinear([0, lengths[lengths.length - 1]], [26, WIDTH - 6]);
  const y = scaleLog([1, most], [HEIGHT - 28, 6]);
  const powers = Array.from({ length: Math.floor(Math.log10(most)) + 1 }, (_, power) => power);
  // Styles are assigned in the order in which methods are chosen, so the first four lines differ in both colour and dashes.
  const styled = [...new Set([...compared.map(keyOf), ...Object.keys(toggled.value)])];
  const line = (/** @type {Method} */ method) => {
    const at = styled.indexOf(keyOf(method));
    return { class: `series series-${at % 4}`, "stroke-dasharray": DASHES[(at + (at >> 2)) % 4] };
  };
  const points = (/** @type {Method} */ method) =>
    (measured.value[keyOf(method)] ?? []).map((reached, at) => ({ reached, length: lengths[at] }));
  const words = shown.flatMap((method) =>
    points(method).map((point) => t("growth.point", { method: nameOf(method), ...point })),
  );

  const broken = shown.filter((method) => failed.value.includes(keyOf(method)));
  return html`<h2>${t("growth.title")}</h2>
    ${
      broken.length > 0 &&
      html`<p class="spread"><span class="error">${t("growth.failed")}</span><button type="button" class="slim" onClick=${() => broken.forEach(measure)}>${t("outcome.retry")}</button></p>`
    }
    <svg class="chart growth" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${t("growth.title")}. ${words.join("; ")}">
      ${powers.map(
        (power) => html`<path class="grid" d="M26 ${y(10 ** power)}H${WIDTH}" />
          <text y=${y(10 ** power) + 3}>10${"⁰¹²³⁴⁵⁶⁷⁸⁹"[power]}</text>`,
      )}
      ${lengths.map((length) => html`<text x=${x(length)} y=${HEIGHT - 15} text-anchor="middle">${number(length)}</text>`)}
      <text x=${WIDTH} y=${HEIGHT - 2} text-anchor="end">${t("growth.x")}</text>
      ${shown.map(
        (method) => html`<g ...${line(method)}>
          <polyline points=${points(method)
            .map(({ length, reached }) => `${x(length)},${y(reached)}`)
            .join(" ")} />
          ${points(method).map(
            (point) =>
              html`<circle cx=${x(point.length)} cy=${y(point.reached)} r="2.5"><title>${t("growth.point", { method: nameOf(method), ...point })}</title></circle>`,
          )}
        </g>`,
      )}
    </svg>
    <div class="series-list">
      ${methods.map(
        (method) => html`<label title=${nameOf(method)}>
          <input type="checkbox" checked=${isOn(method)} onChange=${() => (toggled.value = { ...toggled.value, [keyOf(method)]: !isOn(method) })} />
          <svg viewBox="0 0 22 4" aria-hidden="true">${isOn(method) && html`<path d="M0 2H22" ...${line(method)} />`}</svg>
          ${nameOf(method)}
        </label>`,
      )}
    </div>
    <p class="note">${t("growth.method", { boards })}</p>`;
}
