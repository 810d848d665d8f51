# yaml-language-server: $schema=../schemas/layout.json
# The Journey's map. The game changes the backdrop with the page.
version: 1

nodes:
  backdrop: {type: backdrop, picture: menu}

  far_cloud: {type: picture, picture: cloud_1, tint: "#ffffff70", wide: [-520, -380, 420, 170], tall: [-260, -690, 420, 170], motion: drift}
  low_cloud: {type: picture, picture: cloud_3, tint: "#ffffff50", wide: [250, 300, 620, 250], tall: [-200, 520, 620, 250], motion: drift}

  title:
    type: panel
    wide: [0, -456, 760, 112]
    tall: [0, -860, 700, 120]
    pin: [top]
    children:
      place: {type: label, style: heading, box: [0, 0, 640, 92]}

  stage_1: {type: group, wide: [-740, -190, 270, 330], tall: [-350, -520, 300, 320]}
  stage_2: {type: group, wide: [-390, -215, 270, 330], tall: [0, -545, 300, 320]}
  stage_3: {type: group, wide: [-40, -190, 270, 330], tall: [350, -520, 300, 320]}
  stage_4: {type: group, wide: [310, -215, 270, 330], tall: [-350, -180, 300, 320]}
  stage_5: {type: group, wide: [660, -190, 270, 330], tall: [0, -205, 300, 320]}
  stage_6: {type: group, wide: [-660, 190, 270, 330], tall: [350, -180, 300, 320]}
  stage_7: {type: group, wide: [-310, 165, 270, 330], tall: [-350, 160, 300, 320]}
  stage_8: {type: group, wide: [40, 190, 270, 330], tall: [0, 135, 300, 320]}
  stage_9: {type: group, wide: [390, 165, 270, 330], tall: [350, 160, 300, 320]}
  stage_10: {type: group, wide: [740, 180, 300, 370], tall: [0, 485, 330, 350]}

  home: {type: button, icon: home, text: common.home, style: quiet, wide: [-876, -456, 104, 104], tall: [-460, -860, 112, 112], pin: [top, left]}
  finale: {type: button, icon: trophy, text: results.to_finale, style: boost, wide: [876, -456, 104, 104], tall: [460, -860, 112, 112], pin: [top, right]}

  paging:
    type: group
    wide: [0, 460, 1800, 110]
    tall: [0, 880, 1040, 120]
    pin: [bottom]
    children:
      total:
        type: panel
        style: plaque
        wide: [-520, 0, 250, 100]
        tall: [-390, -135, 250, 110]
        children:
          star: {type: model, model: star, box: [-66, 0, 78, 78]}
          stars: {type: label, style: count, box: [40, 0, 130, 76]}
      previous: {type: button, icon: left, text: common.previous, box: [-180, 0, 108, 108]}
      page_plate:
        type: panel
        style: plaque
        box: [0, 0, 190, 80]
        children:
          page: {type: label, style: button, box: [0, 0, 160, 66]}
      next: {type: button, icon: right, text: common.next, box: [180, 0, 108, 108]}
      envelope:
        type: panel
        style: plaque
        wide: [600, 0, 620, 110]
        tall: [200, -135, 620, 110]
        children:
          envelope_icon: {type: model, model: envelope, box: [-252, 0, 88, 88]}
          envelope_text: {type: label, style: small, box: [-40, -20, 330, 40]}
          envelope_meter: {type: group, box: [-40, 24, 320, 28]}
          envelope_gifts: {type: group, box: [212, 0, 160, 74]}
