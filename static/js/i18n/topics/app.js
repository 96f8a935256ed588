// The frame around every screen, and the engine in the browser.

export const en = {
  close: "Close",

  comma: ", ",

  copied: "Copied",

  "server.unreachable": "The server cannot be reached. Check that Halfway is still running, then try again.",

  "app.views": "Views",
  "app.present": "Present",
  "app.leave": "Leave presentation",
  "app.keys": "Keyboard shortcuts",
  "app.light": "Light theme",
  "app.dark": "Dark theme",
  "app.openFull": "Open in Halfway",
  "app.more": "More",
  "app.back": "Back",

  "view.explore": "Explore",
  "view.compare": "Compare",
  "view.practise": "Practise",
  "view.check": "Check",
  "view.teach": "Teach",

  "mode.predict": "Predict",
  "mode.play": "Play",
  "mode.program": "My program's answers",
  "mode.bugs": "Find the bug",
  "mode.log": "My log",
  "mode.mine": "My code",
  "mode.heuristic": "My heuristic",
  "mode.answering": "Questions",

  "keys.title": "Keyboard shortcuts",
  "keys.space": "Space",
  "keys.play": "Play or pause",
  "keys.step": "Back or forward one expansion",
  "keys.layer": "Back or forward one layer",
  "keys.ends": "Jump to the beginning or the end",
  "keys.speed": "Slow down or speed up",
  "keys.zoom": "Zoom in, zoom out, fit the picture",
  "keys.pan": "Pan the picture",
  "keys.follow": "Follow the current state",
  "keys.present": "Presentation mode",
  "keys.undo": "Undo a change to the boards, or a move in Play",
  "keys.clicker": "With a clicker: back or forward one layer, or one step in a small tree",

  "live.save": "Download the live file",

  "engine.starting": "Starting Python in your browser. This takes a few seconds.",
  "engine.crashed":
    "Python crashed twice while running this request. The problem may be too large for a browser tab, so try a smaller problem.",
  "engine.unstarted":
    "Halfway cannot run new searches here, because this site or browser blocks WebAssembly or is short of memory. Download this file and open it in a recent Chrome, Edge, Firefox or Safari.",
  "engine.unstartedOnServer":
    "Python could not start, because this browser blocks WebAssembly or is short of memory. Close other tabs and reload the page, or open it in a recent Chrome, Edge, Firefox or Safari.",
  "engine.damaged":
    "This file is incomplete or damaged, so Halfway cannot run new searches. Download the file again, or ask whoever shared it for a new copy.",
  "engine.installed":
    "In a browser tab, searches have low limits on states and time. Install Halfway to run much larger searches.",
  "engine.working": "Working…",
  "engine.silent": "The code did not respond for a minute, so it was stopped. Check it for an infinite loop.",

  "warning.notKept":
    "This browser could not store your latest changes, because its storage is full or turned off. Save your work as a file before you reload or close this page.",
  "warning.dismiss": "Dismiss this warning",
  "frame.restricted":
    "This page is inside another site's frame, which may stop it from saving your work or downloading files.",
  "frame.download": "Before you start, download this file and open it.",
  "frame.newTab": "Before you start, right-click or long-press here and open the page in a new tab.",
  "frame.handIn":
    "This site may block the download. If no file is saved, copy the line below and hand in that line instead.",

  "dialog.oldSearch":
    "The form has changed since this search ran. To include your changes, close this dialog and search again.",
};

export const zh = {
  close: "关闭",

  comma: "，",

  copied: "已复制",

  "server.unreachable": "无法连接服务器。请确认 Halfway 仍在运行，然后重试。",

  "app.views": "视图",
  "app.present": "演示",
  "app.leave": "退出演示",
  "app.keys": "快捷键",
  "app.light": "浅色主题",
  "app.dark": "深色主题",
  "app.openFull": "在 Halfway 中打开",
  "app.more": "更多",
  "app.back": "返回",

  "view.explore": "探索",
  "view.compare": "对比",
  "view.practise": "练习",
  "view.check": "检查",
  "view.teach": "教学",

  "mode.predict": "预测",
  "mode.play": "动手玩",
  "mode.program": "我的程序的答案",
  "mode.bugs": "找错",
  "mode.log": "我的日志",
  "mode.mine": "我的代码",
  "mode.heuristic": "我的启发函数",
  "mode.answering": "做题",

  "keys.title": "快捷键",
  "keys.space": "空格键",
  "keys.play": "播放或暂停",
  "keys.step": "后退或前进一次扩展",
  "keys.layer": "后退或前进一层",
  "keys.ends": "跳到开头或结尾",
  "keys.speed": "减速、加速",
  "keys.zoom": "放大、缩小、显示全图",
  "keys.pan": "平移画面",
  "keys.follow": "跟随当前状态",
  "keys.present": "演示模式",
  "keys.undo": "撤销对棋盘的修改，或撤销“动手玩”中的一次移动",
  "keys.clicker": "翻页笔：后退或前进一层；搜索树较小时为一步",

  "live.save": "下载完整版文件",

  "engine.starting": "正在浏览器中启动 Python，需要几秒钟。",
  "engine.crashed": "Python 在运行时崩溃了两次。这个问题的规模可能超出了浏览器的承受能力，请换一个小一些的问题。",
  "engine.unstarted":
    "当前网站或浏览器禁用了 WebAssembly，或者内存不足，Halfway 无法在这里运行新的搜索。请下载此文件，再用较新的 Chrome、Edge、Firefox 或 Safari 打开。",
  "engine.unstartedOnServer":
    "浏览器禁用了 WebAssembly，或者内存不足，Python 无法启动。请关闭其他标签页后刷新页面，或改用较新的 Chrome、Edge、Firefox 或 Safari。",
  "engine.damaged": "此文件不完整或已损坏，Halfway 无法运行新的搜索。请重新下载文件，或向分享者索取一份新的文件。",
  "engine.installed": "在浏览器中，搜索的状态数和时间上限都较低。安装 Halfway 后可以运行规模大得多的搜索。",
  "engine.working": "正在计算…",
  "engine.silent": "代码一分钟没有响应，已被中止。请检查是否有死循环。",

  "warning.notKept": "浏览器的存储空间已满或被禁用，你最近的改动没能保存。刷新或关闭页面之前，请先把内容保存为文件。",
  "warning.dismiss": "关闭此提醒",
  "frame.restricted": "此页面嵌在其他网站中，可能无法保存你的作答或下载文件。",
  "frame.download": "开始之前，请下载此文件后再打开。",
  "frame.newTab": "开始之前，请右键点击或长按这里，在新标签页中打开页面。",
  "frame.handIn": "当前网站可能会阻止下载。如果文件没有保存下来，请复制下面这行文字并提交。",

  "dialog.oldSearch": "这次搜索之后，表单有过改动。要应用这些改动，请关闭此窗口并重新搜索。",
};
