// The editor for a scene's code part. The scene gives the verdict, and this shows the evidence for it.

import { html, useEffect, useRef, useSignal } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";
import { wakeEngine } from "../sources/engine.js";
import { isExported } from "../sources/file.js";
import { CodeEditor } from "../widgets/code-editor.js";
import { Highlighted } from "../widgets/highlighted.js";
import { Evidence } from "./code-evidence.js";
import { Caption, ControlButton } from "./controls.js";

/** @import { Details } from "./code-evidence.js" @import { Answer, FigureProps } from "./options.js" */

/** Homework is not checked, so it has no `onCheck`.
 * @typedef {Omit<Answer, "onCheck"> & {onCheck?: () => void, report?: {details?: Details}}} CodeAnswer */

/** @param {{answer: CodeAnswer, Figure: Function}} props */
function Workbench({ answer: { part, value, mark, report, onChange, onCheck }, Figure }) {
  const code = value ?? part.starter;
  const isRunning = mark?.status === "pending";
  /** The code that the Start again button replaced. It can be brought back until the student types something else. */
  const discarded = useSignal("");
  /** The evidence stays in view while the student edits the code that it is about. */
  const lastReport = useRef(report);
  if (report) lastReport.current = report;
  useEffect(() => {
    if (onCheck) wakeEngine();
  }, []);

  const change = (/** @type {string} */ text) => {
    discarded.value = "";
    onChange(text);
  };
  const startAgain = () => {
    discarded.value = code;
    lastReport.current = undefined;
    onChange(part.starter);
  };
  const run = onCheck && (() => isRunning || onCheck());
  const details = lastReport.current?.details;
  return html`<div class="workbench">
    <div class="workbench-code">
      <${CodeEditor} label=${t("practice.code")} value=${code} marked=${report?.details?.line} hasGaps wraps onChange=${change} onRun=${run} />
      <div class="figure-controls">
        ${run && html`<${ControlButton} class="primary" isOff=${isRunning} onPress=${run}>${t(isRunning ? "code.running" : "code.run")}<//>`}
        ${
          discarded.value
            ? html`<${ControlButton} onPress=${() => change(discarded.value)}>${t("practice.bringBack")}<//>`
            : html`<${ControlButton} isOff=${code === part.starter} onPress=${startAgain}>${t("practice.startAgain")}<//>`
        }
      </div>
    </div>
    ${details && html`<${Evidence} details=${details} isOld=${!report} Figure=${Figure} />`}
  </div>`;
}

/** @param {FigureProps & {Figure: Function}} props `Figure` draws the graph on which the code fails. */
export function CodeFigure({ figure, answer, still, Figure }) {
  if (answer?.part.widget !== "code") return html`<p class="muted">${t("practice.noPart")}</p>`;
  const canEdit = Boolean(answer.onChange) && !still && !isExported;
  return html`<${Caption} figure=${figure} />
    ${
      canEdit
        ? html`<${Workbench} answer=${answer} Figure=${Figure} />`
        : html`<${Highlighted} source=${answer.part.starter} language="python" label=${t("practice.starter")} />`
    }`;
}
