"""What `fuzz.py` runs. None of it needs atheris, so the tests run it too."""

import sys
from pathlib import Path

# The tests' stand-in for the page's storage.
sys.path.append(str(Path(__file__).parents[2] / "tests" / "support"))
