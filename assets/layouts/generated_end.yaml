# yaml-language-server: $schema=../schemas/layout.json
# A generated stage is won or lost.
version: 1

nodes:
  sheet:
    type: panel
    box: [0, 76, 840, 860]
    children:
      prize: {type: group, box: [0, -450, 290, 290]}
      cat: {type: model, model: lucky_cat, box: [400, 340, 210, 210]}
      title: {type: label, style: title, box: [0, -267, 720, 96]}
      stage: {type: label, style: option, box: [0, -194, 700, 48]}
      verdict: {type: label, wrap: true, box: [0, -128, 720, 76]}
      goals: {type: group, box: [0, 10, 720, 170]}
      next: {type: button, icon: play, text: chef.another, style: go, box: [0, 180, 520, 116]}
      retry: {type: button, icon: restart, text: results.retry, box: [-232, 330, 96, 96]}
      workshop: {type: button, icon: pencil, text: chef.workshop, style: quiet, box: [-116, 330, 96, 96]}
      share: {type: button, icon: share, text: workshop.share, style: quiet, box: [0, 330, 96, 96]}
      export: {type: button, icon: save, text: common.export, style: quiet, box: [116, 330, 96, 96]}
      home: {type: button, icon: home, text: common.home, style: quiet, box: [232, 330, 96, 96]}
