// A hook that sends a request to the server, and sends it again whenever it changes.

import { useEffect, useSignal } from "../../vendor/preact.js";
import { language } from "../i18n/index.js";
import { ask, explain } from "../sources/index.js";

/**
 * Sends a request whenever the query or the language changes, and returns `{reply, isCurrent}`. The previous reply
 * stays, with `isCurrent` false, until the next arrives. A failure is a reply with an `error`.
 * @param {string} route @param {Record<string, unknown> | null} query If null, no request is sent.
 * @param {number} delay In milliseconds, for a query that changes as the user types.
 * @returns {{reply: any, isCurrent: boolean}}
 */
export function useReply(route, query, delay = 0) {
  const [key, latest] = [JSON.stringify([query, language.value]), useSignal({ key: "", reply: null })];
  useEffect(() => {
    if (!query) return;
    const stop = new AbortController();
    const timer = setTimeout(
      async () => {
        const reply = await ask(route, query, stop.signal).catch((error) => ({ error: { message: explain(error) } }));
        if (!stop.signal.aborted) latest.value = { key, reply };
      },
      latest.peek().reply ? delay : 0,
    );
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key]);
  return { reply: query && latest.value.reply, isCurrent: latest.value.key === key };
}
