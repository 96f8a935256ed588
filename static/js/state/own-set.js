// The set of questions that the teacher is putting together. The browser keeps it, and the one that it last replaced.

import { kept } from "./kept.js";

/** @import { Written } from "../text/questions.js" @typedef {{title: string, questions: Written[], pictures: Record<string, string>}} OwnSet */

/** @type {OwnSet} */
export const EMPTY_SET = { title: "", questions: [], pictures: {} };
export const ownSet = kept("set", EMPTY_SET);
export const earlierSet = kept("set-before", EMPTY_SET);
/** Kept with the set, and not in the link: homework that fell back to practice would give its answers away. */
export const setUse = kept("set-use", "practice");

/** @param {Partial<OwnSet>} changes */
export const changeSet = (changes) => ownSet.set({ ...ownSet.now.peek(), ...changes });

/** A change that loses something can be undone, even after a reload. @param {Partial<OwnSet>} changes */
export function replaceSet(changes) {
  if (ownSet.now.peek().questions.length) earlierSet.set(ownSet.now.peek());
  changeSet(changes);
}
