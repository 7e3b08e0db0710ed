import compileall
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from monocheck.conformance.properties import no_local_constants
from monocheck.faults import RAISE_FAULTS
from monocheck.sandbox import guest

# The same examples on every run, however busy the machine is.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# The tests start monocheck hundreds of times, and each start would compile it anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ["HYPOTHESIS_NO_PLUGINS"] = "1"
# A proof takes seconds, so a test that wants one asks for it.
os.environ["MONOCHECK_NO_PROVE"] = "1"
# A check does without a stage, an observer or a model that raises. Here that is an error.
os.environ[RAISE_FAULTS] = "1"
# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)
# As pip does for a wheel. Each sandbox would otherwise compile the guest for itself.
compileall.compile_dir(guest.__path__[0], maxlevels=0, quiet=2)


@pytest.fixture(autouse=True, scope="module")
def _same_examples_whichever_tests_ran_before():
    with no_local_constants():
        yield
