"""The Journey: the campaign's game, with a map, rewards and results of its own."""
