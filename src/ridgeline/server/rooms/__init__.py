"""Tables for Hearts and Spades with friends."""
