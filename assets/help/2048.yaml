# yaml-language-server: $schema=../schemas/help.json
# These follow the worked examples, which are in assets/tuning/2048.yaml.
version: 1

legend: {}

entries:
  controls: {}
  mouse: {icon: hand}
  keyboard: {icon: keyboard}
  gamepad: {icon: gamepad}
  extras: {}
  undo: {icon: undo}
  hint: {icon: bulb}
  bests: {icon: trophy}
  medals: {icon: star}
