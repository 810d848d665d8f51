"""What each game provides to the shared code."""
