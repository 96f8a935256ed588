"""A page that cannot start, or cannot save, says why and what to do. It is never blank."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import halfway
from halfway.documents.copies import students_copy
from halfway.documents.reading import read_document
from tests.browser.driver import EXAMPLE, PHONE, in_view
from tests.documents.test_question_files import SET
from tests.live import static_server

DOWNLOAD = re.compile("download this file and open it", re.I)
BLOCKED = ("blocks the page's scripts", "Download this file and open it", "请下载此文件后再打开")
DAMAGED = ("incomplete or damaged", "Download the file again", "请重新下载文件")
HOMEWORK = urlencode({"view": "question", "set": students_copy(read_document(SET), True)})
# An observer is called after the parser has added text, and before the browser can paint it.
WATCH_NOTICE = """window.noticeWasShown = false;
new MutationObserver(() => {
  if (document.querySelector("#notice:not([hidden]) h1")) window.noticeWasShown = true;
}).observe(document, { subtree: true, childList: true, attributes: true });"""


@pytest.fixture(scope="module")
def files(live_file, tmp_path_factory):
    """The text of each kind of exported file."""
    recording = tmp_path_factory.mktemp("recording") / "recording.html"
    halfway.show(*EXAMPLE.values()).save(recording)
    return {"recording": recording.read_text("utf-8"), "live": live_file.read_text("utf-8")}


@pytest.fixture
def upload(tmp_path):
    """Puts a file on a plain site, and gives its address."""
    with static_server(tmp_path) as (site, _):

        def put(text):
            (tmp_path / "halfway.html").write_text(text, "utf-8")
            return f"{site}/halfway.html"

        yield put


@pytest.fixture
def address_of(address, files, upload):
    return lambda kind: f"{address}/?embed=1" if kind == "served" else upload(files[kind])


@pytest.fixture
def in_frame(page, tmp_path):
    """Opens an address in the frame of a course page, which is on a site of its own unless `is_same_site`."""
    with static_server(tmp_path) as (other_site, _):

        def open_frame(source, sandbox, is_same_site=False):
            attribute = "" if sandbox is None else f'sandbox="{sandbox}"'
            frame = f'<iframe {attribute} src="{source}" style="width: 95vw; height: 95vh"></iframe>'
            (tmp_path / "course.html").write_text(f'<meta name="viewport" content="width=device-width">{frame}')
            site = source.rpartition("/")[0] if is_same_site else other_site
            page.goto(f"{site}/course.html")
            return page.frame_locator("iframe")

        yield open_frame


def add_policy(page, address, policy):
    def answer(route):
        route.fulfill(response=route.fetch(), headers={"Content-Type": "text/html", "Content-Security-Policy": policy})

    page.route(address, answer)


def assert_says(page, *phrases):
    """The notice has one cause on show, with its advice in both languages."""
    notice = page.get_by_role("alert")
    in_view(*(notice.get_by_text(phrase).filter(visible=True) for phrase in phrases))
    expect(notice.get_by_role("heading")).to_have_count(2)


@pytest.mark.parametrize("kind", ["served", "recording", "live"])
def test_a_normal_start_never_shows_the_notice(page, address_of, kind):
    page.add_init_script(WATCH_NOTICE)
    page.goto(address_of(kind))
    expect(page.get_by_role("slider", name="Step")).to_be_visible()
    assert page.evaluate("window.noticeWasShown") is False
    expect(page.get_by_role("alert")).to_have_count(0)


@PHONE
@pytest.mark.parametrize("kind", ["recording", "live"])
def test_a_file_in_a_frame_without_scripts_says_to_download_it(in_frame, address_of, kind):
    assert_says(in_frame(address_of(kind), sandbox="allow-same-origin"), *BLOCKED)


@pytest.mark.parametrize("sandbox", ["", "allow-scripts"], ids=["no scripts", "no origin"])
def test_the_served_page_in_a_frame_that_stops_it_offers_a_new_tab(in_frame, address_of, sandbox):
    frame = in_frame(address_of("served"), sandbox)
    in_view(*(frame.get_by_role("link", name=name) for name in ("this page in a new tab", "在新标签页中打开此页面")))


@pytest.mark.parametrize(
    "policy",
    ["default-src 'self'", "script-src 'self'", "script-src 'self' 'unsafe-inline'", "style-src 'self'"],
)
def test_a_file_that_the_sites_policy_blocks_says_to_download_it(page, address_of, policy):
    address = address_of("recording")
    add_policy(page, address, policy)
    page.goto(address)
    assert_says(page, *BLOCKED)


@pytest.mark.parametrize("kind", ["served", "recording"])
@pytest.mark.parametrize("feature", ["window.DecompressionStream", "HTMLElement.prototype.popover"])
def test_an_old_browser_is_told_to_update(page, address_of, kind, feature):
    page.add_init_script(f"delete {feature}")
    page.goto(address_of(kind))
    assert_says(page, "too old", "Update your browser", "请更新浏览器")


@pytest.mark.parametrize("part", ["<style>", 'id="catalogue">', 'id="modules">', 'id="recorded">'])
def test_a_file_that_was_cut_short_says_so(page, files, upload, part):
    text = files["recording"]
    page.goto(upload(text[: text.index(part) + 200]))
    assert_says(page, *DAMAGED)


def with_damage(text, after):
    at = text.index(after) + 1000
    return text[:at] + "AAAAAAAA" + text[at + 8 :]


def test_a_damaged_file_says_so(page, files, upload):
    page.goto(upload(with_damage(files["recording"], 'id="modules">')))
    assert_says(page, *DAMAGED)


@pytest.mark.parametrize("fault", ["cut short", "damaged"])
def test_a_live_file_without_its_whole_engine_plays_and_says_so(page, files, upload, fault):
    text = files["live"]
    page.goto(upload(text[: len(text) // 2] if fault == "cut short" else with_damage(text, 'data-part="files">')))
    in_view(page.get_by_role("alert").filter(has_text="Download the file again"), page.get_by_role("slider"))
    page.get_by_role("button", name="中文").click()
    expect(page.get_by_role("alert")).to_contain_text("请重新下载文件")


@pytest.mark.parametrize("lost", ["js/views/app.js", "css/colours.css"])
def test_a_served_page_that_lost_one_of_its_files_says_to_reload(page, address, lost):
    page.route(f"**/static/{lost}", lambda route: route.abort())
    page.goto(address)
    assert_says(page, "failed to load", "reload the page", "刷新页面")


def test_a_file_whose_module_throws_shows_the_error(page, files, upload):
    page.add_init_script("window.matchMedia = () => { throw new Error('no media here') }")
    page.goto(upload(files["recording"]))
    assert_says(page, "no media here", "Download this file and open it", "请下载此文件后再打开")


@pytest.mark.parametrize("policy", ["worker-src 'none'", "script-src 'unsafe-inline' data:"], ids=["worker", "wasm"])
def test_a_live_file_whose_engine_is_blocked_says_to_download_it(page, address_of, policy):
    address = address_of("live")
    add_policy(page, address, policy)
    page.goto(address)
    in_view(page.get_by_role("alert").filter(has_text=DOWNLOAD), page.get_by_role("slider"))


@pytest.mark.parametrize(
    ("route", "reply", "advice"),
    [
        ("engine", {"status": 502, "json": {}}, "Check that Halfway is still running"),
        ("engine", {"json": {"worker": "KA=="}}, "reload the page"),
        ("engine.js", {"status": 502}, "reload the page"),
    ],
    ids=["no parts", "a worker that does not parse", "no relay"],
)
def test_my_code_on_a_server_says_when_its_engine_cannot_start(page, address, route, reply, advice):
    page.context.route(f"**/page/{route}", lambda asked: asked.fulfill(**reply))
    page.goto(f"{address}/?view=check&mode=code")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text(advice)


@pytest.mark.parametrize(
    ("sandbox", "is_same_site", "warnings"),
    [
        ("allow-scripts allow-downloads allow-forms", False, 1),
        ("allow-scripts allow-same-origin", False, 1),
        ("allow-scripts allow-same-origin allow-forms", True, 1),
        ("allow-scripts allow-same-origin allow-forms allow-downloads", True, 0),
        (None, False, 0),
        (None, True, 0),
    ],
)
def test_only_a_frame_that_may_forbid_saving_is_warned_of(in_frame, address_of, sandbox, is_same_site, warnings):
    frame = in_frame(address_of("recording"), sandbox, is_same_site)
    in_view(frame.get_by_role("slider", name="Step"))
    expect(frame.get_by_role("alert").filter(has_text=DOWNLOAD)).to_have_count(warnings)


def test_homework_in_a_frame_without_downloads_warns_first_and_can_still_be_handed_in(in_frame, address_of):
    frame = in_frame(f"{address_of('live')}?{HOMEWORK}", "allow-scripts")
    in_view(frame.get_by_role("alert").filter(has_text=DOWNLOAD))
    frame.get_by_role("button", name="Dismiss this warning").click()
    expect(frame.get_by_role("alert")).to_have_count(0)
    frame.get_by_role("textbox", name="Student ID").press_sequentially("s1\n", timeout=90_000)
    frame.get_by_role("button", name="Save my answers").click()
    frame.get_by_role("textbox", name="Your name").press_sequentially("Ann")
    in_view(frame.get_by_text("If no file is saved, copy the line below"))
    expect(frame.get_by_role("dialog").get_by_role("textbox").last).to_have_value(re.compile("^HALFWAY1-"))


def test_embedded_homework_from_a_server_links_to_the_full_page(in_frame, address):
    frame = in_frame(f"{address}/?embed=1&{HOMEWORK}", "allow-scripts allow-same-origin")
    link = frame.get_by_role("alert").get_by_role("link", name="open the page in a new tab")
    expect(link).to_have_attribute("href", re.compile(r"^(?!.*embed=).*view=question"))
