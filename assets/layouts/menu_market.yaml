# yaml-language-server: $schema=../schemas/layout.json
# The plate that names the market's next piece, drawn over menu.yaml.
version: 1

nodes:
  next_piece:
    type: panel
    style: notice
    wide: [-725, 482, 430, 88]
    tall: [-275, 890, 490, 100]
    pin: [bottom, left]
    children:
      piece_heading: {type: label, style: small, align: left, wide: [-55, -20, 280, 30], tall: [-62, -23, 320, 34]}
      piece_name: {type: label, style: option, align: left, wide: [-55, 15, 280, 40], tall: [-62, 17, 320, 44]}
      piece_star: {type: model, model: star, wide: [116, -2, 48, 48], tall: [134, -2, 54, 54]}
      piece_stars: {type: label, style: subheading, align: left, wide: [176, 0, 64, 48], tall: [200, 0, 74, 52]}
