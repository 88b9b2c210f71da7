"""The wine file and its partitions."""

import hashlib

import pandas as pd
from sklearn.model_selection import GroupShuffleSplit

from lab_py.data import wine

FILE = wine.FOLDER / "winequality-red.csv"


def test_the_file_is_the_published_one():
    published = "4a402cf041b025d4566d954c3b9ba8635a3a8a01e039005d97d6a710278cf05e"
    assert hashlib.sha256(FILE.read_bytes()).hexdigest() == published


def test_the_partitions_can_be_derived_again():
    table = pd.read_csv(FILE, sep=";")
    features = table.drop(columns="quality")
    keys = pd.util.hash_pandas_object(features, index=False).astype(str).to_numpy()
    training, rest = next(GroupShuffleSplit(test_size=0.3, random_state=42).split(keys, None, keys))
    halves = next(GroupShuffleSplit(test_size=0.5, random_state=43).split(rest, None, keys[rest]))
    derived = training, rest[halves[0]], rest[halves[1]]

    assert tuple(features.columns) == wine.FEATURE_NAMES
    shipped = wine.training(), wine.validation(), wine._final()
    for wines, rows in zip(shipped, derived, strict=True):
        assert wines.row_numbers.tolist() == rows.tolist()
        assert wines.features.tolist() == features.iloc[rows].to_numpy().tolist()
        assert wines.ratings.tolist() == table.quality.iloc[rows].tolist()


def test_sizes():
    sizes = wine.sizes().values()
    assert [size[:2] for size in sizes] == [(1118, 154), (238, 34), (243, 29)]
    assert sum(size.distinct for size in sizes) == 1359


def test_changing_rows_does_not_change_the_next_readers():
    wine.training().features[:] = 0
    assert wine.training().features.any()
