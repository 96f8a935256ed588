// Moves what version 1.0 kept in the browser (lessons, sets and homework) into the list of documents.

import { questionText } from "../../text/document.js";
import { plainNumber, readNumber } from "../../text/numbers.js";
import { keyOf } from "../navigation/long-texts.js";
import { readStored, readStoredJson, writeStored } from "./storage.js";

/**
 * @import { HandedOutVersion, Stored } from "../documents/documents.js"
 * @typedef {{title?: string, introduction?: string, pictures?: Record<string, string>,
 *   scenes?: {title: string, text: string, link: string}[]}} ReleasedLesson
 * @typedef {{kind: string, about: string, marks: number | string}} ReleasedPart
 * @typedef {{title?: string, pictures?: Record<string, string>,
 *   questions?: {title: string, text: string, search: Record<string, string>, parts: ReleasedPart[]}[]}} ReleasedSet
 */

const RELEASED_NAMES = ["lesson", "lessons-aside", "set", "set-before", "set-use", "homework-given"];

/** @param {string | undefined} title @param {(string | undefined)[]} blocks */
function bodyOf(title, blocks) {
  const written = [title?.trim() && `# ${title.trim()}`, ...blocks].filter(Boolean);
  return written.length ? `${written.join("\n\n")}\n` : "";
}

/** @param {ReleasedLesson} lesson */
function fromLesson({ title, introduction, scenes = [], pictures = {} }) {
  const blocks = scenes.flatMap((scene, at) => [`## ${scene.title.trim() || at + 1}`, scene.text.trim(), scene.link]);
  return { body: bodyOf(title, [introduction, ...blocks]), pictures };
}

/** Converts a question part saved by the released editor to a line of a document. That editor stored numbers as they
 * were typed.
 * @param {ReleasedPart} part */
function partLine({ kind, about, marks }) {
  const subject = kind === "frontier" ? plainNumber(about) || "1" : about;
  return `${`${kind} ${subject}`.trim()}: ${Math.min(1000, Math.abs(readNumber(marks) || 0))}`;
}

/** @param {ReleasedSet} set */
function fromSet({ title, questions = [], pictures = {} }) {
  const blocks = questions.map((question, at) =>
    questionText({
      ...question,
      title: question.title.trim() || `Question ${at + 1}`,
      parts: question.parts.map(partLine),
    }),
  );
  return { body: bodyOf(title, blocks), pictures };
}

/** @returns {Stored[]} */
function releasedDocuments() {
  /** @type {Map<string, Stored>} */
  const found = new Map();
  /** Adds a document to those found, and returns it. Its ID is a hash of its content, so repeating a migration makes
   * no duplicates.
   * @param {string} origin @param {Pick<Stored, "body" | "pictures">} content @param {Stored["use"]} use */
  function add(origin, content, use = "") {
    const id = keyOf(JSON.stringify(content));
    if (content.body && !found.has(id))
      found.set(id, { id, created: Date.now() - 1000 * found.size, ...content, use, given: [], origin });
    return found.get(id);
  }
  /** @type {ReleasedSet[]} */
  const [set, earlier] = [readStoredJson("set") ?? {}, readStoredJson("set-before") ?? {}];
  const use = readStoredJson("set-use") ?? "";
  const current = add("set", fromSet(set), use);
  add("lesson", fromLesson(readStoredJson("lesson") ?? {}));
  for (const lesson of readStoredJson("lessons-aside") ?? []) add("aside", fromLesson(lesson));
  // The teacher chose the use for the current set only. Practice would give answers away, so only homework carries over.
  const before = add("earlier", fromSet(earlier), use === "homework" ? use : "");

  const byTitle = new Map();
  if (before) byTitle.set(earlier.title?.trim(), before);
  if (current) byTitle.set(set.title?.trim(), current);
  for (const version of /** @type {HandedOutVersion[]} */ (readStoredJson("homework-given") ?? [])) {
    if (!byTitle.has(version.title))
      byTitle.set(version.title, add("given", { body: version.text, pictures: {} }, "homework"));
    byTitle.get(version.title).given.push(version);
  }
  return [...found.values()];
}

/** Converts what the released version stored into documents, and returns them. Either all of them are stored, or the
 * old values stay as they were. */
export function migrateReleased() {
  const released = RELEASED_NAMES.map((name) => ({ name, text: readStored(name) })).filter(({ text }) => text !== null);
  if (!released.length) return [];
  const moved = releasedDocuments().filter(({ id }) => readStored(`document.${id}`) === null);
  // A lesson's pictures may take more than half of the browser's room, so the old values go first.
  for (const { name } of released) writeStored(name, null);
  const stored = moved.filter((each) => writeStored(`document.${each.id}`, JSON.stringify(each)));
  if (stored.length < moved.length) {
    for (const { id } of stored) writeStored(`document.${id}`, null);
    for (const { name, text } of released) writeStored(name, text);
  }
  return moved;
}
