"""What the page explains to a competitor who has not read the manual."""

from monocheck.results.model import EntryResult
from monocheck.spec.compression import Profile
from monocheck.spec.compression.rules import rules_of

_PROFILE_GISTS: dict[Profile, str] = {
    "literal": "every state that the challenge's text allows",
    "standard": "the states that the challenge's text allows, but for some that no game reaches",
    "official": "the standard states that also keep the board game's rules on building",
}
_CLAIMS = {
    "reached": "an output as large as the claim was found, and none larger",
    "not reached": "every output found is smaller than the claim, which is still what is scored",
    "refuted": "an output is larger than the claim",
    "proved": "by the encoder's source no output is larger, and one of that size was found",
    "at most": "by the encoder's source no output is larger than this, but the claim is not proved",
}
_EVIDENCE = {
    "trace": "its games were checked roll by roll",
    "odds": "the odds of all 40 squares were checked",
    "answer": "only its top three squares could be checked",
}


def profile_meaning(profile: Profile) -> str:
    return (
        "A profile says which states a codec must handle, and entries rank only within their own. "
        f"The {profile} profile has {_PROFILE_GISTS[profile]}."
    )


def profile_rules(profile: Profile) -> list[str]:
    return [rule.statement for rule in rules_of(profile)]


def terms(entries: list[EntryResult]) -> list[str]:
    """The words in these entries' `claim`, `proof` and `evidence` columns."""
    used = {word for e in entries for word in (e.claim, e.worst_case_evidence, e.evidence)}
    words = used | ({"at most"} if "bounded" in used else set())
    return [
        f"{word}: {meaning}" for word, meaning in (_CLAIMS | _EVIDENCE).items() if word in words
    ]
