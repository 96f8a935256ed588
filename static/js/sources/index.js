// Sends each request to the server, a recording, or the engine in a worker. Callers do not need to know which.

import { language, t } from "../i18n/index.js";
import { catalogue, isOn } from "./catalogue.js";
import { codeIn, runPresses, unapprovedCodeIn } from "./consent.js";
import { engineRecords, engineReply } from "./engine.js";
import { isExported, isLive, recordedReply, recordedSearchFor, recordedTrace } from "./file.js";
import { Refusal } from "./refusal.js";
import { serverRecords, serverReply } from "./server.js";

export { explain, Refusal } from "./refusal.js";

/** @typedef {Record<string, unknown>} Query */

/** Converts an option's text to the boolean or number that the public routes expect. Links and forms hold only text.
 * @param {[string, unknown]} entry */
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

/** The number of the Run press that a request with code belongs to, or 0 if it has no code. Throws if the user has
 * not approved the code. A request with code always runs in the engine, wherever the page came from.
 * @param {Query} query @returns {number} The press of Run that it belongs to, or 0. */
function pressOf(query) {
  if (unapprovedCodeIn(query).length) throw new Refusal({ code: "waits_for_run", message: t("code.waits") });
  return codeIn(query).length ? runPresses.peek() : 0;
}

/** @param {string} route @param {Query} query @param {AbortSignal} [signal] @returns {Promise<any>} */
export async function ask(route, query, signal) {
  const recordedSearch = route === "page/read" ? recordedSearchFor(query) : undefined;
  if (isExported || recordedSearch) return recordedReply(route, language.peek(), recordedSearch);
  const press = pressOf(query);
  return (isLive || press ? engineReply : serverReply)(route, bodyOf(route, query), signal, press);
}

/** @param {string} route @param {Query} query @param {AbortSignal} signal
 * @param {number} place Which of a recording's searches it is. @returns {AsyncGenerator<any>} */
export async function* records(route, query, signal, place) {
  const recordedSearch = route === "api/v1/trace" ? recordedSearchFor(query) : undefined;
  if (isExported || recordedSearch)
    return yield* recordedTrace(recordedSearch?.place ?? place, language.peek(), recordedSearch);
  const press = pressOf(query);
  const body = bodyOf(route, query);
  yield* isLive || press ? engineRecords(route, body, signal, press) : serverRecords(route, body, signal);
}
