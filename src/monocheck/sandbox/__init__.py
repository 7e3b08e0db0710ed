"""Building and running one program, sealed off: a batch of inputs in, outputs out.

`guest/` is the part of monocheck that runs inside the sandbox. The rest runs outside.
"""

from monocheck.sandbox.build import Built, build
from monocheck.sandbox.runner import Runner
from monocheck.sandbox.runs import Call, Run, describe_status, stderr_lines

__all__ = ["Built", "Call", "Run", "Runner", "build", "describe_status", "stderr_lines"]
