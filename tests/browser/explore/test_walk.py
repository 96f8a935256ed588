"""A seeded walk through the page with slow replies. What it shows must always be what its link shows in a fresh tab."""

from random import Random

import pytest

from tests.browser.driver import CALM, FIRST_VISIT, App
from tests.helpers import swept

SLOW_REPLIES = """
const fetchNow = window.fetch;
let seed = 7;
window.delayed = 0;
window.fetch = async (...given) => {
  seed = (seed * 48271) % 2147483647;
  window.delayed++;
  try {
    const reply = await fetchNow(...given);
    await new Promise((done) => setTimeout(done, seed % 3 ? 0 : seed % 250));
    return reply;
  } finally {
    window.delayed--;
  }
};
"""
SEEN = """() => ({
  status: document.querySelector("[role=status]").textContent,
  counts: document.querySelector(".counts")?.textContent,
  rules: document.querySelector(".in-force")?.textContent,
  menus: [...document.querySelectorAll(".form > select")].map((menu) => menu.value),
  fields: [...document.querySelectorAll(".field textarea")].map((field) => field.value),
})"""
TEXTS = {
    "tiles": ["413.26758", "1234.5678", "1 2 3/0 4 5", "11"],
    "graph": ["S -- A 1\nA -- G 2\nS -- G 5\nstart S\ngoal G", "start S\ngoal G\nS -> G 2", "S -"],
    "maze": ["S..\n.#.\n..G", "S5G\n..."],
    "words": ["cold cord card ward warm black white"],
}
ALGORITHMS = ["bfs", "bidirectional", "astar", "greedy", "ucs", "mm"]
SLOW_EXAMPLES = {"deep", "hardest", "fifteen", "classic", "nineteen"}


class Walker:
    def __init__(self, app, seed):
        self.app, self.page, self.random = app, app.page, Random(seed)

    def menu(self, name, within=None):
        return (within or self.page).get_by_role("combobox", name=name, exact=True)

    def pick(self, menu, skipping=()):
        values = menu.locator("option:not([hidden])").evaluate_all("(all) => all.map((option) => option.value)")
        menu.select_option(self.random.choice([value for value in values if value not in skipping]))

    def example(self):
        self.pick(self.menu("Examples"), SLOW_EXAMPLES)

    def space(self):
        self.pick(self.menu("Kind of problem"))

    def algorithm(self):
        menus = self.page.locator(".form > select:has([value=bfs])").all()
        self.random.choice(menus).select_option(self.random.choice(ALGORITHMS))

    def rule(self):
        self.app.button("Rules").click()
        dialog = self.page.get_by_role("dialog")
        dialog.wait_for()
        self.pick(self.random.choice(dialog.get_by_role("combobox").all()), {"allow", "columbia"})
        for weight in dialog.get_by_role("textbox", name="Weight on h").all()[:1]:
            weight.fill(self.random.choice(["", "2", "5"]))
            weight.press("Enter")
        self.page.keyboard.press("Escape")

    def view(self):
        self.app.link(self.random.choice(["Explore", "Compare"])).click()

    def edit(self):
        space = self.menu("Kind of problem").input_value()
        if space == "tiles":
            self.app.start.fill(self.random.choice(TEXTS[space]))
        else:
            if self.app.button("Edit").get_attribute("aria-expanded") == "false":
                self.app.button("Edit").click()
            self.page.locator(f"#{space}").fill(self.random.choice(TEXTS[space]))
        self.page.keyboard.press("Escape")

    def back(self):
        if self.page.evaluate("() => history.state?.moved"):
            self.page.go_back()

    def reload(self):
        self.page.reload()
        self.app.button("Search").wait_for()

    def rest(self):
        for _ in range(2):
            self.page.wait_for_function("() => !window.delayed")
            self.app.wait_for_replies()


def seen_at_the_end(walker):
    walker.rest()
    if walker.app.button("Skip to the answer").count():
        walker.app.button("Skip to the answer").dispatch_event("click")
    for tab in walker.page.get_by_role("tab", name="Work").all():
        tab.dispatch_event("click")
    walker.rest()
    return walker.page.evaluate(SEEN)


@CALM
@FIRST_VISIT
@pytest.mark.parametrize(("seed", "searches"), [(1, 3), *(swept(seed, 10) for seed in (2, 5))])
def test_the_result_is_always_that_of_its_link(app, browser, seed, searches):
    app.page.add_init_script(SLOW_REPLIES)
    app.open(start="413.26758")
    walker, done = Walker(app, seed), []
    acts = [walker.example, walker.space, walker.algorithm, walker.rule, walker.view, walker.edit, walker.back]
    with browser.new_context(reduced_motion="reduce", viewport=app.page.viewport_size, locale="en-GB") as other:
        fresh = Walker(App(other.new_page(), app.address), 0)
        while searches:
            for act in walker.random.choices([*acts, walker.reload], k=3):
                done.append(act.__name__)
                act()
                if act in (walker.rule, walker.edit) or walker.random.random() < 0.5:
                    walker.rest()
            if walker.random.random() < 0.7:
                walker.rest()
                app.button("Search").click()
            seen = seen_at_the_end(walker)
            if app.page.locator("#fault, .stage.old").count():
                continue  # The page says that the form asks for something else.
            fresh.page.goto(
                app.page.evaluate("() => new Promise((done) => setTimeout(() => done(location.href), 360))")
            )
            fresh.page.evaluate("() => sessionStorage.clear()")
            assert seen == seen_at_the_end(fresh), (done, fresh.page.url)
            searches -= 1
