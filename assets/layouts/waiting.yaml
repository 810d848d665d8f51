# yaml-language-server: $schema=../schemas/layout.json
# The player waits for a stage to be made.
version: 1

nodes:
  sheet:
    type: panel
    box: [0, 40, 900, 480]
    children:
      bowl: {type: model, model: pho, box: [0, -220, 280, 280], motion: bob}
      text: {type: label, text: workshop.inventing, style: option, wrap: true, box: [0, -10, 780, 130]}
      cancel: {type: button, icon: close, text: workshop.cancel, style: quiet, box: [0, 140, 360, 100]}
