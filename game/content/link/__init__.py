"""Lantern Link's files: its levels, its tuning and its replays."""
