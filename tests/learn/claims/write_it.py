"""The code in this chapter is run by the tests of its exercises."""


def write_bfs(facts):
    yield "or -1 if there is none"


def nothing(facts):
    yield from ()


SCENES = [write_bfs, nothing, nothing, nothing, nothing, nothing]
