"""Messages about questions and saved answers."""

ENGLISH = {
    "unknown_node": "“{name}” is not a node of the graph.{hint}",
    "read_states": "Read as {states}.",
    "question_number": "Question {number}",
    "in_question": 'Question {scene} ("{title}"), line {line}: {fault}',
    "link_is_cut": "This link is incomplete. Ask your teacher to send it again.",
    "no_fresh_question": "No new question of this kind could be generated.",
    "homework_is_not_marked": "Homework is marked by your teacher.",
}

CHINESE = {
    "unknown_node": "“{name}”不是图中的结点。{hint}",
    "read_states": "读作 {states}。",
    "question_number": "第 {number} 题",
    "in_question": "第 {scene} 题（“{title}”），第 {line} 行：{fault}",
    "link_is_cut": "这个链接不完整。请让老师重新发送。",
    "no_fresh_question": "无法生成同类的新题目。",
    "homework_is_not_marked": "作业由老师批改。",
}
