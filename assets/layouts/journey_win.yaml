# yaml-language-server: $schema=../schemas/layout.json
# A stage of the Journey is won. It shows either the way to the next envelope, or what one has just given.
version: 1

nodes:
  sheet:
    type: panel
    box: [0, 76, 840, 860]
    children:
      prize: {type: group, box: [0, -450, 290, 290]}
      cat: {type: model, model: lucky_cat, box: [380, 330, 230, 230]}
      lotus: {type: model, model: lotus, box: [-380, 370, 190, 190], motion: bob}
      title: {type: label, text: results.won, style: title, box: [0, -267, 700, 96]}
      stage: {type: label, style: option, box: [0, -194, 700, 48]}
      verdict: {type: label, wrap: true, box: [0, -124, 720, 84]}
      envelope:
        type: panel
        style: card
        box: [0, 10, 720, 150]
        children:
          envelope_icon: {type: model, model: envelope, box: [-290, 0, 120, 120]}
          envelope_text: {type: label, style: small, box: [-50, -28, 350, 44]}
          envelope_meter: {type: group, box: [-50, 26, 340, 34]}
          envelope_gifts: {type: group, box: [240, 0, 200, 94]}
      opened:
        type: panel
        style: button
        box: [0, 10, 720, 150]
        children:
          opened_icon: {type: model, model: envelope, box: [-290, -10, 170, 170], motion: bob}
          opened_text: {type: label, text: journey.opened, style: button, wrap: true, box: [-70, 0, 280, 120]}
          gifts: {type: group, box: [200, 0, 250, 116]}
      next: {type: button, icon: play, text: results.next, style: go, box: [0, 180, 500, 116]}
      retry: {type: button, icon: restart, text: results.retry, box: [-174, 330, 96, 96]}
      map: {type: button, icon: map, text: common.map, style: quiet, box: [-58, 330, 96, 96]}
      home: {type: button, icon: home, text: common.home, style: quiet, box: [58, 330, 96, 96]}
      export: {type: button, icon: share, text: common.export, style: quiet, box: [174, 330, 96, 96]}
