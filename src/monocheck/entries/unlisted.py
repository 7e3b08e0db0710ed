"""Advice for a program that fails because it needs a file which it was not given."""

import re

from monocheck.config.file_names import MANIFEST_NAME, ROLES
from monocheck.entries.load import Submission
from monocheck.entries.one_file import ADVICE, speaks_of_both_halves
from monocheck.entries.source_text import without_comments
from monocheck.errors import SubmissionError

_MISSING = r"[Nn]o module named|[Nn]o such file|[Cc]an't locate|[Cc]annot (find|load)|not found"


def advise_on_unlisted_files(error: SubmissionError, submission: Submission) -> None:
    """Adds a line to the error if it says that a file is missing, and the entry has that file."""
    if (simulator := submission.programs.get("simulator")) and speaks_of_both_halves(
        without_comments(simulator.source, simulator.language_name)
    ):
        error.details += ADVICE
    complaints = " ".join(line for line in error.details if re.search(_MISSING, line))
    if not complaints or submission.post or not submission.entry.path.is_dir():
        return
    own = {program.path for program in submission.programs.values()}
    for file in sorted(submission.entry.path.iterdir(), key=own.__contains__):
        if re.search(rf"(?<![\w/]){re.escape(file.stem)}\b", complaints.replace("./", "")):
            role = next((r for r in ROLES if r in error.message), ROLES[-1])
            if submission.programs.get(role) and submission.programs[role].path != file:
                error.details += (
                    f"The {role} was not given {file.name}. To add it, list it in "
                    f'{MANIFEST_NAME}: {role}.files = ["{file.name}"]',
                )
                return
