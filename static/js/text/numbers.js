// Numbers as people type them. `search/problem/choices.py` reads them alike.

const IN_THOUSANDS = /^[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/;
const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const DIGIT = /\p{Nd}/u;

/** A digit of any script as 0 to 9. Unicode lists each script's digits in order. @param {string} digit */
function plainDigit(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** Parses a typed number, or returns NaN. It accepts full-width digits, thousands separators (1,000) and a decimal
 * comma (1,5).
 * @param {string | number} typed @returns {number} NaN if it is not a number. */
export function readNumber(typed) {
  const text = String(typed)
    .normalize("NFKC")
    .trim()
    .replace(/\p{Nd}/gu, plainDigit);
  const ungrouped = IN_THOUSANDS.test(text) ? text.replace(/[, ]/g, "") : text.replaceAll(",", ".");
  const plain = ungrouped.replace(/(?<=\d)_(?=\d)/g, "");
  return PLAIN.test(plain) ? Number(plain) : Number.NaN;
}

/** A number in plain digits. Any other text stays as it was typed, so that a message can quote it. @param {string} typed */
export function plainNumber(typed) {
  const value = readNumber(typed);
  return Number.isFinite(value) ? String(value) : typed.trim();
}
