# yaml-language-server: $schema=../schemas/layout.json
# A stage of the Journey is lost.
version: 1

nodes:
  sheet:
    type: panel
    box: [0, 0, 800, 920]
    children:
      lotus: {type: model, model: lotus, box: [-360, 410, 200, 200], motion: bob}
      title: {type: label, style: title, box: [0, -368, 700, 104]}
      verdict: {type: label, wrap: true, box: [0, -275, 700, 76]}
      goals: {type: group, box: [0, -130, 700, 190]}
      choices:
        type: group
        stack: 22
        box: [0, 135, 520, 250]
        children:
          retry: {type: button, icon: restart, text: results.retry, style: go, box: [0, 0, 500, 116]}
          skip: {type: button, icon: skip, text: journey.skip, style: boost, box: [0, 0, 500, 96]}
          advice: {type: label, style: small, wrap: true, box: [0, 0, 620, 76]}
      map: {type: button, icon: map, text: common.map, style: quiet, box: [-124, 355, 96, 96]}
      home: {type: button, icon: home, text: common.home, style: quiet, box: [0, 355, 96, 96]}
      export: {type: button, icon: share, text: common.export, style: quiet, box: [124, 355, 96, 96]}
