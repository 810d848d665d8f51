"""The source of the game's models: one module for each, sculpted with the signed-distance kit in `kit`."""
