"""Lantern Link on the screen."""
