"""What the page explains to a competitor who has not read the manual."""

from monocheck.results.model import EntryResult
from monocheck.spec.compression import Profile
from monocheck.spec.compression.rules import rules_of

_PROFILES: dict[Profile, str] = {
    "literal": "every state that the challenge's text allows",
    "standard": "the states that the challenge's text allows, except some that no game reaches",
    "official": "the standard states that also keep the board game's rules on building",
}
_CLAIMS = {
    "reached": "an output as large as the claim was found, and none larger",
    "not reached": "every output found is smaller than the claim, but the score uses the claim",
    "refuted": "an output is larger than the claim",
    "proved": "the encoder's source shows that no output is larger, and one this large was found",
    "at most": "the encoder's source shows that no output is larger, but the claim is not proved",
}
_EVIDENCE = {
    "trace": "its games were checked roll by roll",
    "odds": "the odds of all 40 squares were checked",
    "answer": "only its top three squares could be checked",
}


def profile_meaning(profile: Profile) -> str:
    return (
        "A profile says which states a codec must handle, and entries rank only within their own. "
        f"The {profile} profile has {_PROFILES[profile]}."
    )


def profile_rules(profile: Profile) -> list[str]:
    return [rule.statement for rule in rules_of(profile)]


def terms(entries: list[EntryResult]) -> list[str]:
    """A definition of each word in these entries' `claim`, `proof` and `evidence` columns."""
    used = {word for e in entries for word in (e.claim, e.worst_case_evidence, e.evidence)}
    words = used | ({"at most"} if "bounded" in used else set())
    return [
        f"{word}: {meaning}" for word, meaning in (_CLAIMS | _EVIDENCE).items() if word in words
    ]
