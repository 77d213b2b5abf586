"""The desktop app's way to a hosted server."""
