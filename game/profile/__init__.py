"""The player's saved data."""
