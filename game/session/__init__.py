"""A game in play: its moves, clock, hints, saving and results. It needs no Panda3D."""
