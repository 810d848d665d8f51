# yaml-language-server: $schema=../schemas/layout.json
# Help, for every game.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1440, 1020]
    tall: [0, 0, 1040, 1820]
    children:
      title: {type: label, style: title, wide: [0, -432, 760, 110], tall: [-55, -822, 620, 110]}
      previous: {type: button, icon: left, text: common.previous, style: quiet, wide: [-450, -432, 88, 88], tall: [-430, -822, 96, 96]}
      next: {type: button, icon: right, text: common.next, style: quiet, wide: [450, -432, 88, 88], tall: [315, -822, 96, 96]}
      pages: {type: group, wide: [0, 55, 1350, 830], tall: [0, 60, 970, 1620]}
      close: {type: button, icon: close, text: common.close, wide: [640, -432, 96, 96], tall: [440, -822, 104, 104]}
