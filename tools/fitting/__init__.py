"""Self-play on many deals at once, for `fit_usual_hint.py`."""
