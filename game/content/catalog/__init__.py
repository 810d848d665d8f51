"""Packs of campaign stages, and the ids by which a save knows each stage."""
