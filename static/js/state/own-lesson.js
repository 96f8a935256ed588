// The lesson that the teacher is putting together, and those that it has replaced. The browser keeps them all.

import { signal } from "../../vendor/preact.js";

/**
 * @typedef {{title: string, text: string, link: string}} Written A scene's Markdown.
 * @typedef {{title: string, introduction: string, scenes: Written[], pictures: Record<string, string>}} Draft
 */

/** @type {Draft} */
const EMPTY = { title: "", introduction: "", scenes: [], pictures: {} };

/** @param {string} name */
function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(`halfway.${name}`) ?? "null");
  } catch {
    return null; // Storage throws in some frames.
  }
}

/** @type {import("../../vendor/preact.js").Signal<Draft>} */
export const own = signal({ ...EMPTY, ...stored("lesson") });
/** @type {import("../../vendor/preact.js").Signal<Draft[]>} */
export const setAside = signal(stored("lessons-aside") ?? []);
/** If not, they last only as long as the tab. */
export const areKept = signal(true);

addEventListener("storage", () => {
  if (areKept.peek()) [own.value, setAside.value] = [{ ...EMPTY, ...stored("lesson") }, stored("lessons-aside") ?? []];
});

/** @param {Partial<Draft>} changes @param {Draft[]} aside */
export function changeOwn(changes, aside = setAside.peek()) {
  const isAsideSaved = areKept.peek() && aside === setAside.peek();
  [own.value, setAside.value] = [{ ...own.peek(), ...changes }, aside];
  try {
    if (!isAsideSaved) localStorage.setItem("halfway.lessons-aside", JSON.stringify(aside));
    localStorage.setItem("halfway.lesson", JSON.stringify(own.peek()));
    areKept.value = true;
  } catch {
    areKept.value = false;
  }
}

/** Makes another lesson the teacher's own, and sets the present one aside. @param {Draft} next */
export function replaceOwn(next) {
  const drafts = [...(own.peek().scenes.length ? [own.peek()] : []), ...setAside.peek()];
  const others = new Map(drafts.map((draft) => [markdownOf(draft), draft]));
  others.delete(markdownOf(next));
  changeOwn(next, [...others.values()]);
}

/** @param {number} at @param {Partial<Written>} changes */
export const changeScene = (at, changes) =>
  changeOwn({ scenes: own.peek().scenes.with(at, { ...own.peek().scenes[at], ...changes }) });

/** The lesson as one file, with the pictures that it names at its end. @param {Draft} draft */
export function markdownOf({ title, introduction, scenes, pictures }) {
  const parts = scenes.flatMap((scene, at) => [`## ${scene.title.trim() || at + 1}`, scene.text.trim(), scene.link]);
  const words = [title.trim() && `# ${title.trim()}`, introduction, ...parts].filter(Boolean).join("\n\n");
  const used = Object.entries(pictures).filter(([name]) => words.includes(name) || words.includes(encodeURI(name)));
  return `${[words, ...used.map(([name, data]) => `[${name}]: ${data}`)].join("\n\n")}\n`;
}
