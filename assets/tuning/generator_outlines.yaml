# yaml-language-server: $schema=../schemas/generator_outlines.json
version: 1
figure_chance: 0.45
same_edges_chance: 0.3
heights: [7, 10]

# A board is a top edge, full rows, and an edge of the same width upside down.
edges:
  flat:
    weight: 3
    picture: |
      o o o o o o o o o
  bevel:
    weight: 9
    picture: |
      . o o o o o o o .
  shoulders:
    weight: 5
    picture: |
      . . o o o o o . .
  round:
    weight: 7
    picture: |
      . . o o o o o . .
      . o o o o o o o .
  dome:
    weight: 4
    picture: |
      . . . o o o . . .
      . o o o o o o o .
  gable:
    only: top
    weight: 3
    picture: |
      . . . o o o . . .
      . . o o o o o . .
      . o o o o o o o .
  neck:
    picture: |
      . . o o o o o . .
      . . o o o o o . .
  long_bevel:
    picture: |
      . o o o o o o o .
      . o o o o o o o .
  taper:
    picture: |
      . . o o o o o . .
      . o o o o o o o .
      . o o o o o o o .
  twin:
    weight: 3
    picture: |
      . o o o . o o o .
  humps:
    only: top
    weight: 1
    picture: |
      . o o . . . o o .
      o o o o . o o o o
  notch:
    picture: |
      o o o . . . o o o
  battlement:
    picture: |
      o o . o o o . o o
  piers:
    only: bottom
    picture: |
      o . o o . o o . o
  crown:
    picture: |
      . o o . o . o o .
  turrets:
    only: top
    weight: 1
    picture: |
      o . o o o o o . o
  valley:
    weight: 1
    picture: |
      o o o . . . o o o
      o o o o . o o o o
  lobes:
    picture: |
      . . o o . o o . .
      . o o o o o o o .
  feet:
    only: bottom
    picture: |
      . o o . . . o o .
  fringe:
    only: bottom
    weight: 1
    picture: |
      . . o . o . o . .
      . o o o o o o o .
  arch:
    only: bottom
    weight: 1
    picture: |
      o o . . . . . o o
      o o o . . . o o o
  peak:
    only: top
    weight: 1
    picture: |
      . . . . o . . . .
      . . o o o o o . .
      . o o o o o o o .
  flat_8:
    weight: 1
    picture: |
      o o o o o o o o
  bevel_8:
    weight: 4
    picture: |
      . o o o o o o .
  round_8:
    picture: |
      . . o o o o . .
      . o o o o o o .
  shoulders_8:
    picture: |
      . . o o o o . .
  twin_8:
    weight: 1
    picture: |
      . o o . . o o .
  notch_8:
    weight: 1
    picture: |
      o o o . . o o o
  flat_7:
    weight: 1
    picture: |
      o o o o o o o
  bevel_7:
    weight: 1
    picture: |
      . o o o o o .
  notch_7:
    only: bottom
    weight: 1
    picture: |
      o o . . . o o

# Or it is one of these, facing either way.
figures:
  bowl:
    name: {en: Noodle Bowl, vi: Tô Bún}
    picture: |
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . . o o o o o . .
      . . o o o o o . .
  lantern:
    name: {en: Silk Lantern, vi: Lồng Đèn Lụa}
    picture: |
      . . . o o o . . .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . . . o o o . . .
      . . . o . o . . .
  moon:
    name: {en: Full Moon, vi: Trăng Rằm}
    picture: |
      . . o o o o o . .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . . o o o o o . .
  coin:
    name: {en: Old Coin, vi: Đồng Xu Cổ}
    picture: |
      . . o o o o o . .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o . o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . . o o o o o . .
  hat:
    name: {en: Conical Hat, vi: Nón Lá}
    picture: |
      . . . . o . . . .
      . . . o o o . . .
      . . o o o o o . .
      . o o o o o o o .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
  heart:
    name: {en: Betel Leaf, vi: Lá Trầu}
    picture: |
      . o o o . o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . . o o o o o . .
      . . . o o o . . .
      . . . . o . . . .
  kite:
    name: {en: Paper Kite, vi: Cánh Diều}
    picture: |
      . . . . o . . . .
      . . . o o o . . .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . . o o o o o . .
      . . . o o o . . .
      . . . . o . . . .
  pagoda:
    name: {en: Pagoda, vi: Mái Chùa}
    picture: |
      . . . . o . . . .
      . . o o o o o . .
      . o o o o o o o .
      . . o o o o o . .
      o o o o o o o o o
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
  gate:
    name: {en: Village Gate, vi: Cổng Làng}
    picture: |
      o . o o o o o . o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o . . . o o o
      o o o . . . o o o
  stilt_house:
    name: {en: Stilt House, vi: Nhà Sàn}
    picture: |
      . . . o o o . . .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . o o o o o o o .
      . o o o o o o o .
      . o o o o o o o .
      . o . . o . . o .
  teapot:
    name: {en: Teapot, vi: Ấm Trà}
    weight: 1
    picture: |
      . . . . o . . . .
      . . o o o o o . .
      o o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o o
      . o o o o o o o .
      . . o o o o o . .
  jar:
    name: {en: Clay Jar, vi: Chum Sành}
    picture: |
      . o o o o o o o .
      . . o o o o o . .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . . o o o o o . .
  drum:
    name: {en: Bronze Drum, vi: Trống Đồng}
    picture: |
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . o o o o o o o .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
  bell:
    name: {en: Temple Bell, vi: Chuông Chùa}
    picture: |
      . . . o o o . . .
      . . o o o o o . .
      . o o o o o o o .
      . o o o o o o o .
      . o o o o o o o .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . . . . o . . . .
  lotus:
    name: {en: Lotus, vi: Đóa Sen}
    picture: |
      . . . . o . . . .
      o . . o o o . . o
      o o . o o o . o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . . o o o o o . .
  butterfly:
    name: {en: Butterfly, vi: Cánh Bướm}
    picture: |
      o o o . . . o o o
      o o o o . o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o . o o o o
      . o o . . . o o .
  turtle:
    name: {en: Golden Turtle, vi: Rùa Vàng}
    picture: |
      . . . o o o . . .
      o . o o o o o . o
      o o o o o o o o o
      . o o o o o o o .
      . o o o o o o o .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o . . o . . o o
  crab:
    name: {en: Paddy Crab, vi: Cua Đồng}
    weight: 1
    picture: |
      o o . . . . . o o
      o o . o . o . o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      o . o . . . o . o
  buffalo:
    name: {en: Buffalo, vi: Chú Trâu}
    picture: |
      o . . . . . . . o
      o o . . . . . o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . o o o o o o o .
      . o o o o o o o .
      . . o o o o o . .
  cat:
    name: {en: Calico Cat, vi: Mèo Tam Thể}
    picture: |
      o o . . . . . o o
      o o o . . . o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . . o o o o o . .
  fish:
    name: {en: Golden Carp, vi: Cá Chép Vàng}
    weight: 1
    picture: |
      . . o o o . . . .
      . o o o o o . . o
      o o o o o o o . o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o . o
      . o o o o o . . o
      . . o o o . . . .
  sail:
    name: {en: Brown Sail, vi: Cánh Buồm Nâu}
    picture: |
      . . o o o . . . .
      . . o o o o . . .
      . . o o o o o . .
      . o o o o o o o .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
  boat:
    name: {en: Sampan, vi: Thuyền Nan}
    picture: |
      . . o o o o o . .
      . . o o o o o . .
      o . o o o o o . o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . . o o o o o . .
  fan:
    name: {en: Paper Fan, vi: Quạt Giấy}
    picture: |
      . . o o o o o . .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . . o o o o o . .
      . . . o o o . . .
      . . . o o o . . .
  banyan:
    name: {en: Banyan Tree, vi: Cây Đa}
    picture: |
      . . o o o o o . .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . . . o o o . . .
      . . o o o o o . .
  blossom:
    name: {en: Apricot Bloom, vi: Hoa Mai}
    picture: |
      . o o o . o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o . o o o .
  crossroads:
    name: {en: Crossroads, vi: Ngã Tư}
    picture: |
      . . o o o o o . .
      . . o o o o o . .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . . o o o o o . .
      . . o o o o o . .
  terraces:
    name: {en: Rice Terraces, vi: Ruộng Bậc Thang}
    picture: |
      o o o . . . . . .
      o o o o o . . . .
      o o o o o o o . .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
  river_bend:
    name: {en: River Bend, vi: Khúc Sông}
    weight: 3
    picture: |
      o o o o o o . . .
      o o o o o o o . .
      o o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o o
      . . o o o o o o o
      . . . o o o o o o
  leaf:
    name: {en: Bodhi Leaf, vi: Lá Bồ Đề}
    picture: |
      . . . . o . . . .
      . . . o o o . . .
      . . o o o o o . .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o . o o o .
  mango:
    name: {en: Ripe Mango, vi: Xoài Chín}
    picture: |
      . . . . o o o o .
      . . o o o o o o o
      . o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o .
      o o o o o o o . .
      . o o o o . . . .
  peaks:
    name: {en: Twin Peaks, vi: Núi Đôi}
    picture: |
      . . o . . . o . .
      . o o o . o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
  pinwheel:
    name: {en: Pinwheel, vi: Chong Chóng}
    weight: 1
    picture: |
      . o o o o o . . .
      . o o o o o o o o
      . o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o .
      o o o o o o o o .
      . . . o o o o o .
  cup:
    name: {en: Coffee Cup, vi: Tách Cà Phê}
    weight: 1
    picture: |
      o o o o o o o . .
      o o o o o o o o o
      o o o o o o o . o
      o o o o o o o . o
      o o o o o o o o o
      o o o o o o o . .
      o o o o o o o . .
      . o o o o o . . .
  window:
    name: {en: Lattice Window, vi: Ô Cửa Sổ}
    weight: 1
    picture: |
      . o o o o o o o .
      o o o o o o o o o
      o o . o o o . o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o . o o o . o o
      o o o o o o o o o
      . o o o o o o o .
  basket:
    name: {en: Bamboo Basket, vi: Giỏ Tre}
    picture: |
      . . o o o o o . .
      . o o . . . o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . o o o o o o o .
      . . o o o o o . .
  bridge:
    name: {en: Stone Bridge, vi: Cầu Đá}
    picture: |
      . . o o o o o . .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      o o o . . . o o o
      o o . . . . . o o
  shirt:
    name: {en: Silk Shirt, vi: Áo Lụa}
    weight: 1
    picture: |
      . o o o . o o o .
      o o o o o o o o o
      o o o o o o o o o
      o o o o o o o o o
      . o o o o o o o .
      . o o o o o o o .
      . o o o o o o o .
      . o o o o o o o .
      . o o o o o o o .
