"""The workshop without its screens: brushes, and the stage or the pack that is being edited."""
