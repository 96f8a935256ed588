// What the reader has seen and answered in the chapters. It is kept under each scene's fingerprint, which is the same in
// both languages and does not change when scenes are added or moved.

import { storedSignal } from "../browser/storage.js";

/**
 * @import { Chapter, Place } from "./chapters.js"
 * @typedef {object} Attempt The reader's work on one scene.
 * @property {any[]} [answers] One for each part.
 * @property {any[]} [checked] The answers as they were when they were last checked.
 * @property {number} [mistakes] The number of checks that found a wrong answer.
 * @property {boolean} [isUncovered] Whether the reader has asked, after a mistake, to see what the figure hides.
 * @property {"" | "solved" | "shown"} [outcome] Whether the reader found the answer, or asked to see it.
 */

/** A scene has an entry once it has been opened.
 * @type {ReturnType<typeof storedSignal<{last?: string, scenes?: Record<string, Attempt>}>>} */
const progress = storedSignal("progress", {});

/** @param {Place} place */
export const keyOfPlace = ({ chapter, at }) => `${chapter.name} ${chapter.scenes[at].fingerprint}`;

/** @param {Place} place @returns {Attempt} */
export const attemptAt = (place) => progress.now.value.scenes?.[keyOfPlace(place)] ?? {};

/** @param {Place} place @param {Attempt} changes */
export function changeAttempt(place, changes) {
  const [key, { scenes }] = [keyOfPlace(place), progress.now.peek()];
  progress.set({ last: key, scenes: { ...scenes, [key]: { ...scenes?.[key], ...changes } } });
}

/** @param {Place} place */
export const markAsSeen = (place) => changeAttempt(place, {});
/** @param {Place} place */
export const isSeen = (place) => Boolean(progress.now.value.scenes?.[keyOfPlace(place)]);

/** @param {Chapter} chapter @returns {Place[]} */
export const placesIn = (chapter) => chapter.scenes.map((_, at) => ({ chapter, at }));

/** The scene that was open last, if any was. @param {Chapter[]} chapters */
export const lastPlace = (chapters) =>
  chapters.flatMap(placesIn).find((place) => keyOfPlace(place) === progress.now.value.last);

/** The scene at which to open a chapter: where the reader left off if it is unfinished, and otherwise the first.
 * @param {Chapter} chapter @returns {Place} */
export function placeToOpen(chapter) {
  const unseen = placesIn(chapter).find((place) => !isSeen(place));
  return unseen ? (lastPlace([chapter]) ?? unseen) : { chapter, at: 0 };
}

export const resetProgress = () => progress.set({});
