"""Reusable nodes that know no game."""
