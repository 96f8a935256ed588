// The Learn tab: the list of chapters, or the scene that the link names.

import { html, useEffect, useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { loadChapters, loadScene, retryFailed } from "../../state/documents/chapters.js";
import { keyOfPlace } from "../../state/documents/progress.js";
import { useDropHandler } from "../../state/form/files.js";
import { address } from "../../state/navigation/address.js";
import { screenKeys } from "../keys.js";
import { ChapterScene } from "./chapter-scene.js";
import { ChapterList } from "./chapters.js";

/** @import { Chapter, Place } from "../../state/documents/chapters.js" @import { Params } from "../../state/navigation/address.js" */

const doNothing = () => {};

/** @param {Chapter[]} chapters @param {Params} params @returns {{place?: Place, fault?: string}} */
function placeInLink(chapters, { chapter: name, scene }) {
  if (!name) return {};
  const chapter = chapters.find((each) => each.name === name.toLowerCase());
  if (!chapter) return { fault: t("learn.noSuchChapter", { name }) };
  const at = Number(scene || 1) - 1;
  if (chapter.scenes[at]) return { place: { chapter, at } };
  return { fault: t("learn.noSuchScene", { title: chapter.title, count: chapter.scenes.length, scene }) };
}

/** Disables the undo shortcut and file drops in Learn, where they would change Explore's hidden form. It also
 * disables the P key if there is nothing to present.
 * @param {boolean} canPresent */
function useOwnInput(canPresent) {
  useDropHandler(doNothing);
  useLayoutEffect(() => {
    screenKeys.current = canPresent ? { undo: doNothing } : { undo: doNothing, p: doNothing };
    return () => {
      screenKeys.current = {};
    };
  }, [canPresent]);
}

/** @param {string[]} names The parts of the title, most specific first. */
function usePageTitle(names) {
  const title = [...names, "Halfway"].join(" · ");
  useLayoutEffect(() => {
    const before = document.title;
    document.title = title;
    return () => {
      document.title = before;
    };
  }, [title]);
}

/** @param {{message: string}} props */
const Failure = ({ message }) =>
  html`<div class="learn-notice">
    <p class="error" role="alert">${message}</p>
    <button type="button" onClick=${retryFailed}>${t("learn.retry")}</button>
  </div>`;

export function Learn() {
  const list = loadChapters();
  const { place, fault } = list?.chapters ? placeInLink(list.chapters, address.value) : {};
  const loaded = place && loadScene(place);
  // The current scene stays until the next one has loaded, so that the page is never empty in between.
  const shown = useRef(
    /** @type {{chapters: Chapter[], place?: Place, loaded?: unknown, fault?: string} | null} */ (null),
  );
  const isReady = Boolean(list?.chapters && (!place || loaded?.scene));
  if (isReady && list) shown.current = { chapters: list.chapters, place, loaded, fault };
  const onShow = shown.current?.place;

  useOwnInput(Boolean(place));
  usePageTitle(onShow ? [onShow.chapter.scenes[onShow.at].title, onShow.chapter.title] : [t("view.learn")]);
  // If prefetching a scene failed, the request is retried when the scene is opened.
  useEffect(retryFailed, [place && keyOfPlace(place)]);

  const error = list?.error ?? loaded?.error;
  if (error) return html`<${Failure} message=${error.message} />`;
  const waiting = !isReady && html`<p class="learn-waiting" role="status">${t("learn.loading")}</p>`;
  if (!shown.current) return waiting;
  const Page = onShow ? ChapterScene : ChapterList;
  return html`<${Page} key=${onShow && keyOfPlace(onShow)} ...${shown.current} isStale=${!isReady} />${waiting}`;
}
