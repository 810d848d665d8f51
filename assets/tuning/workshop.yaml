# yaml-language-server: $schema=../schemas/workshop.json
# The stage editor. Its blank stage is stages/examples/blank.yaml.
version: 1

estimate_games: 1000        # the win rate sharpens until this many are played
batch_seconds: 0.15         # between figures; after 0.25, an edit would have to restart the bot's process
settle: 0.05                # from the last edit until the stage is checked and the bot starts
file_poll: 1                # how often the file is looked at for another program's changes
random_tile_opacity: 0.26   # of the food that stands for a cell which is drawn at random
thumbnail_cell: "#8a78b0"   # such a cell, in a list of stages
heat: ["#1838c0c8", "#c030a0c8", "#ffc020d8"]   # from a cell where nothing clears to the busiest
