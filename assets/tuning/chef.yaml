# yaml-language-server: $schema=../schemas/chef.json
# Chef's choice, when it follows the player's results. They start with no points, on easy.
# With these numbers a player settles where they win two games in three.
version: 1

points_a_label: 3
points_for_a_win: 1
points_for_a_loss: 2    # taken away
