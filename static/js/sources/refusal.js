// The error for a request that failed with a message for the user, from either the server or the engine.

import { t } from "../i18n/index.js";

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
