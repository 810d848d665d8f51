"""Layouts, the theme, strings, controls and sound."""
