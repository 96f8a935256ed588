// A class's saved answers, and the sets that they are marked against.

import { effect, html, signal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { base64Of, decodeFile } from "../../state/files.js";
import { homeworkGiven, nameOfGiven } from "../../state/homework-given.js";
import { stash, stashed } from "../../state/long-texts.js";
import { ownSet } from "../../state/own-set.js";
import { FileButton, Select } from "../../widgets/controls.js";
import { useReply } from "../../widgets/use-reply.js";
import { Marks } from "./marks.js";
import { draftOfSet } from "./sets.js";

/** @import { Signal } from "../../../vendor/preact.js" @import { Given } from "../../state/homework-given.js" */

const MOST_MB = 16;
const before = JSON.parse(stashed("pile", "") ?? "{}");
/** The students' files, each with its name and its bytes in base64. They stay in this tab. @type {Signal<[string, string][]>} */
const pile = signal(before.pile ?? []);
/** The sets to mark against before the teacher's own, the newest first. @type {Signal<{name: string, text: string}[]>} */
const setFiles = signal(before.setFiles ?? []);
/** The keys of the submissions that the teacher chose not to count. @type {Signal<string[]>} */
const leftOut = signal(before.leftOut ?? []);
effect(() => stash("pile", "", JSON.stringify({ pile: pile.value, setFiles: setFiles.value, leftOut: leftOut.value })));
const refusal = signal("");

/** Whether dropped files are saved answers or a set, and not a table of typed answers. @param {File[]} files */
export async function isPile(files) {
  if (
    pile.peek().length ||
    setFiles.peek().length ||
    files.length > 2 ||
    files.some(({ name }) => /\.(zip|md)$/i.test(name))
  )
    return true;
  return (await Promise.all(files.map(holdsAnswers))).some(Boolean);
}

/** @param {File} file */
const holdsAnswers = (file) =>
  file
    .slice(0, 200_000)
    .text()
    .then(
      (head) => head.includes("HALFWAY1-"),
      () => false,
    );

/** Versions are often saved under one name, so a later one of that name is numbered. @param {{name: string, text: string}} set */
function addSet({ name, text }) {
  const others = setFiles.peek().filter((set) => set.text !== text);
  let unused = name;
  for (let count = 2; others.some((set) => set.name === unused); count++) unused = `${name} (${count})`;
  setFiles.value = [{ name: unused, text }, ...others];
}

/** Files join those that are there already. @param {File[]} files */
export async function addToPile(files) {
  const others = [];
  for (const file of files) {
    const read = /\.md$/i.test(file.name) && !(await holdsAnswers(file)) && (await decodeFile(file));
    if (read && !read.error) addSet({ name: file.name, text: read.text });
    else others.push(file);
  }
  const size =
    others.reduce((sum, file) => sum + file.size, 0) +
    0.75 * pile.peek().reduce((sum, [, data]) => sum + data.length, 0);
  refusal.value = size > MOST_MB * 2 ** 20 ? t("pile.tooLarge", { limit: MOST_MB }) : "";
  if (refusal.value) return;
  const added = await Promise.all(others.map(async (file) => [file.name, await base64Of(file).catch(() => "")]));
  pile.value = [...pile.peek(), .../** @type {[string, string][]} */ (added)];
}

export const hasPile = () => Boolean(pile.value.length || setFiles.value.length || refusal.value);

/** @param {Given} set */
const fileOf = (set) => ({ name: nameOfGiven(set), text: set.text });
const ownName = () => t("pile.ownSet", { title: ownSet.now.value.title || t("exam.title") });

export function PileSlot() {
  const clear = () => ([pile.value, setFiles.value, leftOut.value, refusal.value] = [[], [], [], ""]);
  /** The teacher's own set has no text. */
  const own = ownSet.now.value.questions.length ? [{ name: ownName(), text: "" }] : [];
  const inUse = [...setFiles.value, ...own];
  const sets = [
    ...inUse,
    ...homeworkGiven.now.value.map(fileOf).filter((set) => inUse.every(({ text }) => text !== set.text)),
  ];
  const against = t(inUse.length > 1 ? "pile.againstEach" : "pile.against", {
    set: inUse.map(({ name }) => name).join("; "),
  });
  const choose = (/** @type {string} */ at) => {
    if (sets[+at].text) addSet(sets[+at]);
    else setFiles.value = [];
  };
  return html`<div class="slot">
    <${FileButton} label=${t("pile.open")} onFiles=${addToPile} />
    ${hasPile() && html`<p class="spread"><span>${t("pile.files", { count: pile.value.length })}</span><button type="button" class="link" onClick=${clear}>${t("marking.remove")}</button></p>`}
    <p class="note">${t("pile.help")}${" "}${inUse.length > 0 && against}</p>
    ${
      hasPile() &&
      inUse.length > 0 &&
      sets.length > 1 &&
      html`<${Select} label=${t("pile.set")} key=${against} value="0" options=${sets.map(({ name }, at) => [String(at), name])}
        onChange=${choose} />`
    }
  </div>`;
}

/** Offers the sets that were handed out from this browser.
 * @param {{counts?: Record<string, number>}} props The answers to each, by fingerprint. Without them, all are offered. */
function GivenSets({ counts }) {
  const sets = homeworkGiven.now.value.filter(({ fingerprint }) => !counts || counts[fingerprint]);
  if (!sets.length) return null;
  return html`<div class="ways">${sets.map((set) => {
    const values = { set: nameOfGiven(set), count: counts?.[set.fingerprint] };
    return html`<button type="button" onClick=${() => addSet(fileOf(set))}>${t(counts ? "pile.useGivenFor" : "pile.useGiven", values)}</button>`;
  })}</div>`;
}

export function PileResults() {
  const [files, hasOwn] = [setFiles.value, ownSet.now.value.questions.length > 0];
  const own = useReply("page/set/draft", hasOwn ? draftOfSet() : null);
  // An unfinished set of the teacher's own is at fault only when there is no other.
  const ownText = own.reply?.for_marking?.text ?? (files.length ? undefined : own.reply?.text);
  const sets = [...files.map(({ name, text }) => [name, text]), ...(ownText ? [[ownName(), ownText]] : [])];
  const isReady = sets.length && pile.value.length && (own.isCurrent || !hasOwn);
  const { reply, isCurrent } = useReply(
    "page/set/mark",
    isReady ? { sets, file: pile.value, left_out: leftOut.value.join(" ") } : null,
  );
  const marked = isCurrent ? reply : null;
  const ownFault = !files.length && own.reply?.error?.message;
  const fault = refusal.value || ownFault || marked?.error?.message;
  const hasSet = files.length > 0 || hasOwn;
  const status = !hasSet
    ? "pile.needsSet"
    : !pile.value.length
      ? "pile.needsAnswers"
      : marked
        ? "pile.done"
        : "marking.working";
  // The last table stays while a row is left out, so that the page keeps its place.
  return html`<p role="status" class="lead ${fault ? "error" : ""}">${fault || t(status, { count: marked?.students ?? 0 })}</p>
    <${GivenSets} counts=${hasSet && !ownFault && !marked?.error ? (marked?.other_sets ?? {}) : undefined} />
    ${leftOut.value.length > 0 && html`<p><button type="button" class="link" onClick=${() => (leftOut.value = [])}>${t("pile.bringBack", { count: leftOut.value.length })}</button></p>`}
    ${reply?.table && html`<div class="marked-pile" inert=${!isCurrent}><${Marks} marked=${reply} onLeaveOut=${(/** @type {string} */ key) => (leftOut.value = [...leftOut.value, key])} /></div>`}`;
}
