"""Makes documents from a seed: questions on graphs, boards to solve, and a fresh question like another."""

import re
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from halfway.documents.document import Document, Scene
from halfway.documents.exercises import Exercise
from halfway.documents.links import Params
from halfway.documents.order_questions import MAX_STEPS_BY_HAND, distinguishing_graph, other_versions, questions
from halfway.documents.parts import Part, usual_parts
from halfway.messages import InputError, Message
from halfway.search.pacing import pause
from halfway.spaces import reading_options, space_options
from halfway.spaces.tiles.board import Puzzle, write
from halfway.spaces.tiles.distances import TooFar, shortest_moves
from halfway.spaces.tiles.random_boards import boards_at_distance
from halfway.spaces.tiles.space import Tiles

TRIES, SECONDS = 60, 10
"""The limits on the number of attempts to generate a new graph, and on the seconds to find a new board."""
ORDER, MOVES = Part("order", "", 1), Part("moves", "", 1)


def question_on(search: Params, parts: Sequence[Part]) -> Scene:
    return Scene(link={name: value for name, value in search.items() if value}, parts=[*parts], is_question=True)


def generate_document(
    count: int,
    seed: int,
    algorithms: Sequence[str] = (),
    course: str | None = None,
    versions: int = 1,
    parts: Sequence[Part] = (),
) -> Document:
    """Generates a document of `count` questions, with the given `parts` or else the usual parts.

    The first version of each question is the same however many `versions` there are.
    """
    scenes = []
    for number, first in enumerate(questions(count, seed, algorithms, course), 1):
        scene = question_on(first._asdict(), parts or usual_parts(first.plan()))
        problem = "graph" if first.graph else "start"
        others = other_versions(first, versions - 1, Random(f"{seed} {number}"))
        scene.variations = [{problem: getattr(other, problem)} for other in others]
        scenes.append(scene)
    return Document(scenes=scenes)


def boards_to_solve(boards: Sequence[Exercise], rules: Params, versions: int = 1, language: str = "en") -> Document:
    """Makes a question from each group of `versions` boards.

    If `versions` is 1, a teacher's note gives the numbers of states expanded, generated and reached.
    """
    scenes = []
    for at in range(0, len(boards), versions):
        first, *others = boards[at : at + versions]
        scene = question_on({"start": first.start, "goal": first.goal} | rules, [MOVES])
        scene.variations = [{"start": other.start} for other in others]
        scene.text = Message("exercise_length", moves=first.length).say(language)
        if first.expanded is not None and not others:
            counts = {name: getattr(first, name) for name in ("expanded", "generated", "reached")}
            scene.text += f"\n\n> {Message('exercise_counts', **counts).say(language)}"
        scenes.append(scene)
    return Document(scenes=scenes)


def similar_question(model: Scene, seed: int, version: int = 0) -> Scene:
    """Generates a question with the model's algorithm, rules and parts on a new graph, or a new board to solve."""
    random, search = Random(seed), model.searches[version]
    question = model.question(version)
    if question.plan is None:
        raise InputError("set", "no_fresh_question")
    if isinstance(question.plan.space, Tiles) and any(part.kind == MOVES.kind for part in model.parts):
        return _fresh_board(question.plan.space.puzzle, random)
    problem = ("start", "goal", "heuristic", *space_options(), *reading_options())
    rules = {name: value for name, value in search.items() if name not in problem}
    if "graph" not in search:
        rules["order"] = "alphabetical"
    # A number or a choice is about the model's own problem, so its key would be wrong for a new one.
    parts = [part for part in model.parts if part.kind not in ("number", "choice")]
    if not parts:
        raise InputError("set", "no_fresh_question")
    longest = MAX_STEPS_BY_HAND
    with suppress(InputError):
        longest = max(longest, len(question.worked_search.steps))
    for _ in range(TRIES):
        pause()
        graph = distinguishing_graph(random, question.plan.options.algorithm)
        if any(part.kind in ("admissible", "consistent") for part in parts):  # Or the answer would always be yes.
            graph = re.sub(
                rf"(?<={random.choice('ABCDEF')} h=)\d+",
                lambda h: str(max(0, int(h[0]) + random.randint(-4, 4))),
                graph,
            )
        node = random.choice("ABCDEF")
        scene = question_on(
            rules | {"graph": graph, "start": "S", "goal": "G"}, [_adapted(part, node) for part in parts]
        )
        with suppress(InputError):
            if len(scene.question().worked_search.steps) <= longest:
                return scene
    raise InputError("set", "no_fresh_question")


def _fresh_board(model: Puzzle, random: Random) -> Scene:
    """Returns a question on a random board with the same goal and the same solution length as `model`."""
    try:
        moves = shortest_moves(model)
    except TooFar:
        moves = None
    if not moves:
        raise InputError("set", "no_fresh_question")
    [start] = boards_at_distance(model.shape, model.goal, len(moves), 1, random, SECONDS)
    return question_on({"start": write(model.shape, start), "goal": write(model.shape, model.goal)}, [MOVES])


def _adapted(part: Part, node: str) -> Part:
    """Adapts a part to a small generated graph, by changing the node or the step that it asks about.

    The teacher's own wording and explanations are about the original problem, so they are removed.
    """
    part = part._replace(wording="", explanations=(), otherwise="")
    if part.kind.endswith("-range"):
        return part._replace(about=node)
    if part.kind in ("frontier", "next"):
        *side, step = part.about.split()
        return part._replace(about=" ".join([*side, str(min(int(step), 3))]))
    return part
