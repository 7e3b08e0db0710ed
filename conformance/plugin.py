"""The pytest plugin. Every pytest run on the machine loads it, so it only offers options.

The fixtures live in conftest.py, where they cannot shadow those of another project.
"""

import os
from pathlib import Path
from typing import Any

import pytest

from monocheck.conformance.stash import SHARED


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("monocheck", "Monopoly codecs and simulators")
    group.addoption(
        "--monocheck",
        action="append",
        metavar="PATH",
        help="Check this submission, or folder of them. May be repeated.",
    )
    group.addoption("--monocheck-effort", choices=("quick", "ci", "thorough"))
    group.addoption("--monocheck-profile", choices=("literal", "standard", "official"))
    group.addoption("--monocheck-sandbox", choices=("bubblewrap", "landlock", "limits"))
    group.addoption("--monocheck-seed", type=int, metavar="N")
    group.addoption("--monocheck-json", type=Path, metavar="FILE", help="Write the results here.")


def pytest_configure(config: pytest.Config) -> None:
    # Here, since `monocheck.testing` imports the checks into any project's run.
    config.addinivalue_line("markers", "check(id): a monocheck conformance check")
    told = getattr(config, "workerinput", {}).get("monocheck")
    config.stash.setdefault(SHARED, told or {"entropy": os.urandom(16)})
    if config.getoption("monocheck") or config.getoption("monocheck_json"):
        from monocheck.errors import UsageError, refuse_windows

        try:
            refuse_windows()
            _set_up(config)
        except UsageError as error:
            raise pytest.UsageError(str(error)) from None


def _set_up(config: pytest.Config) -> None:
    from monocheck.conformance.plan import plan_of

    plan_of(config)  # now, while a bad path or setting can still be a usage error
    if config.getoption("monocheck"):
        checks = Path(__file__).resolve().parent
        given = config.args if config.args_source is pytest.Config.ArgsSource.ARGS else []
        is_named = "monocheck.conformance" in given or any(
            Path(arg.partition("::")[0]).resolve().is_relative_to(checks) for arg in given
        )
        config.args = given if is_named else [*given, str(checks)]
    if (file := config.getoption("monocheck_json")) and not hasattr(config, "workerinput"):
        from monocheck.conformance.results_file import ResultsFile

        config.pluginmanager.register(ResultsFile(config, config.invocation_params.dir / file))


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    node.workerinput["monocheck"] = node.config.stash[SHARED]
