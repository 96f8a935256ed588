// A line of a teacher's plain text, in which anything between backticks is shown as code.

import { html } from "../../vendor/preact.js";

/** @param {string} text */
export const withCode = (text) =>
  text.split(/`([^`]+)`/).map((piece, place) => (place % 2 ? html`<code lang="en">${piece}</code>` : piece));
