"""The screens, and a folder for each game that turns its events into beats."""
