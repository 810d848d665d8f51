# yaml-language-server: $schema=../schemas/layout.json
# How every game has gone, and every stage of one pack.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1700, 1040]
    tall: [0, 0, 1030, 1870]
    children:
      title: {type: label, text: map.progress, style: title, wide: [0, -450, 520, 100], tall: [0, -850, 620, 110]}
      stars: {type: label, style: subheading, wide: [-540, -445, 520, 56], tall: [0, -765, 900, 56]}
      games: {type: group, wide: [0, -305, 1600, 160], tall: [0, -560, 960, 330]}
      pack: {type: label, style: subheading, align: left, wide: [-470, -178, 600, 56], tall: [-310, -350, 320, 56]}
      totals: {type: label, style: option, align: right, wide: [320, -178, 900, 56], tall: [170, -350, 600, 56]}
      cards: {type: group, wide: [0, 130, 1600, 540], tall: [0, 180, 960, 980]}
      export: {type: button, icon: share, text: common.export, style: quiet, wide: [-560, 455, 440, 76], tall: [-255, 850, 460, 90]}
      finale: {type: button, icon: star, text: results.to_finale, style: go, wide: [560, 455, 440, 76], tall: [255, 850, 460, 90]}
      previous: {type: button, icon: left, text: common.previous, style: quiet, wide: [-150, 455, 76, 76], tall: [-180, 738, 96, 96]}
      page: {type: label, style: option, wide: [0, 455, 190, 56], tall: [0, 738, 220, 60]}
      next: {type: button, icon: right, text: common.next, style: quiet, wide: [150, 455, 76, 76], tall: [180, 738, 96, 96]}
      close: {type: button, icon: close, text: common.close, wide: [770, -448, 92, 92], tall: [430, -850, 104, 104]}
