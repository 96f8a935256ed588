// The code that a student last typed. The browser keeps one text of each kind, for a link that holds none.

/** Servers refuse a longer link. */
const LONGEST_IN_LINK = 6500;

/** @type {Map<string, string>} */
const latest = new Map();

/** @param {string} kind */
export function keptCode(kind) {
  try {
    return latest.get(kind) ?? localStorage.getItem(`halfway.code.${kind}`);
  } catch {
    return null; // Storage throws in some frames.
  }
}

/** @param {string} kind @param {string} text */
export function keepCode(kind, text) {
  latest.set(kind, text);
  try {
    localStorage.setItem(`halfway.code.${kind}`, text);
  } catch {
    // The link still holds it.
  }
}

/** @param {string} text */
export const fitsLink = (text) => String(new URLSearchParams({ text })).length <= LONGEST_IN_LINK;
