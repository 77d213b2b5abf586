"""The bots of middle strength. They follow rules of thumb, and don't look ahead."""
