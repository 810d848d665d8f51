"""Pho Logic, a puzzle game set in a Vietnamese night market."""

__version__ = "0.1.0"
