// Where the reader is: the menu of chapters, and a segment for each scene.

import { html, useRef } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { TO_CHAPTERS, toScene } from "../../state/documents/chapters.js";
import { Link } from "../navigation.js";
import { isFinished, placeToResume } from "./standing.js";

/** @import { Chapter } from "../../state/documents/chapters.js" @import { Params } from "../../state/navigation/address.js" */

/** @param {{chapters: Chapter[], chapter: Chapter}} props */
export function ChapterMenu({ chapters, chapter }) {
  const menu = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {{currentTarget: HTMLElement}} event */
  const placeMenu = ({ currentTarget }) => {
    const { bottom, left } = currentTarget.getBoundingClientRect();
    menu.current?.style.setProperty("--top", `${bottom}px`);
    menu.current?.style.setProperty("--left", `${left}px`);
  };
  /** @param {Chapter} each @param {number} at */
  const item = (each, at) =>
    html`<li><${Link} to=${toScene(placeToResume(each))} current=${each === chapter}>
      <span class="muted">${at + 1}</span> ${each.title}
      ${isFinished(each) && html`<span class="tick" role="img" aria-label=${t("learn.finished")}>✓</span>`}
    <//></li>`;
  const where = { number: chapters.indexOf(chapter) + 1, count: chapters.length, title: chapter.title };
  return html`<button type="button" class="chapter-button" popovertarget="chapter-menu" onClick=${placeMenu}>
      <span>${t("learn.chapterOf", where)}</span><span aria-hidden="true">▾</span>
    </button>
    <nav ref=${menu} id="chapter-menu" class="menu" popover="auto" aria-label=${t("learn.menu")} onClick=${() => menu.current?.hidePopover()}>
      <ol>${chapters.map(item)}</ol>
      <${Link} to=${TO_CHAPTERS}>${t("learn.allChapters")}<//>
      <${Link} bare to=${{ view: "teach", doc: chapter.name }}>${t("learn.teach")}<//>
    </nav>`;
}

/** @param {{scenes: {title: string, to: Params, isSeen?: boolean}[], at: number, children: unknown}} props
 * The children name the chapter or document. */
export function Position({ scenes, at, children }) {
  const segment = (/** @type {typeof scenes[0]} */ { title, to, isSeen }, /** @type {number} */ place) => {
    let look = isSeen ? "seen" : "";
    if (place <= at) look = "reached";
    return html`<li class=${look}><${Link} to=${to} current=${place === at} label=${t("learn.sceneName", { number: place + 1, title })} /></li>`;
  };
  return html`<div class="spread">${children}<span class="scene-count">${at + 1} / ${scenes.length}</span></div>
    <ol class="segments" aria-label=${t("learn.sceneList")}>${scenes.map(segment)}</ol>`;
}
