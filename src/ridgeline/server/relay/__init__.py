"""The desktop app's relay, which forwards accounts and rooms to a hosted server."""
