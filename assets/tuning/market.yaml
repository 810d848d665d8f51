# yaml-language-server: $schema=../schemas/market.json
# What stars light up on the menu, in order. The Journey has 300, and each level of a stall has 3.
# A piece's name is also that of its pictures in pictures/market_pieces,
# and of its text in strings/market.yaml.
# A place is [x, y, width] in the backdrop's pixels, from its centre to the picture's, with y running down.
version: 1

pieces:
  star_lantern:    {stars: 3,   wide: [-415, -340, 218],  tall: [-405, -625, 207]}
  fruit_boat:      {stars: 6,   wide: [275, 323, 308],    tall: [-100, 574, 301]}
  pho_stall:       {stars: 10,  wide: [-215, 328, 259],   tall: [-390, 582, 288]}
  carp_lantern:    {stars: 15,  wide: [415, -390, 210],   tall: [405, -645, 227]}
  bridge_lights:   {stars: 21,  wide: [0, 166, 609],      tall: [0, 166, 580]}
  flower_boat:     {stars: 28,  wide: [-785, 378, 331],   tall: [150, 508, 265]}
  lantern_stall:   {stars: 36,  wide: [815, 377, 274],    tall: [410, 597, 274]}
  sky_lanterns:    {stars: 46,  wide: [810, -199, 323],   tall: [235, -535, 290]}
  basket_boats:    {stars: 58,  wide: [330, 483, 233],    tall: [425, 783, 233]}
  apricot_tree:    {stars: 72,  wide: [520, 212, 213],    tall: [290, 370, 202]}
  lotus_lanterns:  {stars: 90,  wide: [0, 262, 199],      tall: [-100, 457, 199]}
  tea_stall:       {stars: 110, wide: [375, 218, 173],    tall: [140, 300, 163]}
  lantern_boat:    {stars: 135, wide: [175, 223, 206],    tall: [30, 392, 211]}
  lion_dance:      {stars: 165, wide: [-535, 232, 204],   tall: [-285, 389, 194]}
  festival_flags:  {stars: 200, wide: [0, -512, 1326],    tall: [0, 225, 707]}
  water_puppets:   {stars: 240, wide: [-385, 227, 202],   tall: [-140, 282, 179]}
  fireworks:       {stars: 290, wide: [-610, -230, 342],  tall: [-405, -470, 288]}
  butterfly_kite:  {stars: 360, wide: [-385, -152, 162],  tall: [425, -487, 162]}
  grand_fireworks: {stars: 460, wide: [520, -234, 396],   tall: [0, -860, 396]}
  golden_dragon:   {stars: 600, wide: [-90, 443, 596],    tall: [-250, 776, 570]}
