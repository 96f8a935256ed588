// The lessons that come with Halfway, and the teacher's own: its scenes, their order and its file.

import { html, signal, useEffect, useSignal } from "../../../vendor/preact.js";
import { download } from "../../export/tables.js";
import { language, t } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { address, isTooLongForLink, link, pick } from "../../state/address.js";
import { decodeFile, useOwnDrop } from "../../state/files.js";
import { changeOwn, markdownOf, OWN, own, queryFor, READERS_OWN, readLesson } from "../../state/lesson.js";
import { Dialog, FileButton, IconButton } from "../../widgets/controls.js";
import { Link, Modes } from "../navigation.js";
import { saveWebPage } from "../sharing/dialogs.js";

/** @import { Draft, Lesson, Written } from "../../state/lesson.js" */

export const sceneOpen = signal(false);
const fault = signal("");
/** The lesson as it was before its last replacement or removal. @type {import("../../../vendor/preact.js").Signal<Draft | null>} */
const before = signal(null);

/** @param {{scene: Omit<Written, "link">, onChange: (changes: Partial<Written>) => void}} props */
function Fields({ scene, onChange }) {
  const change = (/** @type {string} */ name) => (/** @type {any} */ event) =>
    onChange({ [name]: event.currentTarget.value });
  return html`<input aria-label=${t("lesson.sceneTitle")} placeholder=${t("lesson.sceneTitle")} value=${scene.title} onInput=${change("title")} />
    <textarea aria-label=${t("lesson.words")} placeholder=${t("lesson.wordsHelp")} rows="3" value=${scene.text} onInput=${change("text")} />`;
}

function NewScene() {
  const [scene, isAdded] = [useSignal({ title: "", text: "" }), useSignal(false)];
  if (isTooLongForLink(address.value)) return html`<p>${t("share.tooLarge")}</p>`;
  const add = (/** @type {Event} */ event) => {
    event.preventDefault();
    // A scene with an answer cannot open at its end, where the answer shows.
    const isSpoilt = address.peek().step === "end" && /^\s*>/m.test(scene.peek().text);
    const { search } = new URL(link({ ...address.peek(), ...(isSpoilt && { step: "0" }), ...pick(READERS_OWN, {}) }));
    changeOwn({ scenes: [...own.peek().scenes, { ...scene.peek(), link: `[Open](${search})` }] });
    isAdded.value = true;
  };
  if (isAdded.value)
    return html`<p role="alert">${t("lesson.added", { count: own.value.scenes.length })}</p>
      <p onClick=${() => (sceneOpen.value = false)}><${Link} bare to=${{ view: "homework", mode: "lessons" }}>${t("lesson.see")}<//></p>`;
  return html`<form class="scene-fields" onSubmit=${add}>
    <${Fields} scene=${scene.value} onChange=${(/** @type {Partial<Written>} */ changes) => (scene.value = { ...scene.value, ...changes })} />
    <div class="ways"><button class="primary">${t("lesson.add")}</button></div>
  </form>`;
}

export const SceneDialog = () => html`<${Dialog} title=${t("lesson.addScene")} open=${sceneOpen}><${NewScene} /><//>`;

/** @param {Partial<Draft>} changes */
function replaceOwn(changes) {
  before.value = own.peek().scenes.length ? own.peek() : null;
  changeOwn(changes);
}

/** @param {Lesson} lesson */
function take({ title, introduction, scenes }) {
  replaceOwn({ title, introduction, scenes: scenes.map(({ title, text, link }) => ({ title, text, link })) });
  requestAnimationFrame(() => document.getElementById("own-lesson")?.scrollIntoView({ block: "start" }));
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const decoded = await decodeFile(file);
  const read = decoded.error ? null : await readLesson({ text: decoded.text });
  fault.value = (read ?? decoded).error?.message ?? "";
  if (read && !read.error) take(read);
}

/** @param {{name: string}} props */
function Ways({ name }) {
  const isWriting = useSignal(false);
  const write = async () => {
    isWriting.value = true;
    fault.value = await saveWebPage(queryFor(name), `halfway-lesson-${name}.html`);
    isWriting.value = false;
  };
  return html`<${Link} bare to=${{ view: "homework", mode: "lessons", lesson: name }}>${t("lesson.start")}<//>
    <button type="button" disabled=${isWriting.value} onClick=${write}>${t(isWriting.value ? "export.working" : "export.page")}</button>`;
}

/** @param {{name: string}} props */
function BuiltIn({ name }) {
  const lesson = useSignal(/** @type {Lesson | null} */ (null));
  useEffect(
    () => void readLesson({ name }).then((read) => (lesson.value = read.error ? null : read)),
    [language.value],
  );
  const read = lesson.value;
  return html`<li>${
    read &&
    html`<h2>${read.title}</h2><p class="muted">${read.introduction}</p>
      <div class="ways"><${Ways} name=${name} /><button type="button" onClick=${() => take(read)}>${t("lesson.copy")}</button></div>`
  }</li>`;
}

function OwnScenes() {
  const { scenes } = own.value;
  /** @param {number} at @param {number} way */
  const move = (at, way) => () => changeOwn({ scenes: scenes.with(at, scenes[at + way]).with(at + way, scenes[at]) });
  return html`<ol class="scenes">${scenes.map(
    (scene, at) => html`<li>
      <b>${at + 1}</b>
      <div class="scene-fields">
        <${Fields} scene=${scene} onChange=${(/** @type {Partial<Written>} */ changes) => changeOwn({ scenes: scenes.with(at, { ...scene, ...changes }) })} />
      </div>
      <div>
        <${IconButton} icon="up" label=${t("lesson.up")} disabled=${at === 0} onClick=${move(at, -1)} />
        <${IconButton} icon="down" label=${t("lesson.down")} disabled=${at === scenes.length - 1} onClick=${move(at, 1)} />
        <${IconButton} icon="close" label=${t("lesson.remove")} onClick=${() => replaceOwn({ scenes: scenes.toSpliced(at, 1) })} />
      </div>
    </li>`,
  )}</ol>`;
}

export function Lessons() {
  useOwnDrop(([file]) => open(file));
  useEffect(() => {
    return () => {
      fault.value = "";
    };
  }, []);
  const { title, scenes } = own.value;
  const save = () => download(new Blob([markdownOf(own.peek())], { type: "text/markdown" }), "halfway-lesson.md");
  const undo = () => {
    changeOwn(before.peek() ?? {});
    before.value = null;
  };
  return html`<div class="settings"><${Modes} /><p class="note">${t("lesson.help")}</p></div>
    <div class="stage page" tabindex="0">
      <ul class="shelf">${catalogue.lessons.map((name) => html`<${BuiltIn} name=${name} />`)}</ul>
      <h2 id="own-lesson" class="lead">${t("lesson.own")}</h2>
      <div class="ways">
        ${scenes.length > 0 && html`<${Ways} name=${OWN} /><button type="button" onClick=${save}>${t("lesson.save")}</button>`}
        <${FileButton} label=${t("lesson.open")} onFile=${open} />
        ${before.value && html`<button type="button" class="link" onClick=${undo}>${t("lesson.undo")}</button>`}
      </div>
      <p role="status" class=${fault.value ? "error" : "muted"}>${fault.value || (scenes.length ? "" : t("lesson.empty"))}</p>
      ${
        scenes.length > 0 &&
        html`<input class="lesson-title" aria-label=${t("lesson.title")} placeholder=${t("lesson.title")} value=${title}
          onInput=${(/** @type {any} */ event) => changeOwn({ title: event.currentTarget.value })} /><${OwnScenes} />`
      }
    </div>`;
}
