"""The failure of a run that gave no result, with the advice that fits its cause."""

from monocheck.config.file_names import MANIFEST_NAME
from monocheck.entries.load import Program
from monocheck.errors import SubmissionError
from monocheck.sandbox import Run, describe_status, stderr_lines
from monocheck.sandbox.missing_modules import is_beside, missing_module
from monocheck.simulator.parsing.output import WHAT_TO_PRINT, UnreadableOutput, last_lines
from monocheck.simulator.running.calls import suggested_call
from monocheck.simulator.running.old_interpreters import looks_like_python_2


def no_result(
    program: Program, run: Run, cause: UnreadableOutput, *, call: str | None, is_declared: bool
) -> SubmissionError:
    """The error to report. `call` was added to the source; `is_declared` is said of the input."""
    errors = stderr_lines(run)
    if run.status:
        message, details = describe_status(run.status), [*last_lines(run.stdout), *errors]
    else:
        unread = [f"on stderr, which is not read: {line}" for line in errors]
        message, details = cause.message, [*unread, *cause.details]
    where = f"in {MANIFEST_NAME}."
    if looks_like_python_2(run) and program.language_name != "python2":
        details.append(f'This looks like Python 2: set language = "python2" {where}')
    elif module := missing_module(program, run):
        if not program.owns_folder and is_beside(program, module):
            details.append(
                f"{module} was not given to it: a lone file gets only the helpers that it "
                "imports, and no other entry or link out of its folder."
            )
    elif call:
        details.append(f"It was run with {call} added. To change that, set `call` {where}")
    elif not run.status and (suggested := suggested_call(program)):
        details = [line for line in details if line != WHAT_TO_PRINT]
        details.append(f'Nothing calls its functions. Set call = "{suggested}" {where}')
        details += ["A manifest needs the file in a folder of its own."] * (not program.owns_folder)
    elif not is_declared:
        details.append(f"If it needs more input, set `arguments` or `stdin` {where}")
    return SubmissionError(f"the simulator {message}", details)
