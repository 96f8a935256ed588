// The lines of a faulty program, of which the student picks the wrong one.

import { html, useEffect, useRef } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { CodeLine, columnsOf } from "../panels/code.js";

/** @import { Bug } from "../../sources/catalogue.js" */

/** @param {{bug: Bug}} props */
const Explanation = ({ bug }) =>
  html`<p>${t(`bug.${bug.name}.why`)}</p>
    <h2>${t("bug.fix")}</h2>
    <div class="code" lang="en"><del><code>− ${bug.lines[bug.faulty_index].trim()}</code></del>${bug.fix.map((line) => html`<ins><code>+ ${line.replaceAll("    ", "  ")}</code></ins>`)}</div>`;

/**
 * @param {object} props
 * @param {Bug} props.bug
 * @param {string[]} props.given The numbers of the lines that were picked, the latest last, or `shown`.
 * @param {(given: string[]) => void} props.onGive
 * @param {unknown} [props.children] Shown below the explanation.
 */
export function Suspects({ bug, given, onGive, children }) {
  const [picked, shown] = [given.map((line) => Number(line) - 1), given.includes("shown")];
  const over = shown || picked.includes(bug.faulty_index);
  const give = (/** @type {number | string} */ answer) => over || onGive([...given, String(answer)]);
  const latest = over ? bug.faulty_index : (picked.at(-1) ?? -1);
  const finding = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    for (const part of [finding.current, finding.current?.previousElementSibling])
      part?.scrollIntoView({ block: "nearest" });
  }, [latest]);
  // One stop for Tab, and the arrows move between lines.
  const key = (/** @type {KeyboardEvent} */ event) => {
    const lines = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
    const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    lines[lines.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + direction]?.focus();
  };
  return html`<div class="spread">
      <h2 id="pick">${t("bug.pick")}</h2>
      ${!over && html`<button type="button" class="link" onClick=${() => give("shown")}>${t("bug.reveal")}</button>`}
    </div>
    <div class="code suspects" role="group" aria-labelledby="pick" onKeyDown=${key} style=${columnsOf(bug.lines, 4)}>
      ${bug.lines.map((text, at) => {
        const found = over && at === bug.faulty_index ? "faulty" : picked.includes(at) ? "cleared" : "";
        const words = t(shown ? "bug.shown" : over ? "bug.found" : "bug.innocent", { line: at + 1 });
        return (
          text.trim() &&
          html`<button type="button" class="bare ${found} ${at > 0 && !bug.lines[at - 1].trim() ? "after-blank" : ""}" lang="en" tabindex=${at === Math.max(0, latest) ? 0 : -1}
            aria-describedby=${at === latest ? "finding" : undefined} onClick=${() => give(at + 1)}>
            <span class="muted">${{ faulty: "→", cleared: "✓", "": at + 1 }[found]}</span><code><${CodeLine} text=${text} /></code>
          </button>
          ${
            at === latest &&
            html`<div ref=${finding} id="finding" class="finding ${found}" role="alert">
              <p><strong>${words}</strong>${" "}${!over && t(`bug.${bug.name}.hint`)}</p>
              ${over && html`<${Explanation} bug=${bug} />${children}`}
            </div>`
          }`
        );
      })}
    </div>`;
}
