// Loads a file into the form. The server decodes it, so that every encoding reads as it does on the command line.

import { useEffect } from "../../../vendor/preact.js";
import { ask, explain } from "../../sources/index.js";
import { spaceNameOf } from "../navigation/address.js";
import { draft, edit, isUsualSpace, pasteInField, replacing, showFormError } from "./form.js";

/** Just past the largest file that the server reads, so that it can say why it refuses. */
const MOST_BYTES = 16 * 1024 * 1024 + 1;
/** The kinds of file that can hold only one kind of problem. @type {Record<string, string>} */
const ENDINGS = { map: "maze", lay: "maze", test: "graph" };

/** What the current screen does with dropped files, if it has its own use for them.
 * @type {{current: ((files: File[], target: EventTarget | null) => unknown) | null}} */
export const dropHandler = { current: null };

/** Gives dropped files to a screen for as long as it is shown.
 * @param {(files: File[], target: EventTarget | null) => unknown} take */
export function useDropHandler(take) {
  useEffect(() => {
    dropHandler.current = take;
    return () => {
      dropHandler.current = null;
    };
  }, []);
}

/** @param {File} file @returns {Promise<string>} */
export const base64Of = (file) =>
  new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split(",")[1] ?? "");
    reader.onerror = fail;
    reader.readAsDataURL(file.slice(0, MOST_BYTES));
  });

/** A file's text, or why it cannot be read.
 * @param {File} file @param {string} space The kind of problem that the file holds, if it holds one.
 * @returns {Promise<{text: string, error?: {message: string}}>} */
export async function decodeFile(file, space = "") {
  try {
    return await ask("page/decode", { file: await base64Of(file), space });
  } catch (error) {
    return { text: "", error: { message: explain(error) } };
  }
}

/** The kind of problem that a file holds, or "" for a board.
 * @param {File} file @param {string} shown The form's kind. */
function spaceOfFile(file, shown) {
  const ending = file.name.toLowerCase().split(".").at(-1) ?? "";
  if (ending === "xlsx" && shown !== "maze" && shown !== "words") return "graph";
  return ENDINGS[ending] ?? shown;
}

/** Loads a file into the form. A board goes into the given field, and any other file replaces the whole problem.
 * @param {import("./form.js").Field} field @param {File | undefined} file */
export async function openFile(field, file) {
  if (!file) return;
  const shown = isUsualSpace(draft.peek()) ? "" : spaceNameOf(draft.peek());
  const space = spaceOfFile(file, shown);
  const { text, error } = await decodeFile(file, space);
  if (error) return showFormError(shown || field, error.message);
  const plain = text.replace(/\r\n?/g, "\n").replace(/\n+$/, "");
  if (!space) await pasteInField(field, plain);
  else if (space === spaceNameOf(draft.peek())) edit({ [space]: plain || " " }, "typed");
  else edit(replacing({ [space]: plain || " " }), "typed");
}
