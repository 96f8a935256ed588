"""A workbook of edges, dropped on the page."""

from playwright.sync_api import expect

from tests.spaces.test_files import workbook

DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "Roads.XLSX"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
EDGES = [["start", "S"], ["goal", "G"], ["from", "to", "cost"], ["S", "A", 2], ["A", "G", 4.5], ["S", "G", 9]]


def test_a_workbook_dropped_on_a_board_opens_as_a_graph(app):
    app.open(start="413.26758")
    app.page.evaluate(DROP, list(workbook(EDGES)))
    expect(app.start).not_to_have_value("413.26758")
    app.button("Search").click()
    expect(app.status).to_contain_text("6.5")


def test_a_workbook_that_cannot_be_read_says_why(app):
    app.open(start="413.26758")
    app.page.evaluate(DROP, list(workbook(EDGES, EDGES)))
    expect(app.page.get_by_text("several sheets")).to_be_visible()
