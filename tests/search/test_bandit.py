from collections import Counter
from itertools import islice

from monocheck.search.bandit import Arm, pick_arms
from monocheck.strategies.random import Draws


def test_a_try_fades_the_earlier_ones_and_not_itself():
    arm = Arm("swap", reward=8, tries=4)
    arm.credit(3, share_kept=0.5)
    assert (arm.reward, arm.tries) == (7, 3)


def test_arms_are_picked_by_their_weights_at_the_start_of_the_batch():
    never, seldom, often = arms = Arm("never"), Arm("seldom", 1), Arm("often", 9)
    picks = pick_arms(Draws(1), arms, lambda arm: arm.reward)
    next(picks)
    never.credit(10**9)
    counts = Counter(arm.mutator for arm in islice(picks, 1_000))
    assert counts.keys() == {seldom.mutator, often.mutator}
    assert 70 < counts[seldom.mutator] < 130
    assert next(pick_arms(Draws(1), arms, lambda arm: arm.reward)) is never
