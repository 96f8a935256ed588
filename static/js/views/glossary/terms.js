// A scene's prose, in which the first use of each term of the glossary opens its definition.

import { html, useEffect, useId, useLayoutEffect, useRef, useSignal } from "../../../vendor/preact.js";
import { termFinder } from "../../text/terms.js";
import { Words } from "../lesson.js";
import { Definition, useGlossary } from "./entries.js";

/** @import { Term } from "../../text/terms.js" @typedef {{term: Term, word: HTMLElement}} Opened */

const NOT_PROSE = "a, code, pre, math, h1, h2, h3, h4, h5, h6";
/** The gap in pixels between a definition's card and its word, and between the card and the window's edge. */
const MARGIN = 8;

/** @param {Element} root */
function proseIn(root) {
  const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
  return nodes.filter((node) => !node.parentElement?.closest(NOT_PROSE));
}

/** The first use of each glossary term in these text nodes, in order. A term that the text itself defines, in bold,
 * is left out.
 * @param {Text[]} nodes @param {Term[]} terms */
function firstUses(nodes, terms) {
  const inBold = nodes.filter((node) => node.parentElement?.matches("strong")).map(({ data }) => data.toLowerCase());
  const isDefined = (/** @type {Term} */ { name, forms }) =>
    [name, ...forms].some((form) => inBold.includes(form.toLowerCase()));
  const find = termFinder(terms);
  const uses = nodes.flatMap((node) => find(node.data).map((use) => ({ ...use, node })));
  return uses.filter((use) => use === uses.find(({ term }) => term === use.term) && !isDefined(use.term));
}

/** Turns the first use of each glossary term in `box` into a button, unless the HTML `before` already uses the term.
 * Returns a function that removes the buttons.
 * @param {HTMLElement} box @param {string} before @param {Term[]} terms @param {(opened: Opened) => void} onOpen */
function underline(box, before, terms, onOpen) {
  const earlier = new DOMParser().parseFromString(before, "text/html").body;
  const uses = firstUses([...proseIn(earlier), ...proseIn(box)], terms).filter(({ node }) => box.contains(node));
  // From the last to the first, since wrapping a word splits its text node.
  const words = uses.toReversed().map(({ term, node, from, to }) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    const word = wordButton(() => onOpen({ term, word }));
    range.surroundContents(word);
    return word;
  });
  return () => {
    for (const word of words) word.replaceWith(...word.childNodes);
    box.normalize();
  };
}

/** Creates a span that acts as the button for a glossary term. A real button could not break across lines as the
 * words around it do.
 * @param {() => void} onPress @returns {HTMLElement} */
function wordButton(onPress) {
  const word = Object.assign(document.createElement("span"), { className: "term", role: "button", tabIndex: 0 });
  word.ariaHasPopup = "dialog";
  word.ariaExpanded = "false";
  // The browser closes an open definition before the click arrives, and that click must not open it again.
  let wasOpen = false;
  word.onpointerdown = () => (wasOpen = word.ariaExpanded === "true");
  word.onclick = () => {
    if (!wasOpen) onPress();
    wasOpen = false;
  };
  word.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onPress();
  };
  return word;
}

/** Puts a card below its word, or above it if there is no room, and wholly in the window.
 * @param {HTMLElement} card @param {HTMLElement} word */
function place(card, word) {
  const { left, top, bottom } = word.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const [lastLeft, lastTop] = [clientWidth - card.offsetWidth - MARGIN, clientHeight - card.offsetHeight - MARGIN];
  const wantedTop = bottom + MARGIN <= lastTop ? bottom + MARGIN : top - MARGIN - card.offsetHeight;
  card.style.left = `${Math.max(MARGIN, Math.min(left - MARGIN, lastLeft))}px`;
  card.style.top = `${Math.max(MARGIN, Math.min(wantedTop, lastTop))}px`;
}

/** @param {Opened & {onClose: () => void}} props */
function DefinitionCard({ term, word, onClose }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const card = /** @type {HTMLElement} */ (element.current);
    const follow = () => place(card, word);
    const stop = new AbortController();
    card.showPopover();
    follow();
    card.focus({ preventScroll: true });
    word.ariaExpanded = "true";
    for (const name of ["scroll", "resize"]) addEventListener(name, follow, { capture: true, signal: stop.signal });
    return () => {
      stop.abort();
      word.ariaExpanded = "false";
    };
  }, [word]);

  /** Closes the definition on Escape or Tab, and returns the focus to its term so that reading continues from there.
   * If the definition has a link, Tab visits that first.
   * @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const entersLink = event.target === element.current && !event.shiftKey && element.current?.querySelector("a");
    if (event.key !== "Escape" && (event.key !== "Tab" || entersLink)) return;
    event.preventDefault();
    word.focus();
    onClose();
  };
  const onToggle = (/** @type {ToggleEvent} */ event) => event.newState === "closed" && onClose();
  return html`<dialog ref=${element} class="definition" popover="auto" tabindex="-1" aria-label=${term.name}
    onKeyDown=${onKeyDown} onBeforeToggle=${onToggle}>
    <dfn>${term.name}</dfn>
    <${Definition} term=${term} onLeave=${onClose} />
  </dialog>`;
}

/**
 * @param {{html: string, before?: string, pictures?: Record<string, string>, class: string}} props
 *   The terms that `before` uses, such as the prose above a note, are not underlined again.
 */
export function Terms({ html: text, before = "", pictures = {}, ...rest }) {
  const id = useId();
  const { terms } = useGlossary();
  const opened = useSignal(/** @type {Opened | null} */ (null));
  const close = () => (opened.value = null);
  useLayoutEffect(() => {
    const box = document.getElementById(id);
    if (box && terms) return underline(box, before, terms, (chosen) => (opened.value = chosen));
  }, [text, before, terms]);
  useEffect(() => void close(), [text, before, terms]);
  return html`<${Words} id=${id} text=${text} pictures=${pictures} ...${rest} />
    ${opened.value && html`<${DefinitionCard} key=${opened.value.term.name} ...${opened.value} onClose=${close} />`}`;
}
