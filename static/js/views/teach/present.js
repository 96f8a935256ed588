// Present: a document's scenes, from any of which the slides can start, and the slides as one file.

import { html } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { OWN_LESSON } from "../../state/documents/lesson.js";
import { useDropHandler } from "../../state/form/files.js";
import { Words } from "../lesson.js";
import { Link } from "../navigation.js";
import { Download } from "../sharing/download.js";
import { lessonFormats } from "../sharing/web-page.js";
import { openFiles } from "./documents.js";
import { Title, useDocument } from "./reading.js";
import { summaryOf } from "./searches.js";

/** @import { TeachersDocument } from "../../state/documents/documents.js" @import { Lesson, Scene } from "../../state/documents/lesson.js" */

/** @param {{query: Record<string, unknown>, name: string}} props */
export function SlideFiles({ query, name }) {
  return html`<h3>${t("present.files")}</h3>
    <p class="note">${t("present.filesHelp")}</p>
    <${Download} formats=${lessonFormats(() => query, name)} />`;
}

/** @param {{read: (Lesson & {error?: {message: string}}) | null, query: Record<string, unknown>,
 *   link: Record<string, string>, children?: unknown}} props */
export function Slides({ read, query, link, children }) {
  useDropHandler(openFiles);
  if (!read) return html`<p role="status">${t("teach.reading")}</p>`;
  if (read.error) return html`<p class="error" role="alert">${read.error.message}</p>`;
  if (!read.scenes.length) return html`<p>${t("teach.noScenes")}</p>`;
  const to = { view: "lesson", ...link };
  const row = (/** @type {Scene} */ scene, /** @type {number} */ at) => html`<li>
    <${Link} bare to=${{ ...to, scene: String(at + 1) }}><${Title} tag="span" of=${scene} /><//>${" "}
    ${scene.fault ? html`<span class="error">${scene.fault.message}</span>` : html`<span class="muted">${summaryOf(scene)}</span>`}
    ${
      scene.figure &&
      scene.html &&
      html`<details><summary>${t("notes.title")}</summary><${Words} class="words" text=${scene.html} pictures=${read.pictures} /></details>`
    }
  </li>`;
  return html`<div class="column">
    ${read.introduction && html`<${Words} class="words" text=${read.introduction} pictures=${read.pictures} />`}
    <div class="button-row buttons"><${Link} bare to=${to}>${t("present.start")}<//>${children}</div>
    <p class="note">${t("present.help")}</p>
    <ol class="slides" aria-label=${t("present.scenes")}>${read.scenes.map(row)}</ol>
    <${SlideFiles} query=${query} name=${link.lesson} />
  </div>`;
}

/** @param {{document: TeachersDocument}} props */
export function Present({ document }) {
  const query = { text: document.text };
  const { reply } = useDocument({ ...query, questions: true });
  return html`<${Slides} read=${reply} query=${query} link=${{ lesson: OWN_LESSON, doc: document.id }} />`;
}
