// One lesson of Find the bug, compactly: the wrong answer, the right one, and the lines to choose from.

import { html, useSignal } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { catalogue } from "../sources/catalogue.js";
import { isExported } from "../sources/file.js";
import { presenting } from "../state/preferences.js";
import { bugParams, Link } from "../views/navigation.js";
import { Suspects } from "../views/practise/suspects.js";
import { Answers } from "./code-evidence.js";
import { Caption } from "./controls.js";

/** @import { Bug } from "../sources/catalogue.js" @import { FigureProps } from "./options.js" */

/** @param {number | null} answer -1 means unsolvable. @param {boolean} hasCosts */
function answerText(answer, hasCosts) {
  if (answer === null) return t("bug.noAnswer");
  if (answer < 0) return t("bug.unsolvable");
  return t(hasCosts ? "bug.cost" : "bug.moves", { length: answer });
}

/** A copy of a bug whose code listing is cut down to the function that contains the mistake.
 * @param {Bug} bug @returns {Bug} */
function faultyFunction(bug) {
  const starts = [...bug.lines.keys()].filter((at) => bug.lines[at].startsWith("def "));
  const [from, to] = [starts.findLast((at) => at <= bug.guilty) ?? 0, starts.find((at) => at > bug.guilty)];
  return { ...bug, lines: bug.lines.slice(from, to), guilty: bug.guilty - from };
}

/** @param {FigureProps & {isRevealed?: boolean, onDone?: () => void}} props A slide or an answer key reveals the line. */
export function BugFigure({ figure, still, isRevealed, onDone }) {
  const given = useSignal(/** @type {string[]} */ ([]));
  const bug = catalogue.bugs.find(({ name }) => name === figure.options.name) ?? catalogue.bugs[0];
  const listed = figure.options.listing === "function" ? faultyFunction(bug) : bug;
  const give = (/** @type {string[]} */ picked) => {
    given.value = picked;
    if (picked.includes("shown") || picked.includes(String(listed.guilty + 1))) onDone?.();
  };
  const { faulty, right, has_costs } = figure.data;
  const hasLink = !still && !isExported && !presenting.value;
  return html`<${Caption} figure=${figure} />
    <div class="bug-summary">
      <${Answers} whose=${t("practice.bugSays")} wrong=${answerText(faulty, has_costs)} right=${answerText(right, has_costs)} />
      ${hasLink && html`<${Link} bare to=${{ ...bugParams(bug), view: "bugs" }}>${t("practice.watchBug")}<//>`}
    </div>
    <div class="bug-lines">
      <${Suspects} bug=${listed} given=${isRevealed ? [...given.value, "shown"] : given.value} onGive=${still ? undefined : give} />
    </div>`;
}
