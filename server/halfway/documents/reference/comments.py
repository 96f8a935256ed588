"""The programs' comments in Chinese, line by line."""

import re

CHINESE = {
    "The 8-puzzle, solved by breadth-first search.": "用广度优先搜索解八数码。",
    "The 8-puzzle, solved by bidirectional BFS with Cantor ranking.": "用双向广搜和康托展开解八数码。",
    "Input:  the start and the goal, one per line. A board is written": "输入：起点和目标，各占一行。棋盘逐行写出，",
    'row by row, with a dot for the blank: "1234.5678".': '空格用点表示，如 "1234.5678"。',
    "Output: the fewest moves, or -1 if the goal cannot be reached.": "输出：最少步数；无法到达目标时输出 -1。",
    "The blank can move up, down, left or right.": "空格可以向上、下、左、右移动。",
    "Returns the boards that are one move away.": "返回走一步能得到的所有棋盘。",
    "A board has been visited if it has a depth.": "记有深度的棋盘就是已访问的。",
    "Every board that the start can reach has been tried.": "从起点能到达的棋盘都试过了。",
    "Counts the boards before this one in dictionary order.": "按字典序，数出排在它前面的棋盘。",
    "Counts the pairs of tiles that are out of order.": "数出逆序对的个数。",
    "No move changes whether the number of inversions is even.": "无论怎么走，逆序对个数的奇偶性都不变。",
    "Side 0 grows from the start, and side 1 from the goal.": "0 号一侧从起点出发，1 号一侧从目标出发。",
    "depth[side][rank] is a board's distance from that end.": "depth[side][rank] 是棋盘到那一端的距离。",
    "Expand one whole layer of the smaller frontier.": "选前沿较小的一侧，扩展一整层。",
    "The sides take turns by whole layers, so the": "两侧都按整层扩展，所以",
    "first meeting is on a shortest path.": "第一次相遇就在最短路径上。",
    "For ranking, the blank counts as tile 0.": "计算排名时，把空格当作 0。",
}

_ENGLISH = re.compile("|".join(map(re.escape, CHINESE)))


def with_chinese_comments(source: str) -> str:
    return _ENGLISH.sub(lambda match: CHINESE[match[0]], source)
