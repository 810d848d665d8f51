"""Paints every picture of the game. See docs/developers/pictures.md."""
