// A scene's search: how it is written into a document, summed up, and replaced.

import { html } from "../../../vendor/preact.js";
import { methodName, t, wordFor } from "../../i18n/index.js";
import { catalogue } from "../../sources/catalogue.js";
import { linkedDocument } from "../../state/documents/documents.js";
import { PRESENTER_KEYS, SLIDE_ONLY_VIEW } from "../../state/documents/lesson.js";
import { editDocument } from "../../state/documents/undo.js";
import { queryOf } from "../../state/form/effective.js";
import { rivalOf } from "../../state/form/rival.js";
import { address, go, isTooLongForLink, link, pick, RULE_KEYS, spaceNameOf } from "../../state/navigation/address.js";
import { show } from "../../state/search/show.js";
import { changeScenes, searchBlocks, withSearch } from "../../text/document.js";
import { inForce } from "../../text/rules.js";
import { Link } from "../navigation.js";
import { toDocument } from "./documents.js";
import { useDocument } from "./reading.js";

/** @import { Params } from "../../state/navigation/address.js" @import { Scene } from "../../state/documents/lesson.js" */

/** The Markdown that makes a scene show a moment of a search. @param {Params} params */
export const linkTo = (params) =>
  `[Open](${new URL(link({ ...params, ...pick([...PRESENTER_KEYS, "answer"], {}) })).search || "?view=explore"})`;

/** The problem and the rules of the search on the screen, as the parameters for a question. @returns {Params} */
export function searchOnShow() {
  const search = Object.fromEntries(
    Object.entries(queryOf(show.value?.params ?? {})).filter(([name, value]) => value && !isUnused(name)),
  );
  // A course's rule for repeated states is written out, so that the question's key does not depend on the course's name.
  const repeats = show.value?.runs[0]?.trace?.header.repeats;
  if (search.course && repeats) search.repeats = repeats;
  return search;
}

/** Whether an option is irrelevant to the search on the screen. `alternate` applies only to a bidirectional search.
 * @param {string} option */
const isUnused = (option) =>
  option === "alternate" && catalogue.algorithms[show.value?.params.algorithm ?? ""]?.sides !== 2;

/** Stays above the page while the teacher finds another search for a scene. */
export function RetakeBar() {
  const at = Number(address.value.retake) - 1;
  const document = at >= 0 && !address.value.lesson ? linkedDocument.value : undefined;
  const { reply, isCurrent } = useDocument(document ? { text: document.body } : null);
  const scene = reply?.scenes?.[at];
  if (!document || !scene) return null;
  const use = () => {
    show.peek()?.player.pause();
    // `searchBlocks` can describe only one search, so a figure that compares two needs a whole link.
    const isComparison = scene.figure && address.peek().view === "compare";
    const blocks =
      (scene.is_question || scene.figure) && !isComparison ? searchBlocks(searchOnShow()) : [linkTo(address.peek())];
    editDocument(
      document.id,
      changeScenes(document.body, reply.scenes, (texts) => texts.with(at, withSearch(texts[at], blocks))),
    );
    const dropped = Object.keys(address.peek()).filter((key) => !["lang", "theme"].includes(key));
    go({ ...pick(dropped, {}), ...toDocument(document.id), scene: String(at + 1) }, false, true);
  };
  const isTooLong = !scene.is_question && isTooLongForLink(address.value);
  const isReady = isCurrent && !isTooLong && show.value && !show.value.isOld.value;
  return html`<section class="lesson retake" aria-label=${t("edit.changeSearch")}>
    <p>${isTooLong ? t("share.tooLarge") : t("edit.changingSearch", { scene: at + 1, title: scene.title })}</p>
    <button type="button" class="primary slim" disabled=${!isReady} onClick=${use}>${t("edit.useThis")}</button>
    <${Link} bare to=${toDocument(document.id)}>${t("edit.keepOld")}<//>
  </section>`;
}

/** @param {Params} params */
function searchInWords(params) {
  /** @type {Params} */
  const search = { algorithm: "bidirectional", ...params };
  const methods = [search, ...(params.view === "compare" ? [rivalOf(search)] : [])].map((each) =>
    [methodName({ algorithm: each.algorithm, heuristic: each.heuristic }), ...inForce(each, RULE_KEYS)].join(
      t("comma"),
    ),
  );
  const space = spaceNameOf(params);
  const named = /^[\w-]+$/.test(params[space] ?? "") ? params[space] : "";
  const ends = [params.start, params.goal].filter(Boolean).join(" → ").slice(0, 60);
  return [methods.join(` ${t("form.against")} `), [wordFor(`space.${space}`), named, ends].filter(Boolean).join(" ")];
}

/** What a scene shows, in a line. @param {Scene} scene */
export function summaryOf({ params, answer, is_question, versions, figure }) {
  if (is_question) return versions > 1 ? t("edit.withVersions", { count: versions }) : t("edit.question");
  if (figure) return t("edit.figure");
  if (params.view === SLIDE_ONLY_VIEW) return t("edit.textAlone");
  const step =
    params.step === "end" && !answer ? t("edit.atEnd") : t("edit.atStep", { step: Number(params.step) || 0 });
  const screen = ["explore", "compare", undefined].includes(params.view) ? "" : wordFor(`view.${params.view}`);
  return [screen, ...searchInWords(params), step].filter(Boolean).join(" · ");
}
