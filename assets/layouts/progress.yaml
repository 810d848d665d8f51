# yaml-language-server: $schema=../schemas/layout.json
# How every stage has gone.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1700, 1000]
    tall: [0, 0, 1030, 1700]
    children:
      title: {type: label, text: map.progress, style: title, wide: [0, -428, 900, 106], tall: [0, -755, 520, 110]}
      totals: {type: label, style: option, wide: [0, -345, 1200, 56], tall: [0, -665, 940, 56]}
      stages: {type: group, wide: [0, 30, 1600, 670], tall: [0, 50, 960, 1300]}
      export: {type: button, icon: share, text: common.export, style: quiet, wide: [-560, 425, 440, 80], tall: [-255, 765, 460, 90]}
      finale: {type: button, icon: star, text: results.to_finale, style: go, wide: [560, 425, 440, 80], tall: [255, 765, 460, 90]}
      previous: {type: button, icon: left, text: common.previous, style: quiet, wide: [-70, 425, 84, 84], tall: [-430, -765, 96, 96]}
      next: {type: button, icon: right, text: common.next, style: quiet, wide: [70, 425, 84, 84], tall: [-320, -765, 96, 96]}
      close: {type: button, icon: close, text: common.close, wide: [770, -420, 96, 96], tall: [430, -765, 104, 104]}
