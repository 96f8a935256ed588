"""Messages about the figures of Cantor ranking."""

ENGLISH = {
    "bad_rank": "“{text}” is not a rank of the 8-puzzle. A rank is a whole number from 0 to {last:,}.",
    "too_large_to_rank": "This board has {cells} cells, but the figure has room for only {most}. Use a board of up to 4x4.",
}

CHINESE = {
    "bad_rank": "“{text}”不是八数码棋盘的排名。排名是 0 到 {last:,} 之间的整数。",
    "too_large_to_rank": "这个棋盘有 {cells} 个格子，但图示最多只能放下 {most} 个。请换一个不超过 4x4 的棋盘。",
}
