"""The files of Scoop Rush: its levels, its tuning and its replays."""
