"""Uses the screens of Teach."""

from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect


def choose_file(app, button, name, data, kind="text/markdown"):
    with app.page.expect_file_chooser() as chooser:
        app.button(button).click()
    chooser.value.set_files({"name": name, "mimeType": kind, "buffer": data})


def open_document(app, text):
    app.open(view="teach")
    choose_file(app, "Open…", "document.md", text.encode())
    expect(editor(app)).to_have_value(text)
    app.wait_for_replies()


def editor(app):
    return app.page.get_by_role("textbox", name="The document's text")


def previewed(app, title):
    return app.page.get_by_role("region", name="Preview").get_by_role("listitem", name=title)


def listed(app):
    return app.page.get_by_role("list", name="Your documents").get_by_role("link")


def hand_out(app, use):
    app.link("Hand out").click()
    app.page.get_by_role("radio", name=f"For {use}").check()
    expect(app.link("Students' link")).to_be_visible()


def present(app):
    app.link("Present").click()
    app.link("Start").click()
    expect(app.button("Next scene")).to_be_visible()
    app.wait_for_replies()


def saved_file(app):
    with app.page.expect_download() as download:
        app.button("Save the file").click()
    return download.value.path().read_text("utf-8")


def released_lesson(name):
    """The text of a lesson that version 1.0 had built in. Its scenes show Explore, Compare and Predict."""
    return (Path(__file__).parent / f"lessons/{name}.md").read_text("utf-8")


def open_slides(app, text, scene=1, **link):
    """Opens the teacher's own document by a link to one of its scenes."""
    open_document(app, text)
    document = dict(parse_qsl(urlsplit(app.page.url).query))["doc"]
    app.open(lesson="own", doc=document, scene=scene, **link)
    expect(app.button("Next scene")).to_be_visible()
    app.wait_for_replies()
