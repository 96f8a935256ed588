// Finds the glossary's terms in a text.

/**
 * @typedef {{chapter: string, scene: number, title: string}} SceneAddress
 * @typedef {{name: string, forms: string[], html: string, introduced: SceneAddress | null}} Term
 * @typedef {{term: Term, from: number, to: number}} Use
 */

const WORD_CHARACTER = /[\p{Script=Latin}\d_]/u;
const CHINESE = /^\p{Script=Han}+$/u;

/** @param {string} form */
function patternOf(form) {
  const before = WORD_CHARACTER.test(form[0]) ? `(?<!${WORD_CHARACTER.source})` : "";
  const after = WORD_CHARACTER.test(form[form.length - 1]) ? `(?!${WORD_CHARACTER.source})` : "";
  const escaped = form.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return `${before}(${escaped.replace(/\s+/g, "\\s+")})${after}`;
}

/** The length of the Chinese measure word at the start of `words`: 1, or 0 if there is none. Chinese has no spaces,
 * so the measure word tells 条边 (an edge) from 左边 (the left), but it is not part of the term.
 * @param {Term} term @param {string} words */
const measureWordLength = ({ name }, words) => (CHINESE.test(words) && words.slice(1) === name ? 1 : 0);

/** Returns a function that lists the uses of terms in a text. Where two forms begin at one place, the longer counts.
 * @param {Term[]} terms @returns {(text: string) => Use[]} */
export function termFinder(terms) {
  const forms = terms.flatMap((term) => term.forms.map((form) => ({ term, form })));
  if (!forms.length) return () => [];
  forms.sort((one, other) => other.form.length - one.form.length);
  const pattern = new RegExp(forms.map(({ form }) => patternOf(form)).join("|"), "giu");
  return (text) =>
    [...text.matchAll(pattern)].map((match) => {
      const [words, ...groups] = match;
      const { term } = forms[groups.findIndex(Boolean)];
      return { term, from: match.index + measureWordLength(term, words), to: match.index + words.length };
    });
}
