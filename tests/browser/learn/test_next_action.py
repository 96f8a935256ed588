"""Whether the next thing to do in Learn is in view, and stands out."""

from playwright.sync_api import expect

from halfway.operations import perform
from tests.browser.driver import CALM, LAPTOP, PHONE, in_view
from tests.browser.reader import CHAPTERS, QUEUE, box, feedback, heading, is_uncovered, open_scene

CLEAR = "rgba(0, 0, 0, 0)"
LAST_SCENE = ("heuristics", "Write a heuristic")


@CALM
def test_next_stands_out_only_once_the_scene_is_done(app):
    open_scene(app, *QUEUE)
    expect(app.link("Next")).to_have_css("background-color", CLEAR)
    app.button("G").click()
    expect(feedback(app)).to_contain_text("Not quite")
    expect(app.link("Next")).to_have_css("background-color", CLEAR)
    app.button("B").click()
    expect(app.link("Next")).not_to_have_css("background-color", CLEAR)


@LAPTOP
def test_a_scrolled_column_says_so_and_returns_to_its_title_for_another_answer(app):
    scene = CHAPTERS["growth"].scenes[4]
    open_scene(app, "growth", scene.title)
    box(app).get_by_role("textbox").press_sequentially("4\n")
    in_view(app.button("More above"))
    app.button("Answer again").click()
    in_view(heading(app, scene.title), box(app))
    expect(app.button("More above")).to_have_count(0)


@LAPTOP
def test_the_whole_legend_is_in_view_after_a_wrong_answer(app):
    open_scene(app, "uninformed", "Newest first", step=2)
    app.button("G").click()
    expect(feedback(app)).to_contain_text("Not quite")
    in_view(*app.page.locator(".steps-legend li").all())


@PHONE
def test_an_on_screen_keyboard_leaves_the_field_and_its_button_uncovered(app):
    open_scene(app, "ranking", "Finish one yourself")
    field = box(app).get_by_role("textbox")
    app.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    field.tap()
    app.page.set_viewport_size({"width": 390, "height": 520})
    app.settle()
    assert is_uncovered(field)
    assert is_uncovered(app.button("Check"))
    app.page.set_viewport_size({"width": 390, "height": 844})


def test_finishing_leads_to_what_was_skipped(app):
    open_scene(app, *LAST_SCENE)
    app.link("Finish").click()
    app.link("Go to what you skipped").click()
    expect(heading(app, "Play it first")).to_be_visible()


def test_finishing_everything_leads_to_practice(app):
    open_scene(app, *LAST_SCENE)
    app.page.evaluate(
        """async (chapters) => {
          const { changeAttempt, placesIn } = await import("./static/js/state/documents/progress.js");
          for (const place of chapters.flatMap(placesIn)) changeAttempt(place, { outcome: "shown" });
        }""",
        perform("page/chapters", {})["chapters"],
    )
    app.link("Finish").click()
    expect(app.text("You have finished every chapter.")).to_be_visible()
    app.link("Practise with exam questions").click()
    app.link_has(view="question")
