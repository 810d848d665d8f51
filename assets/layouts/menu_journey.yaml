# yaml-language-server: $schema=../schemas/layout.json
# The Journey's card, drawn over menu.yaml.
version: 1

nodes:
  journey:
    type: button
    card: true
    model: scooter
    text: menu.journey
    wide: [-190, -66, 400, 332]
    tall: [-266, -358, 500, 316]
    children:
      tally:
        type: panel
        style: tip
        wide: [142, -78, 136, 56]
        tall: [172, -84, 144, 60]
        children:
          star: {type: model, model: star, box: [-40, -2, 56, 56]}
          stars: {type: label, style: subheading, box: [24, 0, 72, 48]}
