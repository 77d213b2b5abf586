"""Solvers, hints, par, the review and the bots; choosing proved deals, and reading typed ones."""
