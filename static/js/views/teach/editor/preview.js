// The editor's preview: each scene as it will appear, with its answers, its faults and the tools that change it.

import { html, useEffect, useRef } from "../../../../vendor/preact.js";
import { t } from "../../../i18n/index.js";
import { SLIDE_ONLY_VIEW } from "../../../state/documents/lesson.js";
import { editDocument } from "../../../state/documents/undo.js";
import { changeScenes, cutAtScenes, joinBlocks, withPart, withSearch } from "../../../text/document.js";
import { IconButton, Select } from "../../../widgets/controls.js";
import { Words } from "../../lesson.js";
import { Link } from "../../navigation.js";
import { SLIDE_PANELS } from "../../panels/slide.js";
import { SceneText } from "../../questions/paper.js";
import { Title } from "../reading.js";
import { linkTo, summaryOf } from "../searches.js";
import { AddPart } from "./parts.js";

/**
 * @import { Signal } from "../../../../vendor/preact.js"
 * @import { TeachersDocument } from "../../../state/documents/documents.js"
 * @import { Lesson } from "../../../state/documents/lesson.js"
 * @typedef {{document: TeachersDocument, read: Lesson, isCurrent: boolean, line: Signal<number>, goToLine: (line: number) => void}} Props
 */

const EXAMPLE =
  "## A title\n\nText, with $formulas$.\n\n> A note, hidden from students.\n\n```parts\nnumber How many? = 12: 1\n```";

/** The panels that can stand beside a scene's picture. @param {Record<string, string>} params */
function panelsFor({ view = "explore" }) {
  if (view === "compare") return ["work"];
  return view === "explore" ? [...SLIDE_PANELS, "none"] : [];
}

/** @param {Props & {at: number}} props */
function SceneTools({ document: { id, body }, read, isCurrent, line, goToLine, at }) {
  const { scenes, part_kinds } = read;
  const scene = scenes[at];
  /** Applies a change to the document's scenes, and moves to scene `shown`. It does nothing until the server has
   * read the latest text, because the scenes' line numbers are not known before then.
   * @param {(texts: string[]) => string[]} change @param {number} shown The scene to keep in view. */
  const apply = (change, shown = at) => {
    if (!isCurrent) return;
    const { opening, texts } = cutAtScenes(body, scenes);
    line.value = joinBlocks([opening, ...change(texts).slice(0, shown)]).split("\n").length + 1;
    editDocument(id, changeScenes(body, scenes, change));
  };
  const rewrite = (/** @type {(text: string) => string} */ change) =>
    apply((texts) => texts.with(at, change(texts[at])));
  const moveTo = (/** @type {number} */ to) => () =>
    apply((texts) => texts.with(at, texts[to]).with(to, texts[at]), to);
  const shown = scene.params.view === SLIDE_ONLY_VIEW ? null : scene.params;
  const search = scene.figure?.params ?? scene.question?.link ?? shown;
  const retake = {
    view: "explore",
    algorithm: "bidirectional",
    step: "0",
    ...(search ?? { start: "13524678.", goal: "46758123." }),
    ...((scene.is_question || scene.figure) && search?.view !== "compare" && { view: "explore" }),
    retake: String(at + 1),
    doc: id,
  };
  const panels = shown && !scene.is_question && !scene.figure ? panelsFor(shown) : [];
  return html`<div class="scene-tools" aria-busy=${!isCurrent}>
    <span class="muted">${summaryOf(scene)}</span>
    <button type="button" class="link" onClick=${() => goToLine(scene.line)}>${t("edit.editText")}</button>
    ${scene.versions <= 1 && html`<${Link} bare to=${retake}>${t(search ? "edit.changeSearch" : "edit.addSearch")}<//>`}
    <${AddPart} kinds=${part_kinds} question=${scene.question} onAdd=${(/** @type {string} */ part) => rewrite((text) => withPart(text, part))} />
    ${
      panels.length > 0 &&
      html`<${Select} class="slim" label=${t("edit.panel")} value=${shown?.panel ?? ""}
        onChange=${(/** @type {string} */ panel) => rewrite((text) => withSearch(text, [linkTo({ ...shown, panel })]))}
        options=${[["", t("edit.usualPanel")], ...panels.map((name) => [name, t(`panel.tab.${name}`)])]} />`
    }
    <span class="joined">
      <${IconButton} icon="up" label=${t("edit.up")} disabled=${at === 0} onClick=${moveTo(at - 1)} />
      <${IconButton} icon="down" label=${t("edit.down")} disabled=${at === scenes.length - 1} onClick=${moveTo(at + 1)} />
      <${IconButton} icon="close" label=${t("edit.remove")} onClick=${() => apply((texts) => texts.toSpliced(at, 1))} />
    </span>
  </div>`;
}

/** @param {Props} props `read` may be missing, or hold only an error. */
export function Preview(props) {
  const { document, read, isCurrent, line, goToLine } = props;
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const scenes = read?.scenes ?? [];
  const current = scenes.findLastIndex((scene) => scene.line <= line.value);
  useEffect(() => {
    if (isCurrent) box.current?.querySelectorAll(":scope > ol > li")[current]?.scrollIntoView({ block: "nearest" });
  }, [current, isCurrent]);
  const { pictures } = document;
  return html`<section ref=${box} class="document-preview" tabindex="0" aria-label=${t("edit.preview")}>
    ${read?.introduction && html`<${Words} class="words muted" text=${read.introduction} pictures=${pictures} />`}
    ${read?.scenes?.length === 0 && html`<p>${t("edit.help")}</p><pre>${EXAMPLE}</pre><p>${t("teach.howToBegin")}</p>`}
    <ol>${scenes.map(
      (scene, at) => html`<li class=${scene.fault ? "faulty" : ""} aria-label=${scene.title}>
        <${Title} tag="h3" of=${scene} />
        ${
          scene.fault &&
          html`<p class="error" role="alert">${scene.fault.message}${" "}
            <button type="button" class="link" onClick=${() => goToLine(scene.fault?.line ?? scene.line)}>${t("edit.goToLine", { line: scene.fault.line ?? scene.line })}</button></p>`
        }
        ${scene.missing
          .filter((name) => !Object.hasOwn(pictures, name))
          .map((name) => html`<p class="error" role="alert">${t("edit.missing", { name: name.slice(0, 80) })}</p>`)}
        <${SceneText} scene=${scene} pictures=${pictures} isKey />
        <${SceneTools} ...${props} at=${at} />
      </li>`,
    )}</ol>
  </section>`;
}
