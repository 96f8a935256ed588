"""What a beginner is told about code that they are practising with."""

ENGLISH = {
    "gap_is_left": "Line {line:,} still has “...”, which does nothing. Replace it with your own code.",
    "never_runs": "Line {line:,} can never run, because it is indented under the “{word}” on line {above:,}. That is probably the cause, so check its indentation. Shift+Tab moves a line to the left.",
    "advice_popleft": "On a deque, pop() and popleft() take nothing in their brackets. To remove from the front, use popleft().",
    "advice_deque_method": "Check the name after the dot. On a deque, append(state) adds to the back, and popleft() removes from the front.",
    "code_has_an_error": "Your code stopped with an error.",
    "mistake_code_slip": "left a gap, or a line that can never run",
    "mistake_code_crash": "wrote code that stops with an error",
    "advice_wide_character": "Python cannot read this character. Switch your keyboard to English and type that character again.",
    "advice_syntax": "Python cannot read this line. Look for a missing colon, bracket or quotation mark.",
    "advice_indentation": "The spaces at the start of a line matter in Python. Lines of one block must line up, and the line after a colon needs four more spaces.",
    "advice_name": "Python does not know this name. Check that it is spelled exactly as it is in the rest of the code.",
    "advice_key": "This line looks up a key that is not in the dictionary. The mistake may be on another line, so check the line that should have stored this key.",
    "advice_attribute": "This kind of value has no method with that name. Check the name after the dot.",
    "advice_type": "This line uses a value in a way that Python does not allow. Check what kind of value each name holds, and what is inside the brackets.",
    "advice_index": "The code asks for an item that is not there. Is the list or the queue empty?",
    "advice_circles": "Check that each state is removed from the frontier when it is expanded, and that visited states are skipped.",
}

CHINESE = {
    "gap_is_left": "第 {line:,} 行还是“...”，它什么也不做。请把它换成你自己的代码。",
    "never_runs": "第 {line:,} 行永远不会执行，因为它缩进到了第 {above:,} 行的“{word}”下面。问题多半出在这里，请检查它的缩进。按 Shift+Tab 可以把一行向左移。",
    "advice_popleft": "deque 的 pop() 和 popleft() 都不带参数。要从队首取出，请用 popleft()。",
    "advice_deque_method": "请检查点号后面的名字。deque 用 append(state) 加到队尾，用 popleft() 从队首取出。",
    "code_has_an_error": "你的代码因出错而停止了。",
    "mistake_code_slip": "留下了没填的空，或者永远不会执行的行",
    "mistake_code_crash": "写的代码运行出错",
    "advice_wide_character": "Python 只认半角的数字和英文标点，请切换到英文输入法，重新输入这个字符。",
    "advice_syntax": "Python 读不懂这一行。请看看是不是少了冒号、括号或引号。",
    "advice_indentation": "在 Python 中，行首的空格很重要。同一个代码块的各行必须对齐，冒号的下一行要再缩进四个空格。",
    "advice_name": "Python 不认识这个名字。请检查它的拼写是否与代码其他地方完全一致。",
    "advice_key": "这一行要查的键不在字典里。错误可能出在别的行，请检查本该存入这个键的那一行。",
    "advice_attribute": "这种类型的值没有这个方法。请检查点号后面的名字。",
    "advice_type": "这一行中某个值的用法不对。请检查每个名字存的是哪种值，以及括号里写了什么。",
    "advice_index": "代码要取的元素并不存在。列表或队列是不是空的？",
    "advice_circles": "请检查：扩展一个状态时是否把它移出了前沿，访问过的状态是否会被跳过。",
}
