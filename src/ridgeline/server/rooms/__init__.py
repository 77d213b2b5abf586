"""Games with friends. Only `tricks.py` knows which games those are."""
