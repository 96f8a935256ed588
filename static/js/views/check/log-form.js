// The box for a student's log. Once the log is checked, the box shows how each line was read.

import { html, useEffect, useRef, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { decodeFile, useDropHandler } from "../../state/form/files.js";
import { CopyButton, FileButton } from "../../widgets/controls.js";
import { LinedText } from "../../widgets/lined-text.js";

/**
 * @import { Signal } from "../../../vendor/preact.js"
 * @typedef {{line: number, text: string, step: number | null, states: string[]}} LogLine
 * @typedef {(line: number) => void} Correct Says that a line is a step or, with a negative number, that it is not.
 */

/** A text box is slow with more characters than this, so only the beginning of a longer log is shown, read-only. */
const LONGEST_IN_BOX = 200_000;
const PRINTS = {
  Python: "print(state)",
  Java: "System.out.println(Arrays.toString(state));",
  "C++": "for (auto x : state) cout << x << ' '; cout << '\\n';",
};
const PRINTS_OF_NAMES = { ...PRINTS, Java: "System.out.println(state);", "C++": "cout << state << '\\n';" };

/** @param {{isTiles: boolean}} props */
export const Prints = ({ isTiles }) => html`<section class="prints">
  <h2>${t("log.print")}</h2>
  ${Object.entries(isTiles ? PRINTS : PRINTS_OF_NAMES).map(
    ([name, line]) =>
      html`<div class="spread"><span>${name}</span><code lang="en">${line}</code><${CopyButton} text=${line} label=${t("log.copy")} /></div>`,
  )}
  <p class="note">${t("log.program")}${" "}<code>halfway check -- java Main</code></p>
</section>`;

/** @param {{lines: LogLine[], marked?: number, onCorrect: Correct}} props */
function Reading({ lines, marked, onCorrect }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const row = /** @type {HTMLElement | null | undefined} */ (list.current?.querySelector("[aria-current=true]"));
    if (list.current && row) list.current.scrollTop = row.offsetTop - list.current.clientHeight / 2;
  }, [marked]);
  return html`<ol ref=${list} class="reading" aria-label=${t("log.reading")}>
    ${lines.map(({ line, text, step, states }, at) => {
      // A state that takes several lines is corrected on its first.
      const first = step && !states.length ? (lines.find((each) => each.step === step)?.line ?? line) : line;
      const above = lines[at - 1]?.line ?? 0;
      const steps = states.length > 1 ? `${step}–${(step ?? 0) + states.length - 1}` : step;
      return html`${line - above > 20 && html`<li class="muted">${t("log.gap", { first: above + 1, last: line - 1 })}</li>`}
        <li key=${line}><button type="button" aria-pressed=${step !== null} aria-current=${line === marked} onClick=${() => onCorrect(step ? -first : line)}>
          <i>${line}</i>${" "}<code title=${text}>${text}</code>${" "}
          <span>${step ? states.length > 0 && html`${steps}${" "}<b>${states.join(", ")}</b>` : t("log.notStep")}</span>
        </button></li>`;
    })}
  </ol>`;
}

/** @param {LogLine[]} lines */
function summary(lines) {
  const steps = lines.filter(({ states }) => states.length);
  const count = steps.reduce((sum, { states }) => sum + states.length, 0);
  return t(count < 140 && lines.length < 140 ? "log.read" : "log.readLong", { count, line: steps[0]?.line ?? 1 });
}

/** @param {{text: Signal<string>, lines?: LogLine[], marked?: number, isPath?: boolean, isByHand: boolean, onCheck: () => void,
 *   onCorrect: Correct, onReset?: () => void}} props */
export function LogForm({ text, lines = [], marked, isPath, isByHand, onCheck, onCorrect, onReset }) {
  const [fault, editing] = [useSignal(""), useSignal(false)];
  const check = (/** @type {Event} */ event) => {
    event.preventDefault();
    document.getElementById("log")?.blur();
    editing.value = false;
    onCheck();
  };
  const open = async (/** @type {File | undefined} */ file) => {
    if (!file) return;
    const reply = await decodeFile(file);
    fault.value = reply.error?.message ?? "";
    if (reply.error) return;
    text.value = reply.text;
    check(new Event("submit"));
  };
  useDropHandler(([file]) => open(file));
  const paste = (/** @type {ClipboardEvent} */ event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_IN_BOX) return;
    event.preventDefault();
    text.value = pasted;
  };
  const focus = () => document.getElementById("log")?.focus();
  const clear = () => {
    text.value = "";
    focus();
  };
  const isLong = text.value.length > LONGEST_IN_BOX;
  const isRead = lines.length > 0 && !isPath && !editing.value;
  return html`<form class="answer log" onSubmit=${check}>
    <p><label class="heading" for="log">${t(isByHand ? "log.labelStated" : "log.label")}</label>${" "}
      ${isRead && html`<span class="muted">${t("log.howRead")}</span>`}</p>
    <div class="log-box">
      <${LinedText} id="log" readonly=${isLong} value=${isLong ? `${text.value.slice(0, 2000)}…` : text.value} marked=${marked}
        placeholder=${isByHand ? "" : t("log.placeholder")} tabindex=${isRead ? -1 : 0} onFocus=${() => (editing.value = true)}
        onInput=${(/** @type {any} */ event) => (text.value = event.currentTarget.value)} onPaste=${paste}
        onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && check(event)} />
      ${isRead && html`<${Reading} lines=${lines} marked=${marked} onCorrect=${onCorrect} />`}
    </div>
    ${isRead && html`<p class="note">${summary(lines)}${" "}${onReset && html`<button type="button" class="link" onClick=${onReset}>${t("log.reset")}</button>`}</p>`}
    <div class="button-row">
      <button class="primary">${t("check.go")}</button>
      ${isRead && !isLong && html`<button type="button" onClick=${focus}>${t("log.edit")}</button>`}
      <${FileButton} label=${t("log.open")} onFile=${open} />
      ${text.value && html`<button type="button" class="link" onClick=${clear}>${t("log.clear")}</button>`}
    </div>
    ${fault.value && html`<p class="error" role="alert">${fault.value}</p>`}
  </form>`;
}
