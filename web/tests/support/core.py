"""The real core for Vitest. It prints the catalog, then answers a request a line."""

import json
import sys

from ridgeline.api.catalog import catalog
from ridgeline.api.dispatch import handle_text

print(json.dumps(catalog()), flush=True)
for request in sys.stdin:
    print(handle_text(request), flush=True)
