// Language, theme and motion. The link comes first, then the user's last choice, then the browser's.

import { computed, effect, signal } from "../../../vendor/preact.js";
import { language } from "../../i18n/index.js";
import { address, updateLink } from "../navigation/address.js";
import { readStored, writeStored } from "./storage.js";

/** @import { Palette } from "../../picture/marks.js" */

/** @param {string} query */
function media(query) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

/** Whether the page is laid out as one scrolling column. css/narrow.css has the same test. */
export const narrow = media("(width < 40rem), (height < 27rem)");
export const reducedMotion = media("(prefers-reduced-motion: reduce)");
const prefersDark = media("(prefers-color-scheme: dark)");

/** @param {"lang" | "theme"} name */
const chosen = (name) => address.value[name] || readStored(name);

/** @param {"lang" | "theme"} name @param {string} value */
export function choose(name, value) {
  updateLink({ [name]: value });
  writeStored(name, value);
}

/** Paper is white, whatever the theme. */
export const printing = signal(false);
for (const type of ["beforeprint", "afterprint"])
  addEventListener(type, () => (printing.value = type === "beforeprint"));

export const dark = computed(
  () => !printing.value && (chosen("theme") ?? (prefersDark.value ? "dark" : "light")) === "dark",
);
export const presenting = computed(() => address.value.present === "1");
/** The smallest font size, in pixels. A label that does not fit at this size is left out. css/modes.css has the same sizes. */
export const smallestType = computed(() => (presenting.value ? 16 : 11));
export const embedded = computed(() => address.value.embed === "1");

effect(() => {
  const preferred = chosen("lang") ?? navigator.languages.find((tag) => /^(en|zh)/i.test(tag)) ?? "en";
  language.value = /^zh/i.test(preferred) ? "zh" : "en";
});
effect(() => {
  document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
  document.documentElement.classList.toggle("presenting", presenting.value);
  document.documentElement.classList.toggle("embedded", embedded.value);
});

/** Switches to the light or dark theme, and returns the picture's palette, which it reads from the style sheet.
 * @param {boolean} isDark @returns {Palette} */
function applyTheme(isDark) {
  document.documentElement.classList.toggle("dark", isDark);
  const style = getComputedStyle(document.documentElement);
  const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
  const [strong, soft, wash] = ["", "-soft", "-wash"].map((shade) => [colour(`start${shade}`), colour(`goal${shade}`)]);
  const plain = "paper ink muted hole accent faint bad wall mud".split(" ").map((name) => [name, colour(name)]);
  return { strong, soft, wash, ...Object.fromEntries(plain) };
}

/** The light theme's colours, for printing and exported figures. */
export const paperPalette = applyTheme(false);
export const palette = signal(paperPalette);
effect(() => {
  palette.value = applyTheme(dark.value);
});
