// A value that the browser keeps, and that every tab of Halfway shares.

import { signal } from "../../vendor/preact.js";

/** @template Value @param {string} name @param {Value} empty */
export function kept(name, empty) {
  const key = `halfway.${name}`;
  /** @returns {Value} */
  const stored = () => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? empty;
    } catch {
      return empty; // Storage throws in some frames.
    }
  };
  const [now, isKept] = [signal(stored()), signal(true)];
  addEventListener("storage", (event) => {
    if (event.key === key && isKept.peek()) now.value = stored();
  });
  /** @param {Value} value */
  function set(value) {
    now.value = value;
    try {
      localStorage.setItem(key, JSON.stringify(value));
      isKept.value = true;
    } catch {
      isKept.value = false;
    }
  }
  return { now, isKept, set };
}
