import json

import pytest

from monocheck.spec.compression import format_state
from monocheck.strategies import edge_states
from support import monocheck


def test_vectors_are_the_catalogue_and_fit_their_schema(tmp_path):
    done = monocheck("vectors", "--profile", "literal", cwd=tmp_path)
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 0
    assert [(line["name"], line["why"], line["state"]) for line in lines] == [
        (name, why, format_state(state)) for name, why, state in edge_states("literal")
    ]
    profiles = {line["name"]: line["profiles"] for line in lines}
    assert profiles["plainest"] == ["literal", "standard", "official"]
    assert profiles["all-8-bankrupt"] == ["literal"]

    schema = json.loads(monocheck("vectors", "--schema", cwd=tmp_path).stdout)
    validator = pytest.importorskip("jsonschema").Draft202012Validator(schema)
    assert all(map(validator.is_valid, lines))
    assert not validator.is_valid(lines[0] | {"state": "1;0;maybe;"})
