// Source code to read, coloured by CodeMirror's parsers. It is plain text until those have loaded.

import { html, signal, useEffect, useMemo } from "../../vendor/preact.js";

/** @typedef {typeof import("../../vendor/codemirror.js")} CodeMirror @typedef {"python" | "cpp" | "java"} Language */

const library = signal(/** @type {CodeMirror | null} */ (null));

/** @param {CodeMirror} cm @param {string} source @param {Language} language */
function coloured(cm, source, language) {
  const { parser } = language === "python" ? cm.pythonLanguage : cm.StreamLanguage.define(cm[language]);
  const { keyword, bool, atom, typeName, meta, comment, string } = cm.tags;
  const highlighter = cm.tagHighlighter([
    { tag: [keyword, bool, atom, cm.tags.null, typeName, meta], class: "keyword" },
    { tag: comment, class: "comment" },
    { tag: string, class: "string" },
  ]);
  /** @type {unknown[][]} */
  const lines = [[]];
  cm.highlightCode(
    source,
    parser.parse(source),
    highlighter,
    (text, classes) => lines[lines.length - 1].push(classes ? html`<span class=${classes}>${text}</span>` : text),
    () => lines.push([]),
  );
  return source.split("\n").map((text, at) => {
    const ending = at < lines.length - 1 ? "\n" : "";
    return html`<span class="source-line" style=${{ "--indent": text.search(/\S|$/) }}>${lines[at]}${ending}</span>`;
  });
}

/** @param {{source: string, language: Language, label: string}} props */
export function Highlighted({ source, language, label }) {
  useEffect(() => {
    // If it cannot be loaded, the code stays readable without its colours.
    import("../../vendor/codemirror.js").then(
      (loaded) => (library.value = loaded),
      () => {},
    );
  }, []);
  const cm = library.value;
  const text = useMemo(() => (cm ? coloured(cm, source, language) : source), [cm, source, language]);
  return html`<pre key=${source} class="highlighted" role="group" aria-label=${label} tabindex="0"><code lang="en">${text}</code></pre>`;
}
