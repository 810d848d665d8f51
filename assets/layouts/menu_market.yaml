# yaml-language-server: $schema=../schemas/layout.json
# The plate that names the market's next piece, drawn over menu.yaml.
version: 1

nodes:
  next_piece:
    type: panel
    style: notice
    wide: [-733, 484, 430, 88]
    tall: [-275, 890, 490, 100]
    pin: [bottom, left]
    children:
      piece_heading: {type: label, style: small, align: left, wide: [-85, -20, 220, 30], tall: [-97, -23, 250, 34]}
      piece_name: {type: label, style: option, align: left, wide: [-85, 15, 220, 40], tall: [-97, 17, 250, 44]}
      piece_star: {type: model, model: star, wide: [54, -2, 44, 44], tall: [60, -2, 54, 54]}
      piece_stars: {type: label, style: subheading, align: left, wide: [142, 0, 124, 48], tall: [162, 0, 142, 52]}
