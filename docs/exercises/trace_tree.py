from lab_py.exercise import Exercise

TREES = "[Two models](explanation.md#two-models)"

STARTER = """
def trace_tree(tree, row):
    node = tree
    # Move down until you reach a leaf, then return its score.


tree = {
    "feature": "alcohol", "cut": 11.55,
    "left": {"score": 0.08},
    "right": {
        "feature": "sulphates", "cut": 0.685,
        "left": {"score": 0.27},
        "right": {"score": 0.67},
    },
}
print(trace_tree(tree, {"alcohol": 12.5, "sulphates": 0.6}))  # 0.27
"""


def trace_tree(tree, row):
    node = tree
    while "score" not in node:
        goes_left = row[node["feature"]] <= node["cut"]
        node = node["left"] if goes_left else node["right"]
    return node["score"]


def question(feature, cut, left, right):
    return {"feature": feature, "cut": cut, "left": left, "right": right}


def random_case(random, size):
    values = {"alcohol": [10, 11, 12], "pH": [3.1, 3.3, 3.5], "sulphates": [0.5, 0.6, 0.7]}
    scores = random.sample(range(100), size + 1)

    def grow(questions):
        if questions == 0:
            return {"score": scores.pop() / 100}
        feature, on_left = random.choice(list(values)), random.randrange(questions)
        cut = random.choice(values[feature])
        return question(feature, cut, grow(on_left), grow(questions - 1 - on_left))

    row = {name: random.choice(values[name]) + random.choice([-0.05, 0.05]) for name in values}
    return {"tree": grow(size), "row": {name: round(value, 2) for name, value in row.items()}}


exercise = Exercise(
    trace_tree,
    starter=STARTER,
    returns="one number, the score of the leaf that the row reaches",
    random_case=random_case,
    hints=[
        '`"score" in node` is True only at a leaf. Until then, keep going.',
        'The value that a question asks about is `row[node["feature"]]`. Compare it with '
        '`node["cut"]`.',
        'In a `while` loop, replace `node` with `node["left"]` or `node["right"]`.',
    ],
    why="Each question sends the row down one branch, so it meets only a few of the tree's "
    "questions and ends in exactly one leaf. Every row in that leaf gets the same score, which "
    "is why a tree's scores are full of ties.",
)

STUMP = question("alcohol", 11.5, {"score": 0.1}, {"score": 0.6})
exercise.case("The value is under the cut.", tree=STUMP, row={"alcohol": 9.0})
exercise.case("The value is over the cut.", tree=STUMP, row={"alcohol": 13.0})
exercise.case("The value is exactly on the cut.", tree=STUMP, row={"alcohol": 11.5})
exercise.case(
    "The value is exactly on the second cut.",
    tree=question("pH", 3.3, STUMP, {"score": 0.3}),
    row={"pH": 3.1, "alcohol": 11.5},
)
exercise.case("The whole tree is one leaf.", tree={"score": 0.14}, row={"alcohol": 9.0})
exercise.case(
    "A leaf's score can be 0.",
    tree=question("alcohol", 11.5, {"score": 0.0}, {"score": 1.0}),
    row={"alcohol": 9.0},
)


def follow(node, row, goes_left):
    while "score" not in node:
        node = node["left" if goes_left(row[node["feature"]], node["cut"]) else "right"]
    return node["score"]


@exercise.mistake(
    "A value exactly on the cut goes left: a tree asks `value <= cut`. Your function sends it "
    "right, as `<` would.",
    see=TREES,
)
def strictly_below(tree, row):
    return follow(tree, row, lambda value, cut: value < cut)


@exercise.mistake(
    "The branches have changed places. When `value <= cut` is true, the row goes left.",
    see=TREES,
)
def branches_swapped(tree, row):
    return follow(tree, row, lambda value, cut: value > cut)


@exercise.mistake(
    "Your function stops after one question. A branch can lead to another question, so keep "
    "going until you reach a leaf.",
    see=TREES,
)
def one_step(tree, row):
    if "score" in tree:
        return tree["score"]
    return tree["left" if row[tree["feature"]] <= tree["cut"] else "right"]["score"]
