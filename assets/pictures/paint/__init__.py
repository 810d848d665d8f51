"""Paints every picture of the game. See docs/pictures.md."""
