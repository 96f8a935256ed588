// A chapter in Teach, or the document that a live file holds. It can be presented and handed out, and edited as a copy.

import { html, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { queryFor } from "../../state/documents/lesson.js";
import { address, link, pick } from "../../state/navigation/address.js";
import { CopyButton } from "../../widgets/controls.js";
import { Link } from "../navigation.js";
import { isLocal } from "../sharing/dialogs.js";
import { LiveFileButton } from "../sharing/web-page.js";
import { editNewDocument, isChapter, toDocument } from "./documents.js";
import { WaysToHandOut } from "./hand-out.js";
import { Slides } from "./present.js";
import { Title, useDocument } from "./reading.js";

/** @param {{name: string, children: unknown}} props */
function ForStudents({ name, children }) {
  const fault = useSignal("");
  const to = { view: "learn", chapter: name };
  return html`<h3>${t("handOut.onScreen")}</h3>
    <p>${t("handOut.chapter")}</p>
    <div class="button-row">
      <${LiveFileButton} link=${to} name=${name} fault=${fault} />
      <${CopyButton} text=${link({ ...to, ...pick(["lang"], address.value) })} label=${t("share.copyLink")} />
      <${Link} bare to=${to}>${t("handOut.link")}<//>
    </div>
    ${fault.value && html`<p class="error" role="alert">${fault.value}</p>`}
    ${isLocal && html`<p class="note">${t("handOut.local")}</p>`}
    <p class="note">${t("handOut.chapterAsHomework")}</p>
    <div class="button-row">${children}</div>`;
}

/** @param {{name: string}} props */
export function BuiltIn({ name }) {
  const query = queryFor(name);
  const { reply } = useDocument(query);
  const modes = isChapter(name) ? ["present", "handout"] : ["present"];
  const mode = modes.includes(address.value.mode) ? address.value.mode : "present";
  const text = reply?.text ?? query.text;
  const copy = html`<button type="button" disabled=${!text} onClick=${() => editNewDocument(text)}>${t("present.copy")}</button>`;
  return html`<div class="document-head">
      <${Title} tag="h2" of=${reply?.title ? reply : { title: name }} />
      <nav aria-label=${t("teach.modes")}>
        ${modes.map((each) => html`<${Link} to=${toDocument(name, each)} current=${each === mode}>${t(`teach.${each}`)}<//>`)}
      </nav>
    </div>
    <div class="document-body">${
      mode === "handout"
        ? html`<${WaysToHandOut} query=${query} onScreen=${() => html`<${ForStudents} name=${name}>${copy}<//>`} />`
        : html`<${Slides} read=${reply} query=${query} link=${{ lesson: name }}>${copy}<//>`
    }</div>`;
}
