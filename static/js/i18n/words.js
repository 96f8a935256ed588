// Every string of the interface, in English and in model-written Simplified Chinese.

import * as answering from "./topics/answering.js";
import * as app from "./topics/app.js";
import * as check from "./topics/check.js";
import * as code from "./topics/code.js";
import * as compare from "./topics/compare.js";
import * as documentEditor from "./topics/document-editor.js";
import * as examples from "./topics/examples.js";
import * as figures from "./topics/figures.js";
import * as form from "./topics/form.js";
import * as glossary from "./topics/glossary.js";
import * as inspector from "./topics/inspector.js";
import * as learn from "./topics/learn.js";
import * as marking from "./topics/marking.js";
import * as outcome from "./topics/outcome.js";
import * as panels from "./topics/panels.js";
import * as path from "./topics/path.js";
import * as picture from "./topics/picture.js";
import * as practise from "./topics/practise.js";
import * as presenting from "./topics/presenting.js";
import * as problemEditors from "./topics/problem-editors.js";
import * as programs from "./topics/programs.js";
import * as puzzleFigures from "./topics/puzzle-figures.js";
import * as questions from "./topics/questions.js";
import * as ranking from "./topics/ranking.js";
import * as rules from "./topics/rules.js";
import * as steps from "./topics/steps.js";
import * as teach from "./topics/teach.js";

const TOPICS = [
  answering,
  app,
  check,
  code,
  compare,
  documentEditor,
  examples,
  figures,
  form,
  glossary,
  inspector,
  learn,
  marking,
  outcome,
  panels,
  path,
  picture,
  practise,
  presenting,
  problemEditors,
  programs,
  puzzleFigures,
  questions,
  ranking,
  rules,
  steps,
  teach,
];

/** @type {Record<string, Record<string, string>>} */
export const WORDS = {
  en: Object.assign({}, ...TOPICS.map((topic) => topic.en)),
  zh: Object.assign({}, ...TOPICS.map((topic) => topic.zh)),
};
