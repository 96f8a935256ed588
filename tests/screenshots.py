"""Takes the guides' screenshots by following their steps on the real page.

    python -m tests.screenshots [FOLDER]

The code and the homework come from the guides themselves. The run fails if a step no longer works, or if it uses
a control that its guide does not name.
"""

import io
import re
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, ViewportSize, expect, sync_playwright

from tests.browser.driver import App
from tests.chromium import launch_options
from tests.helpers import ROOT
from tests.server import serving

DOCS = ROOT / "docs"
WINDOW = ViewportSize(width=1200, height=700)
PALETTE_SIZE = 128
PATIENCE_MILLISECONDS = 90_000
STUDENT_PICTURES = ["student-bug", "student-fixed", "student-answers", "student-save"]
PICTURES = {
    "students.md": [f"{name}.png" for name in STUDENT_PICTURES],
    "students.zh.md": [f"{name}.zh.png" for name in STUDENT_PICTURES],
    "teachers.md": ["teacher-lecture.png", "teacher-edit.png", "teacher-hand-out.png", "teacher-marks.png"],
    "contributing.md": ["contributor-message.png"],
}
CHINESE_TITLES = {"Week 3 homework": "第 3 周作业", "Uniform-cost search": "一致代价搜索"}
CLASS = [
    ("s1001", "Ada Okafor", "S, B, A, G", "6"),
    ("s1002", "Bo Li", "S, A, B, G", "6"),
    ("s1003", "Cy Novak", "S, A, B, G", "7"),
]
"""Each student's ID and name, and their answers: the order of expansion and the cost."""


def text_of(guide: str) -> str:
    return (DOCS / guide).read_text("utf-8")


def bold_labels(guide: str) -> set[str]:
    """A guide sets the names of controls in bold. "**Check → My code**" names two."""
    return {label for bold in re.findall(r"\*\*(.+?)\*\*", text_of(guide)) for label in bold.split(" → ")}


def example(guide: str, language: str) -> str:
    """The guide's first block of code in that language."""
    block = re.search(rf"^ *(`{{3,}}){language}\n(.*?)^ *\1$", text_of(guide), re.S | re.M)
    assert block, f"{guide} has no {language} block"
    return textwrap.dedent(block[2])


class Reader:
    """Someone who follows one guide. Controls are found by role and name, in the guide's language."""

    def __init__(self, page: Page, address: str, guide: str, folder: Path) -> None:
        self.page, self.app, self.guide, self.folder = page, App(page, address), guide, folder
        self.language = "zh" if guide.endswith(".zh.md") else "en"
        self.app.open(view="teach", lang=self.language)
        self.words: dict[str, str] = page.evaluate(
            "async (language) => (await import('./static/js/i18n/words.js')).WORDS[language]", self.language
        )

    def find(self, role: str, key: str) -> Locator:
        """The control whose name is the interface's string with this key."""
        return self.page.get_by_role(role, name=self.words[key], exact=True)

    def named_in_guide(self, role: str, key: str) -> Locator:
        assert self.words[key] in bold_labels(self.guide), f"{self.guide} does not name “{self.words[key]}”"
        return self.find(role, key)

    def press(self, key: str) -> None:
        self.named_in_guide("button", key).click()

    def follow(self, key: str) -> None:
        self.named_in_guide("link", key).click()

    def download(self, key: str) -> bytes:
        with self.page.expect_download() as download:
            self.press(key)
        return download.value.path().read_bytes()

    def paste(self, editor_key: str, text: str) -> None:
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.find("textbox", editor_key).press("ControlOrMeta+a")
        self.page.keyboard.press("ControlOrMeta+v")

    def photograph(self, name: str) -> None:
        file_name = f"{name}.zh.png" if self.language == "zh" else f"{name}.png"
        assert file_name in PICTURES[self.guide]
        self.page.mouse.move(0, 0)
        self.app.wait_for_replies()
        image = Image.open(io.BytesIO(self.page.screenshot(animations="disabled"))).convert("RGB")
        image.quantize(PALETTE_SIZE, Image.Quantize.FASTOCTREE).save(self.folder / file_name, optimize=True)


def find_the_bug(student: Reader) -> None:
    code = example(student.guide, "python")
    student.follow("view.check")
    expect(student.find("textbox", "code.search")).to_contain_text("def ")
    student.follow("mode.mine")
    student.app.wait_for_replies()
    student.named_in_guide("combobox", "form.algorithm").select_option(label=student.words["algorithm.bfs"])
    student.paste("code.search", code)
    student.press("code.run")
    expect(student.app.status).to_contain_text(student.words["log.verdict.wrong"])
    expect(student.app.canvas).to_have_count(2)
    student.photograph("student-bug")

    student.paste("code.search", code.replace("frontier.pop()", "frontier.popleft()"))
    student.press("code.run")
    expect(student.app.status).to_contain_text(student.words["log.verdict.right"])
    student.photograph("student-fixed")


def answer_homework(student: Reader, link: str, student_id: str, answers: list[str]) -> None:
    student.page.goto(f"{link}&lang={student.language}")
    student.named_in_guide("textbox", "answer.id").press_sequentially(student_id)
    student.press("answer.start")
    fields = student.page.get_by_role("group").get_by_role("textbox")
    expect(fields).to_have_count(len(answers))
    for field, answer in zip(fields.all(), answers, strict=True):
        field.press_sequentially(answer)
    expect(student.app.text(student.words["answer.readAs"])).to_be_visible()


def start_saving(student: Reader, name: str) -> None:
    student.press("answer.save")
    student.find("textbox", "answer.name").press_sequentially(name)
    expect(student.app.text(student.words["answer.complete"])).to_be_visible()


def do_the_homework(student: Reader, link: str) -> None:
    student_id, name, *answers = CLASS[0]
    answer_homework(student, link, student_id, answers)
    student.photograph("student-answers")
    start_saving(student, name)
    student.photograph("student-save")
    assert student.download("answer.saveFile").startswith(b"HALFWAY1-")


def collect_submissions(student: Reader, link: str, folder: Path) -> None:
    for student_id, name, *answers in CLASS:
        answer_homework(student, link, student_id, answers)
        start_saving(student, name)
        (folder / f"{student_id}.txt").write_bytes(student.download("answer.saveFile"))


def give_the_lecture(teacher: Reader) -> None:
    teacher.follow("view.teach")
    teacher.page.get_by_role("link", name="Breadth-first search").click()
    teacher.follow("present.start")
    expect(teacher.find("button", "lesson.next")).to_be_visible()
    teacher.page.keyboard.press("p")
    expect(teacher.find("button", "app.leave")).to_be_attached()
    for _ in range(3):
        teacher.app.wait_for_replies()
        teacher.page.keyboard.press("PageDown")
    teacher.photograph("teacher-lecture")


def write_the_homework(teacher: Reader, text: str) -> None:
    teacher.app.open(view="teach")
    teacher.press("teach.new")
    teacher.paste("edit.markdown", text)
    title = re.findall(r"^## (.*)", text, re.M)[0]
    expect(teacher.find("region", "edit.preview").get_by_role("listitem", name=title)).to_be_visible()


def hand_out(teacher: Reader) -> str:
    """Returns the students' link."""
    teacher.follow("teach.handout")
    teacher.page.get_by_role("radio", name=teacher.words["handOut.homework"]).check()
    return str(teacher.find("link", "handOut.link").evaluate("(link) => link.href"))


def mark(teacher: Reader, submissions: Path) -> None:
    teacher.follow("teach.mark")
    with teacher.page.expect_file_chooser() as chooser:
        teacher.press("marking.add")
    chooser.value.set_files(sorted(submissions.iterdir()))
    expect(teacher.find("table", "marking.table").get_by_role("row", name="Ada Okafor")).to_be_visible()
    teacher.photograph("teacher-marks")
    assert b"Ada Okafor" in teacher.download("marking.download")


def see_the_message(contributor: Reader) -> None:
    contributor.app.open()
    contributor.find("textbox", "form.start").fill("1234567..")
    contributor.press("form.search")
    expect(contributor.app.text("tile 8 is missing")).to_be_visible()
    contributor.photograph("contributor-message")


def follow_the_guides(browser: Browser, address: str, folder: Path) -> None:
    @contextmanager
    def reader_of(guide: str) -> Iterator[Reader]:
        with browser.new_context(viewport=WINDOW, reduced_motion="reduce", locale="en-GB") as context:
            context.grant_permissions(["clipboard-read", "clipboard-write"])
            context.set_default_timeout(PATIENCE_MILLISECONDS)
            reader = Reader(context.new_page(), address, guide, folder)
            yield reader
            assert not reader.app.errors, reader.app.errors

    homework = example("teachers.md", "markdown")
    with reader_of("teachers.md") as teacher, TemporaryDirectory() as submissions:
        give_the_lecture(teacher)
        write_the_homework(teacher, homework)
        teacher.photograph("teacher-edit")
        links = {"students.md": hand_out(teacher)}
        teacher.photograph("teacher-hand-out")
        assert teacher.download("live.save").lower().startswith(b"<!doctype html")
        with reader_of("students.md") as student:
            collect_submissions(student, links["students.md"], Path(submissions))
        mark(teacher, Path(submissions))

        for english, chinese in CHINESE_TITLES.items():
            homework = homework.replace(english, chinese)
        write_the_homework(teacher, homework)
        links["students.zh.md"] = hand_out(teacher)

    for guide, link in links.items():
        with reader_of(guide) as student:
            find_the_bug(student)
            do_the_homework(student, link)

    with reader_of("contributing.md") as contributor:
        see_the_message(contributor)


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with serving() as (address, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright), args=["--disable-lcd-text"])
        follow_the_guides(browser, address, folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else DOCS / "images")
