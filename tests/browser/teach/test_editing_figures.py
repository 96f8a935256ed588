"""The editor's changes to a scene leave its figure, its explanations and its starting code alone."""

import re

from playwright.sync_api import expect

from halfway.documents.reading import read_document
from tests.browser.teacher import editor, open_document, previewed

SCENE = """## Next

The [blue queue](#start) waits.

```graph
start S
goal G
S -- A
S -- B
A -- C
C -- G
```

```figure steps
stop: 1
```

```starter
# See [this search](?graph=romania).
```

```parts
search bfs: 1
number How many? = 2: 1
  if 3: See [this search](?graph=romania).
```

[Open](?algorithm=bfs)
"""


def test_a_new_part_and_another_search_keep_the_rest_of_the_scene(app):
    [before] = read_document(SCENE).scenes
    open_document(app, SCENE)
    row = previewed(app, "Next")
    for name, line in ("State expanded next", "next 2: 1"), ("A shortest path", "shortest-path: 1"):
        row.get_by_role("combobox", name="Kind of part").select_option(label=name)
        row.get_by_role("button", name="Add the part").click()
        expect(editor(app)).to_have_value(re.compile(line))
        expect(row.locator("[aria-busy=true]")).to_have_count(0)
    row.get_by_role("link", name="Change the search").click()
    app.choose("Algorithm", "DFS")
    app.button("Search").click()
    app.link_has(algorithm="dfs")
    app.button("Use this search").click()
    expect(editor(app)).to_be_visible()

    document = read_document(editor(app).input_value())
    document.check()
    [after] = document.scenes
    assert (after.text, after.figure, after.parts[:2]) == (before.text, before.figure, before.parts)
    assert (after.link["algorithm"], [part.kind for part in after.parts[2:]]) == ("dfs", ["next", "shortest-path"])
