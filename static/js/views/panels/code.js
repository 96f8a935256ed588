// The algorithm's real source, with the line that the step ended on.

import { html, useLayoutEffect, useRef, useSignal } from "../../../vendor/preact.js";
import { ProgramViewer } from "../../figures/programs.js";
import { t } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { isExported } from "../../sources/file.js";
import { presenting } from "../../state/browser/preferences.js";
import { stepAt } from "../../trace/step.js";
import { Dialog } from "../../widgets/controls.js";
import { useReply } from "../../widgets/use-reply.js";
import { ScreenLink } from "../navigation.js";

/** @import { Show } from "../../state/search/show.js" @import { Trace } from "../../trace/store.js" @import { Signal } from "../../../vendor/preact.js" */

const KEYWORD = /^(def|while|for|in|if|elif|else|not|and|or|continue|break|return|yield|lambda|is|None)$/;

/**
 * A line of Python with its keywords and comment picked out, and half the indentation, to fit.
 * @param {{text: string, helpers?: object, onOpen?: (name: string) => void}} props A name among `helpers` can be opened.
 */
export function CodeLine({ text, helpers = {}, onOpen }) {
  const depth = (text.length - text.trimStart().length) / 4;
  const marked = (/** @type {string} */ piece) => {
    if (Object.hasOwn(helpers, piece) && !text.startsWith("def "))
      return html`<button type="button" class="helper" onClick=${() => onOpen?.(piece)}>${piece}</button>`;
    if (piece[0] === "#") return html`<span class="muted">${piece}</span>`;
    return KEYWORD.test(piece) ? html`<span class="keyword">${piece}</span>` : piece;
  };
  const pieces = text.trimStart().split(/(#.*|(?:\w+\.)?\w+(?![.\w]))/);
  return html`<span class="code-line" style=${{ "--depth": depth }}>${pieces.map(marked)}</span>`;
}

/** A dialog that explains a helper named in the code listing, and shows its source.
 * @param {{trace: Trace, opened: Signal<string>, open: Signal<boolean>}} props */
function Helper({ trace, opened, open }) {
  const { helpers } = trace.method.code;
  const { about = "", lines = [] } = helpers[opened.value] ?? {};
  const onOpen = (/** @type {string} */ name) => (opened.value = name);
  return html`<${Dialog} title=${opened.value} open=${open}>
    <p lang="en">${about.split("`").map((piece, at) => (at % 2 ? html`<code>${piece}</code>` : piece))}</p>
    ${
      lines.length > 0 &&
      html`<div class="code" lang="en" style=${columnsOf(lines)}>
        ${lines.map((text) => html`<code><${CodeLine} text=${text} helpers=${helpers} onOpen=${onOpen} /></code>`)}
      </div>`
    }
  <//>`;
}

/** @param {{trace: Trace}} props */
function Programs({ trace }) {
  const { reply } = useReply("page/figure", { kind: "programs", options: {} });
  const opening = trace.method.sides === 2 ? "bidirectional" : "bfs";
  return html`<div class="programs-dialog">
    ${!reply && html`<progress aria-label=${t("programs.loading")} />`}
    ${reply?.error && html`<p class="error" role="alert">${reply.error.message}</p>`}
    ${reply?.data && html`<${ProgramViewer} data=${reply.data} opening=${opening} />`}
  </div>`;
}

/** @param {{show: Show, trace: Trace}} props */
function ProgramsButton({ show, trace }) {
  const open = useSignal(false);
  const press = () => {
    show.player.pause();
    open.value = true;
  };
  return html`<button type="button" class="link" data-opens=${t("programs.title")} onClick=${press}>${t("programs.open")}</button>
    <${Dialog} title=${t("programs.title")} open=${open}><${Programs} trace=${trace} /><//>`;
}

/** The inline style that gives a listing's width in characters, from which the style sheet works out the font size.
 * @param {string[]} lines @param {number} gutter */
export const columnsOf = (lines, gutter = 0) => ({
  "--columns": gutter + Math.max(44, ...lines.map((line) => (line.length + line.trimStart().length) / 2)),
});

/** The line on which a step did its last piece of work. @param {Trace} trace @param {number} step */
function markAt(trace, step) {
  const { marks } = trace.method.code;
  const ending = step === trace.last ? trace.result?.status : undefined;
  if (ending === "unsolvable") return marks.empty;
  // An algorithm has a `done` line if it stops between steps, and not in the middle of one.
  if (ending === "solved" && step) return marks.done ?? marks.meeting ?? marks.goal;
  if (!step) return marks.root;
  const status = stepAt(trace, step)?.children.at(-1)?.status;
  return status ? (marks[status] ?? marks.new) : marks.take;
}

/** @param {{show: Show, trace: Trace}} props */
export function CodePanel({ show, trace }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [opened, open] = [useSignal(""), useSignal(false)];
  const onOpen = (/** @type {string} */ name) => {
    show.player.pause();
    [opened.value, open.value] = [name, true];
  };
  const { algorithm } = trace.header;
  const hasStarter = !isExported && !presenting.value && catalogue.starters.includes(algorithm);
  const current = markAt(trace, show.player.step.value);
  // The marked line is kept in view, by scrolling no more than that needs.
  const reveal = () => {
    const [view, line] = [box.current, box.current?.children[current ?? -1]];
    if (!view || !(line instanceof HTMLElement)) return;
    const [top, bottom] = [line.offsetTop - line.offsetHeight / 2, line.offsetTop + 1.5 * line.offsetHeight];
    view.scrollTop = Math.min(top, Math.max(view.scrollTop, bottom - view.clientHeight));
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(reveal);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [current, trace]);
  return html`<section class="source">
    <div class="spread">
      <h2>${t("panel.code")}</h2>
      ${!isExported && html`<${ProgramsButton} show=${show} trace=${trace} />`}
      ${hasStarter && html`<${ScreenLink} name="mine" to=${{ starter: "whole", on: "problem", algorithm }}>${t("code.write")}<//>`}
    </div>
    <div ref=${box} class="code" role="group" aria-label=${t("panel.source")} tabindex="0" lang="en" style=${columnsOf(trace.method.code.lines)}>
      ${trace.method.code.lines.map((text, at) => html`<code aria-current=${at === current ? "step" : undefined}><${CodeLine} text=${text} helpers=${trace.method.code.helpers} onOpen=${onOpen} /></code>`)}
    </div>
    <${Helper} trace=${trace} opened=${opened} open=${open} />
  </section>`;
}
