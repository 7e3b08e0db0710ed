"""What holds for a codec that was brought as a post."""

import pytest

from monocheck.codec.analysis.post_claims import differences
from monocheck.codec.under_test import CodecUnderTest
from monocheck.conformance.check import Check
from monocheck.spec.compression import score


@pytest.mark.check("post.score")
def test_the_score_in_the_post_is_ours(codec: CodecUnderTest, check: Check) -> None:
    submission, worst = codec.evidence.submission, codec.evidence.worst_bits
    if worst is None or submission.post is None:
        check.skip("there is no score until every state comes back")
    claims, encoder = submission.post.claims, submission.programs["encoder"]
    ours, details = score(worst, encoder.size), differences(claims, worst, encoder)
    if claims.score is None:
        check.warn(f"the post gives no score; ours is {ours}", details)
    elif claims.score != ours:
        check.warn(f"the post's score of {claims.score} is not ours, which is {ours}", details)
    elif details:
        check.warn(f"the post's score of {ours} is ours, but its parts are not", details)
    else:
        check.ok(f"the post's score of {ours} is ours")
