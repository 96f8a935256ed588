// The scenes of the teacher's own lesson: taking one from the screen, and the editor's row for each.

import { html, signal, useSignal } from "../../../vendor/preact.js";
import { methodName, t, wordFor } from "../../i18n/index.js";
import { address, go, isTooLongForLink, link, pick, RULE_KEYS, spaceNameOf } from "../../state/address.js";
import { READERS_OWN, WORDS_ALONE } from "../../state/lesson.js";
import { changeOwn, changeScene, own } from "../../state/own-lesson.js";
import { rivalOf } from "../../state/rival.js";
import { show } from "../../state/show.js";
import { inForce } from "../../text/rules.js";
import { Dialog, FileButton, IconButton, Select } from "../../widgets/controls.js";
import { Words } from "../lesson.js";
import { Link } from "../navigation.js";
import { SLIDE_PANELS } from "../panels/slide.js";
import { OldSearch } from "../sharing/old-search.js";

/** @import { Params } from "../../state/address.js" @import { Scene } from "../../state/lesson.js" @import { Written } from "../../state/own-lesson.js" */

export const sceneOpen = signal(false);
const EDITOR = { view: "homework", mode: "lessons" };

/** @param {Params} params */
const linkTo = (params) =>
  `[Open](${new URL(link({ ...params, ...pick([...READERS_OWN, "answer"], {}) })).search || "?view=explore"})`;

/** Gives a scene another search. A link that stood in one of its sentences leaves its words behind. @param {number} at @param {Params} params */
function relink(at, params) {
  const { text, link } = own.peek().scenes[at];
  const unlinked = text.replace(/\[([^\]]*)\]\([^)\s?]*\?[^)]*=[^)]*\)|<?https?:\/\/[^\s?]*\/\?\S*=\S*/g, "$1");
  changeScene(at, { text: link ? text : unlinked, link: linkTo(params) });
}

/** @param {{scene: Omit<Written, "link">, of?: "lesson" | "set", onChange: (changes: Partial<Written>) => void}} props */
export function Fields({ scene, of = "lesson", onChange }) {
  const change = (/** @type {string} */ name) => (/** @type {any} */ event) =>
    onChange({ [name]: event.currentTarget.value });
  return html`<input aria-label=${t(`${of}.sceneTitle`)} placeholder=${t(`${of}.sceneTitle`)} value=${scene.title} onInput=${change("title")} />
    <textarea aria-label=${t(`${of}.words`)} placeholder=${t(`${of}.wordsHelp`)} rows=${of === "set" ? 1 : 3} value=${scene.text} onInput=${change("text")} />`;
}

/** What was typed outlasts the dialog, until it is added. */
const fresh = signal({ title: "", text: "" });

function NewScene() {
  const isAdded = useSignal(false);
  if (isTooLongForLink(address.value)) return html`<p>${t("share.tooLarge")}</p>`;
  const add = (/** @type {Event} */ event) => {
    event.preventDefault();
    changeOwn({ scenes: [...own.peek().scenes, { ...fresh.peek(), link: linkTo(address.peek()) }] });
    [fresh.value, isAdded.value] = [{ title: "", text: "" }, true];
  };
  if (isAdded.value)
    return html`<p role="alert">${t("lesson.added", { count: own.value.scenes.length })}</p>
      <p onClick=${() => (sceneOpen.value = false)}><${Link} bare to=${EDITOR}>${t("lesson.see")}<//></p>`;
  return html`<form class="scene-fields" onSubmit=${add}>
    <${Fields} scene=${fresh.value} onChange=${(/** @type {Partial<Written>} */ changes) => (fresh.value = { ...fresh.value, ...changes })} />
    <div class="ways"><button class="primary">${t("lesson.add")}</button></div>
  </form>`;
}

export const SceneDialog = () =>
  html`<${Dialog} title=${t("lesson.addScene")} open=${sceneOpen}><${OldSearch} /><${NewScene} /><//>`;

/** Stays above the page while the teacher finds a new moment for a scene. */
export function RetakeBar() {
  const at = Number(address.value.retake) - 1;
  const scene = own.value.scenes[at];
  if (!scene || address.value.lesson) return null;
  const use = () => {
    show.peek()?.player.pause();
    relink(at, address.peek());
    go(
      {
        ...pick(
          Object.keys(address.peek()).filter((key) => !["lang", "theme"].includes(key)),
          {},
        ),
        ...EDITOR,
      },
      false,
      true,
    );
    requestAnimationFrame(() => document.getElementById(`scene-${at + 1}`)?.scrollIntoView({ block: "center" }));
  };
  const isTooLong = isTooLongForLink(address.value);
  return html`<section class="lesson retake" aria-label=${t("lesson.retake")}>
    <p>${isTooLong ? t("share.tooLarge") : t("lesson.retaking", { scene: at + 1, title: scene.title })}</p>
    <button type="button" class="primary slim" disabled=${isTooLong || !show.value || show.value.isOld.value} onClick=${use}>${t("lesson.useThis")}</button>
    <${Link} bare to=${EDITOR}>${t("lesson.keepOld")}<//>
  </section>`;
}

/** A scene's search and step, in a line. @param {Scene} scene */
function summaryOf({ params, answer }) {
  if (params.view === WORDS_ALONE) return t("lesson.wordsAlone");
  /** @type {Params} */
  const search = { algorithm: "bidirectional", ...params };
  const methods = [search, ...(params.view === "compare" ? [rivalOf(search)] : [])].map((each) =>
    [methodName({ algorithm: each.algorithm, heuristic: each.heuristic }), ...inForce(each, RULE_KEYS)].join(
      t("comma"),
    ),
  );
  const space = spaceNameOf(params);
  const named = /^[\w-]+$/.test(params[space] ?? "") ? params[space] : "";
  const problem = [
    wordFor(`space.${space}`),
    named,
    [params.start, params.goal].filter(Boolean).join(" → ").slice(0, 60),
  ];
  const step =
    params.step !== "end"
      ? t("lesson.atStep", { step: Number(params.step) || 0 })
      : answer
        ? t("lesson.atStep", { step: 0 })
        : t("lesson.atEnd");
  const screen = ["explore", "compare", undefined].includes(params.view) ? "" : wordFor(`view.${params.view}`);
  return [screen, methods.join(` ${t("form.against")} `), problem.filter(Boolean).join(" "), step]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {object} props
 * @param {number} props.at @param {Scene} [props.read] The scene as the server has read it. @param {string} [props.fault]
 * @param {() => void} props.onRemove @param {(file: File | undefined) => Promise<void>} props.onPicture
 */
export function SceneRow({ at, read, fault, onRemove, onPicture }) {
  const { scenes, pictures } = own.value;
  const move = (/** @type {number} */ way) => () =>
    changeOwn({ scenes: scenes.with(at, scenes[at + way]).with(at + way, scenes[at]) });
  const params = read && read.params.view !== WORDS_ALONE ? read.params : null;
  const to = {
    view: "explore",
    algorithm: "bidirectional",
    step: "0",
    ...(params ?? { start: "13524678.", goal: "46758123." }),
    retake: String(at + 1),
  };
  const panels =
    params?.view === "compare" ? ["work"] : (params?.view ?? "explore") === "explore" ? [...SLIDE_PANELS, "none"] : [];
  return html`<li id="scene-${at + 1}" data-scene=${at}>
    <b>${at + 1}</b>
    <div class="scene-fields">
      <${Fields} scene=${scenes[at]} onChange=${(/** @type {Partial<Written>} */ changes) => changeScene(at, changes)} />
      ${read && /<(math|img|table|code class)/.test(read.html + read.answer) && html`<${Words} class="words preview" text=${read.html + read.answer} pictures=${pictures} />`}
      ${[fault, ...(read?.missing ?? []).map((name) => t("lesson.missing", { name: name.slice(0, 80) }))].map((words) => words && html`<p class="error" role="alert">${words}</p>`)}
      <div class="scene-tools">
        <span class="muted">${read && summaryOf(read)}</span>
        <${Link} bare to=${to}>${t(params || scenes[at].link ? "lesson.retake" : "lesson.addSearch")}<//>
        ${
          params &&
          panels.length > 0 &&
          html`<${Select} class="slim" label=${t("lesson.panel")} value=${params.panel ?? ""} onChange=${(/** @type {string} */ panel) => relink(at, { ...params, panel })}
            options=${[["", t("lesson.usualPanel")], ...panels.map((name) => [name, t(`panel.tab.${name}`)])]} />`
        }
        <${FileButton} label=${t("lesson.addPicture")} onFile=${onPicture} />
      </div>
    </div>
    <div>
      <${IconButton} icon="up" label=${t("lesson.up")} disabled=${at === 0} onClick=${move(-1)} />
      <${IconButton} icon="down" label=${t("lesson.down")} disabled=${at === scenes.length - 1} onClick=${move(1)} />
      <${IconButton} icon="close" label=${t("lesson.remove")} onClick=${onRemove} />
    </div>
  </li>`;
}
