"""The fitted networks of the hint, as modules because data files do not reach the browser."""
