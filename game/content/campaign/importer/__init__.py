"""Converts the original game's JSON stages."""
