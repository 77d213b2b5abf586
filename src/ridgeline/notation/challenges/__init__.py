"""A challenge as it stands in a link's fragment. `docs/challenges.md` has the format."""
