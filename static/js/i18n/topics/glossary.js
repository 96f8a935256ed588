// The glossary and the Help dialog.

export const en = {
  "help.title": "Help",
  "help.about":
    "Halfway shows how a computer searches for a solution to a puzzle, one step at a time. You can learn the algorithms from the beginning, compare them on your own problems, and check the code that you write.",
  "help.start": "New to search? Start here",
  "help.glossary": "Glossary",
  "help.keys": "Keyboard shortcuts",
  "help.recording": "This file is a recording. The chapters and the glossary are in the full version of Halfway.",

  "glossary.filter": "Find a term",
  "glossary.none": "No term matches “{text}”.",
  "glossary.loading": "Loading the glossary…",
  "glossary.introduced": "Explained in “{title}”",
};

export const zh = {
  "help.title": "帮助",
  "help.about":
    "Halfway 一步一步地展示计算机如何通过搜索来解开谜题。你可以从零学起这些算法，用自己的问题比较它们，还可以检查自己写的代码。",
  "help.start": "第一次接触搜索？从这里开始",
  "help.glossary": "术语表",
  "help.keys": "快捷键",
  "help.recording": "这个文件只是一段回放。章节和术语表在完整版的 Halfway 中。",

  "glossary.filter": "查找术语",
  "glossary.none": "没有与“{text}”匹配的术语。",
  "glossary.loading": "正在载入术语表…",
  "glossary.introduced": "详见“{title}”",
};
