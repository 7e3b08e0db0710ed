"""Starts the hook in a Python simulator, of version 2 or 3."""

import os
import sys

sys.path.insert(0, os.path.dirname(os.environ["MONOCHECK_GUEST"]))
__import__("guest.inspection.python_hook", fromlist=["install"]).install()
del sys.path[0]
