"""The files of 2048: its levels, its tuning and its replays."""
