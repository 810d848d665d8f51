"""The campaign's files: its stages, its tuning and its replays."""
