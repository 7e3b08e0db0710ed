"""Outputs as programs print them, with no manifest to say how."""

import json
import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monocheck.simulator.parsing.output import UnreadableOutput, parse_output
from monocheck.spec.board import SQUARES
from monocheck.spec.odds import long_run_odds
from monocheck.spec.odds.answer import format_squares, ranking
from monocheck.spec.odds.chain import chain_of
from monocheck.spec.odds.rules import Rules

ODDS, SIX = long_run_odds(4), long_run_odds(6)
BOARD, RANKED = range(40), ranking(ODDS)
CODES, NAMES = [square.code for square in SQUARES], [square.name for square in SQUARES]
COUNTS = [round(share * 3_000_000) for share in ODDS]
NUMBERED_NAMES = [
    f"{name} {CODES[at][-1]}" if NAMES.count(name) > 1 else name for at, name in enumerate(NAMES)
]


def lines(form, squares=BOARD, odds=ODDS, end="\n"):
    return end.join(
        form.format(
            at=at,
            place=place,
            code=CODES[at],
            name=NAMES[at],
            numbered=NUMBERED_NAMES[at],
            p=odds[at],
            pct=100 * odds[at],
            n=COUNTS[at],
            bar="#" * round(400 * odds[at]),
        )
        for place, at in enumerate(squares, 1)
    )


def grid(form, rows):
    return "\n".join(lines(form, row, end="  ") for row in rows)


RING = [range(11), *((40 - row, 10 + row) for row in range(1, 10)), range(30, 19, -1)]
COLUMNS = [range(row, 40, 10) for row in range(10)]
MATRIX = str(np.round(np.random.default_rng(0).dirichlet([0.1] * 40, 40), 3).tolist())

FULL_TABLES = {
    "number and fraction": lines("{at} {p:.7f}"),
    "code and percent": lines("{code}: {p:.2%}"),
    "lower-case codes": lines("{code} = {pct:.3f}").lower(),
    "sorted, with places": lines("{place}. {code} ({at:02d}) {pct:.3f} %", RANKED),
    "sorted upwards": lines("{at}\t{p}", RANKED[::-1]),
    "figure first": lines("{p:.5f} {at}", RANKED),
    "figure before the code": lines("{p:.3%} {code}", RANKED),
    "numbered from one": lines("Square {place}: {p:.4%}"),
    "long names": lines("{name:<22} {p:.4%}"),
    "numbered names": lines("{at:2} {numbered:<22} {p:.4%}", RANKED),
    "counts": lines("{at} {n}"),
    "counts in groups of three": lines("{code} {n:,}"),
    "counts and percent": lines("| {at} | {code} | {n} | {p:.1%} |"),
    "ratios": lines("{at}: {n}/3000000"),
    "decimal commas": lines("{at};{pct:.4f}").replace(".", ","),
    "csv": "square,visits,share\n" + lines("{at},{n},{p:.6f}"),
    "exponents": lines("{at} {p:.5e}"),
    "six significant digits": lines("{at} {pct:g}"),
    "bars": lines("{at:2} {bar} {pct:.2f}"),
    "colours": lines("\x1b[1;32m{code}\x1b[0m {p:.3%}"),
    "a bare column": lines("{p:.6f}"),
    "a list": str(list(ODDS)),
    "a list of counts": f"rolls: 3000000\n{COUNTS}\nTook 12 ms",
    "a list without spaces": json.dumps(COUNTS, separators=(",", ":")),
    "pairs": str(sorted(enumerate(COUNTS), key=lambda pair: pair[1])),
    "a Counter without G2J": str(Counter({at: n for at, n in enumerate(COUNTS) if n})),
    "values without G2J": str([n for n in COUNTS if n]),
    "an array": str(np.array(ODDS)),
    "NumPy scalars": str([(np.int64(at), np.float64(ODDS[at])) for at in RANKED]),
    "a complex eigenvector": str(-np.array(ODDS) / np.linalg.norm(ODDS) + 0j),
    "exact fractions": str([Fraction(share).limit_denominator(10**9) for share in ODDS]),
    "json by code": json.dumps({"sides": 4, "odds": dict(zip(CODES, ODDS, strict=True))}, indent=2),
    "json records": json.dumps(
        [{"name": CODES[at], "index": at, "p": ODDS[at]} for at in RANKED], indent=2
    ),
    "four labelled columns": grid("{at:02d} {code:<4} {p:.3%}", COLUMNS),
    "four bare columns": grid("{pct:.3f}", COLUMNS),
    "drawn as the board": grid("{pct:.3f}", RING),
    "codes above figures": "\n".join(
        grid(form, [range(start, start + 10)])
        for start in range(0, 40, 10)
        for form in ("{code}", "{pct:.3f}")
    ),
    "a ranking above figures": f"{list(RANKED)}\n{[ODDS[at] for at in RANKED]}",
    "after a prompt": "Enter the sides (2-40): " + lines("{at} {p:.7f}"),
    "after its top three": lines("{code} {p:.1%}", RANKED[:3]) + "\n\n" + lines("{code} {p:.4%}"),
    "after the example": f"2d6\n{lines('{at} {p:.5f}', odds=SIX)}\n2d4\n{lines('{at} {p:.5f}')}",
    "before the example": f"{lines('{code} {p:.5f}')}\n{lines('{code} {p:.5f}', odds=SIX)}",
    "after a matrix": f"{MATRIX}\n{list(ODDS)}",
    "after a long log": "rolled 3 and 4, now on 10\n" * 30_000 + lines("{at} {p:.7f}"),
}


@pytest.mark.parametrize("form", FULL_TABLES)
def test_a_full_table_is_read_to_its_last_digit(form):
    parsed = parse_output(FULL_TABLES[form].encode(), 4)
    table = parsed.table
    assert table.is_full
    for at, share in table.shares.items():
        assert abs(share - ODDS[at]) <= table.units[at] + 1e-6, table.how
    assert max(table.units[at] for at in RANKED[:3]) < 2e-4
    assert parsed.answer.top == (10, 15, 24)
    assert not parsed.rivals


@pytest.mark.parametrize("form", [form for form in FULL_TABLES if "counts" in form])
def test_counts_give_the_number_of_rolls(form):
    table = parse_output(FULL_TABLES[form].encode(), 4).table
    assert table.counted == pytest.approx(3_000_000, abs=40)


@pytest.mark.parametrize(
    "text",
    [
        "Top 3 for 4 sides:\n" + lines("{at} {pct:.2f}", RANKED[:3]),
        lines("{place}. {code} {p:.2%}", RANKED[:3]) + "\nAnswer: 101524 in 0.25 s",
        lines("{code} ({p:.2%}) = Square {at:02d}", RANKED[:3], end=", "),
        str([(at, COUNTS[at]) for at in RANKED[:3]]),
        str([(ODDS[at], at) for at in RANKED[2::-1]]),
    ],
)
def test_a_short_table_is_read_as_far_as_it_goes(text):
    parsed = parse_output(text.encode(), 4)
    assert parsed.table.shares == pytest.approx({at: ODDS[at] for at in RANKED[:3]}, abs=1e-4)
    assert parsed.answer.top == (10, 15, 24)


ANSWERS = [
    "{a}{b}{c}",
    "Answer: {a}{b}{c}\nTime: 0.102339 s\n",
    "Problem 84: {a}{b}{c} (102339 us)",
    "seed 102339\nrolls 100000\nelapsed: 103211\n'{a}{b}{c}'",
    "2026-10-15 07:23:46 INFO result={a}{b}{c}",
    "How many sides? The modal string is {a}{b}{c}.",
    "[{a}, {b}, {c}]",
    "('{a}', '{b}', '{c}')",
    "{a} {b} {c}\n1.25 seconds",
    "{a}-{b}-{c}",
    "{a},{b},{c}",
    "{a}\n{b}\n{c}\n",
    "Top 3 with 4 sides: {a}, {b} and {c}",
    "[{c} {b} {a}]",
    "[np.int64({a}), np.int64({b}), np.int64({c})]",
    "[{a}, {b}, {c}, 25, 19, 21]",
    "1st: square {a}\n2nd: square {b}\n3rd: square {c}",
    "JAIL R2 {code}",
    "1. JAIL\n2. R2\n3. {code}",
    "JAIL ({a}), R2 ({b}), {code} ({c})",
    "6 sides: 102400\n4 sides: {a}{b}{c}",
    "d4 -> {a}{b}{c}\nd6 -> 102419",
    "102400\n{a}{b}{c}",
    "Answer for the example: 102400\n{a}{b}{c}",
    "3: 101415\n4: {a}{b}{c}\n5: 102425\n6: 102400",
    "after 1000 rolls: 101925\nafter 2000 rolls: 101524\nafter 9000 rolls: {a}{b}{c}",
    "{a}{b}{c} (expected 101524)",
    "Expected: 101524, got: {a}{b}{c}",
    "{a}{b}{c}2519",
    "Top 3: {a} {b} {c}",
    "Top 3:\n1. {a}\n2. {b}\n3. {c}",
    "#1: {a}, #2: {b}, #3: {c}",
    "3. {c}\n2. {b}\n1. {a}",
    "10 24 0\n{a} {b} {c}",
    "101925\r101524\r{a}{b}{c}",
    "10 15 24\n{a} {b} {c}",
    "first try 101524\nfinal {a}{b}{c}",
]


@pytest.mark.parametrize("third", [24, 16])
@pytest.mark.parametrize("form", ANSWERS)
def test_an_answer_is_read_whether_it_is_right_or_wrong(form, third):
    parsed = parse_output(form.format(a=10, b=15, c=third, code=CODES[third]).encode(), 4)
    assert parsed.answer.top == (10, 15, third)
    assert not parsed.answer.is_unpadded
    assert not parsed.rivals
    assert parsed.table is None


def test_a_printed_answer_outranks_the_table_even_when_it_is_wrong():
    for answer in ("102400", "101516", "241510"):
        text = f"{lines('{at} {p:.6f}')}\n{answer}"
        assert format_squares(parse_output(text.encode(), 4).answer.top) == answer


def test_a_count_is_not_taken_for_the_answer():
    counts = [round(share * 1_445_600) for share in ODDS]
    assert str(counts[10]).startswith("1015")
    assert parse_output(str(counts).encode(), 4).answer.top == (10, 15, 24)


@pytest.mark.parametrize(
    ("text", "sides", "top"),
    [("10240", 6, (10, 24, 0)), ("Answer: 1024 0", 6, (10, 24, 0)), ("1005", 18, (10, 0, 5))],
)
def test_missing_zeros_are_noticed(text, sides, top):
    answer = parse_output(text.encode(), sides).answer
    assert (answer.top, answer.is_unpadded) == (top, True)


def test_a_list_needs_no_zeros():
    answer = parse_output(b"[10, 24, 0]", 6).answer
    assert (answer.top, answer.is_unpadded) == ((10, 24, 0), False)


def test_two_unexplained_answers_are_rivals_until_the_manifest_chooses():
    output = b"first method 101516\nsecond way 101524\nthe end 101525"
    assert len(parse_output(output, 4).rivals) == 2
    chosen = parse_output(output, 4, "first", "second")
    assert (chosen.answer.top, chosen.rivals) == ((10, 15, 16), ())
    with pytest.raises(UnreadableOutput, match="did not print 'third'"):
        parse_output(output, 4, "third")


CHOICES = [
    "{} or {}",
    "{} {}",
    "{}\n{}",
    "one way: {}\nanother: {}",
    "answer: {}\nanswer: {}",
    "{}\nresult: {}",
    "result: {}\n{}",
]


@pytest.mark.parametrize("form", CHOICES)
@pytest.mark.parametrize("spell", [format_squares, list])
@pytest.mark.parametrize("wrong", [(10, 15, 16), (10, 15, 7)])
def test_the_same_place_is_read_whichever_holds_the_true_answer(form, spell, wrong):
    places = []
    for tops in ([(10, 15, 24), wrong], [wrong, (10, 15, 24)]):
        parsed = parse_output(form.format(*map(spell, tops)).encode(), 4)
        places.append((tops.index(parsed.answer.top), len(parsed.rivals)))
    assert places[0] == places[1]


def test_a_list_is_not_read_backwards_for_being_right_that_way():
    assert parse_output(b"24 15 10 16 25", 4).answer.top == (10, 16, 25)


def test_a_programs_own_odds_choose_between_its_answers():
    parsed = parse_output(f"{lines('{at} {p:.6f}')}\none: 101524\ntwo: 101516".encode(), 4)
    assert (parsed.answer.top, parsed.rivals) == ((10, 15, 24), ())


NO_DOUBLES = chain_of(4, Rules().with_dice(doubles_to_jail=0)).odds


@pytest.mark.parametrize("order", [(ODDS, NO_DOUBLES), (NO_DOUBLES, ODDS)])
@pytest.mark.parametrize(
    ("form", "place", "rivals"),
    [
        ("round 1\n{}\nround 2\n{}", 1, 0),
        ("mine\n{}\nexpected\n{}", 0, 0),
        ("one way\n{}\nanother\n{}", 1, 1),
    ],
)
def test_headings_choose_between_tables_for_the_same_dice(order, form, place, rivals):
    text = form.format(*(lines("{code} {p:.6f}", odds=odds) for odds in order))
    parsed = parse_output(text.encode(), 4)
    assert parsed.table.shares == pytest.approx(dict(enumerate(order[place])), abs=1e-5)
    assert len(parsed.rival_tables) == rivals


STATES = chain_of(4, Rules()).long_run.tolist()
NOT_ODDS = {
    "a matrix": MATRIX,
    "sorted shares": sorted(ODDS),
    "sorted counts": sorted(COUNTS, reverse=True),
    "the squares": list(BOARD),
    "their codes": CODES,
    "the states of a chain": STATES,
    "labelled states": "\n".join(f"{at % 40} {at // 40} {p:.6f}" for at, p in enumerate(STATES)),
    "a token's path": random.Random(1).choices(BOARD, k=5_000),
    "progress": "\n".join(f"{at}% done, {at * 10_000} rolls, {at / 7:.2f} s" for at in range(101)),
    "rounds": "\n".join(f"round {at}: change {0.8**at:.6f}" for at in range(60)),
}


@pytest.mark.parametrize("other", NOT_ODDS)
def test_other_figures_are_not_taken_for_odds(other):
    parsed = parse_output(f"{NOT_ODDS[other]}\n101524".encode(), 4)
    assert parsed.table is None
    assert parsed.answer.top == (10, 15, 24)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_output_from_windows_reads_the_same(encoding):
    text = "Résultat\n" + FULL_TABLES["code and percent"]
    assert (
        parse_output(text.replace("\n", "\r\n").encode(encoding), 4).table.shares
        == parse_output(text.encode(), 4).table.shares
    )


@pytest.mark.parametrize(
    ("output", "cause"), [(b" \n", "printed nothing"), (b"done in 3 s", "no modal string")]
)
def test_an_output_without_a_result_says_what_to_print(output, cause):
    with pytest.raises(UnreadableOutput, match=cause) as raised:
        parse_output(output, 4)
    assert "Print a line for each square" in str(raised.value)


PIECES = st.sampled_from(
    [
        *CODES,
        *("0", "10", "15", "24", "101524", "0.07", "7.02%", "1e999", "1e-999", "0/0", "1/3"),
        *",.\n:e ٣",
    ]
)
SPOILED_TABLES = st.builds(
    lambda text, at, cut, piece: text[:at] + piece + text[at + cut :],
    st.sampled_from([text for text in FULL_TABLES.values() if len(text) < 1000]),
    st.integers(0, 1000),
    st.integers(0, 300),
    PIECES,
)
TEXTS = st.text() | st.lists(PIECES, max_size=100).map(" ".join) | SPOILED_TABLES


@settings(deadline=None, derandomize=True, max_examples=300)
@given(st.binary() | TEXTS.map(str.encode), st.sampled_from([4, 6]))
def test_any_bytes_give_a_value_or_a_clear_error(output, sides):
    with suppress(UnreadableOutput):
        parsed = parse_output(output, sides)
        assert len(set(parsed.answer.top) & set(BOARD)) == 3
        shares = parsed.table.shares if parsed.table else {}
        assert all(at in BOARD and 0 <= share <= 1 for at, share in shares.items())


@pytest.mark.parametrize("piece", ["10 ", "9", "JAIL 7 ", "10,", "1/", " "])
def test_a_megabyte_of_one_piece_is_no_table(piece):
    with suppress(UnreadableOutput):
        assert parse_output((piece * (2**20 // len(piece))).encode(), 4).table is None


def test_a_count_of_progress_before_the_odds_is_no_table_for_other_dice():
    progress = "".join(f"Simulation #{game}\n" for game in range(100))
    counts = np.random.default_rng(0).multinomial(100_100, ODDS).tolist()
    rows = sorted(((n / 100_100, at, CODES[at]) for at, n in enumerate(counts)), reverse=True)
    assert parse_output(f"{progress}{rows}".encode(), 6).answer.top == (10, 15, 24)
