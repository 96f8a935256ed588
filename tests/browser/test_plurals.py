"""The page's nouns agree with their counts."""

SAY = "async ([key, values]) => (await import(new URL('static/js/i18n/index.js', location.href))).t(key, values)"


def test_a_count_of_one_is_singular(app):
    app.open(start="123456780")
    said = [app.page.evaluate(SAY, ["outcome.max_seconds", {"seconds": n, "reached": 1}]) for n in (1, 1.0001)]
    assert said == [
        "Stopped at the limit of 1 second, with 1 state.",
        "Stopped at the limit of 1.0001 seconds, with 1 state.",
    ]
