"""Scoop Rush on the screen."""
