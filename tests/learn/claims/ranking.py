from itertools import permutations
from math import factorial


def row_of(board):
    return [int(tile) for tile in board.replace(".", "0")]


def rank_by_listing(row):
    return next(rank for rank, each in enumerate(permutations(sorted(row))) if [*each] == row)


def smaller_after(row, place):
    return [tile for tile in row[place + 1 :] if tile < row[place]]


def put_the_boards_in_order(facts):
    rank = rank_by_listing([2, 0, 1])
    yield "with 0 for the blank"
    yield f"every order of 0, 1 and 2. What is the rank of 2 0 1? = {rank}"
    yield f"if {rank + 1}: It is the fifth row, but ranks begin at {rank_by_listing([0, 1, 2])}"
    yield "Find 2 0 1"
    yield f"Its rank is {rank}"
    yield f"{factorial(2)} rows begin with 0 and {factorial(2)} rows begin with 1"


def how_many_orders_are_there(facts):
    group, before = factorial(3), rank_by_listing([3, 0, 1, 2])
    yield "4 choices for the first place. That leaves 3 for the second place, 2 for the third and 1 for the last"
    yield f"4 × 3 × 2 × 1 = {len([*permutations(range(4))])} orders"
    yield 'written 4! and called "4 '
    yield f"0! = {factorial(0)}"
    yield f"9! = {factorial(9):,} boards"
    yield f"begins with 3? = {before}"
    yield f"if {group}: That is the size of one group. The groups that begin with 0, 1 and 2"
    yield f"if {before // group}: That is the number of groups"
    yield f"leaves 3! = {group} ways"
    yield "are smaller than 3?"
    yield f"There are {before // group} smaller tiles"
    yield f"{before // group} × {group} = {before} rows"


def count_the_boards_before_it(facts):
    row = row_of(facts.start)
    yield "begins {}, {}, {}.".format(*row)
    (first,), second = smaller_after(row, 0), sorted(smaller_after(row, 1))
    yield f"begin with {first} form one earlier group. Their other {len(row) - 1} tiles"
    yield f"there are {len(row) - 1}! of them"
    yield f'begin "{row[0]}, {second[0]}" and "{row[0]}, {second[1]}", and each holds {len(row) - 2}! boards'
    yield f"The picture has done {row[0]}, {row[1]} and {row[2]}"
    fourth = smaller_after(row, 3)
    yield f"The next tile is {row[3]}. How many smaller tiles come after it? = {len(fourth)}"
    yield f"if {len(fourth) - 1}: The blank counts too. It is written as {row[-1]}"
    yield f"if {row[3]}: Both 0 and 1 are smaller, but {row[0]} comes earlier"
    yield f"to the right of {row[3]}, and count those that are less than {row[3]}"
    yield f"Only {fourth[0]} does, so we add another {len(fourth)} × 5! = {len(fourth) * factorial(5)} boards"
    yield f"The total is {rank_by_listing(row):,}"


def finish_one_yourself(facts):
    row = row_of(facts.start)
    rank, one, other = rank_by_listing(row), row[5], row[6]
    many, few = len(smaller_after(row, 5)), len(smaller_after(row, 6))
    yield f"The last four tiles are {' '.join(map(str, row[5:]))}. What is this board's rank? = {rank}"
    yield f"if {many + few}: You added up the counts"
    yield f"3! = {factorial(3)} for the {one}, and 2! = {factorial(2)} for the {other}"
    yield f"if {many * factorial(3)}: That is the part that {one} adds. The {other} also"
    yield f"if {rank + 1}: Ranks begin at 0, so there is no need to add 1"
    yield f"after {one} and multiply by 3! = {factorial(3)}. Then count those after {other} and multiply by 2! = 2"
    yield f"The {one} adds {many} × 3! = {many * factorial(3)}, the {other} adds {few} × 2! = {few * factorial(2)}"
    yield f"The rank is {rank}"


def from_the_number_back_to_the_board(facts):
    rank = 52_713
    row = next(each for at, each in enumerate(permutations(range(9))) if at == rank)
    left, unused = rank % factorial(7), sorted(row[2:])
    skipped, over = divmod(left, factorial(6))
    yield f"of rank {rank:,}"
    yield f"now {left:,}. Dividing by the next place value, {factorial(6)}, gives {skipped}, with {over} left over"
    yield f"Which tile comes next? = {row[2]}"
    yield f"if {skipped}: The result says"
    yield f"and {row[1]} has already been used"
    yield f"if {unused[2]}: That is the third unused tile"
    yield "The unused tiles are {}, {}, {}, {}, {}, {} and {}.".format(*unused)
    yield "We skip {}, {} and {}, and take {}.".format(*unused[: skipped + 1])
    yield f"from 0 to {factorial(9) - 1:,}"


def an_array_instead_of_a_hash_table(facts):
    cells = 4 * 4
    yield f"with {cells} cells"
    yield f"how large {cells}! is"
    yield f"need {cells}! slots, which is about {factorial(cells) / 10**12:.0f} trillion"
    yield f"needs only {factorial(9):,}"


SCENES = [
    put_the_boards_in_order,
    how_many_orders_are_there,
    count_the_boards_before_it,
    finish_one_yourself,
    from_the_number_back_to_the_board,
    an_array_instead_of_a_hash_table,
]
