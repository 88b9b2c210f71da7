"""Files as pandas, R and Excel write them, files that leave doubt, and files that are broken."""

import csv
import io
import zipfile
from contextlib import suppress

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lab_py.scores import Choices, FileProblem, Question, limits, read_bytes, read_scores, text

LABELS = [True, False, True, False, False]
SCORES = [0.9, 0.25, 0.577, 0.6, 0.00001]
FRAME = pd.DataFrame({"sick": np.array(LABELS, dtype=int), "risk": SCORES})
PLAIN = "sick,risk\n1,0.9\n0,0.25\n1,0.577\n0,0.6\n0,0.00001\n"
GERMAN = (
    "Prüfung;Größe\r\nWAHR;0,9\r\nFALSCH;0,25\r\nWAHR;0,577\r\nFALSCH;0,6\r\nFALSCH;1,00E-05\r\n"
)


def read(content, **given):
    return read_bytes(content.encode() if isinstance(content, str) else content, Choices(given))


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def saved_by_numpy(**options):
    file = io.StringIO()
    np.savetxt(file, np.c_[LABELS, SCORES], **options)
    return file.getvalue()


def labelled(*words):
    return "sick,risk\n" + "".join(f"{w},{s}\n" for w, s in zip(words, SCORES, strict=True))


CELLS = [["sick", "risk"], *zip(LABELS, SCORES, strict=True)]
SAME_TABLE = {
    "pandas": FRAME.to_csv(),
    "pandas without names": pd.DataFrame(FRAME.to_numpy()).to_csv(),
    "pandas twice": pd.read_csv(io.StringIO(FRAME.to_csv())).to_csv(),
    "pandas, quoted": FRAME.to_csv(quoting=csv.QUOTE_ALL),
    "pandas, German": FRAME.to_csv(sep=";", decimal=","),
    "pandas, commas in quotes": FRAME.to_csv(decimal=","),
    "no header": FRAME.to_csv(header=False, index=False),
    "no header, an index": FRAME.to_csv(header=False),
    "no header, German": FRAME.to_csv(header=False, index=False, sep=";", decimal=","),
    "score first": FRAME[["risk", "sick"]].to_csv(index=False, sep="|"),
    "R write.table": '"sick" "risk"\n"1" TRUE 0.9\n"2" FALSE 0.25\n"3" TRUE 0.577\n'
    '"4" FALSE 0.6\n"5" FALSE 1e-05\n',
    "numpy": saved_by_numpy(),
    "numpy, a header": saved_by_numpy(header="sick risk"),
    "numpy, commas": saved_by_numpy(header="sick,risk", delimiter=","),
    "Excel, Windows": GERMAN.encode("cp1252"),
    "Excel, UTF-8": GERMAN.encode("utf-8-sig"),
    "Excel, Unicode text": GERMAN.replace(";", "\t").encode("utf-16"),
    "old Mac": PLAIN.replace("\n", "\r"),
    "doubled line ends": PLAIN.replace("\n", "\r\r\n"),
    "a separator line": "sep=;\n" + GERMAN,
    "a title": 'Model "B", May 2024\n\n' + PLAIN,
    "details that look like data": "Exported by,Ana\nRows,5\nThreshold,0.5\n,\n" + PLAIN,
    "a detail right above the header": "Exported by,Ana\n" + PLAIN,
    "a column that never changes": FRAME.assign(model="B", year=2024).to_csv(),
    "empty rows and columns": PLAIN.replace("\n", ",,\n,,,\n"),
    "spaces": PLAIN.replace(",", " , "),
    "percentages": "sick\trisk\n1\t90%\n0\t25,0 %\n1\t57,7%\n0\t60%\n0\t0,001%\n",
    "minus one": labelled("+1", "-1", "1", "-1.0", "−1"),
    "any case": labelled("Yes", "NO", " yes", "no", "No"),
    "mixed spellings": labelled("1.0", "FALSE", "true", "0", "no"),
    "workbook": workbook(scores=CELLS),
    "workbook, notes first": workbook(notes=[["About", "this"]], scores=CELLS),
    "workbook, offset": workbook(scores=[[], [None, "Title"], *([None, *row] for row in CELLS)]),
}


@pytest.mark.parametrize("name", SAME_TABLE)
def test_every_spelling_of_a_table_reads_the_same(name):
    rows = read(SAME_TABLE[name])
    assert (rows.labels.tolist(), rows.scores.tolist(), rows.left_out) == (LABELS, SCORES, ())


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_names_survive_their_encoding(encoding):
    rows = read(GERMAN.encode(encoding))
    assert (rows.label_column, rows.score_column) == ("Prüfung", "Größe")


def test_skipped_titles_and_a_missing_header_are_mentioned():
    assert read("Title\nMore\n\n" + PLAIN).notes == ("Skipped lines 1 to 2, above the table.",)
    assert "line 1 is read as data" in read(SAME_TABLE["no header"]).notes[0]


def test_bad_rows_are_listed_by_line():
    rows = read(
        'label,score,note\n1,0.9,"two\nlines"\n\n0,,\n0,no\n,0.3\nmaybe,0.4\n0,0,5,x\n'
        "1,inf\n0,0.1\n1,NA\n0,1_0\n"
    )
    assert rows.scores.tolist() == [0.9, 0.1]
    assert [str(group) for group in rows.left_out] == [
        "Left out 2 rows with no score: lines 5, 12.",
        'Left out 3 rows with a score that is not a finite number, such as "no": lines 6, 10, 13.',
        "Left out 1 row with more cells than the table has columns: line 9.",
        "Left out 1 row with no label: line 7.",
        'Left out 1 row with an unreadable label, such as "maybe": line 8.',
    ]


def test_bad_rows_of_a_workbook_have_excels_row_numbers():
    sheet = [[], ["Title"], *CELLS, [], [True, "#DIV/0!"], [None, 0.5], ["Total", 2.3]]
    assert [group.lines.tolist() for group in read(workbook(s=sheet)).left_out] == [
        [10],
        [11],
        [12],
    ]


@pytest.mark.parametrize("last", ["Total,6,6.9", "Mean,0.4,0.46"])
def test_a_row_of_totals_is_not_a_third_class(last):
    rows = "".join(f"case,{line}\n" for line in PLAIN.split()[1:] * 3)
    found = read(f"name,label,score\n{rows}{last}\n")
    assert (found.labels.tolist(), found.left_out[0].lines.tolist()) == (LABELS * 3, [17])


def test_negatives_as_accountants_write_them():
    rows = read('label,score\n1,(0.5)\n0,"(1,200.5)"\n1,2.5-\n0,-.5\n1,(-1)\n')
    assert rows.scores.tolist() == [-0.5, -1200.5, -2.5, -0.5]


def test_a_bad_first_row_is_not_taken_for_a_header():
    rows = read("1,NA\n" + PLAIN.partition("\n")[2])
    assert (len(rows.scores), rows.left_out[0].lines.tolist()) == (5, [1])


@pytest.mark.parametrize("names", ["sick,risk", "sick,points"])
def test_a_row_of_words_does_not_replace_the_header(names):
    rows = read(PLAIN.replace("sick,risk", f"{names}\nunknown,error"))
    assert f"{rows.label_column},{rows.score_column}" == names
    assert (rows.scores.tolist(), rows.left_out[0].lines.tolist()) == (SCORES, [2])


@pytest.mark.parametrize(("yes", "no"), [("True", "False"), ("1", "0")])
def test_none_among_yes_and_no_is_a_missing_label(yes, no):
    rows = read(labelled(yes, no, yes, "None", no))
    assert list(map(str, rows.left_out)) == ["Left out 1 row with no label: line 5."]


@pytest.mark.parametrize("decided", ["prediction", "risk"])
@pytest.mark.parametrize(("yes", "no"), [("1", "0"), ("yes", "no")])
def test_a_measurement_beside_decisions_is_not_taken_for_the_scores(decided, yes, no):
    with pytest.raises(Question, match=f'"{decided}" looks like decisions'):
        read(f"label,{decided},bmi\n1,{yes},31.5\n0,{no},22.1\n0,{yes},27.4\n1,{no},24.9\n")


def test_a_file_sorted_by_label_is_still_plain():
    rows = read("sick,risk\n" + "0,0.1\n" * 70_000 + "1,0.5\n1,0.7\n")
    assert (rows.label_column, rows.labels.sum()) == ("sick", 2)


@pytest.mark.parametrize(
    ("content", "setting", "options"),
    [
        (labelled("spam", "ham", "Spam", "ham", "HAM"), "positive", ["ham", "spam"]),
        (labelled(2, 1, 2, 1, 1), "positive", ["1", "2"]),
        (labelled(-1, 0, 1, 0, 0), "positive", ["0", "-1", "1"]),
        ("label,a,b\n1,0.9,0.1\n0,0.2,0.8\n", "score", ["label", "a", "b"]),
        ("sick,old,score\n1,0,0.9\n0,1,0.2\n", "label", ["sick", "old", "score"]),
        ("label\tscore\n1\t1,234\n0\t987\n", "decimal", ["point", "comma"]),
        ("label;score\n1;1.234\n0;987\n", "decimal", ["point", "comma"]),
        (workbook(train=CELLS, test=CELLS), "sheet", ["train", "test"]),
        (labelled("mild", "None", "mild", "None", "None"), "positive", ["None", "mild"]),
        ("name,label,points\na,0,1\nb,1,2\nc,0,3\nd,1,4\n", "score", ["name", "label", "points"]),
        ("sick,old,score\nTrue,0,.9\nFalse,1,.2\nNone,1,.3\n", "label", ["sick", "old", "score"]),
        (
            "outcome,smoker,score\n" + "benign,0,0.1\nbenign,1,0.2\n" * 150 + "malignant,1,0.9\n",
            "label",
            ["outcome", "smoker", "score"],
        ),
        (
            "label,points,age\n" + "0,5,31\n1,5,47\n0,5,52\n" * 100 + "1,9,60\n",
            "score",
            ["label", "points", "age"],
        ),
    ],
    ids=range(13),
)
def test_what_is_not_plain_is_asked(content, setting, options):
    with pytest.raises(Question) as asked:
        read(content)
    assert {name: list(offer.options) for name, offer in asked.value.open.items()} == {
        setting: options
    }


def test_answers_are_followed():
    thousands = "label\tscore\n1\t1,234\n0\t987\n"
    assert read(thousands, decimal="point").scores.tolist() == [1234, 987]
    assert read(thousands, decimal="comma").scores.tolist() == [1.234, 987]
    assert read(labelled(*"abAcb"), positive="A").labels.tolist() == LABELS
    assert read(PLAIN, positive="false").labels.tolist() == [not label for label in LABELS]
    assert read("label,a,b\n1,0.9,0.1\n0,0.2,0.8\n", score="3").score_column == "b"
    assert read("label,p,p\n1,0.9,0.1\n0,0.2,0.8\n", score="P (column 2)").scores[0] == 0.9
    with pytest.raises(Question, match='"nope" is not in this file'):
        read(PLAIN, label="nope")


def test_a_prediction_is_never_preselected_as_the_truth():
    assert read("y_pred,sick,risk\n1,0,0.9\n0,1,0.2\n").label_column == "sick"
    with pytest.raises(Question):
        read("y_pred,grade,risk\n1,a,0.9\n0,b,0.2\n0,c,0.1\n")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("label,score\n", "no rows"),
        ("score\n0.1\n0.2\n", "only one column"),
        ("label,score\n1,0.2\n1.0,0.3\n", 'only one class, "1"'),
        ("label,predicted\nyes,no\nno,no\nyes,yes\n", "holds decisions"),
        ("label,score\n1,\n0,\n", "No row has a usable score.*lines 2, 3"),
        ("id,label,score\na,1,\nb,0,\n", "No row has a usable score"),
        ("id,label\na,1\nb,0\nc,0\nd,0\ne,1\n", "No column looks like scores"),
        ('label,score,note\n1,0.5,"open\n0,0.2,x\n', "quotation mark on line 2"),
        (
            "label,score\n" + "".join(f"c{n},0.5\n" for n in range(1001)),
            "more than 1,000 different",
        ),
        ('[{"label": 1, "score": 0.5}]', "JSON"),
        (np.random.default_rng(0).bytes(2000), "neither text nor"),
        (workbook(s=CELLS)[:-200], "cannot be opened as a workbook"),
        (workbook(s=[]), "workbook is empty"),
    ],
    ids=range(14),
)
def test_an_unusable_file_is_told_why(content, message):
    with pytest.raises(FileProblem, match=message):
        read(content)


def test_limits_are_named(tmp_path):
    with (tmp_path / "large.csv").open("wb") as file:
        file.truncate(limits.MAX_BYTES + 1)
    with pytest.raises(FileProblem, match=r"201 MB\. The limit is 200 MB"):
        read_scores(tmp_path / "large.csv")
    with pytest.raises(FileProblem, match=r"5,000,001 lines.*5 million rows"):
        read(b"label,score\n" + b"1,0.5\n" * (limits.MAX_ROWS + 1))


def test_a_workbook_is_measured_unpacked(monkeypatch):
    packed = workbook(s=CELLS * 500)
    unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(packed)).infolist())
    assert len(packed) < unpacked / 2
    monkeypatch.setattr(limits, "MAX_BYTES", unpacked - 1)
    with pytest.raises(FileProblem, match="Unpacked"):
        read(packed)


ROWS = st.lists(
    st.tuples(
        st.booleans(),
        st.floats(allow_nan=False, allow_infinity=False) | st.none(),
        st.text("ab ,;\t\"\n'", max_size=6),
    ),
    max_size=30,
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(ROWS, st.sampled_from(",;\t"), st.sampled_from(["\n", "\r\n"]), st.integers(1, 200))
def test_written_rows_come_back_wherever_the_batches_end(rows, separator, ending, batch):
    rows = [(True, 0.75, "x"), (False, 0.25, "y"), *rows]
    file, unscored = io.StringIO(), []
    writer = csv.writer(file, delimiter=separator, lineterminator=ending)
    writer.writerow(["label", "score", "note"])
    for row in rows:
        if row[1] is None:
            unscored.append(file.getvalue().count("\n") + 1)
        writer.writerow(row)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(text, "BATCH_CHARACTERS", batch)
        found = read(file.getvalue())
    scored = [row[:2] for row in rows if row[1] is not None]
    assert list(zip(found.labels.tolist(), found.scores.tolist(), strict=True)) == scored
    assert [line for group in found.left_out for line in group.lines] == unscored


SCRAPS = [*(bytes([byte]) for byte in b'\0\xff\n\r\t,;"%e-.019 #'), b"", b"NA", b"1e999"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(SAME_TABLE.values())),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.sampled_from(SCRAPS)), max_size=6),
)
def test_a_damaged_file_is_read_or_refused(content, edits):
    data = bytearray(content.encode() if isinstance(content, str) else content)
    for place, length, scrap in edits:
        start = int(place * len(data))
        data[start : start + length] = scrap
    with suppress(FileProblem):
        rows = read(bytes(data))
        assert len(rows.labels) == len(rows.scores)
        assert np.isfinite(rows.scores).all()
        assert 0 < rows.labels.sum() < len(rows.labels)
