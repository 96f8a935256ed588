// Changes to a document's Markdown. The server reads the format; this only writes pieces of it.

import { catalogue } from "../sources/catalogue.js";

/** @typedef {Record<string, string>} Texts */

/** The options whose text may stand in a block of its own, such as `graph`. */
const BLOCK_NAMES = Object.keys(catalogue.spaces).filter((name) => name !== catalogue.usual_space);
const PICTURE = /^\[([^\]\n]{1,200})\]: (data:image\/[\w+]+;base64,[\w+/=]+) *$\n*/gm;
const FENCED = /^(`{3,}|~{3,}) *([^\n`]*)\n((?:.*\n)*?)\1[`~]* *$\n*/gm;
const LINK = /\[([^\]]*)\]\(((?:[^)\s?]*\/)?\?[^)\s]*)\)|<?(https?:\/\/[^\s?]*\/\?[^\s>]*)>?/g;

/** Takes the pictures' data out of a file, since nobody wants to edit that. @param {string} text */
export function splitPictures(text) {
  const plain = text.replace(/\r\n?/g, "\n");
  const pictures = Object.fromEntries([...plain.matchAll(PICTURE)].map(([, name, data]) => [name, data]));
  return { body: plain.replace(PICTURE, ""), pictures };
}

/** @param {string} body @param {Texts} pictures @returns {Texts} */
export const picturesUsed = (body, pictures) =>
  Object.fromEntries(
    Object.entries(pictures).filter(([name]) => body.includes(name) || body.includes(encodeURI(name))),
  );

/** Joins a document's body and the data of the pictures that it uses into the text of one file.
 * @param {string} body @param {Texts} pictures */
export function withPictures(body, pictures) {
  const lines = Object.entries(picturesUsed(body, pictures)).map(([name, data]) => `[${name}]: ${data}`);
  return lines.length ? joinBlocks([body, ...lines]) : body;
}

/** A document's title, as it was typed in the `#` heading. @param {string} body */
export const titleIn = (body) =>
  body
    .split(/^## /m, 1)[0]
    .match(/^#[ \t]+(.*)$/m)?.[1]
    .trim() ?? "";

/** Puts one empty line between each block and the next. @param {string[]} blocks */
export const joinBlocks = (blocks) =>
  `${blocks
    .map((block) => block.trimEnd())
    .filter(Boolean)
    .join("\n\n")}\n`;

/** @param {string} name @param {string} content */
function fenced(name, content) {
  const longestRun = Math.max(2, ...(content.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  // A space may be a maze's first cell or its last, so only line breaks are trimmed.
  return `${fence}${name}\n${content.replace(/^[\r\n]+|[\r\n]+$/g, "")}\n${fence}`;
}

/** The Markdown for a question's search: a fenced block for each multi-line problem, and a link with the other
 * options.
 * @param {Texts} search */
export function searchBlocks(search) {
  const given = Object.entries(search).filter(([, value]) => value);
  const blocks = given.filter(([name, value]) => BLOCK_NAMES.includes(name) && value.trim().includes("\n"));
  const query = new URLSearchParams([["view", "question"], ...given.filter((entry) => !blocks.includes(entry))]);
  return [...blocks.map(([name, value]) => fenced(name, value)), `[Rules](?${query})`];
}

/** @param {{title: string, text: string, search: Texts, parts: string[]}} question `parts` has a line for each. */
export function questionText({ title, text, search, parts }) {
  const blocks = searchBlocks(search).toSpliced(-1, 0, fenced("parts", parts.join("\n")));
  return joinBlocks([`## ${title.replace(/\s+/g, " ")}`, text.trim(), ...blocks]).trimEnd();
}

/** Cuts a document at its scenes' headings. @param {string} body @param {{line: number}[]} scenes As the server read them. */
export function cutAtScenes(body, scenes) {
  const lines = body.split("\n");
  const starts = [0, ...scenes.map(({ line }) => line - 1)];
  const [opening, ...texts] = starts.map((start, at) => lines.slice(start, starts[at + 1]).join("\n"));
  return { opening, texts };
}

/** @param {string} body @param {{line: number}[]} scenes @param {(texts: string[]) => string[]} change */
export function changeScenes(body, scenes, change) {
  const { opening, texts } = cutAtScenes(body, scenes);
  return joinBlocks([opening, ...change(texts)]);
}

/** @param {string} address @param {boolean} mayBeRulesAlone As in a scene whose problem can stand in a block. */
function isSearchLink(address, mayBeRulesAlone) {
  if (mayBeRulesAlone && address.startsWith("?")) return true;
  const params = new URLSearchParams(address.slice(address.indexOf("?")));
  return ["view", "start", ...BLOCK_NAMES].some((name) => params.has(name));
}

/** Removes the link to a search from a scene's text. A link inside a sentence is replaced by its label.
 * @param {string} text @param {boolean} mayBeRulesAlone */
function withoutSearchLink(text, mayBeRulesAlone) {
  const lines = text.split("\n").map((line) =>
    line.replace(LINK, (link, words, address, bare) => {
      if (!isSearchLink(address ?? bare, mayBeRulesAlone)) return link;
      return link === line.trim() ? "" : (words ?? "");
    }),
  );
  return lines.join("\n");
}

/** Gives a scene another search. Its figure, parts and code stay exactly as they were typed.
 * @param {string} scene @param {string[]} blocks */
export function withSearch(scene, blocks) {
  const fences = [...scene.matchAll(FENCED)];
  const mayBeRulesAlone = fences.some(([, , name]) => /^(parts$|figure\s)/i.test(name.trim()));
  let kept = "";
  let from = 0;
  for (const { 0: block, 2: name, index } of fences) {
    kept += withoutSearchLink(scene.slice(from, index), mayBeRulesAlone);
    if (!BLOCK_NAMES.includes(name.trim())) kept += block;
    from = index + block.length;
  }
  return joinBlocks([kept + withoutSearchLink(scene.slice(from), mayBeRulesAlone), ...blocks]);
}

/** Adds a line to a scene's parts, which makes the scene a question. @param {string} scene @param {string} line */
export function withPart(scene, line) {
  const block = [...scene.matchAll(FENCED)].find(([, , name]) => name.trim() === "parts");
  if (!block) return joinBlocks([scene, fenced("parts", line)]);
  const end = block.index + block[0].indexOf("\n") + 1 + block[3].length;
  return `${scene.slice(0, end)}${line}\n${scene.slice(end)}`;
}
