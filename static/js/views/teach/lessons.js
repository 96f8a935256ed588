// The lessons that come with Halfway, and the teacher's own: its scenes, their order and its file.

import { html, signal, useEffect, useSignal } from "../../../vendor/preact.js";
import { download } from "../../export/tables.js";
import { language, t } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { heldLesson } from "../../sources/file.js";
import { base64Of, decodeFile, useOwnDrop } from "../../state/files.js";
import { lessonNamed, OWN, queryFor, readLesson } from "../../state/lesson.js";
import { areKept, changeOwn, changeScene, markdownOf, own, replaceOwn, setAside } from "../../state/own-lesson.js";
import { FileButton } from "../../widgets/controls.js";
import { Link, Modes } from "../navigation.js";
import { WriteButton } from "../sharing/web-page.js";
import { SceneRow } from "./scenes.js";

/** @import { Lesson } from "../../state/lesson.js" @import { Written } from "../../state/own-lesson.js" @import { Signal } from "../../../vendor/preact.js" */

const PICTURE = /^image\/(png|jpeg|gif|webp|svg\+xml)$/;
const MOST_PICTURE_MB = 6;

const fault = signal("");
/** The scenes that were removed, the latest last. @type {Signal<{at: number, scene: Written}[]>} */
const removed = signal([]);

const showOwn = () =>
  requestAnimationFrame(() => document.getElementById("own-lesson")?.scrollIntoView({ block: "start" }));

/** @param {Omit<Lesson, "scenes"> & {scenes: Written[]}} lesson */
function take({ title, introduction, scenes, pictures }) {
  replaceOwn({ title, introduction, pictures, scenes: scenes.map(({ title, text, link }) => ({ title, text, link })) });
  removed.value = [];
  showOwn();
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const decoded = await decodeFile(file);
  const read = decoded.error ? null : await readLesson({ text: decoded.text });
  fault.value = (read ?? decoded).error?.message ?? "";
  if (read && !read.error) take(read);
  else showOwn();
}

/** A picture that the lesson names already takes that place. Any other joins the words of a scene.
 * @param {File | undefined} file @param {number} at */
async function addPicture(file, at) {
  if (!file) return;
  const others = Object.values(own.peek().pictures).filter((data) => markdownOf(own.peek()).includes(data));
  const isTooLarge = file.size + 0.75 * others.join("").length > MOST_PICTURE_MB * 2 ** 20;
  fault.value = !PICTURE.test(file.type)
    ? t("lesson.notPicture")
    : isTooLarge
      ? t("lesson.largePicture", { limit: MOST_PICTURE_MB })
      : "";
  if (fault.value) return void showOwn();
  const data = `data:${file.type};base64,${await base64Of(file)}`;
  const { pictures, scenes } = own.peek();
  const { scenes: read = [] } = await readLesson(queryFor(OWN));
  const awaited = read.flatMap(({ missing }) => missing).find((name) => name.split(/[/\\]/).at(-1) === file.name);
  let name = awaited ?? file.name.replace(/[^\p{L}\p{N}.-]+/gu, "-");
  while (!awaited && name in pictures && pictures[name] !== data) name = `new-${name}`;
  changeOwn({
    pictures: { ...pictures, [name]: data },
    ...(!scenes.length && { scenes: [{ title: "", text: "", link: "" }] }),
  });
  const place = Math.max(0, Math.min(at, own.peek().scenes.length - 1));
  if (!awaited)
    changeScene(place, {
      text: `${own.peek().scenes[place].text.trim()}\n\n![${file.name.replace(/\.\w+$|[[\]]/g, "")}](${name})`.trim(),
    });
  requestAnimationFrame(() => document.getElementById(`scene-${place + 1}`)?.scrollIntoView({ block: "nearest" }));
}

/** A lesson's file may come together with its pictures. @param {File[]} files @param {EventTarget | null} target */
async function takeDropped(files, target) {
  const row = target instanceof Element ? target.closest("[data-scene]") : null;
  await open(files.find((file) => !file.type.startsWith("image/")));
  for (const file of files.filter((file) => file.type.startsWith("image/")))
    await addPicture(file, Number(row?.getAttribute("data-scene") ?? Infinity));
}

/** @param {{name: string}} props */
function Ways({ name }) {
  const written = { query: () => queryFor(name), name: `lesson-${name}`, fault };
  return html`<${Link} bare to=${{ view: "homework", mode: "lessons", lesson: name }}>${t("lesson.start")}<//>
    <${WriteButton} ...${written} /><${WriteButton} ...${written} live />`;
}

/** @param {{name: string}} props */
function BuiltIn({ name }) {
  const lesson = useSignal(/** @type {Lesson | null} */ (null));
  useEffect(() => void lessonNamed(name).then((read) => (lesson.value = read.error ? null : read)), [language.value]);
  const read = lesson.value;
  return html`<li>${
    read &&
    html`<h2>${read.title}</h2><p class="muted">${read.introduction}</p>
      <div class="ways"><${Ways} name=${name} /><button type="button" onClick=${() => take(read)}>${t("lesson.copy")}</button></div>`
  }</li>`;
}

function OwnScenes() {
  const [{ scenes }, latest] = [
    own.value,
    useSignal(/** @type {{text: string, read: Awaited<ReturnType<typeof readLesson>>}[]} */ ([])),
  ];
  // Each scene is read by itself, so that a mistake in one leaves the others' searches in view.
  const texts = scenes.map((scene, at) =>
    markdownOf({ ...own.value, title: "", scenes: [{ ...scene, title: scene.title.trim() || String(at + 1) }] }),
  );
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(
      async () => {
        const known = (/** @type {string} */ text) =>
          latest.peek().find((each) => each.text === text && each.read.error?.code !== "failed");
        const all = await Promise.all(
          texts.map(async (text) => known(text) ?? { text, read: await readLesson({ text }) }),
        );
        if (isWanted) latest.value = all;
      },
      latest.peek().length ? 250 : 0,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [own.value]);
  return html`<ol class="scenes">${scenes.map((scene, at) => {
    const { read } =
      latest.value.find(({ text }) => text === texts[at]) ??
      (latest.value.length === scenes.length ? latest.value[at] : {});
    const remove = () => {
      removed.value = [...removed.peek(), { at, scene }];
      changeOwn({ scenes: scenes.toSpliced(at, 1) });
    };
    return html`<${SceneRow} at=${at} read=${read?.scenes?.[0]} fault=${read?.error?.fault ?? read?.error?.message} onRemove=${remove}
      onPicture=${(/** @type {File | undefined} */ file) => addPicture(file, at)} />`;
  })}</ol>`;
}

const SetAside = () =>
  setAside.value.length > 0 &&
  html`<ul class="aside" aria-label=${t("lesson.aside")}>${setAside.value.map(
    (draft) => html`<li>
      <span><span class="muted">${t("lesson.aside")}</span>${" "}${t("lesson.asideOne", { title: draft.title || draft.scenes[0].title || "–", count: draft.scenes.length })}</span>
      <button type="button" class="link" onClick=${() => take(draft)}>${t("lesson.bringBack")}</button>
      <button type="button" class="link" onClick=${() =>
        confirm(t("lesson.sure")) &&
        changeOwn(
          {},
          setAside.peek().filter((other) => other !== draft),
        )}>${t("lesson.delete")}</button>
    </li>`,
  )}</ul>`;

export function Lessons() {
  useOwnDrop(takeDropped);
  useEffect(() => {
    return () => {
      fault.value = "";
    };
  }, []);
  const { title, scenes } = own.value;
  const save = () => download(new Blob([markdownOf(own.peek())], { type: "text/markdown" }), "halfway-lesson.md");
  const undo = () => {
    const { at, scene } = removed.peek()[removed.peek().length - 1];
    changeOwn({ scenes: scenes.toSpliced(at, 0, scene) });
    removed.value = removed.peek().slice(0, -1);
  };
  const addWords = () => {
    changeOwn({ scenes: [...scenes, { title: "", text: "", link: "" }] });
    requestAnimationFrame(() =>
      document
        .getElementById(`scene-${scenes.length + 1}`)
        ?.querySelector("input")
        ?.focus(),
    );
  };
  const problem = fault.value || (areKept.value ? "" : t("lesson.notKept"));
  return html`<div class="settings"><${Modes} /><p class="note">${t("lesson.help")}</p>
      <h2>${t("live.title")}</h2><p class="note">${t("live.help")}</p>
      <div class="ways"><${WriteButton} query=${() => ({ link: { view: "explore" } })} name="for-students" label=${t("live.save")} fault=${fault} live /></div>
    </div>
    <div class="stage page" tabindex="0">
      <ul class="shelf">${[...new Set([heldLesson, ...catalogue.lessons])].filter(Boolean).map((name) => html`<${BuiltIn} name=${name} />`)}</ul>
      <h2 id="own-lesson" class="lead">${t("lesson.own")}</h2>
      <${SetAside} />
      <div class="own-tools">
        <div class="ways">
          ${scenes.length > 0 && html`<${Ways} name=${OWN} /><button type="button" onClick=${save}>${t("lesson.save")}</button>`}
          <${FileButton} label=${t("lesson.open")} onFile=${open} />
          <button type="button" onClick=${addWords}>${t("lesson.addWords")}</button>
          ${removed.value.length > 0 && html`<button type="button" class="link" onClick=${undo}>${t("lesson.undo")}</button>`}
        </div>
        <p role="status" class=${problem ? "error" : "muted"}>${problem || (scenes.length ? "" : t("lesson.empty"))}</p>
      </div>
      ${
        scenes.length > 0 &&
        html`<input class="lesson-title" aria-label=${t("lesson.title")} placeholder=${t("lesson.title")} value=${title}
          onInput=${(/** @type {any} */ event) => changeOwn({ title: event.currentTarget.value })} /><${OwnScenes} />`
      }
    </div>`;
}
