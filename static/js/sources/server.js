// Requests to the server. Addresses are relative, so that the page works under any path.

import { language, t } from "../i18n/index.js";
import { catalogue, isOn } from "./catalogue.js";
import { isExported, recordedReply, recordedTrace } from "./file.js";

/** @typedef {Record<string, unknown>} Query */

export class Refusal extends Error {
  /** @param {{field?: string, code: string, message: string}} error @param {number} retryAfter In seconds. */
  constructor(error, retryAfter = 0) {
    super(error.message);
    this.code = error.code;
    this.retryAfter = retryAfter;
  }
}

/** What to tell the user about a failed request. @param {unknown} error */
export const explain = (error) => (error instanceof Refusal ? error.message : t("server.unreachable"));

/** Links and forms hold only text, and the public routes want JSON's own types. @param {[string, unknown]} entry */
function typed([name, value]) {
  const kind = catalogue.options[name]?.kind;
  if (kind === "switch") return [name, isOn(value)];
  return [name, ["number", "whole", "seconds"].includes(kind) ? Number(value) : value];
}

/** @param {string} route @param {Query} query @param {AbortSignal} [signal] */
async function post(route, query, signal) {
  const given = Object.entries({ lang: language.peek(), ...query }).filter(([, value]) => value !== "");
  const body = JSON.stringify(Object.fromEntries(route.startsWith("api/") ? given.map(typed) : given));
  const response = await fetch(route, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body,
    signal,
  });
  if (response.ok) return response;
  throw new Refusal((await response.json()).error, Number(response.headers.get("Retry-After")));
}

/** @param {string} route @param {Query} query @param {AbortSignal} [signal] @returns {Promise<any>} */
export async function ask(route, query, signal) {
  if (isExported) return recordedReply(route, language.peek());
  return (await post(route, query, signal)).json();
}

/**
 * An NDJSON reply, record by record. Not EventSource, which would rerun a finished search on reconnecting.
 * @param {string} route @param {Query} query @param {AbortSignal} signal
 * @param {number} place Which of a recording's searches it is. @returns {AsyncGenerator<any>}
 */
export async function* records(route, query, signal, place) {
  if (isExported) return yield* recordedTrace(place, language.peek());
  const { body } = await post(route, query, signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}
