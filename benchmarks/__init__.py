"""Speed and strength: `python -m benchmarks.NAME`. They drive the product as the tests do."""

import sys
from pathlib import Path

sys.path += [str(Path(__file__).parent.parent / folder) for folder in ("tests/support", "tools")]
