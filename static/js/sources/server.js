// Requests to the server. Addresses are relative, so that the page works under any path.

import { Refusal } from "./refusal.js";

/** @param {string} route @param {string} body @param {AbortSignal} [signal] */
async function post(route, body, signal) {
  const response = await fetch(route, {
    method: "POST",
    // The second header asks for messages that name options by their labels on the page.
    headers: { "Content-Type": "application/json", "Halfway-Page": "1" },
    body,
    signal,
  });
  if (response.ok) return response;
  throw new Refusal((await response.json()).error, Number(response.headers.get("Retry-After")));
}

/** @param {string} route @param {string} body @param {AbortSignal} [signal] */
export const serverReply = async (route, body, signal) => (await post(route, body, signal)).json();

/**
 * An NDJSON reply, record by record. Not EventSource, which would rerun a finished search on reconnecting.
 * @param {string} route @param {string} body @param {AbortSignal} signal @returns {AsyncGenerator<any>}
 */
export async function* serverRecords(route, body, signal) {
  const reader = (await post(route, body, signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}
