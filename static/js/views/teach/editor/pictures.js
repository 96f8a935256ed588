// Adding pictures to a document.

import { t } from "../../../i18n/index.js";
import { changeDocument, documentWith } from "../../../state/documents/documents.js";
import { readLesson } from "../../../state/documents/lesson.js";
import { editDocument } from "../../../state/documents/undo.js";
import { base64Of } from "../../../state/form/files.js";
import { joinBlocks, picturesUsed } from "../../../text/document.js";

const PICTURE_TYPES = /^image\/(png|jpeg|gif|webp|svg\+xml)$/;
const MOST_MEGABYTES = 6;

/** @param {File} file */
export const isPicture = (file) => file.type.startsWith("image/");

/** @param {string} id @param {File} file @param {number} position */
async function addPicture(id, file, position) {
  if (!PICTURE_TYPES.test(file.type)) return t("edit.notPicture");
  const data = `data:${file.type};base64,${await base64Of(file)}`;
  const { scenes = [] } = await readLesson({ text: documentWith(id)?.text });
  const { body = "", pictures = {} } = documentWith(id) ?? {};
  const othersSize = 0.75 * Object.values(picturesUsed(body, pictures)).join("").length;
  if (file.size + othersSize > MOST_MEGABYTES * 2 ** 20) return t("edit.largePicture", { limit: MOST_MEGABYTES });

  const awaited = scenes.flatMap(({ missing }) => missing).find((name) => name.split(/[/\\]/).at(-1) === file.name);
  let name = awaited ?? file.name.replace(/[^\p{L}\p{N}.-]+/gu, "-");
  while (!awaited && name in pictures && pictures[name] !== data) name = `new-${name}`;
  changeDocument(id, { pictures: { ...pictures, [name]: data } });
  if (awaited) return "";
  const lineEnd = `${body}\n`.indexOf("\n", Math.min(position, body.length));
  const picture = `![${file.name.replace(/\.\w+$|[[\]]/g, "")}](${name})`;
  editDocument(id, joinBlocks([body.slice(0, lineEnd), picture, body.slice(lineEnd).replace(/^\n+/, "")]));
  return "";
}

/** Adds image files to a document. Returns why one was refused, or "". A picture that the text already names appears
 * there, and any other is inserted below the line at `position`.
 * @param {string} id @param {File[]} files */
export async function addPictures(id, files, position = Infinity) {
  for (const file of files) {
    const fault = await addPicture(id, file, position);
    if (fault) return fault;
  }
  return "";
}
