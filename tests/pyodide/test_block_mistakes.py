"""An author's mistake stops the build and says where it is."""

import subprocess
import sys

import pytest
from click.testing import CliRunner
from mkdocs.exceptions import Abort

from lab_site.command import main
from tests.support.sites import CONFIG, build_site, write_files

QUIZ = "```lab-quiz id=same\nWhich?\n\n- [x] This\n- [ ] That\n  No.\n\nBecause.\n```\n"
WRONG_SOLUTION = """
from lab_py.exercise import Exercise


def double(number):
    return number


exercise = Exercise(double, starter="def double(number): ...", returns="a number")
exercise.case("Two.", number=2)


@exercise.rule("That is not twice the number.")
def is_doubled(answer, number):
    "Twice the number."
    return answer == 2 * number
"""
REPEATED_ID = {"docs/index.md": f"# One\n\n{QUIZ}", "docs/unit/two.md": f"# Two\n\nText.\n\n{QUIZ}"}
REPEATED = "docs/unit/two.md:5: The id 'same' is already used at docs/index.md:3."
MISTAKES = {
    REPEATED: REPEATED_ID,
    "docs/index.md:7: lab-cell has no option `colour`": {
        "docs/index.md": "---\ntitle: Front matter\n---\n\n# One\n\n"
        "```lab-cell id=a colour=red\n1\n```\n\n\n"
    },
    "docs/index.md:3: This question has no right answer": {
        "docs/index.md": "# One\n\n" + QUIZ.replace("[x]", "[ ]")
    },
    "docs/double.py:4: The solution fails its own checks": {
        "docs/index.md": "```lab-exercise file=double.py\n```\n",
        "docs/double.py": WRONG_SOLUTION,
    },
    "docs/index.md:5: This cell raises an error": {
        "docs/index.md": "# One\n\n```lab-cell id=a\nx = 0\n1 / x\n```\n"
    },
    "docs/index.md:7: lab-cell needs the option `id`": {
        "docs/index.md": "````lab-step id=s\nWhich?\n\n- A\n- B\n\n```lab-cell\n1\n```\n````\n"
    },
    "docs/index.md:1: There is no block lab-sell": {"docs/index.md": "```lab-sell id=a\n```\n"},
    "docs/index.md:2: This lab-cell has no closing": {"docs/index.md": "A\n```lab-cell id=a\n1\n"},
    "docs/index.md:1: This plays 'absent', but no widget": {
        "docs/index.md": "```lab-play widget=absent label=Go\nshare=2\n```\n"
    },
    "docs/index.md:1: This lab-widget could not be built": {
        "docs/index.md": "```lab-widget id=absent\n```\n"
    },
}


@pytest.mark.parametrize("message", MISTAKES)
def test_the_build_stops_at_the_file_and_line(message, tmp_path, caplog):
    with pytest.raises(Abort):
        build_site(tmp_path, MISTAKES[message], strict=False)
    assert message in caplog.text


def test_snippets_do_not_move_the_line(tmp_path, caplog):
    snippets = {"base_path": str(tmp_path), "auto_append": ["lines.txt"]}
    files = {
        "mkdocs.yml": f"{CONFIG}markdown_extensions:\n- pymdownx.snippets: {snippets}",
        "lines.txt": "one\ntwo\nthree\nfour\nfive\nsix\n",
        "docs/index.md": '# One\n\n--8<-- "lines.txt"\n\n```lab-cell id=a colour=red\n```\n',
    }
    with pytest.raises(Abort):
        build_site(tmp_path, files, strict=False)
    assert "docs/index.md:5: lab-cell has no option" in caplog.text


def test_even_a_quiet_build_fails_with_no_traceback(tmp_path):
    write_files(tmp_path, {"mkdocs.yml": CONFIG} | REPEATED_ID)
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert REPEATED in done.stderr
    assert "Traceback" not in done.stderr


def test_the_assets_command_finds_them_too_and_spares_an_authors_files(tmp_path):
    def assets():
        result = CliRunner().invoke(main, ["assets", "-f", str(tmp_path / "mkdocs.yml")])
        assert result.exit_code == 1
        return result.output

    write_files(tmp_path, {"mkdocs.yml": CONFIG} | REPEATED_ID)
    assert "Add lab_site.blocks under markdown_extensions" in assets()
    write_files(tmp_path, {"mkdocs.yml": f"{CONFIG}markdown_extensions: [lab_site.blocks]"})
    assert REPEATED in assets()
    write_files(tmp_path, {"docs/lab-assets/mine.txt": "Mine."})
    assert "was not written by this command" in assets()
    assert (tmp_path / "docs/lab-assets/mine.txt").read_text() == "Mine."
