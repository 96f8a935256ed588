// In an exported page, the server's replies come from recordings. `operations/recording.py` makes them.

/** @import { Lesson } from "../state/lesson.js" */

/** @type {{recordings: Record<string, any>[], lessons: Record<string, Lesson>, pictures: Record<string, string>} | undefined} */
export const recorded = Reflect.get(window, "recorded");
export const isExported = Boolean(recorded);

let chosen = 0;

/** Turns to one of the recordings, and gives the link that it is of. @param {number} at @returns {Record<string, string>} */
export function turnTo(at) {
  chosen = at;
  // Each problem's text is a word that stands for it, which the page takes for another problem if it differs.
  const params = Object.entries(recorded?.recordings[at].params ?? {});
  return Object.fromEntries(params.map(([name, value]) => [name, value === "recorded" ? `recorded ${at}` : value]));
}

/** @param {string} route @param {string} language */
export async function recordedReply(route, language) {
  const { reading, replies } = recorded?.recordings[chosen] ?? {};
  const reply = route === "page/read" ? reading?.[language] : replies?.[route];
  if (!reply) throw new Error(`${route} needs a server`);
  return reply;
}

/** @param {number} at @param {string} language */
export function recordedTrace(at, language) {
  const { traces, results } = recorded?.recordings[chosen] ?? {};
  return [...traces[at], { type: "end", result: results[language][at] }];
}
