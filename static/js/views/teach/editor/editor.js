// Edit: a document's Markdown, with its preview beside it.

import { html, useEffect, useRef, useSignal } from "../../../../vendor/preact.js";
import { download } from "../../../export/tables.js";
import { t } from "../../../i18n/index.js";
import { narrow } from "../../../state/browser/preferences.js";
import { changeDocument, documentWith, titleOf } from "../../../state/documents/documents.js";
import { editDocument, historyOf, stepHistory } from "../../../state/documents/undo.js";
import { useDropHandler } from "../../../state/form/files.js";
import { address, go } from "../../../state/navigation/address.js";
import { joinBlocks } from "../../../text/document.js";
import { FileButton } from "../../../widgets/controls.js";
import { screenKeys } from "../../keys.js";
import { openFiles, toDocument } from "../documents.js";
import { useDocument } from "../reading.js";
import { Generator } from "./generator.js";
import { addPictures, isPicture } from "./pictures.js";
import { Preview } from "./preview.js";

/** @import { TeachersDocument } from "../../../state/documents/documents.js" @import { Scene } from "../../../state/documents/lesson.js" */

/** Selects a piece of the text, and scrolls to it. @param {HTMLTextAreaElement} area @param {number} start @param {number} end */
function select(area, start, end) {
  // Lines wrap, so the scroll position of `start` is found by measuring the height of the text before it.
  const text = area.value;
  area.value = text.slice(0, start);
  const depth = area.scrollHeight > area.clientHeight ? area.scrollHeight : 0;
  area.value = text;
  area.focus();
  area.setSelectionRange(start, end);
  area.scrollTop = depth - area.clientHeight / 3;
}

/** @param {TeachersDocument} document */
function saveFile(document) {
  const name = titleOf(document)
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
  download(new Blob([document.text], { type: "text/markdown" }), `${name || "halfway"}.md`);
}

/** @param {{document: TeachersDocument}} props */
export function Editor({ document }) {
  const { id, body } = document;
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [fault, isGenerating, phoneShowsPreview] = [useSignal(""), useSignal(false), useSignal(false)];
  /** The line that the teacher is working on. The preview keeps its scene in view. */
  const line = useSignal(0);
  const { reply, isCurrent } = useDocument({ text: body, key: true }, 250);
  const bodyNow = () => documentWith(id)?.body ?? "";

  /** @param {number} start @param {number} end */
  const goToText = (start, end = start) => {
    phoneShowsPreview.value = false;
    line.value = bodyNow().slice(0, start).split("\n").length;
    requestAnimationFrame(() => area.current && select(area.current, start, end));
  };
  const goToLine = (/** @type {number} */ number) => {
    const lines = bodyNow().split("\n");
    const start = lines.slice(0, number - 1).reduce((sum, each) => sum + each.length + 1, 0);
    goToText(start + (lines[number - 1]?.length ?? 0));
  };
  const followCaret = () => {
    line.value = (area.current?.value ?? "").slice(0, area.current?.selectionStart).split("\n").length;
  };
  /** Undoes or redoes an edit, and moves the caret to the place that changed. @param {"undo" | "redo"} direction */
  const step = (direction) => {
    const before = bodyNow();
    stepHistory(id, direction);
    const after = bodyNow();
    if (before === after || !area.current?.matches(":focus")) return;
    let sameEnd = 0;
    while (sameEnd < Math.min(before.length, after.length) && before.at(-1 - sameEnd) === after.at(-1 - sameEnd))
      sameEnd++;
    area.current.value = after;
    select(area.current, after.length - sameEnd, after.length - sameEnd);
  };
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    event.preventDefault();
    step(key === "y" || event.shiftKey ? "redo" : "undo");
  };
  const onInput = (/** @type {InputEvent & {currentTarget: HTMLTextAreaElement}} */ event) => {
    const text = event.currentTarget.value;
    editDocument(id, text, event.isComposing || Math.abs(text.length - body.length) === 1);
    followCaret();
  };
  const addScene = () => {
    const title = t("edit.newScene");
    editDocument(id, `${joinBlocks([body, `## ${title}`])}\n`);
    const start = bodyNow().lastIndexOf(title);
    goToText(start, start + title.length);
  };
  const addGenerated = (/** @type {string} */ text) => {
    line.value = joinBlocks([bodyNow()]).split("\n").length + 1;
    phoneShowsPreview.value = true;
    editDocument(id, joinBlocks([bodyNow(), text]));
  };
  const takePictures = async (/** @type {File[]} */ files) => {
    fault.value = await addPictures(id, files, line.peek() ? area.current?.selectionStart : Infinity);
  };
  const remove = () => {
    changeDocument(id, { isDeleted: true });
    go(toDocument(""), undefined, true);
  };
  useDropHandler((files) => (files.every(isPicture) ? takePictures(files) : openFiles(files)));
  useEffect(() => {
    screenKeys.current = { undo: () => step("undo") };
    return () => {
      screenKeys.current = {};
    };
  }, []);
  // A link may name the scene that has just been added or changed.
  useEffect(() => {
    const scene = reply?.scenes?.[Number(address.peek().scene) - 1];
    if (scene) [line.value, phoneShowsPreview.value] = [scene.line, true];
  }, [Boolean(reply)]);

  /** @type {Scene[]} */
  const scenes = reply?.scenes ?? [];
  const faults = [reply?.error, ...scenes.map((scene) => scene.fault)].filter(Boolean);
  const { undo, redo } = historyOf(id);
  const pane = (/** @type {boolean} */ isPreview) =>
    html`<button type="button" aria-pressed=${phoneShowsPreview.value === isPreview} onClick=${() => (phoneShowsPreview.value = isPreview)}>${t(isPreview ? "edit.preview" : "edit.text")}</button>`;
  return html`<div class="button-row edit-tools">
      <button type="button" onClick=${addScene}>${t("edit.addScene")}</button>
      <button type="button" onClick=${() => (isGenerating.value = true)}>${t("generate.open")}</button>
      <${FileButton} label=${t("edit.addPicture")} onFiles=${takePictures} />
      <button type="button" aria-disabled=${!undo.length} onClick=${() => step("undo")}>${t("edit.undo")}</button>
      <button type="button" aria-disabled=${!redo.length} onClick=${() => step("redo")}>${t("edit.redo")}</button>
      <button type="button" onClick=${() => saveFile(document)}>${t("edit.save")}</button>
      <button type="button" onClick=${remove}>${t("edit.delete")}</button>
    </div>
    <p class="error" role="status">${fault.value}${" "}${
      faults.length > 0 &&
      html`${reply.error?.message ?? t("edit.faults", { count: faults.length })}${" "}
        ${faults[0].line && html`<button type="button" class="link" onClick=${() => goToLine(faults[0].line)}>${t("edit.goToLine", { line: faults[0].line })}</button>`}`
    }</p>
    ${narrow.value && html`<div class="button-row">${pane(false)}${pane(true)}</div>`}
    <div class="panes">
      <textarea ref=${area} aria-label=${t("edit.markdown")} value=${body} spellcheck=${false} autocapitalize="off"
        hidden=${narrow.value && phoneShowsPreview.value} onInput=${onInput} onKeyDown=${onKeyDown} onKeyUp=${followCaret} onClick=${followCaret} />
      ${
        (!narrow.value || phoneShowsPreview.value) &&
        html`<${Preview} document=${document} read=${reply} isCurrent=${isCurrent} line=${line} goToLine=${goToLine} />`
      }
    </div>
    <${Generator} open=${isGenerating} first=${scenes.filter((scene) => scene.is_question).length + 1} onText=${addGenerated} />`;
}
