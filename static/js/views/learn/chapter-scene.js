// A scene of a built-in chapter, whose answers are kept with the reader's progress.

import { html, useEffect } from "../../../vendor/preact.js";
import { t } from "../../i18n/index.js";
import { adjacent, loadScene, TO_CHAPTERS, toScene } from "../../state/documents/chapters.js";
import { attemptAt, changeAttempt, isSeen, keyOfPlace, markAsSeen, placesIn } from "../../state/documents/progress.js";
import { Link } from "../navigation.js";
import { newMarks } from "../questions/checking.js";
import { ChapterMenu, Position } from "./place.js";
import { Scene } from "./scene.js";

/** @import { Chapter, ChapterScene as Loaded, Place } from "../../state/documents/chapters.js" @import { Work } from "./answering.js" */

/** The latest marks of each scene, so that its feedback is still there when the reader returns.
 * @type {Map<string, Work["marks"]>} */
const marksByScene = new Map();
export const forgetMarks = () => marksByScene.clear();

/** @param {Place} place @param {string | null} set @returns {Work} */
function workAt(place, set) {
  const marks = marksByScene.get(keyOfPlace(place)) ?? newMarks();
  marksByScene.set(keyOfPlace(place), marks);
  return {
    use: "chapter",
    named: { set },
    marks,
    attempt: () => attemptAt(place),
    change: (changes) => changeAttempt(place, changes),
  };
}

/** @param {{from: Place, to?: Place}} props */
function NextLink({ from, to }) {
  const arrow = html`<span aria-hidden="true">→</span>`;
  if (!to) return html`<${Link} to=${TO_CHAPTERS}>${t("learn.finish")} ${arrow}<//>`;
  if (to.chapter === from.chapter) return html`<${Link} to=${toScene(to)}>${t("learn.next")} ${arrow}<//>`;
  return html`<${Link} to=${toScene(to)}>
    <span class="next-chapter"><small>${t("learn.nextChapter")} ${arrow}</small> ${to.chapter.title}</span>
  <//>`;
}

/** @param {{chapters: Chapter[], place: Place, loaded: Loaded, isStale: boolean}} props */
export function ChapterScene({ chapters, place, loaded: { scene, set, pictures }, isStale }) {
  const { chapter, at } = place;
  const [previous, next] = [adjacent(chapters, place, -1), adjacent(chapters, place, 1)];
  useEffect(() => markAsSeen(place), []);
  useEffect(() => {
    if (next) loadScene(next);
  }, [chapter]);

  const scenes = placesIn(chapter).map((each) => ({
    title: chapter.scenes[each.at].title,
    to: toScene(each),
    isSeen: isSeen(each),
  }));
  return html`<${Scene} scene=${scene} pictures=${pictures} work=${workAt(place, set)} isStale=${isStale}
    head=${html`<${Position} scenes=${scenes} at=${at}><${ChapterMenu} chapters=${chapters} chapter=${chapter} /><//>`}
    back=${html`<${Link} to=${previous ? toScene(previous) : TO_CHAPTERS}><span aria-hidden="true">← </span>${t("learn.back")}<//>`}
    next=${html`<${NextLink} from=${place} to=${next} />`} />`;
}
