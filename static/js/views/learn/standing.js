// How far the reader has got with a chapter.

import { attemptAt, isSeen, placesIn, placeToOpen } from "../../state/documents/progress.js";

/** @import { Chapter, Place } from "../../state/documents/chapters.js" */

/** @param {Place} place */
const isOpenQuestion = (place) => place.chapter.scenes[place.at].is_question && !attemptAt(place).outcome;

/** The questions in a chapter that the reader has neither answered correctly nor revealed the answer to.
 * @param {Chapter} chapter */
export const questionsLeft = (chapter) => placesIn(chapter).filter(isOpenQuestion);

/** @param {Chapter} chapter */
export const isRead = (chapter) => placesIn(chapter).every(isSeen);

/** @param {Chapter} chapter */
export const isFinished = (chapter) => isRead(chapter) && questionsLeft(chapter).length === 0;

/** The scene at which to reopen a chapter. For a chapter that has been read, it is the first remaining question.
 * @param {Chapter} chapter */
export const placeToResume = (chapter) => (isRead(chapter) && questionsLeft(chapter)[0]) || placeToOpen(chapter);

/** The first scene of the course that the reader has not seen, or whose question is still open.
 * @param {Chapter[]} chapters */
export const firstSkipped = (chapters) =>
  chapters.flatMap(placesIn).find((place) => !isSeen(place) || isOpenQuestion(place));
