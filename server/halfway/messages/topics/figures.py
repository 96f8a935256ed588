"""Messages about a scene's figure block."""

ENGLISH = {
    "unknown_figure": "There is no kind of figure called “{text}”. The kinds are: {choices}.",
    "second_figure": "A scene can have only one figure. Give this second figure a ## heading of its own.",
    "bad_figure_line": "“{text}” is not an option of the figure. Write each option as a name, a colon and a value, such as step: 4.",
    "figure_option_twice": "The figure's {name} is given twice. Keep one of the two lines.",
    "bad_figure_step": "The figure's {name} must be the number of a step, or end, but it is “{text}”.",
    "figure_step_too_late": "The figure has {name}: {step}, but its last step is {last}.",
    "figure_needs_a_problem": "A figure of the kind {kind} needs a problem. In this scene, add a link that opens one, such as [Open](?start=413.26758).",
    "figure_needs_a_board": "A figure of the kind {kind} needs a sliding-tile board, but this scene has another kind of problem.",
    "figure_needs_a_graph": "A figure of the kind {kind} needs a graph, but this scene has another kind of problem.",
}

CHINESE = {
    "unknown_figure": "没有“{text}”这种图示。可用的种类有：{choices}。",
    "second_figure": "一个场景只能有一个图示。请为第二个图示另起一个 ## 标题。",
    "bad_figure_line": "“{text}”不是图示的选项。每个选项应写成“名称: 值”，例如 step: 4。",
    "figure_option_twice": "图示的 {name} 写了两次。请只保留一行。",
    "bad_figure_step": "图示的 {name} 应为步数或 end，但这里是“{text}”。",
    "figure_step_too_late": "图示中写着 {name}: {step}，但它的最后一步是第 {last} 步。",
    "figure_needs_a_problem": "{kind} 图示需要一个搜索问题。请给场景加上链接，例如 [Open](?start=413.26758)。",
    "figure_needs_a_board": "{kind} 图示需要滑块拼图的棋盘，但这个场景是另一类问题。",
    "figure_needs_a_graph": "{kind} 图示需要一张图，但这个场景是另一类问题。",
}
