"""A pretend spam filter that scores 1,000 emails.

The same 1,000 random draws are used every time, so only your settings change the picture.
The scores lie between 0 and 1, but they are not calibrated probabilities.
"""

import functools
import math
from typing import NamedTuple

import numpy as np

from lab_py.inputs import Floats
from lab_py.metrics import Tally

EMAILS = 1000
SEED = 14887


class Emails(NamedTuple):
    """One label (1 for spam, 0 for good mail) and one score for each email."""

    labels: Tally
    scores: Floats


def simulate(quality: float = 2.5, spam_share: float = 0.3) -> Emails:
    """Score the emails.

    Args:
        quality: How far the filter pulls the two classes apart. At 0 it is guessing.
        spam_share: The share of emails that are spam, from 0 to 1.

    Examples:
        >>> emails = simulate(quality=2.5, spam_share=0.3)
        >>> len(emails.scores), int(emails.labels.sum())
        (1000, 300)
    """
    if not 0 <= quality < math.inf:
        raise ValueError(f"quality is {quality}. Give a number of 0 or more.")
    if not 0 <= spam_share <= 1:
        raise ValueError(f"spam_share is {spam_share}. Give a share from 0 to 1: 0.3 means 30%.")
    is_spam = np.arange(EMAILS) < round(EMAILS * spam_share)
    evidence = _noise() + np.where(is_spam, quality / 2, -quality / 2)
    return Emails(is_spam.astype(np.int64), 1 / (1 + np.exp(-evidence)))


@functools.cache
def _noise() -> Floats:
    # RandomState, unlike the newer generators, promises the same draws in every NumPy release.
    draws = np.random.RandomState(SEED).standard_normal(EMAILS)
    return np.frombuffer(draws.tobytes())  # read-only, since every caller shares it
