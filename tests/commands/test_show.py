from monocheck.spec.compression import EXAMPLE_TEXT, Player, Property, State, format_state
from support import monocheck


def lines(done):
    return [" ".join(line.split()) for line in done.stdout.splitlines()]


def test_the_challenges_example_reads_as_its_walk_through_does(tmp_path):
    done = monocheck("show", "-", stdin=EXAMPLE_TEXT, cwd=tmp_path)
    assert done.returncode == 0
    assert {
        "P0 $1546 14 Virginia Avenue",
        "P1 $7692 10 Jail to move, in jail 1 turn, 1 jail card",
        "P2 bankrupt",
        "A1 Mediterranean Avenue P1 1 house",
        "R1 Reading Railroad P0 mortgaged",
        "25 are unowned.",
        "Community Chest 3 12 7 4 5 2 13 11 15 6 8 9 10 1 14 -1 (jail card held)",
        "Valid under: literal, standard, official",
    } <= set(lines(done))
    assert "│ CH3 │ @0 │ C3 │" in lines(done)


def test_an_invalid_state_is_still_drawn_square_and_its_broken_rules_are_named(tmp_path):
    players = (Player(position=99), *[Player(money=-5)] * 7)
    state = State(players=players, properties=(Property(12345, True, 77),) * 28)
    done = monocheck("show", format_state(state), cwd=tmp_path)
    drawing = [line for line in done.stdout.splitlines() if line.startswith(tuple("┌│├└"))]
    assert {len(line) for line in drawing} == {78}
    assert "99 (off the board)" in done.stdout
    assert "Not a valid standard state" in done.stdout
    assert "field-range" in done.stdout
    assert "Valid under" not in done.stdout


def test_text_that_is_no_state_is_refused_with_the_field(tmp_path):
    done = monocheck("show", "1;0;maybe;", cwd=tmp_path)
    assert done.returncode == 2
    assert "field 3 (player 0's bankrupt flag) is 'maybe'" in done.stderr
