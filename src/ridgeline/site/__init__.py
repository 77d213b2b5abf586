"""The static site: the built page, for a plain file server."""
