// Finds the glossary's terms in a text.

/**
 * @typedef {{chapter: string, scene: number, title: string}} SceneAddress
 * @typedef {{name: string, forms: string[], html: string, introduced: SceneAddress | null}} Term
 * @typedef {{term: Term, from: number, to: number}} Use
 */

const WORD_CHARACTER = /[\p{Script=Latin}\d_]/u;
const CHINESE_CHARACTER = /^\p{Script=Han}$/u;

/** @param {string} form */
function patternOf(form) {
  const before = WORD_CHARACTER.test(form[0]) ? `(?<!${WORD_CHARACTER.source})` : "";
  const after = WORD_CHARACTER.test(form[form.length - 1]) ? `(?!${WORD_CHARACTER.source})` : "";
  const escaped = form.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return `${before}(${escaped.replace(/\s+/g, "\\s+")})${after}`;
}

/** Chinese has no spaces, and one character is often part of another word: 边 is an edge, but 左边 is the left.
 * @param {string} text @param {number} at */
function standsAlone(text, at) {
  if (!Intl.Segmenter) return false;
  const word = new Intl.Segmenter("zh", { granularity: "word" }).segment(text).containing(at);
  return word?.segment.length === 1;
}

/** Returns a function that lists the uses of terms in a text. Where two forms begin at one place, the longer counts.
 * @param {Term[]} terms @returns {(text: string) => Use[]} */
export function termFinder(terms) {
  const forms = terms.flatMap((term) => term.forms.map((form) => ({ term, form })));
  if (!forms.length) return () => [];
  forms.sort((one, other) => other.form.length - one.form.length);
  const pattern = new RegExp(forms.map(({ form }) => patternOf(form)).join("|"), "giu");
  return (text) =>
    [...text.matchAll(pattern)]
      .filter((match) => !CHINESE_CHARACTER.test(match[0]) || standsAlone(text, match.index))
      .map((match) => ({
        term: forms[match.slice(1).findIndex(Boolean)].term,
        from: match.index,
        to: match.index + match[0].length,
      }));
}
