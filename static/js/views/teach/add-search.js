// "Add to a document": the search on the screen becomes a scene to show, or a question to answer.

import { html, signal, useRef, useSignal } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { addDocument, documents, documentWith, lastChosen, titleOf } from "../../state/documents/documents.js";
import { editDocument } from "../../state/documents/undo.js";
import { address, isTooLongForLink } from "../../state/navigation/address.js";
import { show } from "../../state/search/show.js";
import { joinBlocks, questionText } from "../../text/document.js";
import { rulesOf, taskOf } from "../../text/questions.js";
import { Dialog, Select } from "../../widgets/controls.js";
import { Link } from "../navigation.js";
import { isSearchOld, OldSearch } from "../sharing/old-search.js";
import { toDocument } from "./documents.js";
import { lineOf, PartList, partIn } from "./editor/parts.js";
import { useDocument } from "./reading.js";
import { linkTo, searchOnShow } from "./searches.js";

/** @import { Scene } from "../../state/documents/lesson.js" @import { TypedPart } from "./editor/parts.js" */

export const addOpen = signal(false);

/** The parts with which a question begins, by the kind of search. @type {Record<string, TypedPart[]>} */
const USUAL_PARTS = {
  oneEnd: ["order: 2", "path: 1", "cost: 1"].map(partIn),
  bothEnds: ["order start: 1", "order goal: 1", "meeting: 1", "cost: 1"].map(partIn),
  bothEndsByLayers: ["order start: 1", "order goal: 1", "meeting: 1", "length: 1"].map(partIn),
};

/** @param {string} algorithm */
function kindOfSearch(algorithm) {
  const { sides, stopping } = catalogue.algorithms[algorithm] ?? {};
  if (stopping === "first meeting") return "bothEndsByLayers";
  return sides === 2 ? "bothEnds" : "oneEnd";
}

/** What was typed is kept when the dialog closes, until the scene is added. */
const typed = signal({ isQuestion: false, title: "", text: "", parts: USUAL_PARTS });
const change = (/** @type {Partial<typeof typed.value>} */ changes) => (typed.value = { ...typed.peek(), ...changes });

/** @param {{read: any, parts: TypedPart[], others: Scene[], onChange: (parts: TypedPart[]) => void}} props */
function QuestionFields({ read, parts, others, onChange }) {
  const scene = read?.scenes?.[0];
  // `scene.question` is missing while a part is invalid, so keep the last valid question, which the part list needs.
  const lastSound = useRef(scene?.question);
  lastSound.current = scene?.question ?? lastSound.current;
  const question = lastSound.current;
  const twin = question && others.find((other) => other.question?.fingerprint === question.fingerprint);
  const fault = read?.error ?? scene?.fault;
  return html`${question && html`<p><strong>${taskOf(question)}</strong>${" "}<span class="muted">${rulesOf(question)}</span></p>`}
    <${PartList} parts=${parts} kinds=${read?.part_kinds} question=${question} onChange=${onChange} />
    ${fault && html`<p class="error" role="alert">${fault.message}</p>`}
    ${twin && html`<p class="warning">${t("add.twin", { title: twin.title })}</p>`}`;
}

/** @param {{onAdded: (place: {id: string, scene: number}) => void}} props */
function Form({ onAdded }) {
  const id = useSignal((documentWith(lastChosen.now.peek()) ?? documents.peek()[0])?.id ?? "");
  const target = documentWith(id.value);
  const canAsk = Boolean(show.value?.runs.length);
  const isQuestion = canAsk && typed.value.isQuestion;
  const searchKind = kindOfSearch(show.value?.params.algorithm ?? "");
  const { title, text, parts } = typed.value;

  const existing = useDocument(target ? { text: target.body, questions: true } : null);
  /** @type {Scene[]} */
  const others = existing.reply?.scenes ?? [];
  const usualTitle = isQuestion
    ? t("add.questionTitle", { number: others.filter((scene) => scene.is_question).length + 1 })
    : t("add.sceneTitle", { number: others.length + 1 });
  const heading = title.trim() || usualTitle;
  const written = isQuestion
    ? questionText({ title: heading, text, search: searchOnShow(), parts: parts[searchKind].map(lineOf) })
    : joinBlocks([`## ${heading}`, text.trim(), linkTo(address.value)]);
  const { reply, isCurrent } = useDocument(isQuestion ? { text: written, questions: true } : null, 200);
  const isTooLong = !isQuestion && isTooLongForLink(address.value);
  const canAdd = isQuestion ? isCurrent && reply.scenes?.[0]?.question && !isSearchOld() : !isTooLong;

  const add = (/** @type {Event} */ event) => {
    event.preventDefault();
    const chosen = target?.id ?? addDocument(`# ${t("teach.untitled")}\n`);
    editDocument(chosen, joinBlocks([documentWith(chosen)?.body ?? "", written]));
    lastChosen.set(chosen);
    change({ title: "", text: "" });
    onAdded({ id: chosen, scene: others.length + 1 });
  };
  const kind = (/** @type {boolean} */ asks) => html`<label class="choice">
    <input type="radio" name="kind" checked=${isQuestion === asks} onChange=${() => change({ isQuestion: asks })} />${t(asks ? "add.asQuestion" : "add.asScene")}
  </label>`;
  return html`<form class="fields" onSubmit=${add}>
    <${OldSearch} />
    <label class="labelled">${t("add.document")}
      <${Select} label=${t("add.document")} value=${id.value} onChange=${(/** @type {string} */ chosen) => (id.value = chosen)}
        options=${[...documents.value.map((each) => [each.id, titleOf(each)]), ["", t("add.newDocument")]]} />
    </label>
    ${canAsk && html`<div class="button-row" role="radiogroup" aria-label=${t("add.as")}>${kind(false)}${kind(true)}</div>`}
    <input aria-label=${t("add.title")} placeholder=${usualTitle} value=${title} onInput=${(/** @type {any} */ event) => change({ title: event.currentTarget.value })} />
    <textarea aria-label=${t("edit.text")} placeholder=${t("add.textHelp")} rows="3" value=${text} onInput=${(/** @type {any} */ event) => change({ text: event.currentTarget.value })} />
    ${
      isQuestion &&
      html`<${QuestionFields} read=${reply} parts=${parts[searchKind]} others=${others}
        onChange=${(/** @type {TypedPart[]} */ own) => change({ parts: { ...parts, [searchKind]: own } })} />`
    }
    ${isTooLong && html`<p class="error">${t("share.tooLarge")}</p>`}
    <div class="button-row"><button class="primary" disabled=${!canAdd || (target && !existing.isCurrent)}>${t("add.add")}</button></div>
  </form>`;
}

function Steps() {
  const added = useSignal(/** @type {{id: string, scene: number} | null} */ (null));
  if (!added.value) return html`<${Form} onAdded=${(/** @type {any} */ place) => (added.value = place)} />`;
  const { id, scene } = added.value;
  return html`<p role="alert">${t("add.added", { scene, title: titleOf(documentWith(id) ?? { title: "" }) })}</p>
    <p onClick=${() => (addOpen.value = false)}><${Link} bare to=${{ ...toDocument(id), scene: String(scene) }}>${t("add.see")}<//></p>`;
}

export const AddSearchDialog = () => html`<${Dialog} title=${t("add.open")} open=${addOpen}><${Steps} /><//>`;
