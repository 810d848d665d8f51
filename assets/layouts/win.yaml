# yaml-language-server: $schema=../schemas/layout.json
# A stage is won.
version: 1

nodes:
  sheet:
    type: panel
    box: [0, 90, 800, 760]
    children:
      prize: {type: group, box: [0, -400, 380, 380]}
      cat: {type: model, model: lucky_cat, box: [350, 280, 250, 250]}
      lotus: {type: model, model: lotus, box: [-360, 330, 200, 200], motion: bob}
      title: {type: label, text: results.won, style: title, box: [0, -158, 700, 100]}
      stage: {type: label, style: option, box: [0, -80, 700, 52]}
      verdict: {type: label, wrap: true, box: [0, 0, 600, 100]}
      next: {type: button, icon: play, text: results.next, style: go, box: [0, 130, 500, 116]}
      retry: {type: button, icon: restart, text: results.retry, box: [-174, 280, 96, 96]}
      map: {type: button, icon: map, text: common.map, style: quiet, box: [-58, 280, 96, 96]}
      home: {type: button, icon: home, text: common.home, style: quiet, box: [58, 280, 96, 96]}
      export: {type: button, icon: share, text: common.export, style: quiet, box: [174, 280, 96, 96]}
