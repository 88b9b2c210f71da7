import random

import numpy as np

from lab_py.exercise import Exercise

BOUNDARY = "[The final boundary](explanation.md#the-final-boundary)"

STARTER = """
import random
import numpy as np

def grouped_split(groups, share, seed):
    names = sorted(set(groups))
    random.Random(seed).shuffle(names)
    # Choose the groups to hold out, then find their rows.


groups = np.array([7, 7, 3, 9, 3, 5, 7])
print(grouped_split(groups, 0.5, seed=1))
"""


def grouped_split(groups, share, seed):
    names = sorted(set(groups))
    random.Random(seed).shuffle(names)
    chosen = names[: round(share * len(names))]
    held_out = np.isin(groups, chosen)
    return np.flatnonzero(~held_out), np.flatnonzero(held_out)


def random_case(random, size):
    names = random.sample(range(100), size + 3)
    groups = [name for name in names for _ in range(random.randint(1, 3))]
    random.shuffle(groups)
    share = random.choice([0.25, 0.3, 0.5, 0.75])
    return {"groups": groups, "share": share, "seed": random.randrange(100)}


exercise = Exercise(
    grouped_split,
    starter=STARTER,
    returns="two arrays or lists of row positions, `(training, held_out)`",
    random_case=random_case,
    sizes=[1, 2, 3, 4, 5, 6, 8, 12, 20, 40] * 3,
    many_answers=True,
    hints=[
        "Split the group names, not the rows. The starter has already shuffled them.",
        "Hold out the first `round(share * len(names))` names.",
        "`np.isin(groups, chosen)` is True for the rows of the chosen groups, and "
        "`np.flatnonzero` turns that into row positions.",
    ],
    why="Chance decides about groups, and each row follows its group, so no group can end up on "
    "both sides. One mask and its opposite cover every row exactly once. Sorting the names "
    "before the shuffle leaves the seed as the only source of chance.",
)

exercise.case("Two groups of two rows.", groups=[4, 8, 4, 8], share=0.5, seed=0)
exercise.case("Two groups of three rows.", groups=[4, 4, 8, 8, 8, 4], share=0.5, seed=1)
exercise.case("No two rows share a group.", groups=list(range(10)), share=0.2, seed=2)


@exercise.rule(
    "Return row positions, counting from 0. These look like something else: group names, or "
    "True and False for each row. `np.flatnonzero(mask)` gives a mask's positions.",
)
def gives_positions(answer, groups):
    """Whole numbers from 0 up to the last row's position."""
    return all(type(row) is int and 0 <= row < len(groups) for part in answer for row in part)


@exercise.rule(
    "Some rows are in neither part. Every row of a group goes where its group goes.",
    see=BOUNDARY,
)
def loses_no_row(answer, groups):
    """Every row in one part or the other."""
    return len({*answer[0], *answer[1]}) == len(groups)


@exercise.rule(
    "A row appears twice. Each row is either trained on or held out, once.",
    see=BOUNDARY,
)
def repeats_no_row(answer, groups):
    """Each row exactly once."""
    return len(answer[0]) + len(answer[1]) == len(groups)


@exercise.rule(
    "A group has rows on both sides, so the model would be judged on a copy of something that "
    "it trained on. Choose whole groups, then take their rows.",
    see=BOUNDARY,
)
def keeps_groups_whole(answer, groups):
    """No group in both parts."""
    training, held_out = ({groups[row] for row in part} for part in answer)
    return not training & held_out


@exercise.rule(
    "The held-out part does not follow `share`. It is the second part that you return, and it "
    "should have about that share of the groups.",
    see=BOUNDARY,
)
def follows_the_share(answer, groups, share):
    """That share of the groups (or of the rows) held out, give or take one group."""
    held_out = [groups[row] for row in answer[1]]
    _, sizes = np.unique(groups, return_counts=True)
    by_groups = abs(len(set(held_out)) - share * len(sizes)) <= 1
    by_rows = abs(len(held_out) - share * len(groups)) <= sizes.max()
    return by_groups or by_rows


@exercise.rule(
    "The same seed gave two different splits, so nobody could repeat your study. Make `seed` "
    "the only source of chance.",
    see=BOUNDARY,
)
def is_repeatable(answer, again):
    """The same split from a second call."""
    second = again()
    return second is not None and set(second[1]) == set(answer[1])


@exercise.rule(
    "Every seed gives the same split. Shuffle the groups with `seed`, so that their names or "
    "their order in the file do not decide which are held out.",
    see=BOUNDARY,
)
def uses_the_seed(answer, again, groups):
    """Another split from another seed."""
    others = (again(seed=seed) for seed in range(100, 110))
    return len(set(groups)) < 10 or any(
        other is not None and set(other[1]) != set(answer[1]) for other in others
    )
