// Hand out: the students' copy as a link or a live file, and the document on paper with its key.

import { html, useEffect, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { changeDocument, keepAsGiven, nameOfGiven } from "../../state/documents/documents.js";
import { OWN_LESSON } from "../../state/documents/lesson.js";
import { useDropHandler } from "../../state/form/files.js";
import { address, isTooLongForLink, link, pick } from "../../state/navigation/address.js";
import { CopyButton, Select } from "../../widgets/controls.js";
import { useReply } from "../../widgets/use-reply.js";
import { Link } from "../navigation.js";
import { Paper, printWhenReady } from "../questions/paper.js";
import { exportOpen, isLocal, sharedInstead, shareOpen } from "../sharing/dialogs.js";
import { LiveFileButton } from "../sharing/web-page.js";
import { openFiles, toDocument } from "./documents.js";
import { SlideFiles } from "./present.js";
import { useDocument } from "./reading.js";

/** @import { TeachersDocument } from "../../state/documents/documents.js" @import { Lesson } from "../../state/documents/lesson.js" */

const USES = /** @type {const} */ (["practice", "homework"]);

/** The controls for handing out the students' copy of a document. Whichever is used, that version of the homework is
 * saved for marking.
 * @param {{document: TeachersDocument, copies: Record<string, any>}} props */
function StudentsCopy({ document: { id, use, given }, copies }) {
  const fault = useSignal("");
  const to = { view: "question", set: copies[use] };
  const keep = () => use === "homework" && keepAsGiven(id, copies.for_marking);
  useEffect(() => {
    sharedInstead.value = to;
    return () => {
      sharedInstead.value = null;
    };
  }, [to.set]);
  useEffect(() => {
    if (shareOpen.value || exportOpen.value) keep();
  }, [shareOpen.value, exportOpen.value, to.set]);
  const whole = { ...to, ...pick(["lang"], address.value) };
  const fits = !isTooLongForLink(whole);
  const isGiven = given.some(({ fingerprint }) => fingerprint === copies.for_marking.fingerprint);
  return html`${use === "practice" && given.length > 0 && html`<p class="warning" role="alert">${t("handOut.revealsHomework")}</p>`}
    <div class="button-row" onClick=${keep} onAuxClick=${keep} onContextMenu=${keep} onDragStart=${keep}>
      <${LiveFileButton} link=${to} name=${use} fault=${fault} />
      ${fits && html`<${CopyButton} text=${link(whole)} label=${t("share.copyLink")} /><${Link} bare to=${to}>${t("handOut.link")}<//>`}
    </div>
    ${fault.value && html`<p class="error" role="alert">${fault.value}</p>`}
    ${(!fits || isLocal) && html`<p class="note">${t(fits ? "handOut.local" : "handOut.tooLong")}</p>`}
    ${given.length > 0 && !isGiven && html`<p class="note">${t("handOut.differs", { version: nameOfGiven(given[0]) })}</p>`}`;
}

/** @param {{document: TeachersDocument}} props */
function OnScreen({ document }) {
  const { reply, isCurrent } = useReply("page/document/handout", { text: document.text });
  const choice = (/** @type {"practice" | "homework"} */ use) => html`<label class="choice">
    <input type="radio" name="use" checked=${document.use === use} onChange=${() => changeDocument(document.id, { use })} />
    <span><b>${t(`handOut.${use}`)}</b>${" "}<span class="muted">${t(`handOut.${use}Help`)}</span></span>
  </label>`;
  function outcome() {
    if (!isCurrent) return html`<p role="status">${t("teach.reading")}</p>`;
    if (reply.error)
      return html`<p class="error" role="alert">${reply.error.message}${" "}<${Link} to=${toDocument(document.id)}>${t("handOut.fix")}<//></p>`;
    if (!document.use) return html`<p class="note">${t("handOut.choose")}</p>`;
    return html`<${StudentsCopy} document=${document} copies=${reply} />`;
  }
  return html`<h3>${t("handOut.onScreen")}</h3>
    <div role="radiogroup" aria-label=${t("handOut.use")}>${USES.map(choice)}</div>
    ${outcome()}`;
}

/** @param {{document: TeachersDocument}} props */
export function HandOut({ document }) {
  const onScreen = (/** @type {Lesson} */ { scenes }) =>
    scenes.some((scene) => scene.is_question || scene.figure)
      ? html`<${OnScreen} document=${document} />`
      : html`<${SlideFiles} query=${{ text: document.text }} name=${OWN_LESSON} />`;
  return html`<${WaysToHandOut} query=${{ text: document.text }} onScreen=${onScreen} />`;
}

/** The paper copy, beside the ways to hand the document out on screen.
 * @param {{query: Record<string, unknown>, onScreen: (read: Lesson) => unknown}} props */
export function WaysToHandOut({ query, onScreen }) {
  useDropHandler(openFiles);
  const [isKey, version] = [useSignal(false), useSignal("0")];
  const { reply, isCurrent } = useDocument({
    ...query,
    questions: true,
    key: isKey.value,
    version: version.value,
  });
  if (!reply) return html`<p role="status">${t("teach.reading")}</p>`;
  if (reply.error) return html`<p class="error" role="alert">${reply.error.message}</p>`;
  const { scenes } = /** @type {Lesson} */ (reply);
  if (!scenes.length) return html`<p>${t("teach.noScenes")}</p>`;
  const versions = Math.max(1, ...scenes.map((scene) => scene.versions));
  const versionNames = Array.from({ length: versions }, (_, at) => [
    String(at),
    t("paper.version", { number: at + 1 }),
  ]);
  const isFaulty = scenes.some(({ fault }) => fault);
  return html`<div class="hand-out">
      <section>${onScreen(reply)}</section>
      <section>
        <h3>${t("handOut.onPaper")}</h3>
        <label class="choice"><input type="checkbox" checked=${isKey.value} onChange=${() => (isKey.value = !isKey.value)} />${t("paper.key")}</label>
        <div class="button-row">
          ${versions > 1 && html`<${Select} label=${t("paper.whichVersion")} value=${version.value} options=${versionNames} onChange=${(/** @type {string} */ at) => (version.value = at)} />`}
          <button type="button" disabled=${!isCurrent || isFaulty} onClick=${printWhenReady}>${t("paper.print")}</button>
        </div>
        <p class="note">${t(isFaulty ? "paper.faulty" : "paper.help")}</p>
      </section>
    </div>
    ${isCurrent && html`<${Paper} document=${reply} isKey=${isKey.value} isChapter=${Boolean(query.name)} version=${versions > 1 ? versionNames[Number(version.value)]?.[1] : ""} />`}`;
}
