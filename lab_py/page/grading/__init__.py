"""Grades a reader's function by what it does, against an exercise file's source."""

from lab_py.page.grading.checking import check, check_code

__all__ = ["check", "check_code"]
