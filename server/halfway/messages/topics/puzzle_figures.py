"""Messages about the figures of sliding-tile puzzles."""

ENGLISH = {
    "puzzle_too_large": "A figure of the kind {kind} has room for {most} rows and {most} columns at most, but this board is {shape}.",
    "all_boards_not_2x2": "A {shape} puzzle has too many boards to draw. Give the all-boards figure a 2x2 board, such as 1 2/3 0.",
    "estimate_not_by_tile": "The estimate figure can show the heuristics misplaced and manhattan, but the link has {heuristic}.",
    "layers_need_last": "A {shape} puzzle has too many boards to count every layer. Add the depth at which to stop, such as last: 10.",
    "layers_past_deepest": "The figure has last: {last}, but the deepest layer from this board is at depth {deepest}.",
    "layers_too_many": "The figure has last: {last}, but it can count at most {most} boards. For this board, use last: {deepest} or less.",
}

CHINESE = {
    "puzzle_too_large": "{kind} 图示最多能显示 {most} 行 {most} 列，但这个棋盘是 {shape}。",
    "all_boards_not_2x2": "{shape} 拼图的棋盘太多，无法全部画出。请为 all-boards 图示使用 2x2 的棋盘，例如 1 2/3 0。",
    "estimate_not_by_tile": "estimate 图示只能显示 misplaced 和 manhattan 这两种启发函数，但链接中是 {heuristic}。",
    "layers_need_last": "{shape} 拼图的棋盘太多，无法数完每一层。请写明数到哪个深度为止，例如 last: 10。",
    "layers_past_deepest": "图示中写着 last: {last}，但从这个棋盘出发，最深一层的深度是 {deepest}。",
    "layers_too_many": "图示中写着 last: {last}，但它最多只数 {most} 个棋盘。从这个棋盘出发，最多可以写 last: {deepest}。",
}
