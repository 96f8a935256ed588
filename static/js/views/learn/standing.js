// How far the reader has got with a chapter.

import { attemptAt, isSeen, placesIn, placeToOpen } from "../../state/progress.js";

/** @import { Chapter, Place } from "../../state/chapters.js" */

/** @param {Place} place */
const asksQuestion = ({ chapter, at }) => Boolean(Reflect.get(chapter.scenes[at], "is_question"));

/** The questions that have been neither answered correctly nor shown. @param {Chapter} chapter */
export const questionsLeft = (chapter) =>
  placesIn(chapter).filter((place) => asksQuestion(place) && !attemptAt(place).outcome);

/** @param {Chapter} chapter */
export const isRead = (chapter) => placesIn(chapter).every(isSeen);

/** @param {Chapter} chapter */
export const isFinished = (chapter) => isRead(chapter) && questionsLeft(chapter).length === 0;

/** A chapter that has been read opens at the first question that is left. @param {Chapter} chapter */
export const placeToResume = (chapter) => (isRead(chapter) && questionsLeft(chapter)[0]) || placeToOpen(chapter);
