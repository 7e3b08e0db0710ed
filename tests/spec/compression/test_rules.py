import pytest

from monocheck.spec.compression import PROFILES, RULES, Player, Property, State, violations
from monocheck.spec.compression.state import MONOPOLY

STREETS = [index for block in MONOPOLY.blocks for index in block]
RAILWAY = 2


def owning(held, **fields):
    return State(properties=tuple(held.get(i, Property()) for i in range(28)), **fields)


def built(levels):
    held = dict.fromkeys(STREETS, Property(0))
    return owning(held | {i: Property(0, False, n) for i, n in zip(STREETS, levels, strict=False)})


# Written out, so that the rules are not only compared with strategies that derive from them.
BREAKS = {
    "field-range": ("literal", State(players=(Player(money=65536),))),
    "deck-order": ("literal", State(chance=(1, *range(1, 16)))),
    "cards-held": ("literal", State(chest=(*range(1, 16), -1))),
    "mortgaged-owned": ("literal", owning({0: Property(-1, True)})),
    "mortgaged-unimproved": ("literal", owning({0: Property(0, True, 1), 1: Property(0)})),
    "improved-street": ("literal", owning({RAILWAY: Property(0, False, 1)})),
    "improved-block": ("literal", owning({0: Property(0, False, 1)})),
    "mover-solvent": ("standard", State(players=(None, Player()))),
    "bankrupt-own-nothing": ("standard", owning({0: Property(1)}, players=(Player(), None))),
    "jail-square": ("standard", State(players=(Player(position=11, jail=0),))),
    "go-to-jail-empty": ("standard", State(players=(Player(position=30),))),
    "improved-block-unmortgaged": (
        "official",
        owning({0: Property(0, False, 1), 1: Property(0, True)}),
    ),
    "house-supply": ("official", built([4] * 8 + [1])),
    "hotel-supply": ("official", built([5] * 13)),
}


@pytest.mark.parametrize("name", [rule.name for rule in RULES])
def test_a_rule_holds_from_its_own_profile_on(name):
    loosest, state = BREAKS[name]
    for profile in PROFILES:
        applies = PROFILES.index(profile) >= PROFILES.index(loosest)
        assert {each.rule.name for each in violations(state, profile)} == (
            {name} if applies else set()
        )


def test_the_whole_supply_of_buildings_may_be_used():
    assert violations(built([4] * 8 + [5] * 12), "official") == []


def test_a_violation_gives_the_rule_the_position_the_name_and_the_value():
    (violation,) = violations(BREAKS["field-range"][1])
    assert (
        str(violation) == "field-range: field 4 (player 0's money) is 65536, but must be 0 to 65535"
    )
