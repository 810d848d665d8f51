# yaml-language-server: $schema=../schemas/layout.json
# The controls of a replay, drawn over its game. A group `replay_bar` in the game's layout moves the sheet.
version: 1

nodes:
  sheet:
    type: panel
    style: notice
    wide: [-752, -452, 396, 156]
    tall: [0, 800, 800, 128]
    children:
      back: {type: button, icon: left, text: replays.back, style: quiet, wide: [-148, 22, 72, 72], tall: [-336, 0, 96, 96]}
      play: {type: button, icon: play, text: replays.play, style: go, wide: [-62, 22, 84, 84], tall: [-222, 0, 102, 102]}
      stop: {type: button, icon: pause, text: replays.stop, style: go, wide: [-62, 22, 84, 84], tall: [-222, 0, 102, 102]}
      step: {type: button, icon: right, text: replays.step, style: quiet, wide: [24, 22, 72, 72], tall: [-108, 0, 96, 96]}
      speed: {type: button, text: replays.speed, style: boost, wide: [128, 22, 116, 72], tall: [34, 0, 160, 96]}
      meter: {type: group, wide: [-84, -48, 192, 20], tall: [256, 24, 240, 22]}
      position: {type: label, style: small, wide: [102, -48, 164, 36], tall: [256, -18, 240, 42]}
