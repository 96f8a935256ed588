// Asks the server to parse and check a search; its reply is a `Reading`. The page has no parser of its own.

import { language } from "../../i18n/index.js";
import { runPresses } from "../../sources/consent.js";
import { ask, explain } from "../../sources/index.js";
import { spaceNameOf } from "../navigation/address.js";
import { queryOf } from "./effective.js";
import { rivalKey, rivalOf } from "./rival.js";

/**
 * @import { Params } from "../navigation/address.js"
 * @typedef {object} Reading
 * @property {any} start As the space describes it, or null if it cannot be read.
 * @property {any} goal
 * @property {{start: string, goal: string}} [texts] The start and goal as short texts that parse to the same states.
 * @property {Record<string, any>} [rules] The options, with the server's defaults filled in.
 * @property {Record<string, number>} [ceilings] The server's own budgets for this search.
 * @property {{field: string, code: string, message: string, cells?: number, line?: number}} [error]
 * @property {string[]} [notes]
 * @property {boolean} [paired] Whether the start's text holds the goal as well.
 * @property {string} [space]
 * @property {string[]} [goals]
 * @property {any} [outline] What the space needs to draw and edit the problem.
 * @property {any} [lesson] Present when the space can tell, with no search, that there is no path.
 * @property {Reading} [rival] In Compare, how the second search is read.
 */

const MOST_KEPT = 6;

/** The latest answers, so that Search need not ask again. @type {Map<string, Promise<Reading>>} */
const replies = new Map();
/** The text of each built-in problem, such as `romania`, that the server has sent. @type {Map<string, string>} */
const builtIn = new Map();

/** The text of a search's problem. If the search names a built-in problem, it is that problem's text.
 * @param {Params} search */
export function textOf(search) {
  const space = spaceNameOf(search);
  return search[space] === " " ? "" : (builtIn.get(`${space} ${search[space].slice(0, 100)}`) ?? search[space]);
}

/** @param {Params} search @returns {Promise<Reading>} */
export function read(search) {
  const [key, space] = [JSON.stringify([queryOf(search), language.peek(), runPresses.peek()]), spaceNameOf(search)];
  const reply =
    replies.get(key) ??
    ask("page/read", queryOf(search)).then(
      (answer) => {
        if (answer.outline?.built_in) builtIn.set(`${space} ${search[space]}`, answer.outline.built_in);
        return answer;
      },
      async (error) => {
        replies.delete(key);
        const code = error.code === "waits_for_run" ? error.code : "failed";
        // The problem can still be read while the user's heuristic waits for permission to run.
        const rest = code !== "failed" && search.heuristic === "own" ? await read({ ...search, heuristic: "" }) : {};
        return { start: null, goal: null, error: { field: "", code, message: explain(error) }, ...rest };
      },
    );
  replies.set(key, reply);
  if (replies.size > MOST_KEPT) replies.delete([...replies.keys()][0]);
  return reply;
}

/** Reads every search that a view shows. An error in either of Compare's searches is reported.
 * @param {Params} search @param {string} view @returns {Promise<Reading>} */
export async function readAll(search, view) {
  const [first, rival] = await Promise.all([read(search), view === "compare" ? read(rivalOf(search)) : undefined]);
  if (first.error || !rival) return first;
  return rival.error
    ? { ...first, error: { ...rival.error, field: rivalKey(rival.error.field) } }
    : { rival, ...first };
}
