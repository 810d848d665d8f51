# yaml-language-server: $schema=../schemas/layout.json
# A near miss, for a player who has extra moves from an envelope.
version: 1

nodes:
  sheet:
    type: panel
    box: [0, 0, 800, 800]
    children:
      title: {type: label, text: journey.offer, style: title, box: [0, -308, 700, 104]}
      verdict: {type: label, text: results.lost_text, box: [0, -222, 700, 50]}
      goals: {type: group, box: [0, -90, 700, 190]}
      accept: {type: button, icon: plus, text: journey.offer, style: go, box: [0, 100, 540, 116]}
      stock: {type: label, style: small, wrap: true, box: [0, 205, 660, 76]}
      decline: {type: button, text: journey.offer_decline, style: quiet, box: [0, 306, 420, 92]}
