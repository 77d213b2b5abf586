"""Optional accounts, and the server's half of syncing."""
