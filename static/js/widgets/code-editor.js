// An editor for Python. CodeMirror is loaded when the first one is shown.

import { html, useEffect, useRef, useSignal } from "../../vendor/preact.js";
import { t } from "../i18n/index.js";

/**
 * @typedef {object} Props
 * @property {string} value @property {string} label @property {string} [id]
 * @property {number | null} [marked] A line, from 1.
 * @property {boolean} [hasGaps] Whether a line of `...` is a gap to fill in. It stands out, and a click or Tab selects it.
 * @property {boolean} [wraps] Whether long lines wrap on a screen as narrow as a phone's.
 * @property {(text: string) => void} onChange @property {() => void} [onRun]
 */

const LOOK = {
  "&": { height: "100%", color: "var(--ink)", fontSize: "var(--code-size, max(var(--smallest), 0.8rem))" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "var(--code-leading, 1.55)" },
  ".cm-content": { padding: "0.5rem 0 var(--code-end, 0.5rem)", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", backgroundColor: "var(--paper)", color: "var(--muted)" },
  ".marked": { backgroundColor: "var(--marker)" },
  ".gap": { borderRadius: "0.25em", outline: "1px dashed var(--muted)", backgroundColor: "var(--marker)" },
};

/** The rest of a long line is indented further than a block, so that it is not taken for a line of its own. */
const WRAPPED = {
  "@media (width < 40rem)": { ".cm-content .cm-line": { paddingLeft: "calc(22ch + 6px)", textIndent: "-22ch" } },
  "@media (width >= 40rem)": { ".cm-content.cm-lineWrapping": { whiteSpace: "pre", flexShrink: "0" } },
};

const INDENT = "    ";
const GAP = /^([ \t]*)\.\.\.[ \t]*$/gm;
/** How long Tab moves the focus instead of indenting: a day, in milliseconds. Any other key ends that sooner. */
const UNTIL_NEXT_KEY = 86_400_000;

/** @param {string} text */
const gapsIn = (text) =>
  [...text.matchAll(GAP)].map((match) => {
    const from = match.index + match[1].length;
    return { from, to: from + "...".length };
  });

/** From the end of a line of code, or from a gap, selects the next gap. Anywhere else, Tab is left to the other commands.
 * @param {InstanceType<typeof import("../../vendor/codemirror.js").EditorView>} view */
function goToNextGap(view) {
  const { doc, selection } = view.state;
  const { from, to, empty } = selection.main;
  const [line, gaps] = [doc.lineAt(to), gapsIn(doc.toString())];
  const isAfterCode = empty && line.text.trim() !== "" && doc.sliceString(to, line.to).trim() === "";
  const isInGap = gaps.some((gap) => gap.from <= from && to <= gap.to);
  const next = gaps.find((gap) => gap.from > to) ?? gaps[0];
  if (!next || !(isAfterCode || isInGap)) return false;
  view.dispatch({ selection: { anchor: next.from, head: next.to }, scrollIntoView: true });
  return true;
}

/** After text on a line, Tab types spaces up to the next tab stop. Indenting the line would change what the code means.
 * @param {InstanceType<typeof import("../../vendor/codemirror.js").EditorView>} view */
function spaceToTabStop(view) {
  const { state } = view;
  const { head, empty } = state.selection.main;
  const before = state.sliceDoc(state.doc.lineAt(head).from, head);
  if (!empty || !before.trim()) return false;
  const spaces = INDENT.slice(before.length % INDENT.length);
  view.dispatch(state.replaceSelection(spaces), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/** @param {typeof import("../../vendor/codemirror.js")} cm */
function gapsToFill(cm) {
  const mark = cm.Decoration.mark({ class: "gap" });
  return [
    cm.keymap.of([{ key: "Tab", run: goToNextGap }]),
    cm.EditorView.decorations.compute(["doc"], ({ doc }) =>
      cm.Decoration.set(gapsIn(doc.toString()).map(({ from, to }) => mark.range(from, to))),
    ),
    // A touch screen may place the caret after the click, so what is typed must replace the gap anyway.
    cm.EditorView.inputHandler.of((view, from, to, text) => {
      const gap = gapsIn(view.state.doc.toString()).find((each) => each.from <= from && to <= each.to);
      if (!gap || !text.trim() || (from === gap.from && to === gap.to)) return false;
      const selection = { anchor: gap.from + text.length };
      view.dispatch({ changes: { ...gap, insert: text }, selection, userEvent: "input.type" });
      return true;
    }),
    cm.EditorView.domEventHandlers({
      click(_, view) {
        const { doc, selection } = view.state;
        const line = doc.lineAt(selection.main.head);
        const [gap] = gapsIn(line.text);
        if (gap && selection.main.empty)
          view.dispatch({ selection: { anchor: line.from + gap.from, head: line.from + gap.to } });
      },
    }),
  ];
}

/** How far to scroll so that a place is in view, without cutting the top line in half.
 * @param {InstanceType<typeof import("../../vendor/codemirror.js").EditorView>} view @param {number} at */
function scrollToShow(view, at) {
  const { top, bottom } = view.lineBlockAt(at);
  const { scrollTop, clientHeight } = view.scrollDOM;
  const [padding, margin] = [view.documentPadding.top, 30];
  const idealTop = Math.min(Math.max(scrollTop, bottom + padding + margin - clientHeight), top - margin);
  if (idealTop === scrollTop) return scrollTop;
  return idealTop <= padding ? 0 : view.lineBlockAtHeight(idealTop - padding).bottom + padding;
}

/** Loads CodeMirror and creates the editor in a shadow root of `host`. There its styles need no style element, which
 * the server's Content Security Policy forbids.
 * @param {HTMLElement} host @param {{current: Props}} props */
async function mount(host, props) {
  const cm = await import("../../vendor/codemirror.js");
  const [root, changing] = [host.attachShadow({ mode: "open" }), new cm.Compartment()];
  const run = () => {
    props.current.onRun?.();
    return true;
  };
  const colours = cm.HighlightStyle.define([
    { tag: [cm.tags.keyword, cm.tags.bool, cm.tags.null], color: "var(--keyword)", fontWeight: "600" },
    { tag: cm.tags.comment, color: "var(--muted)" },
    { tag: cm.tags.string, color: "var(--good)" },
  ]);
  let isSetting = false;
  /** Texts passed to `onChange` that may come back as `value`. They are ignored then, because the user may have typed
   * more. @type {Set<string>} */
  const echoes = new Set();
  const view = new cm.EditorView({
    parent: root,
    root,
    doc: props.current.value,
    extensions: [
      props.current.hasGaps ? gapsToFill(cm) : [],
      cm.keymap.of([{ key: "Tab", run: spaceToTabStop }]),
      cm.keymap.of([{ key: "Mod-Enter", run }, cm.indentWithTab, ...cm.defaultKeymap, ...cm.historyKeymap]),
      [cm.lineNumbers(), cm.history(), cm.bracketMatching(), cm.indentOnInput(), cm.indentUnit.of(INDENT)],
      [cm.pythonLanguage, cm.syntaxHighlighting(colours), cm.EditorView.theme(LOOK), changing.of([])],
      props.current.wraps ? [cm.EditorView.lineWrapping, cm.EditorView.theme(WRAPPED)] : [],
      // Tab indents only once the user has clicked or typed here, so tabbing through the page passes over the editor.
      cm.EditorView.domEventHandlers({
        focus: ({ relatedTarget }, editor) => void (relatedTarget && editor.setTabFocusMode(UNTIL_NEXT_KEY)),
        pointerup: (_, editor) => editor.setTabFocusMode(false),
      }),
      cm.EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || isSetting) return;
        echoes.add(state.doc.toString());
        props.current.onChange(state.doc.toString());
      }),
    ],
  });
  const follow = () => {
    const { marked, label } = props.current;
    const value = props.current.value === " " ? "" : props.current.value; // Links store empty text as one space.
    isSetting = true;
    if (value === view.state.doc.toString()) echoes.clear();
    else if (!echoes.has(value)) view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: value } });
    isSetting = false;
    const places = marked && marked <= view.state.doc.lines ? [view.state.doc.line(marked).from] : [];
    const marks = cm.Decoration.set(places.map((at) => cm.Decoration.line({ class: "marked" }).range(at)));
    const settings = [
      cm.EditorView.decorations.of(marks),
      cm.EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ];
    view.dispatch({ effects: changing.reconfigure(settings) });
    for (const at of places) reveal(at);
  };
  /** Scrolls the editor alone. CodeMirror's own scrolling moves the page too, which on a phone takes the verdict and
   * the picture out of view. @param {number} at */
  const reveal = (at) =>
    view.requestMeasure({
      read: () => scrollToShow(view, at),
      write: (/** @type {number} */ top) => (view.scrollDOM.scrollTop = top),
    });
  const lastGap = props.current.hasGaps && gapsIn(props.current.value).at(-1);
  if (lastGap) reveal(lastGap.from);
  return { view, follow };
}

/** @param {Props} props */
export function CodeEditor(props) {
  const [host, latest] = [useRef(/** @type {HTMLElement | null} */ (null)), useRef(props)];
  const editor = useSignal(/** @type {Awaited<ReturnType<typeof mount>> | null} */ (null));
  const hasFailed = useSignal(false);
  latest.current = props;
  useEffect(() => {
    const mounting = host.current && mount(host.current, latest);
    mounting?.then((made) => (editor.value = made)).catch(() => (hasFailed.value = true));
    return () => void mounting?.then(({ view }) => view.destroy()).catch(() => {});
  }, []);
  useEffect(() => editor.value?.follow(), [editor.value, props.value, props.marked, props.label]);
  // Outside the shadow root a key event does not appear to come from a text field, so typing would trigger the page's
  // shortcuts.
  const keepKeys = (/** @type {KeyboardEvent} */ event) => event.stopPropagation();
  const runKeys = props.hasGaps && gapsIn(props.value).length ? "practice.gapKeys" : "code.keys";
  const keys = props.onRun ? runKeys : "answer.editorKeys";
  return html`<div class="code-editor" id=${props.id} ref=${host} lang="en" onKeyDown=${keepKeys} />
    <p class=${hasFailed.value ? "error" : "note"}>${t(hasFailed.value ? "server.unreachable" : keys)}</p>`;
}
