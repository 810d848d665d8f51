# yaml-language-server: $schema=../schemas/layout.json
# Arranges a pack. The game sets the backdrop to the chapter's place.
version: 1

nodes:
  backdrop: {type: backdrop, picture: market}
  home: {type: button, icon: left, text: workshop.packs, style: quiet, wide: [-880, -466, 96, 96], tall: [-466, -880, 104, 104]}
  name: {type: group, wide: [-520, -466, 570, 100], tall: [66, -880, 900, 108]}
  name_other: {type: group, wide: [66, -466, 570, 100], tall: [66, -760, 900, 108]}
  export: {type: button, icon: share, text: workshop.export, style: boost, wide: [526, -466, 300, 92], tall: [-250, 870, 460, 104]}
  play: {type: button, icon: play, text: menu.play, style: go, wide: [812, -466, 240, 92], tall: [250, 870, 460, 104]}

  sheet:
    type: panel
    style: plaque
    wide: [0, 64, 1700, 900]
    tall: [0, 54, 1040, 1470]
    children:
      previous: {type: button, icon: left, text: common.previous, style: quiet, wide: [-770, -384, 80, 80], tall: [-446, -660, 92, 92]}
      chapter: {type: label, style: subheading, wide: [-560, -398, 320, 46], tall: [-200, -676, 380, 48]}
      page: {type: label, style: field_title, wide: [-560, -358, 320, 30], tall: [-200, -634, 380, 32]}
      next: {type: button, icon: right, text: common.next, style: quiet, wide: [-350, -384, 80, 80], tall: [46, -660, 92, 92]}
      add_chapter: {type: button, icon: plus, text: workshop.add_chapter, style: quiet, wide: [-230, -384, 80, 80], tall: [330, -660, 92, 92]}
      remove_chapter: {type: button, icon: bin, text: workshop.remove_chapter, style: quiet, wide: [-136, -384, 80, 80], tall: [440, -660, 92, 92]}
      place: {type: option, icon: map, text: workshop.place, wide: [380, -384, 860, 84], tall: [0, -552, 980, 92]}
      chapter_name: {type: group, wide: [-410, -276, 800, 100], tall: [0, -440, 980, 104]}
      chapter_name_other: {type: group, wide: [410, -276, 800, 100], tall: [0, -324, 980, 104]}
      cards: {type: group, wide: [0, 56, 1620, 520], tall: [0, 112, 980, 730]}
      empty: {type: label, text: workshop.empty_chapter, wrap: true, style: option, box: [0, 60, 860, 200]}
      new_stage: {type: button, icon: plus, text: workshop.new, style: go, wide: [-630, 384, 360, 88], tall: [-250, 546, 470, 96]}
      add_stage: {type: button, icon: folder, text: workshop.add_stage, style: quiet, wide: [-226, 384, 390, 88], tall: [250, 546, 470, 96]}
      earlier: {type: button, icon: left, text: workshop.earlier, style: quiet, wide: [190, 384, 88, 88], tall: [-436, 662, 96, 96]}
      later: {type: button, icon: right, text: workshop.later, style: quiet, wide: [294, 384, 88, 88], tall: [-320, 662, 96, 96]}
      edit: {type: button, icon: pencil, text: workshop.edit, style: quiet, wide: [530, 384, 340, 88], tall: [60, 662, 400, 96]}
      remove: {type: button, icon: bin, text: workshop.remove, style: quiet, wide: [766, 384, 88, 88], tall: [436, 662, 96, 96]}
