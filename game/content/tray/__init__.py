"""The files of Clear the Tray: its levels, tuning, layouts and replays."""
