# yaml-language-server: $schema=../schemas/layout.json
# Asks before a game in progress is given up.
version: 1

nodes:
  sheet:
    type: panel
    box: [0, 0, 940, 500]
    children:
      title: {type: label, text: common.question, style: title, box: [0, -150, 840, 110]}
      stake: {type: label, wrap: true, box: [0, -25, 760, 110]}
      stay: {type: button, icon: play, text: common.stay, style: go, box: [-218, 130, 396, 112]}
      end: {type: button, icon: restart, text: common.new_game, box: [218, 130, 396, 112]}
