// The recordings and lessons inside an exported HTML file, which `operations/export` writes.

/**
 * @import { Lesson } from "../state/documents/lesson.js"
 * @typedef {Record<string, any>} Recording
 * @typedef {{recording: Recording, place: number}} RecordedSearch One of a recording's searches.
 */

/** @type {{recordings: Recording[], lessons: Record<string, Lesson>, pictures: Record<string, string>, opening: Record<string, string> | null} | undefined} */
export const recorded = Reflect.get(window, "recorded");
/** A live file is the whole app. Its recordings let it show searches before the engine has started. */
export const isLive = Boolean(recorded?.opening);
/** Whether the page can only play its recordings. */
export const isExported = Boolean(recorded) && !isLive;

/** The name of the lesson that the file holds. */
export const heldLesson = recorded?.lessons.en ? (recorded.opening?.lesson ?? "exported") : "";

/** @param {string} language @returns {Lesson | undefined} */
export const recordedLesson = (language) => recorded && { ...recorded.lessons[language], pictures: recorded.pictures };

let selected = 0;

/** Selects one of the recordings, and returns the link parameters of its search.
 * @param {number} at @returns {Record<string, string>} */
export function selectRecording(at) {
  selected = at;
  // A recording has the placeholder "recorded" for its problem's text. Numbering it lets the page tell problems apart.
  const params = Object.entries(recorded?.recordings[at].params ?? {});
  return Object.fromEntries(params.map(([name, value]) => [name, value === "recorded" ? `recorded ${at}` : value]));
}

/** @type {Map<string, RecordedSearch>} */
const recordedSearches = new Map();

/** @param {Record<string, unknown>} query */
const keyOf = ({ lang, encoding, ...search }) =>
  JSON.stringify(
    Object.entries(search)
      .filter(([, value]) => value)
      .sort(),
  );

/** Registers a recording as the reply to a search, so that the engine need not run it.
 * @param {Record<string, unknown>} query @param {RecordedSearch} recordedSearch */
export const addRecordedSearch = (query, recordedSearch) => recordedSearches.set(keyOf(query), recordedSearch);
/** @param {Record<string, unknown>} query */
export const recordedSearchFor = (query) => (recordedSearches.size ? recordedSearches.get(keyOf(query)) : undefined);

/** @param {string} route @param {string} language @param {RecordedSearch} [recordedSearch] */
export async function recordedReply(route, language, recordedSearch) {
  const { reading, replies } = recordedSearch?.recording ?? recorded?.recordings[selected] ?? {};
  const { rival, ...first } = reading?.[language] ?? {};
  if (recordedSearch) return recordedSearch.place ? rival : first;
  const reply = route === "page/read" ? reading?.[language] : replies?.[route];
  if (!reply) throw new Error(`${route} needs a server`);
  return reply;
}

/** @param {number} at @param {string} language @param {RecordedSearch} [recordedSearch] */
export function recordedTrace(at, language, recordedSearch) {
  const { traces, results } = recordedSearch?.recording ?? recorded?.recordings[selected] ?? {};
  return [...traces[at], { type: "end", result: results[language][at] }];
}
