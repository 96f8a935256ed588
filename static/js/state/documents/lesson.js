// The slide show that is running, and how the presentation clicker moves through it.

import { computed, effect, signal, untracked } from "../../../vendor/preact.js";
import { furthestStep, openingStep, stepNumber } from "../../figures/options.js";
import { language, t } from "../../i18n/index.js";
import { heldLesson, isExported, recordedLesson, selectRecording } from "../../sources/file.js";
import { ask, explain } from "../../sources/index.js";
import { withPictures } from "../../text/document.js";
import { address, DEFAULTS, go, opensWithoutProblem, pick, updateLink } from "../navigation/address.js";
import { isShowOutOfDate, show } from "../search/show.js";
import { linkedDocument } from "./documents.js";
import { afterPress, hasAnswer, revealedStep } from "./figure-presses.js";

/**
 * @import { Params } from "../navigation/address.js"
 * @import { Signal } from "../../../vendor/preact.js"
 * @import { Described } from "../../figures/options.js"
 * @import { Question } from "../../text/questions.js"
 * @import { Kind } from "../../views/teach/editor/parts.js"
 * @typedef {{line: number, title: string, title_html: string, html: string, answer: string, params: Params, missing: string[],
 *   is_question: boolean, versions: number, question?: Question, figure: Described | null,
 *   fault: {message: string, line?: number} | null}} Scene
 * @typedef {{title: string, title_html: string, introduction: string, scenes: Scene[], pictures: Record<string, string>,
 *   text: string, part_kinds: Kind[]}} Lesson A document, as `page/document/read` gives it.
 */

/** These parameters belong to the presenter or the whole slide show, so a scene's link neither sets nor stores them. */
export const PRESENTER_KEYS = ["lang", "theme", "present", "embed", "lesson", "doc", "scene", "retake"];
/** The `lesson` of a link that presents one of the teacher's own documents. */
export const OWN_LESSON = "own";
/** The `view` of a scene that has no search. */
export const SLIDE_ONLY_VIEW = "lesson";

/** The request fields that identify a lesson: a built-in lesson's name, or the text of any other.
 * @param {string} name */
export function queryFor(name) {
  if (name === OWN_LESSON) return { text: linkedDocument.peek()?.text ?? "" };
  const held = name === "served" && name === heldLesson && recordedLesson("en");
  return held ? { text: withPictures(held.text, held.pictures) } : { name };
}

/** @param {Record<string, unknown>} query @returns {Promise<Lesson & {error?: {message: string}}>} */
export const readLesson = (query) =>
  ask("page/document/read", query).catch((error) => ({ error: { message: explain(error) } }));

/** @param {string} name @returns {ReturnType<typeof readLesson>} */
async function lessonNamed(name) {
  const read =
    (name === heldLesson && recordedLesson(language.peek())) || (await readLesson({ ...queryFor(name), key: true }));
  if ("error" in read || read.scenes.length) return read;
  return {
    ...read,
    error: { message: t(name === OWN_LESSON && !linkedDocument.peek() ? "lesson.elsewhere" : "teach.noScenes") },
  };
}

/** Whether a scene is presented with no other screen below it, as a question, a figure or a faulty scene is.
 * @param {Scene} scene */
export const standsAlone = (scene) =>
  scene.is_question || Boolean(scene.figure || scene.fault) || scene.params.view === SLIDE_ONLY_VIEW;

/** @type {Signal<Lesson | null>} */
export const lesson = signal(null);
export const lessonFault = signal("");
export const lessonName = computed(() => (isExported ? heldLesson : (address.value.lesson ?? "")));
const documentId = computed(() => address.value.doc ?? "");
/** The index of the current scene, from 0. */
export const place = computed(() =>
  Math.max(0, Math.min((Number.parseInt(address.value.scene, 10) || 1) - 1, (lesson.value?.scenes.length ?? 1) - 1)),
);
export const scene = computed(() => (lessonName.value && lesson.value?.scenes[place.value]) || null);

/** Whether the scene's search has yet to show anything. */
export const isLoading = computed(
  () => isShowOutOfDate.value || Boolean(show.value?.runs.some((run) => !run.trace && run.state.value === "arriving")),
);

/** Whether a lesson has been asked for, and has yet to be read. */
export const isAwaited = computed(() => Boolean(lessonName.value) && !lesson.value && !lessonFault.value);

/** Whether the scene's answer is still hidden. It appears when the search ends. In a figure, in Find the bug, or
 * when there are no steps, it takes an extra press of the clicker. */
export const isWithholding = computed(() => {
  const current = scene.value;
  if (!current || address.value.answer) return false;
  if (current.figure) return hasAnswer(current);
  if (address.value.view === "bugs") return true;
  if (!current.answer && !current.question) return false;
  const now = isLoading.value ? null : show.value;
  return !(now?.player.atEnd.value && now.player.timeline.value.last > 0 && !now.asking.value);
});

/** The step of the scene's figure. */
export const figureStep = computed(() => {
  const [figure, step] = [scene.value?.figure, address.value.step];
  if (!figure) return 0;
  const requested = step ? stepNumber(figure, step) : openingStep(figure);
  return Math.min(requested, furthestStep({ figure, isAnswered: !isWithholding.value }));
});

/** @param {number} step */
const stepInLink = (step) => (step === Infinity ? "end" : String(step));
/** @param {number} step */
export const moveFigure = (step) => updateLink({ step: stepInLink(step) });

/** Shows the answer of a scene with a figure, whichever step the figure is on. */
export function revealFigure() {
  const current = scene.peek();
  if (current) updateLink({ step: stepInLink(revealedStep(current, figureStep.peek())), answer: "1" });
}

/** Shows the scene's answer, or hides it again. @param {boolean} isShown */
export function setAnswerShown(isShown) {
  const { view, answers = "" } = address.peek();
  const changes = { answer: isShown ? "1" : "" };
  if (view !== "bugs") return updateLink(changes);
  const lines = answers.split(",").filter((line) => line && line !== "shown");
  updateLink({ ...changes, answers: (isShown ? [...lines, "shown"] : lines).join(",") });
}

/** The step at which a scene opens. One that has an answer never opens at its end. @param {Scene} scene */
function openingOf({ params, answer }, last = Infinity) {
  const step = params.step === "end" ? Infinity : Number.parseInt(params.step, 10) || 0;
  return step < last ? step : answer ? 0 : last;
}

/** The step and answers at which each scene was left, so that going back restores them. @type {Map<number, Params>} */
const removedAt = new Map();
let hasJustOpened = false;

/** Opens a scene, paused. A whole lesson is one entry in the browser's history, so Back leaves it.
 * @param {number} at @param {Params} [moment] Where to open it, if not at its own beginning. */
export function goToScene(at, moment) {
  const next = lesson.peek()?.scenes[at];
  if (!next) return;
  const now = address.peek();
  const fresh = { ...pick(Object.keys(now), {}), ...DEFAULTS, algorithm: "bidirectional" };
  const step = next.figure ? "" : stepInLink(openingOf(next));
  const search = isExported ? selectRecording(at) : next.params;
  // A scene's link may have been saved after its questions were answered.
  const unanswered = { step, answer: "", answers: "" };
  const params = { ...fresh, ...(standsAlone(next) ? { view: SLIDE_ONLY_VIEW } : search), ...unanswered, ...moment };
  hasJustOpened = !moment;
  go({ ...params, ...pick([...PRESENTER_KEYS, "chapter"], now), scene: String(at + 1) }, false, true);
  // An exported file remembers only its scene across a reload. A notebook's frame has no address to store even that.
  if (isExported && location.protocol !== "about:") location.replace(`#scene=${at + 1}`);
}

let questionAppeared = 0;
/** A screen calls this when it has drawn a new question. */
export function noteNewQuestion() {
  questionAppeared = performance.now();
}

/** Applies a clicker press to the scene's figure or its answer. Returns false if the press should change the scene
 * instead.
 * @param {Scene} current @param {1 | -1} direction */
function pressInFigure(current, direction) {
  const next = afterPress(current, { step: figureStep.peek(), isRevealed: Boolean(address.peek().answer) }, direction);
  if (next) updateLink({ step: stepInLink(next.step), answer: next.isRevealed ? "1" : "" });
  return Boolean(next);
}

/** Applies a clicker press to the scene's search or its answer. Returns false if the press should change the scene
 * instead.
 * @param {Scene} current @param {1 | -1} direction */
function pressInSearch(current, direction) {
  const now = show.peek();
  if (direction < 0 && address.peek().answer) setAnswerShown(false);
  else if (now?.runs.length && now.click(direction, openingOf(current, now.player.timeline.peek().last))) return true;
  else if (direction > 0 && isWithholding.peek()) setAnswerShown(true);
  else return false;
  return true;
}

/** Handles a clicker press. Successive presses step through the search, reveal the answer, and open the next scene.
 * @param {1 | -1} direction @param {number} [time] When the button was pressed, on the clock of `performance.now`. */
export function click(direction, time = Infinity) {
  // A busy page handles presses late. Ignore a press from before the question appeared, or it would reveal the answer.
  if (isAwaited.peek() || (direction > 0 && time < questionAppeared)) return;
  const current = scene.peek();
  if (!current) return void show.peek()?.click(direction);
  if (isLoading.peek()) return;
  hasJustOpened = false;
  if (current.figure ? pressInFigure(current, direction) : pressInSearch(current, direction)) return;
  if (direction > 0) removedAt.set(place.peek(), pick(["step", "answer", "answers"], address.peek()));
  // Going back to a scene that was skipped opens it at its question.
  goToScene(place.peek() + direction, direction > 0 ? undefined : removedAt.get(place.peek() - 1));
}

/** The changes that clear every link parameter except the language, the theme and embedding. */
const cleared = () =>
  pick(
    Object.keys(address.peek()).filter((key) => !["lang", "theme", "embed"].includes(key)),
    {},
  );

/** Presents the chapter that is open in Learn, from the same scene. */
export function presentChapter() {
  const { chapter, scene: number } = address.peek();
  go({ ...cleared(), view: SLIDE_ONLY_VIEW, lesson: chapter, chapter, scene: number || "1", present: "1" }, false);
}

/** Closes the lesson. Slides that were started from Learn return there. Otherwise a scene's search stays on the
 * screen, and a scene with no search returns to Teach. */
export function leaveLesson() {
  const { view, lesson: name, doc, chapter, scene: number } = address.peek();
  const out = { lesson: "", scene: "", answer: "" };
  const toTeach = { view: "teach", mode: "present", doc: name === OWN_LESSON ? doc : name, present: "" };
  if (chapter) go({ ...cleared(), view: "learn", chapter, scene: number }, false, true);
  else if (view === SLIDE_ONLY_VIEW) go({ ...out, ...toTeach }, undefined, true);
  else updateLink({ ...out, doc: "" });
}

let isOpening = opensWithoutProblem;
/** The name and document ID of the lesson that was last requested. */
let opened = "";

export function followLesson() {
  const linkedStep = opensWithoutProblem ? new URLSearchParams(location.search).get("step") : null;
  // Explore's example would otherwise play until the lesson has been read, and it is the answer to some scenes.
  if (opensWithoutProblem && lessonName.peek()) go({ view: SLIDE_ONLY_VIEW }, undefined, true);
  effect(() => {
    const [requested, lang, doc] = [lessonName.value, language.value, documentId.value];
    untracked(async () => {
      lessonFault.value = "";
      if (`${requested} ${doc}` !== opened) {
        [opened, lesson.value] = [`${requested} ${doc}`, null];
        removedAt.clear();
      }
      const read = requested ? await lessonNamed(requested) : null;
      if (requested !== lessonName.peek() || lang !== language.peek() || doc !== documentId.peek()) return;
      const fault = read && "error" in read && /** @type {{message: string}} */ (read.error).message;
      [lesson.value, lessonFault.value] = fault ? [null, fault] : [read, ""];
      // A link may name only the lesson, or only the lesson and a scene.
      const current = scene.peek();
      const isUnplaced = current && standsAlone(current) !== (address.peek().view === SLIDE_ONLY_VIEW);
      const moment = current?.figure && isOpening && linkedStep ? { step: linkedStep } : undefined;
      if (!address.peek().scene || isOpening || isUnplaced) goToScene(place.peek(), moment);
      isOpening = false;
    });
  });
  // Wait until the search has finished, because only then is it known whether the scene opened at the last step.
  effect(() => {
    const player = isLoading.value ? null : show.value?.player;
    if (!player?.traces.value.every((trace) => trace.result) || !hasJustOpened) return;
    hasJustOpened = false;
    if (scene.peek()?.answer && player.atEnd.peek()) untracked(() => player.seek(0));
  });
}
