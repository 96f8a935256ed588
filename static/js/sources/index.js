// Where the page's questions go: to the server, a recording, or the engine in a worker. The rest cannot tell which.

import { language } from "../i18n/index.js";
import { catalogue, isOn } from "./catalogue.js";
import { engineRecords, engineReply } from "./engine.js";
import { isExported, isLive, recordedReply, recordedTrace, standInFor } from "./file.js";
import { serverRecords, serverReply } from "./server.js";

export { explain, Refusal } from "./refusal.js";

/** @typedef {Record<string, unknown>} Query */

/** Links and forms hold only text, and the public routes want JSON's own types. @param {[string, unknown]} entry */
function typed([name, value]) {
  const kind = catalogue.options[name]?.kind;
  if (kind === "switch") return [name, isOn(value)];
  return [name, ["number", "whole", "seconds"].includes(kind) ? Number(value) : value];
}

/** @param {string} route @param {Query} query */
function bodyOf(route, query) {
  const given = Object.entries({ lang: language.peek(), ...query }).filter(([, value]) => value !== "");
  return JSON.stringify(Object.fromEntries(route.startsWith("api/") ? given.map(typed) : given));
}

/** @param {string} route @param {Query} query @param {AbortSignal} [signal] @returns {Promise<any>} */
export async function ask(route, query, signal) {
  const standIn = route === "page/read" ? standInFor(query) : undefined;
  if (isExported || standIn) return recordedReply(route, language.peek(), standIn);
  return (isLive ? engineReply : serverReply)(route, bodyOf(route, query), signal);
}

/** @param {string} route @param {Query} query @param {AbortSignal} signal
 * @param {number} place Which of a recording's searches it is. @returns {AsyncGenerator<any>} */
export async function* records(route, query, signal, place) {
  const standIn = route === "api/v1/trace" ? standInFor(query) : undefined;
  if (isExported || standIn) yield* recordedTrace(standIn?.place ?? place, language.peek(), standIn);
  else yield* (isLive ? engineRecords : serverRecords)(route, bodyOf(route, query), signal);
}
