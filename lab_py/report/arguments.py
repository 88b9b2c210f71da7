"""The command's arguments."""

import argparse
import io
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from lab_py.analysis import Goal, typed
from lab_py.analysis.findings import RESAMPLES, SEED

SETTINGS = ("label", "score", "positive", "sheet", "decimal", "encoding")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """The options, with the rule and its costs as `goal`. A mistake exits with status 2."""
    parser = _parser()
    options = parser.parse_args(_with_signs_attached(arguments))
    limits = {
        "capacity": options.capacity,
        "precision": options.min_precision,
        "recall": options.min_recall,
    }
    limited = (rule for rule in limits.items() if rule[1] is not None)
    name, limit = next(limited, (options.best or "cost", 0))
    try:
        options.goal = Goal(name, limit, options.miss_cost, options.false_alarm_cost)
    except ValueError as error:
        parser.error(str(error))
    taken = [path for path in (options.file, options.evaluate) if path]
    for path in filter(None, (options.html, options.csv)):
        if any(_same_file(path, other) for other in taken):
            parser.error(f"Writing {path} would overwrite another file in this command.")
        taken.append(path)
    return options


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="lab-report",
        usage="%(prog)s FILE [options]",
        description="Choose a threshold for a table of labels and scores. "
        "A row is flagged when score >= threshold.",
        epilog="example: lab-report scores.csv --miss-cost 3 --html report.html",
    )
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="a CSV, TSV or Excel file, or - for standard input")

    add = parser.add_argument_group(
        "reading (needed only where the file leaves doubt)"
    ).add_argument
    add("--label", metavar="COLUMN", help="the true labels, by column name or number")
    add("--score", metavar="COLUMN", help="the scores, by column name or number")
    add("--positive", metavar="VALUE", help="the positive class; all others are negative")
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add("--decimal", choices=("point", "comma"), help="the decimal mark in scores like 1,234")
    add("--encoding", metavar="NAME", type=_encoding, help="the text encoding, such as cp1252")

    cost, share = _checked(typed.number), _checked(typed.share)
    rules = parser.add_argument_group("choosing (the default is least cost)")
    add = rules.add_argument
    add("--miss-cost", metavar="COST", type=cost, default=1, help="default: 1")
    add("--false-alarm-cost", metavar="COST", type=cost, default=1, help="default: 1")
    add("--threshold", metavar="T", type=_checked(typed.threshold), help="report on T instead")
    add = rules.add_mutually_exclusive_group().add_argument
    add("--capacity", metavar="N", type=_checked(typed.count), help="flag at most N rows")
    add("--min-precision", metavar="SHARE", type=share, help="such as 0.9 or 90%%")
    add("--min-recall", metavar="SHARE", type=share, help="such as 0.9 or 90%%")
    add("--best", choices=("f1", "balanced-accuracy"), help="make this as high as it can be")

    count = _checked(typed.count)
    add = parser.add_argument_group("checking").add_argument
    add("--evaluate", metavar="FILE", type=Path, help="apply the threshold to a second file")
    add(
        "--bootstrap",
        metavar="N",
        type=count,
        nargs="?",
        const=RESAMPLES,
        help="resample N times; default: %(const)s",
    )
    add(
        "--seed",
        metavar="N",
        type=count,
        default=SEED,
        help="for the bootstrap; default: %(default)s",
    )
    add("--prevalence", metavar="SHARE", type=share, help="if this share of rows were positive")

    add = parser.add_argument_group("output").add_argument
    add("--json", action="store_true", help="print JSON instead of text")
    add("--html", metavar="PATH", type=Path, help="also write a self-contained report")
    add("--csv", metavar="PATH", type=Path, help="also write the counts at every threshold")
    return parser


def _checked(read: Callable[[str], Any]) -> Callable[[str], Any]:
    def convert(text: str) -> Any:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(error) from None

    return convert


def _encoding(name: str) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(), name).encoding
    except LookupError:
        raise argparse.ArgumentTypeError(f"{name} is not a text encoding.") from None


def _with_signs_attached(arguments: Sequence[str]) -> list[str]:
    """argparse would take the value in `--threshold -1e-05` for another option."""
    joined: list[str] = []
    for argument in arguments:
        if joined[-1:] == ["--threshold"]:
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def _same_file(first: Path, second: Path) -> bool:
    both_exist = first.exists() and second.exists()
    return first.samefile(second) if both_exist else first.resolve() == second.resolve()
