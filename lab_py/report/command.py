"""Reads the files, works out the findings, and writes them where the arguments say."""

import argparse
import io
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from lab_py.analysis import Findings, Ranking, Shift, Stability, recommended_threshold
from lab_py.page.scores.threshold_table import csv_parts
from lab_py.report import arguments, facts, terminal
from lab_py.scores import Choices, FileProblem, Question, read_bytes
from lab_py.scores.limits import MAX_BYTES
from lab_py.scores.reading import file_bytes

DONE, FAILED, UNDECIDED, LIMIT_UNMET, INTERRUPTED = 0, 1, 2, 3, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run `lab-report`, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack a name's letters
    options = arguments.parse(sys.argv[1:] if argv is None else argv)
    try:
        findings = _findings(options)
        _write_files(findings, options)
        print(
            json.dumps(facts.report(findings), indent=2)
            if options.json
            else terminal.report(findings)
        )
    except Question as question:
        return _stop(_with_notes(question, terminal.options(question)), UNDECIDED)
    except FileProblem as problem:
        return _stop(_with_notes(problem, str(problem)), FAILED)
    except ValueError as mistake:  # an argument that the analysis refuses
        return _stop(str(mistake), UNDECIDED)
    except BrokenPipeError:
        return DONE
    except OSError as error:
        return _stop(
            f"{error.filename}: {error.strerror}." if error.filename else str(error), FAILED
        )
    except KeyboardInterrupt:
        return INTERRUPTED
    return LIMIT_UNMET if findings.threshold is None else DONE


def _findings(options: argparse.Namespace) -> Findings:
    choices = Choices({setting: getattr(options, setting) for setting in arguments.SETTINGS})
    ranking, goal = _read(options.file, choices), options.goal
    second = stability = shift = None
    if options.evaluate:
        try:
            second = _read(options.evaluate, choices.for_second_file())
        except FileProblem as problem:
            problem.add_note(
                f"{options.evaluate} must be laid out like {options.file}, "
                "and each option applies to both."
            )
            raise
    if options.prevalence is not None:
        shift = Shift.of(ranking, goal, options.prevalence)
    if options.bootstrap is not None:
        stability = Stability.of(ranking, goal, options.bootstrap, options.seed, _show_progress)
    recommended = recommended_threshold(ranking, goal)
    frozen = recommended if options.threshold is None else options.threshold
    return Findings(ranking, goal, recommended, options.threshold, second, frozen, stability, shift)


def _read(path: Path, choices: Choices) -> Ranking:
    if str(path) == "-":
        return Ranking("Standard input", read_bytes(sys.stdin.buffer.read(MAX_BYTES + 1), choices))
    rows = read_bytes(file_bytes(path), choices)
    return Ranking(path.name, rows)


def _write_files(findings: Findings, options: argparse.Namespace) -> None:
    if options.html:
        from lab_py.page.scores.document import document

        options.html.write_text(document(findings), encoding="utf-8")
    if options.csv:
        with options.csv.open("w", encoding="utf-8") as file:
            file.writelines(text for text, _ in csv_parts(findings))


def _show_progress(done: float) -> None:
    if sys.stderr.isatty():
        print(f"Resampling {done:.0%}" if done < 1 else " " * 15, end="\r", file=sys.stderr)


def _with_notes(problem: FileProblem, message: str) -> str:
    return " ".join([*getattr(problem, "__notes__", []), message])


def _stop(message: str, status: int) -> int:
    print(f"lab-report: {message}", file=sys.stderr)
    return status
