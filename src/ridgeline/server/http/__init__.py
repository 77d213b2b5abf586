"""Serving HTTP: connections, checks on every request, the built page and the core."""
