"""Messages about the figures that show a graph or a search."""

ENGLISH = {
    "figure_search_too_long": "This search is too long to show step by step: the limit is {limit} steps and {states} states. Choose a smaller problem, or use ```figure search.",
    "figure_graph_too_large": "This graph has {size} states, but a figure can draw at most {most}. Choose a smaller graph, or use ```figure search.",
    "figure_needs_two_searches": "A race needs two searches. Use a link from Compare, such as [Open](?start=413.26758&view=compare&algorithm=astar&versus=bfs).",
}

CHINESE = {
    "figure_search_too_long": "这次搜索太长，无法逐步显示：最多 {limit} 步、{states} 个状态。请换一个小一些的问题，或改用 ```figure search。",
    "figure_graph_too_large": "这张图有 {size} 个状态，而图示最多只能画 {most} 个。请换一张小一些的图，或改用 ```figure search。",
    "figure_needs_two_searches": "race 图示需要两个搜索。请使用“对比”页面的链接，例如 [Open](?start=413.26758&view=compare&algorithm=astar&versus=bfs)。",
}
