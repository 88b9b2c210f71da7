import numpy as np

from lab_py.exercise import Exercise

LATE_LABELS = "[Labels that arrive late](#late-labels)"

STARTER = """
import numpy as np

def usable_rows(hosts, days, today, held_out_hosts):
    ...


hosts = np.array(["web", "db", "web", "mail", "mail"])
days = np.array([6, 7, 8, 9, 10])
print(usable_rows(hosts, days, 10, np.array(["db"])))  # rows 0 and 2
"""


def usable_rows(hosts, days, today, held_out_hosts):
    labelled = days + 2 <= today
    held_out = np.isin(hosts, held_out_hosts)
    return np.flatnonzero(labelled & ~held_out)


def random_case(random, size):
    names, today = ["web", "db", "mail", "web2", "vpn"], random.randint(5, 30)
    return {
        "hosts": random.choices(names, k=size),
        "days": [today - random.randint(0, 4) for _ in range(size)],
        "today": today,
        "held_out_hosts": random.sample(names, random.randint(1, 2)),
    }


def as_positions(answer):
    """Accept positions in any order, or True and False for each row."""
    if not isinstance(answer, list | tuple | set):
        return answer
    if all(type(item) is bool for item in answer):
        return [row for row, usable in enumerate(answer) if usable]
    return sorted(answer) if all(type(item) is int for item in answer) else answer


exercise = Exercise(
    usable_rows,
    starter=STARTER,
    returns="the positions of the usable rows, in a flat array or list",
    random_case=random_case,
    tidy=as_positions,
    hints=[
        "A row must clear two tests, one about its day and one about its host.",
        "An alert raised on day 8 gets its label on day 10, and may be used on day 10. Write "
        "that as a comparison between `days` and `today`.",
        "`np.isin(hosts, held_out_hosts)` marks the rows to leave out. `np.flatnonzero` turns a "
        "mask into positions.",
    ],
    why="The two masks close two different leaks. One keeps out labels that nobody could have "
    "known yet. The other keeps the held-out hosts unfamiliar, so that they can show how the "
    "model does on a machine that it has never seen.",
)


def case(note, host, day):
    exercise.case(note, hosts=[host], days=[day], today=10, held_out_hosts=["db"])


case("An old alert from an ordinary host.", "web", 3)
case("An old alert from a held-out host.", "db", 3)
case("The alert was raised today.", "web", 10)
case("The label arrives tomorrow.", "web", 9)
case("The label arrived today.", "web", 8)


@exercise.mistake(
    "Rows from a held-out host are kept. However old they are, training on them would spoil the "
    "test on unseen hosts.",
    see=LATE_LABELS,
)
def keeps_held_out_hosts(hosts, days, today, held_out_hosts):
    return usable_rows(hosts, days, today, [])


@exercise.mistake(
    "Your function keeps only the held-out hosts. They are the ones to leave out.",
    see=LATE_LABELS,
)
def keeps_only_held_out_hosts(hosts, days, today, held_out_hosts):
    return usable_rows(hosts, days, today, hosts[~np.isin(hosts, held_out_hosts)])


@exercise.mistake(
    "Your function uses labels before they exist. An alert is in the queue at once, but its "
    "label comes two days later.",
    see=LATE_LABELS,
)
def ignores_the_delay(hosts, days, today, held_out_hosts):
    return usable_rows(hosts, days, today + 2, held_out_hosts)


@exercise.mistake(
    "One day too early. Yesterday's alert gets its label tomorrow, so it cannot be used today.",
    see=LATE_LABELS,
)
def one_day_early(hosts, days, today, held_out_hosts):
    return usable_rows(hosts, days, today + 1, held_out_hosts)


@exercise.mistake(
    "One day too late. An alert from exactly two days ago got its label today, so it may be used.",
    see=LATE_LABELS,
)
def one_day_late(hosts, days, today, held_out_hosts):
    return usable_rows(hosts, days, today - 1, held_out_hosts)


@exercise.mistake(
    "Your function keeps a row that clears either test. It must clear both: `&`, not `|`.",
    see=LATE_LABELS,
)
def either_test(hosts, days, today, held_out_hosts):
    return (days + 2 <= today) | ~np.isin(hosts, held_out_hosts)


@exercise.mistake(
    "Your function keeps only the labels that arrived today. Older ones are still known.",
    see=LATE_LABELS,
)
def only_todays_labels(hosts, days, today, held_out_hosts):
    return (days + 2 == today) & ~np.isin(hosts, held_out_hosts)


@exercise.mistake(
    "Your function keeps the newest alerts. It is the older ones that have their labels.",
    see=LATE_LABELS,
)
def keeps_the_newest(hosts, days, today, held_out_hosts):
    return (days + 2 >= today) & ~np.isin(hosts, held_out_hosts)
