// A problem that is too large for a link stays in this tab, and the link holds only a key to it.

/** @type {Map<string, string>} */
const keys = new Map();

/** @param {string} text */
export function keep(text) {
  if (!keys.has(text)) {
    const key = Math.random().toString(36).slice(2, 8);
    if (keys.size >= 40) keys.delete([...keys.keys()][0]);
    keys.set(text, key);
  }
  return keys.get(text) ?? "";
}

/** @param {string} key */
export function recall(key) {
  const text = [...keys].find(([, each]) => each === key)?.[0] ?? stashed(`text.${key}`, key);
  if (text !== undefined) keys.set(text, key);
  return text;
}

/** Lets a kept text outlast a reload. If the browser has no room, the earlier ones make way. @param {string} key */
export function stashText(key) {
  const [kind, text] = [`text.${key}`, recall(key)];
  stash(kind, key, text);
  if (stashed(kind, key) === text) return;
  try {
    for (const name of Object.keys(sessionStorage))
      if (name.startsWith("halfway.text.")) sessionStorage.removeItem(name);
  } catch {
    // Storage throws in some frames.
  }
  stash(kind, key, text);
}

/** Lets one text of each kind outlast a reload, if the browser has room. @param {string} kind @param {string} key @param {string} [text] */
export function stash(kind, key, text) {
  try {
    sessionStorage.removeItem(`halfway.${kind}`);
    sessionStorage.setItem(`halfway.${kind}`, JSON.stringify({ key, text }));
  } catch {
    // The page says so when it finds that the text is gone.
  }
}

/** @param {string} kind @param {string} key @returns {string | undefined} */
export function stashed(kind, key) {
  try {
    const saved = JSON.parse(sessionStorage.getItem(`halfway.${kind}`) ?? "{}");
    return saved.key === key ? saved.text : undefined;
  } catch {
    return undefined; // Storage throws in some frames.
  }
}
