// Presenting a document: its slides and the speaker's notes.

export const en = {
  "present.start": "Start",
  "present.copy": "Edit a copy",
  "present.help":
    "A clicker or Page Down steps through each search, shows the answer, and then moves to the next scene. Press P for large text with no menus, and N for the speaker's notes.",
  "present.scenes": "Scenes",
  "present.files": "The slides as one file",
  "present.filesHelp": "These files work with no server. They include all answers and notes.",

  "lesson.name": "Lesson",
  "lesson.leave": "Leave the lesson",
  "lesson.previous": "Previous scene",
  "lesson.next": "Next scene",
  "lesson.elsewhere": "This lesson is stored only in its author's browser. Ask the author to send it as a web page.",
  "lesson.showAnswer": "Show the answer",
  "lesson.moreText": "More text ↓",
  "lesson.question": "Question",
  "lesson.clear": "Clear",
  "lesson.needsEngine": "This recording cannot run code. To run the code, use the live file.",
  "lesson.answer": "Answer",

  "notes.open": "Notes",
  "notes.title": "Speaker's notes",
  "notes.withheld": "Answer (not shown yet)",
  "notes.next": "Next: {title}",
  "notes.last": "This is the last scene.",
  "notes.back": "Back",
  "notes.forward": "Forward",

  "keys.notes": "Open or close the speaker's notes",
};

export const zh = {
  "present.start": "开始",
  "present.copy": "编辑副本",
  "present.help":
    "翻页笔或 Page Down 会逐步走完搜索、显示答案，再进入下一个场景。按 P 可放大文字并隐藏菜单，按 N 可打开演讲者备注。",
  "present.scenes": "场景",
  "present.files": "把幻灯片存为一个文件",
  "present.filesHelp": "这些文件不需要服务器即可使用，其中包含全部答案和备注。",

  "lesson.name": "课程",
  "lesson.leave": "退出课程",
  "lesson.previous": "上一个场景",
  "lesson.next": "下一个场景",
  "lesson.elsewhere": "这节课保存在作者的浏览器里。请向作者索取网页文件。",
  "lesson.showAnswer": "显示答案",
  "lesson.moreText": "还有内容 ↓",
  "lesson.question": "题目",
  "lesson.clear": "清空",
  "lesson.needsEngine": "这个网页只是一段回放，不能运行代码。如需运行，请使用完整版文件。",
  "lesson.answer": "答案",

  "notes.open": "备注",
  "notes.title": "演讲者备注",
  "notes.withheld": "答案（尚未显示）",
  "notes.next": "下一个场景：{title}",
  "notes.last": "这是最后一个场景。",
  "notes.back": "后退",
  "notes.forward": "前进",

  "keys.notes": "打开或关闭演讲者备注",
};
