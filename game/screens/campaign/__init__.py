"""The campaign: its map, its board and its results."""
