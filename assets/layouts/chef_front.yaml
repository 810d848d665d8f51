# yaml-language-server: $schema=../schemas/layout.json
# Chef's choice, before a stage is served.
version: 1

nodes:
  sheet:
    type: panel
    box: [0, 36, 1020, 960]
    children:
      bowl: {type: model, model: pho, box: [-400, -430, 190, 190], motion: bob}
      title: {type: label, text: menu.chef, style: title, box: [20, -396, 640, 100]}
      rows:
        type: group
        stack: 16
        box: [0, 58, 920, 790]
        children:
          about: {type: label, text: chef.about, wrap: true, box: [0, 0, 880, 92]}
          obstacles: {type: group, box: [0, 0, 900, 92]}
          difficulty: {type: option, icon: flag, text: chef.difficulty, box: [0, 0, 900, 92]}
          last:
            type: group
            box: [0, 0, 900, 150]
            children:
              card: {type: panel, style: card, box: [0, 0, 900, 150]}
              picture: {type: group, box: [-362, 0, 124, 124]}
              last_title: {type: label, text: chef.last, style: small, align: left, box: [-30, -34, 470, 40]}
              last_name: {type: label, style: subheading, align: left, box: [-30, 22, 470, 60]}
              workshop: {type: button, icon: pencil, text: chef.workshop, style: quiet, box: [270, 0, 92, 92]}
              share: {type: button, icon: share, text: workshop.share, style: quiet, box: [380, 0, 92, 92]}
          resume: {type: button, icon: skip, text: menu.continue, style: go, box: [0, 0, 520, 96]}
          serve: {type: button, icon: play, text: chef.serve, box: [0, 0, 520, 96]}
          wins: {type: label, style: option, box: [0, 0, 880, 48]}
      close: {type: button, icon: close, text: common.close, box: [428, -398, 96, 96]}
