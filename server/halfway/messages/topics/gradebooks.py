"""Messages about filling in a course site's gradebook."""

ENGLISH = {
    "gradebook_no_id": "This gradebook has no column that identifies the students. Its header needs a column such as ID, Student number or Email address.",
    "gradebook_no_students": "This gradebook has a header but no students.",
    "gradebook_row_too_wide": "Line {line} of the gradebook has more cells than its header. Export the gradebook again, or put quotes around any name that contains a comma.",
    "gradebook_no_column": "The gradebook has no column called “{column}”, or has more than one. Choose a column whose title appears once.",
    "gradebook_bad_totals": "Each student needs a name, a list of IDs and a total.",
    "gradebook_no_match": "{student} is not in the gradebook, so their total was not entered.",
    "gradebook_no_own_id": "{student} has no ID, so their total was not entered.",
    "gradebook_several_rows": "{student} matches more than one student in the gradebook, so their total was not entered.",
    "gradebook_same_row": "{student} is one of several submissions that match {owner}. Their totals differ, so none was entered.",
    "gradebook_rounded_ids": "A spreadsheet has rounded some IDs in this gradebook to a form such as 2.02E+11. Export the gradebook again, and use the file without saving it in a spreadsheet.",
    "gradebook_other_maximum": "This assignment is out of {theirs} in the gradebook, but the document is out of {ours}. The totals were not scaled.",
    "gradebook_blank": "{count} {count|student has|students have} no matching submission, so their {count|grade stays|grades stay} blank.",
    "gradebook_undecided": "The {count|grade|grades} of {count} {count|student stays|students stay} blank until all their answers are marked.",
    "gradebook_kept": "{count} {count|student keeps|students keep} the grade that was already in the gradebook.",
    "gradebook_replaced": "{count} {count|grade|grades} that {count|was|were} already in the gradebook will be replaced.",
}

CHINESE = {
    "gradebook_no_id": "这份成绩册没有能识别学生的列。表头中需要有“学号”“ID”或“邮箱”之类的列。",
    "gradebook_no_students": "这份成绩册只有表头，没有学生。",
    "gradebook_row_too_wide": "成绩册第 {line} 行的单元格比表头多。请重新导出，或给含逗号的姓名加上引号。",
    "gradebook_no_column": "成绩册中名为“{column}”的列不存在或不止一列。请选择标题不重复的一列。",
    "gradebook_bad_totals": "每名学生都需要有姓名、ID 列表和总分。",
    "gradebook_no_match": "成绩册中没有 {student}，因此未填入该生的总分。",
    "gradebook_no_own_id": "{student} 没有学号，因此未填入该生的总分。",
    "gradebook_several_rows": "{student} 与成绩册中的多名学生匹配，因此未填入该生的总分。",
    "gradebook_same_row": "有多份提交与 {owner} 匹配，{student} 是其中之一。它们的总分不同，因此都未填入。",
    "gradebook_rounded_ids": "这份成绩册中的部分学号被电子表格改成了 2.02E+11 这样的形式。请重新导出，并且不要用电子表格另存。",
    "gradebook_other_maximum": "这项作业在成绩册中的满分是 {theirs}，而文档的满分是 {ours}。总分没有按比例换算。",
    "gradebook_blank": "{count} 名学生没有匹配的提交，成绩留空。",
    "gradebook_undecided": "{count} 名学生还有答案未批改，成绩暂时留空。",
    "gradebook_kept": "{count} 名学生保留成绩册中原有的成绩。",
    "gradebook_replaced": "成绩册中原有的 {count} 个成绩将被替换。",
}
