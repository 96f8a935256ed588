// A student's own search: its editor, and its run beside a right one.

import { computed, html, useEffect, useLayoutEffect, useSignal } from "../../../vendor/preact.js";
import { methodName, t, wordFor } from "../../i18n/index.js";
import { catalogue, usesRule } from "../../sources/catalogue.js";
import { ask, explain } from "../../sources/index.js";
import { openTrace } from "../../spaces/index.js";
import { linkOf, queryOf } from "../../state/form/effective.js";
import { draft, edit } from "../../state/form/form.js";
import { keepCode, keptCode, meaningOf, OTHER } from "../../state/form/own-code.js";
import {
  address,
  go,
  historyEntryId,
  isTooLongForLink,
  navigationCount,
  PROBLEM_KEYS,
  pick,
  updateLink,
} from "../../state/navigation/address.js";
import { stash, stashed } from "../../state/navigation/long-texts.js";
import { Run } from "../../state/search/run.js";
import { Show, show as shown } from "../../state/search/show.js";
import { CodeEditor } from "../../widgets/code-editor.js";
import { Select } from "../../widgets/controls.js";
import { Form } from "../form/form.js";
import { algorithmOptions, HeuristicPicker } from "../form/method.js";
import { Rules, RulesInForce } from "../form/rules.js";
import { Modes } from "../navigation.js";
import { Pair } from "../stage/pair.js";
import { Stage } from "../stage/stage.js";
import { Transport } from "../stage/transport.js";
import { Calling, Signatures } from "./calling.js";
import { CodeFile, Printed, RunButton, revealVerdict, statusOf, useTrial } from "./coding.js";
import { ExploreLink, Failures } from "./failures.js";

/** @import { Params } from "../../state/navigation/address.js" @import { Picture } from "./coding.js" */

/** The code in the editor. This tab's copy is preferred to the link's, because the address is updated only a few
 * times a second and may lack the last keystrokes before a reload.
 * @param {Params} params */
const codeOf = (params) => stashed("code", historyEntryId() || "?") || params.code || keptCode("search") || "";

/** Saves a text as the student's own code. If it began as starter code or came from a link, their previous code is
 * saved separately, under the algorithm that it was meant to implement.
 * @param {string} text */
function keepOwn(text, isNew = codeOf(address.peek()) !== keptCode("search")) {
  const last = keptCode("search");
  if (isNew && last?.trim()) keepCode(`earlier.${keptCode("meant") ?? OTHER}`, last);
  keepCode("search", text || " ");
}

/** @param {string} text */
const inLink = (text) => ({ code: text || " " });

/** Replaces the code with starter code or a file's text. It adds a history entry, so Back restores the old code.
 * @param {string} text @param {Params} [changes] */
function replaceCode(text, changes) {
  updateLink(inLink(codeOf(address.peek())));
  go({ ...linkOf(draft.peek()), call: "", given_as: "", ...changes, ...inLink(text) });
}

/** @param {string} text @param {Params} [meaning] */
function open(text, meaning) {
  replaceCode(text, meaning);
  if (text !== keptCode("search")) keepOwn(text, true);
}

/** The query that pressing Run would send now. */
function queryNow() {
  const { on, meant, call = "", given_as = "" } = address.value;
  const search = queryOf(draft.value);
  const problem = on
    ? {}
    : pick([...PROBLEM_KEYS, "heuristic", "heuristic_code", ...(draft.value.graph ? [] : ["order"])], {});
  const algorithm = meant === OTHER ? OTHER : search.algorithm;
  return { ...search, ...problem, algorithm, call, given_as, code: codeOf(address.value) };
}

/** Returns a run that is ready for the stage, paused where it went wrong.
 * @param {Picture} picture @param {string} asked The request that produced `picture`, as JSON. */
async function showOf({ graph, reading, traces, step }, asked) {
  const params = { ...address.peek(), ...(graph && { ...pick(PROBLEM_KEYS, {}), graph }), zoom: "" };
  const runs = traces.map(
    (/** @type {any[]} */ records, /** @type {number} */ at) => new Run(openTrace, {}, records, at),
  );
  const next = new Show(params, reading, runs);
  next.isOld = computed(() => JSON.stringify(queryNow()) !== asked);
  await Promise.all(runs.map((/** @type {Run} */ run) => run.ended));
  next.player.seek(step ?? Infinity);
  return next;
}

/** Loads the picture of a run onto the stage, in place of the last one. Returns its `Show`, or null until that is
 * ready.
 * @param {Picture | undefined} picture @param {string} asked
 * @returns {Show | null} Null until it is ready. */
function useShow(picture, asked) {
  const ready = useSignal(/** @type {{picture: Picture, show: Show} | null} */ (null));
  useEffect(() => {
    if (!picture) return;
    let isWanted = true;
    showOf(picture, asked).then((show) => {
      if (!isWanted) return show.close();
      shown.peek()?.close();
      [shown.value, ready.value] = [show, { picture, show }];
    });
    return () => {
      isWanted = false;
    };
  }, [picture]);
  return picture && ready.value?.picture === picture ? ready.value.show : null;
}

/** @param {{onFault: (message: string) => void}} props */
function Starters({ onFault }) {
  const choose = async (/** @type {string} */ name) => {
    const [algorithm, whole] = name.split(" ");
    if (!whole) return open(keptCode(name) ?? "", meaningOf(name.split(".")[1] ?? keptCode("meant") ?? OTHER));
    try {
      replaceCode((await ask("page/starter", { algorithm, whole })).code, { algorithm, meant: "", starter: "" });
    } catch (error) {
      onFault(explain(error));
    }
  };
  // Load starter code if the link asks for it, or if the student has no code yet.
  useEffect(() => {
    const { starter, algorithm } = address.peek();
    const usual = catalogue.starters.includes(algorithm) ? algorithm : "bfs";
    if (!starter && codeOf(address.peek())) return;
    let isWanted = true;
    ask("page/starter", { algorithm: usual, whole: starter === "whole" }).then(
      ({ code }) => {
        if (!isWanted) return; // The user has followed another link, whose code must not be replaced.
        edit({ algorithm: usual });
        updateLink({ code, starter: "", algorithm: usual });
      },
      (error) => onFault(explain(error)),
    );
    return () => {
      isWanted = false;
    };
  }, [address.value.starter, navigationCount.value]);
  const earlier = [...catalogue.order, OTHER].map((name) => [
    `earlier.${name}`,
    t("code.kept.earlier", { method: name === OTHER ? t("code.other") : wordFor(`algorithm.${name}`) }),
  ]);
  const own = [["search", t("code.kept.search")], ...earlier].filter(
    ([kind]) =>
      keptCode(kind)?.trim() &&
      keptCode(kind) !== codeOf(address.value) &&
      (kind === "search" || keptCode(kind) !== keptCode("search")),
  );
  const options = catalogue.starters.flatMap((name) => [
    [`${name} 0`, t("code.skeleton", { method: wordFor(`algorithm.${name}`) })],
    [`${name} 1`, t("code.working", { method: wordFor(`algorithm.${name}`) })],
  ]);
  return html`<span class="link disguise"><span aria-hidden="true">${t("code.starters")}</span><${Select} label=${t("code.starters")} prompt=${t("code.starters")}
    options=${[...own, ...options]} onChange=${choose} /></span>`;
}

/** @param {{onFault: (message: string) => void, children: unknown}} props */
function Bar({ onFault, children }) {
  const [{ on = "", meant }, { algorithm, heuristic }] = [address.value, draft.value];
  const change = (/** @type {Params} */ changes) => {
    edit(changes);
    updateLink(changes);
  };
  const mean = (/** @type {string} */ name) => {
    updateLink({ meant: name === OTHER ? OTHER : "" });
    if (name !== OTHER) change({ algorithm: name });
  };
  return html`<div class="form">
    <${Modes} />
    <label class="setting">${t("form.algorithm")}
      <${Select} label=${t("form.algorithm")} value=${meant || algorithm} onChange=${mean}
        options=${[...algorithmOptions(catalogue.order), [OTHER, t("code.other")]]} />
    </label>
    ${on && usesRule(algorithm, "heuristic") && html`<${HeuristicPicker} heuristic=${heuristic} onChange=${change} />`}
    <label class="setting">${t("code.on")}
      <${Select} label=${t("code.on")} value=${on} onChange=${(/** @type {string} */ on) => updateLink({ on })}
        options=${["", "problem"].map((name) => [name, t(`code.on.${name || "graphs"}`)])} />
    </label>
    ${children}
    <div class="extras"><${Starters} onFault=${onFault} /><${Rules} /></div>
  </div>`;
}

/** The line of the student's code to mark at a step. @param {Picture} picture @param {number} step */
function lineAt({ frames, lines, line }, step) {
  return frames.length && step >= lines.length ? line : lines[Math.min(step, lines.length) - 1];
}

/** Draws the student's search beside the correct one. If their function generates its own moves, only the correct
 * search can be drawn.
 * @param {{show: Show, right: string}} props */
function Runs({ show, right }) {
  const names = show.runs.length > 1 ? [t("log.yours"), right] : [t("code.ownMoves", { method: right })];
  const emphasis = () => ({ numbered: true, ...(show.chart && { em: 19 }) });
  return html`<${Pair} key=${show} show=${show} names=${names} emphasis=${emphasis} />`;
}

/** @param {{failure: string}} props Why the picture will not come, if it will not. */
const Waiting = ({ failure }) =>
  html`<div class="page">${failure ? html`<p class="error" role="alert">${failure}</p>` : html`<progress aria-label=${t("code.running")} />`}</div>`;

export function MyCode() {
  const [trial, fault] = [useTrial("tab/search"), useSignal("")];
  const [reply, code] = [trial.reply.value, codeOf(address.value)];
  const selected = useSignal(0);
  const picture = reply?.verdict ? trial.pictures.value[selected.value] : undefined;
  const show = useShow(picture, reply?.asked ?? "");
  useEffect(() => {
    if (show) revealVerdict();
  }, [show]);
  const meant = address.value.meant || draft.value.algorithm;
  // While starter code is loading, the editor shows the saved code, but the link's algorithm is the starter's.
  const isOwn = code === keptCode("search") && !address.value.starter;
  useLayoutEffect(() => {
    if (isOwn) keepCode("meant", meant);
  }, [isOwn, meant]);
  const run = () => {
    updateLink({ ...linkOf(draft.peek()), ...inLink(code) });
    shown.peek()?.player.pause();
    shown.value = null;
    selected.value = 0;
    trial.run(queryNow());
  };
  const change = (/** @type {string} */ text) => {
    keepOwn(text);
    stash("code", historyEntryId(), text || " ");
    updateLink(inLink(text));
  };
  const isCurrent = reply?.asked === JSON.stringify(queryNow());
  const step = show?.player.step.value ?? 0;
  const marked = reply?.error?.line ?? (picture && lineAt(picture, step));
  const header = show?.runs.at(-1)?.trace?.header;
  const failure = reply?.failures?.[selected.value];
  const frames = (picture?.frames ?? []).map((/** @type {[number, string]} */ [line, name]) =>
    t("code.frame", { line, name }),
  );
  return html`<div class="forms">
      <${Bar} onFault=${(/** @type {string} */ message) => (fault.value = message)}><${RunButton} trial=${trial} onRun=${run} /><//>
      ${address.value.on && html`<${Form} methods=${0} onRun=${run} />`}
    </div>
    <${RulesInForce} />
    <div class="panels">
      <${CodeEditor} id="code" label=${t("code.search")} value=${code} marked=${isCurrent ? marked : null} onChange=${change} onRun=${run} />
      <${Calling} reply=${reply} onRun=${run} />
      ${fault.value && html`<p class="error" role="alert">${fault.value}</p>`}
      ${isTooLongForLink({ ...address.value, code }) && html`<p class="note">${t("code.tooLong")}</p>`}
      <${CodeFile} text=${code} name="search.py" onOpen=${open}>
        ${failure && reply?.smallest && html`<${ExploreLink} failure=${failure} algorithm=${header?.algorithm ?? "ucs"} />`}
      <//>
      ${picture && html`<${Printed} pieces=${[...(reply?.printed_on_loading ?? []), ...picture.printed]} step=${show?.player.atEnd.value ? Infinity : step} />`}
    </div>
    <${Stage} show=${show} ...${statusOf(trial, "search", selected.value)} notices=${frames.length > 1 && html`<p lang="en">${frames.join(" → ")}</p>`}>
      ${reply?.verdict && html`<${Failures} failures=${reply.failures} selected=${selected} />`}
      ${show && header && html`<${Runs} show=${show} right=${methodName(header)} />`}
      ${!show && (trial.isRunning.value || reply?.verdict ? html`<${Waiting} failure=${trial.failure.value} />` : html`<${Signatures} onRun=${run} />`)}
    <//>
    <${Transport} player=${show?.player} />`;
}
