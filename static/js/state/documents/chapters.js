// The built-in chapters. Each reply is kept, so that a scene that was fetched ahead, or seen before, opens at once.

import { signal } from "../../../vendor/preact.js";
import { language } from "../../i18n/index.js";
import { ask, explain } from "../../sources/index.js";

/**
 * @import { Signal } from "../../../vendor/preact.js" @import { Scene } from "./answers.js"
 * @typedef {{title: string, is_question: boolean, fingerprint: string}} ListedScene
 * @typedef {{name: string, title: string, summary_html: string, minutes: number | null, scenes: ListedScene[]}} Chapter
 * @typedef {{chapter: Chapter, at: number}} Place A scene, counted from 0.
 * @typedef {{scene: Scene, set: string | null, pictures: Record<string, string>}} ChapterScene
 * @typedef {{error?: {message: string}}} MayFail
 */

/** @type {Map<string, {reply: Signal<any>, fetch: () => void}>} */
const requests = new Map();

/** Sends a request once and caches its reply. Returns undefined until the reply arrives, and `{error}` if the
 * request fails.
 * @param {string} route */
function replyTo(route, query = {}) {
  const whole = { ...query, lang: language.value };
  const key = JSON.stringify([route, whole]);
  if (!requests.has(key)) {
    const reply = signal(undefined);
    const fetch = async () => {
      reply.value = await ask(route, whole).catch((error) => ({ error: { message: explain(error) } }));
    };
    requests.set(key, { reply, fetch });
    fetch();
  }
  return requests.get(key)?.reply.value;
}

/** Repeats every request that failed. */
export function retryFailed() {
  for (const { reply, fetch } of requests.values()) {
    if (!reply.peek()?.error) continue;
    reply.value = undefined;
    fetch();
  }
}

/** @returns {({chapters: Chapter[]} & MayFail) | undefined} */
export const loadChapters = () => replyTo("page/chapters");

/** @param {Place} place @returns {(ChapterScene & MayFail) | undefined} */
export const loadScene = ({ chapter, at }) => replyTo("page/scene", { name: chapter.name, scene: at + 1 });

/** The scene before or after this one, which may be in another chapter.
 * @param {Chapter[]} chapters @param {Place} place @param {1 | -1} direction @returns {Place | undefined} */
export function adjacent(chapters, { chapter, at }, direction) {
  if (chapter.scenes[at + direction]) return { chapter, at: at + direction };
  const other = chapters[chapters.indexOf(chapter) + direction];
  return other && { chapter: other, at: direction > 0 ? 0 : other.scenes.length - 1 };
}

/** The changes to the link that open a scene. @param {Place} place */
export const toScene = ({ chapter, at }) => ({ view: "learn", chapter: chapter.name, scene: String(at + 1) });
export const TO_CHAPTERS = { view: "learn", chapter: "", scene: "" };
