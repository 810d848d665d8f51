# yaml-language-server: $schema=../schemas/generator_outlines.json
version: 1
figure_chance: 0.6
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

# Or it is one of these, facing either way. Letters and arrows are cells too. They are the figure's own design,
# drawn as a motif is. Slot a is its main part: b, c and the current may be left out.
figures:
  bowl:
    name: {en: Noodle Bowl, vi: Tô Bún}
    a: [lamp, steamer, wrap]
    b: [lamp, hyacinth]
    c: [tiffin, coconut, tree]
    picture: |
      o o o o o o o o o
      o c o o c o o c o
      o o o o o o o o o
      a a a a a a a a a
      o o b b B b b o o
      . o b B B B b o .
      . . o b b b o . .
      . . o o o o o . .
  lantern:
    name: {en: Silk Lantern, vi: Lồng Đèn Lụa}
    a: [lamp, wrap, steamer]
    b: [lamp, steamer, wrap]
    c: [tree, coconut, tiffin]
    picture: |
      . . . c o c . . .
      . o o o o o o o .
      o o a o b o a o o
      o a o o b o o a o
      o A o o B o o A o
      o A o o B o o A o
      o a o o b o o a o
      . o a o b o a o .
      . . . o o o . . .
      . . . o . o . . .
  moon:
    name: {en: Full Moon, vi: Trăng Rằm}
    a: [lamp]
    b: [lamp, steamer, hyacinth, wrap]
    c: [tree, coconut]
    picture: |
      . . o o a a a . .
      . o o o o a a a .
      o o o o o a A a a
      o o c o o o A A a
      o b b b o o A A a
      o b B B o o A A a
      o b b b o a A a a
      . o c o o a a a .
      . . o o a a a . .
  coin:
    name: {en: Old Coin, vi: Đồng Xu Cổ}
    a: [lamp, steamer, wrap]
    b: [lamp, wrap]
    c: [tree, coconut]
    picture: |
      . . o b b b o . .
      . c o o o o o c .
      o o o o o o o o o
      b o o a A a o o b
      B o o A . A o o B
      b o o a A a o o b
      o o o o o o o o o
      . c o o o o o c .
      . . o b b b o . .
  hat:
    name: {en: Conical Hat, vi: Nón Lá}
    a: [lamp, wrap, steamer]
    b: [lamp, steamer, wrap, hyacinth]
    c: [tiffin, coconut, tree]
    picture: |
      . . . . c . . . .
      . . . o o o . . .
      . . o o o o o . .
      . c a a a a a c .
      . o o o o o o o .
      o a a A A A a a o
      o o o o o o o o o
      o o o o o o o o o
      b b b B B B b b b
  heart:
    name: {en: Betel Leaf, vi: Lá Trầu}
    a: [lamp, wrap, steamer]
    b: [lamp, hyacinth]
    c: [tiffin, coconut, tree]
    picture: |
      . o c o . o c o .
      o o o o o o o o o
      o a o o A o o a o
      o o a o A o a o o
      b o o a A a o o b
      . b o o A o o b .
      . . b o A o b . .
      . . . o a o . . .
      . . . . o . . . .
  kite:
    name: {en: Paper Kite, vi: Cánh Diều}
    a: [lamp, wrap, steamer]
    b: [lamp, hyacinth]
    c: [tree, coconut]
    picture: |
      . . . . o . . . .
      . . . o a o . . .
      . o o b a b o o .
      o o b b a b b o o
      a a a A c A a a a
      o o b b a b b o o
      . o o b a b o o .
      . . o o a o o . .
      . . . o a o . . .
      . . . . o . . . .
  pagoda:
    name: {en: Pagoda, vi: Mái Chùa}
    a: [lamp, wrap, steamer]
    b: [lamp, steamer, hyacinth]
    c: [tiffin, coconut]
    picture: |
      . . . . c . . . .
      . . o o o o o . .
      . c a a A a a c .
      . . o o o o o . .
      o a a a A a a a o
      . o o o o o o o .
      o o o o o o o o o
      o o b B B B b o o
      o o b B o B b o o
  gate:
    name: {en: Village Gate, vi: Cổng Làng}
    a: [steamer, lamp, wrap]
    b: [lamp, hyacinth]
    c: [tiffin, coconut, tree]
    picture: |
      c . o o c o o . c
      o o o o o o o o o
      o o o o o o o o o
      o a a A A A a a o
      o o a o o o a o o
      o o a o o o a o o
      b b A o o o A b b
      b b A . . . A b b
      b b A . . . A b b
  stilt_house:
    name: {en: Stilt House, vi: Nhà Sàn}
    a: [wrap, steamer, lamp]
    b: [lamp, steamer, hyacinth]
    c: [coconut, tree]
    picture: |
      . . . o o o . . .
      . o o a A a o o .
      o a a o o o a a o
      a o o o o o o o a
      . o o o o o o o .
      . o b b o b b o .
      . o B B o B B o .
      . o o o o o o o .
      . c . . c . . c .
  teapot:
    name: {en: Teapot, vi: Ấm Trà}
    weight: 3
    a: [lamp, steamer, wrap]
    b: [lamp, hyacinth]
    c: [tiffin, coconut, tree]
    picture: |
      . . . . c . . . .
      . . c o o o c . .
      o o o o o o o o .
      o o o a a a o o o
      o o a b b b a o o
      o A b B B B b A o
      . o a b b b a o o
      . o o A A A o o .
      . . o o o o o . .
  jar:
    name: {en: Clay Jar, vi: Chum Sành}
    a: [steamer, wrap, lamp]
    b: [lamp, hyacinth]
    c: [coconut, tiffin]
    picture: |
      . c o o o o o c .
      . . o c o c o . .
      . o o o o o o o .
      o o o o o o o o o
      a o a o a o a o a
      o A o A o A o A o
      o b b b b b b b o
      . b b B B B b b .
      . . b B B B b . .
  drum:
    name: {en: Bronze Drum, vi: Trống Đồng}
    a: [lamp, steamer, wrap]
    b: [lamp, wrap, steamer]
    c: [tree, coconut]
    picture: |
      o o o o o o o o o
      o a a a A a a a o
      o o o o o o o o o
      . o b o o o b o .
      . b c b o b c b .
      . o b o o o b o .
      o o o o o o o o o
      o A A A A A A A o
      o o o o o o o o o
  bell:
    name: {en: Temple Bell, vi: Chuông Chùa}
    a: [lamp, steamer, wrap]
    b: [lamp, wrap, hyacinth]
    c: [tiffin, coconut]
    picture: |
      . . . c o c . . .
      . . o o o o o . .
      . c o o o o o c .
      . o o b b b o o .
      . o b B B B b o .
      . o b b b b b o .
      o o o o o o o o o
      a a a A A A a a a
      o a a a a a a a o
      . . . . o . . . .
  lotus:
    name: {en: Lotus, vi: Đóa Sen}
    a: [lamp, wrap, steamer]
    b: [hyacinth, lamp]
    c: [tree, coconut]
    picture: |
      . . . . o . . . .
      o . . o a o . . o
      o o . a A a . o o
      o a o a A a o a o
      o a a o c o a a o
      o c a o o o a c o
      o o b b b b b o o
      . b b B B B b b .
      . . b b b b b . .
  butterfly:
    name: {en: Butterfly, vi: Cánh Bướm}
    a: [lamp, wrap, hyacinth]
    b: [steamer, wrap]
    c: [tree, coconut, tiffin]
    picture: |
      c o o . . . o o c
      o a a o . o a a o
      o a A o b o A a o
      o a a o b o a a o
      . o o o B o o o .
      o o o o B o o o o
      o a a o b o a a o
      o A a o . o a A o
      . o o . . . o o .
  turtle:
    name: {en: Golden Turtle, vi: Rùa Vàng}
    a: [wrap, steamer, lamp]
    b: [lamp, hyacinth]
    c: [tree, coconut]
    picture: |
      . . . c o c . . .
      o . o o o o o . o
      o o o a A a o o o
      . o a b b b a o .
      . o A b B b A o .
      . o a b b b a o .
      o o o a A a o o o
      o o o o o o o o o
      c o . . o . . o c
  crab:
    name: {en: Paddy Crab, vi: Cua Đồng}
    weight: 1
    a: [wrap, lamp, steamer]
    b: [lamp, steamer, hyacinth]
    c: [coconut, tree, tiffin]
    picture: |
      c o . . . . . o c
      o o . c . c . o o
      o o o o o o o o o
      o o o o o o o o o
      . o b b b b b o .
      a a b B B B b a a
      o o b b b b b o o
      . a a o o o a a .
      o . o . . . o . o
  buffalo:
    name: {en: Buffalo, vi: Chú Trâu}
    a: [lamp, wrap]
    b: [steamer, lamp, hyacinth]
    c: [tree, coconut]
    picture: |
      o . . . . . . . o
      a a . . . . . a a
      o a a o o o a a o
      o o A A A A A o o
      o o o o o o o o o
      . o c o o o c o .
      . o o b b b o o .
      . o b B B B b o .
      . . b b b b b . .
  cat:
    name: {en: Calico Cat, vi: Mèo Tam Thể}
    a: [lamp, wrap]
    b: [steamer, lamp, hyacinth]
    c: [tree, coconut]
    picture: |
      a o . . . . . o a
      a a o . . . o a a
      a a o o o o o a a
      o o o o o o o o o
      o o c o o o c o o
      a a o o c o o a a
      o o b b b b b o o
      . o b B B B b o .
      . . o b b b o . .
  fish:
    name: {en: Golden Carp, vi: Cá Chép Vàng}
    weight: 3
    a: [lamp, wrap, steamer]
    b: [lamp, wrap]
    c: [tree, coconut]
    picture: |
      . . o o o . . . .
      . o o a o b . . o
      o o o a o b o . o
      o c o A o B o o o
      o o o A o B o b o
      o o o A o B o o o
      o o o a o b o . o
      . o o a o b . . o
      . . o o o . . . .
  sail:
    name: {en: Brown Sail, vi: Cánh Buồm Nâu}
    weight: 5
    a: [lamp, wrap, hyacinth]
    b: [steamer, wrap]
    c: [tiffin, coconut]
    picture: |
      . . c o o . . . .
      . . o a o c . . .
      . . o a a o c . .
      . o o a A a o o .
      . o o a A A a o .
      o o o a a a a a o
      o o o o o o o o o
      o b b b b b b b o
      . o B B B B B o .
  boat:
    name: {en: Sampan, vi: Thuyền Nan}
    a: [steamer, wrap, lamp]
    b: [lamp, hyacinth]
    c: [tiffin, coconut, tree]
    picture: |
      . . c o c o c . .
      . . o o o o o . .
      o . o b b b o . o
      o o b B B B b o o
      a o b b b b b o a
      o a o o o o o a o
      . o a A A A a o .
      . . > > > > > . .
  fan:
    name: {en: Paper Fan, vi: Quạt Giấy}
    a: [lamp, wrap, steamer]
    b: [lamp, wrap]
    c: [tree, coconut, tiffin]
    picture: |
      . . c o o o c . .
      . o o o a o o o .
      a o o o a o o o a
      o a o o a o o a o
      o o a o a o a o o
      . o o A A A o o .
      . . o b B b o . .
      . . . b B b . . .
      . . . b b b . . .
  banyan:
    name: {en: Banyan Tree, vi: Cây Đa}
    a: [wrap, lamp, hyacinth]
    b: [steamer, lamp]
    c: [coconut, tree]
    picture: |
      . . o o o o o . .
      . o a a o a a o .
      o a A c a c A a o
      o a a o a o a a o
      c o o o b o o o c
      o o o o b o o o o
      . o o o B o o o .
      . . . o B o . . .
      . . b b B b b . .
  blossom:
    name: {en: Apricot Bloom, vi: Hoa Mai}
    a: [lamp, wrap, hyacinth]
    b: [steamer, wrap]
    c: [tree, coconut]
    picture: |
      . o o o . o o o .
      o a a o o o a a o
      o a A o o o A a o
      o o o o b o o o o
      . c o b c b o c .
      o o o o b o o o o
      o a A o o o A a o
      o a a o o o a a o
      . o o o . o o o .
  crossroads:
    name: {en: Crossroads, vi: Ngã Tư}
    a: [lamp, steamer, wrap, hyacinth]
    b: [lamp, wrap, scooter]
    c: [tree, coconut]
    picture: |
      . . o b b b o . .
      . . o o o o o . .
      o o > > > > v o o
      b o ^ a a a v o b
      B o ^ A c A v o B
      b o ^ a a a v o b
      o o ^ < < < < o o
      . . o o o o o . .
      . . o b b b o . .
  terraces:
    name: {en: Rice Terraces, vi: Ruộng Bậc Thang}
    weight: 7
    a: [wrap, steamer, lamp]
    b: [lamp, hyacinth]
    c: [tiffin, coconut, tree]
    picture: |
      c o o . . . . . .
      o o o c o . . . .
      a a o o o c o . .
      o a a a o o o o c
      o o o a a a o o o
      b b o o o A A A o
      b b b b o o o o o
      B B B b b b o o o
  river_bend:
    name: {en: River Bend, vi: Khúc Sông}
    weight: 7
    a: [lamp, steamer, wrap, hyacinth]
    b: [lamp, hyacinth]
    c: [tree, coconut]
    picture: |
      > > v o o o . . .
      o o v o o o o . .
      o o > > v a a o .
      o o o o v a A a o
      o b b o v c a a o
      o b B b > > v o o
      . b c b b o v o o
      . . b b o o > > >
      . . . o o o o o o
  leaf:
    name: {en: Bodhi Leaf, vi: Lá Bồ Đề}
    a: [wrap, lamp, steamer]
    b: [lamp, hyacinth]
    c: [tree, coconut, tiffin]
    picture: |
      . . . . c . . . .
      . . . o o o . . .
      . . o o a o o . .
      . c a o a o a c .
      o o o a A a o o o
      o a b o A o b a o
      o o a b A b a o o
      o b b a A a b b o
      . o b b . b b o .
  mango:
    name: {en: Ripe Mango, vi: Xoài Chín}
    weight: 7
    a: [lamp, hyacinth]
    b: [steamer, wrap, lamp]
    c: [coconut, tree, tiffin]
    picture: |
      . . . . o c o c .
      . . o c o o o o o
      . o o o o a a o o
      o o o o a A a o o
      o o o a A A a o o
      o o a A A a o b o
      o o a a a o b B .
      o o o o o b B . .
      . o b b B . . . .
  peaks:
    name: {en: Twin Peaks, vi: Núi Đôi}
    a: [steamer, wrap, lamp]
    b: [lamp, hyacinth]
    c: [tiffin, coconut, tree]
    picture: |
      . . c . . . c . .
      . o o o . o o o .
      o o a o o o a o o
      o a A a o a A a o
      a a o a a a o a a
      o o o o o o o o o
      > > > > > > > > >
      b b b B B B b b b
  pinwheel:
    name: {en: Pinwheel, vi: Chong Chóng}
    weight: 5
    a: [lamp, wrap, hyacinth]
    b: [steamer, wrap]
    c: [tree, coconut]
    picture: |
      . o o a o o . . .
      . o o a a o o o o
      . o o a A o o o o
      o o o b o b A a a
      o o a o c o a o o
      a a A b o b o o o
      o o o o A a o o .
      o o o o a a o o .
      . . . o o a o o .
  cup:
    name: {en: Coffee Cup, vi: Tách Cà Phê}
    weight: 5
    a: [lamp, hyacinth]
    b: [steamer, wrap]
    c: [tiffin, coconut]
    picture: |
      o c o c o c o . .
      o o o o o o o o o
      o o o o o o o . o
      b a a a a a b . o
      b a a A a a b o o
      b A A A A A b . .
      o b B B B b o . .
      . o o o o o . . .
  window:
    name: {en: Lattice Window, vi: Ô Cửa Sổ}
    a: [lamp, wrap, steamer]
    b: [lamp, steamer, hyacinth]
    c: [tree, coconut]
    picture: |
      . o o o o o o o .
      o o a o o o a o o
      o a . a o a . a o
      o o A o b o A o o
      c o o b B b o o c
      o o A o b o A o o
      o a . a o a . a o
      o o a o o o a o o
      . o o o o o o o .
  basket:
    name: {en: Bamboo Basket, vi: Giỏ Tre}
    a: [wrap, steamer, lamp]
    b: [lamp, hyacinth]
    c: [coconut, tiffin]
    picture: |
      . . o o o o o . .
      . c o . . . o c .
      o o c o c o c o o
      o o o o o o o o o
      a b a b a b a b a
      b A b A b A b A b
      . a b a b a b a .
      . o b o b o b o .
      . . o o o o o . .
  bridge:
    name: {en: Stone Bridge, vi: Cầu Đá}
    a: [steamer, wrap, lamp]
    b: [lamp, hyacinth]
    c: [tiffin, coconut, tree]
    picture: |
      . . c o c o c . .
      o o o o o o o o o
      o o o o o o o o o
      o o a A A A a o o
      a a o o o o o a a
      b b > > > > > b b
      b b b . . . b b b
      B b . . . . . b B
  shirt:
    name: {en: Silk Shirt, vi: Áo Lụa}
    weight: 1
    a: [lamp, wrap, hyacinth]
    b: [steamer, wrap, scooter]
    c: [tree, coconut, tiffin]
    picture: |
      . o c o . o c o .
      o o o o b o o o o
      a a o o o o o a a
      A A o o b o o A A
      . o o o o o o o .
      . a a o B o a a .
      . a a o o o a a .
      . A A o B o A A .
      . o o o o o o o .
  staircase:
    name: {en: Temple Steps, vi: Bậc Thềm Chùa}
    weight: 7
    a: [steamer, wrap, lamp]
    b: [lamp, hyacinth]
    c: [tiffin, coconut]
    picture: |
      . . . . . . c o o
      . . . . c o o o o
      . . c o o o o a a
      o o o o o a A A o
      o o o a A A o o o
      o a A A o o o b b
      o o o o o b b B B
      o o o b b b B B B
  waterfall:
    name: {en: Waterfall, vi: Thác Nước}
    weight: 7
    a: [lamp, steamer, wrap, hyacinth]
    b: [lamp, hyacinth]
    c: [coconut, tiffin]
    picture: |
      o v o o . . . . .
      o v o o o . . . .
      o v o o c o o . .
      o > > v o o o o c
      a a o v o o o o o
      a A a > > v o o o
      a A a o o v o b b
      . a a o o > > > >
      . . o b b B B b b
  crescent:
    name: {en: Crescent Moon, vi: Trăng Khuyết}
    weight: 5
    a: [lamp, wrap]
    b: [steamer, lamp, hyacinth]
    c: [tree, coconut]
    picture: |
      . . o o o o o . .
      . o o a a o o c .
      o o a A o o . . .
      o a A a c o . . .
      o a A a o o . . .
      o a A a c o . . .
      o o a A o o o o o
      . o o b b b b b o
      . . o b B B b b .
  duck:
    name: {en: Little Duck, vi: Chú Vịt Con}
    weight: 5
    a: [lamp, wrap, hyacinth]
    b: [steamer, lamp]
    c: [tree, coconut]
    picture: |
      . o o o . . . . .
      o c o c . . . . .
      o o o o . . . . o
      . o o o o o o o o
      o o o a a a a o o
      o o a A A A a o o
      o o o a a a o o o
      . > > > > > > > .
      . b b b B b b b .
  elephant:
    name: {en: Elephant, vi: Chú Voi}
    weight: 5
    a: [lamp, wrap, hyacinth]
    b: [steamer, wrap]
    c: [tiffin, coconut, tree]
    picture: |
      . . . c o o c o .
      . o o o o o o o o
      o c o a a a a o o
      o o o a A A a o o
      o o o a A A a o o
      o . o a a a a o o
      o . o o o o o o o
      . . b b o o o b b
      . . B B . . . B B
  hillside:
    name: {en: Hillside, vi: Sườn Đồi}
    weight: 7
    a: [wrap, steamer, lamp]
    b: [lamp, hyacinth]
    c: [tiffin, coconut]
    picture: |
      c o c o . . . . .
      o o o o . . . . .
      o o o o c . . . .
      a a a o o o o . .
      o o A a o o o c o
      o o o A a a o o o
      o b o o o A A a o
      b b b b o o o o o
      B B B b b b b b .
  cloud:
    name: {en: Rain Cloud, vi: Đám Mây}
    weight: 5
    a: [lamp, wrap, hyacinth]
    b: [lamp, steamer, wrap]
    c: [coconut, tree]
    picture: |
      . . . o o o . . .
      . . o o o o o o .
      . o o a a o o o o
      o o a A A a a o o
      o a a A A A a a o
      o o o o o o o o o
      o b o b o b o b o
      . B o B o B o B .
      . c . c . c . c .
  zigzag:
    name: {en: Winding Lane, vi: Ngõ Quanh Co}
    weight: 7
    a: [lamp, wrap, steamer]
    b: [lamp, hyacinth]
    c: [coconut, tree, tiffin]
    picture: |
      c o c o c o . . .
      o o o o o o . . .
      a a a A A o o . .
      . o o o o o o o .
      . o b b B b b o .
      . o b b B b b o .
      . . o o A A a a a
      . . . o o o o o o
      . . . o o o o o o
  comb:
    name: {en: Wooden Comb, vi: Lược Gỗ}
    a: [steamer, wrap, lamp]
    b: [lamp, wrap]
    c: [coconut, tiffin]
    picture: |
      . . o o o o o . .
      . o o o o o o o .
      o o o o o o o o o
      o o o o o o o o o
      a a a A A A a a a
      o o o o o o o o o
      b o b o b o b o b
      b o b o b o b o b
      c . c . c . c . c
  chimneys:
    name: {en: Pottery Kilns, vi: Lò Gốm}
    a: [steamer, wrap]
    b: [lamp, hyacinth]
    c: [tiffin, coconut]
    picture: |
      . c . . c . . c .
      . o . . o . . o .
      o o o o o o o o o
      o a o o a o o a o
      o A a a A a a A o
      o o o o o o o o o
      o b b b o b b b o
      o b B b o b B b o
      . o o o o o o o .
  gourd:
    name: {en: Bottle Gourd, vi: Trái Bầu}
    a: [lamp, wrap, steamer]
    b: [lamp, hyacinth]
    c: [tiffin, coconut, tree]
    picture: |
      . . . c o c . . .
      . . o o o o o . .
      . . o o o o o . .
      . . . a A a . . .
      . o a a o a a o .
      o o o o o o o o o
      o o b b b b b o o
      o b b B B B b b o
      o b b B B B b b o
      . o o o o o o o .
  well:
    name: {en: Village Well, vi: Giếng Làng}
    a: [lamp, steamer, wrap]
    b: [lamp, hyacinth]
    c: [tree, coconut]
    picture: |
      . o o o o o o o .
      o c > > > > v c o
      o o ^ a A a v o o
      b o ^ A . A v o b
      b o ^ a A a v o b
      b o ^ < < < < o b
      b b o o o o o b b
      . b b B B B b b .
  ponds:
    name: {en: Two Ponds, vi: Đôi Ao Sen}
    weight: 7
    a: [lamp, hyacinth]
    b: [steamer, wrap]
    c: [tree, coconut]
    picture: |
      . o o o o o o . .
      o a a a o o o o c
      o a . A o o o o o
      o a A A o b o o o
      o o o o B o o o o
      o o o b o A A a o
      o o o o o A . a o
      c o o o o a a a o
      . . o o o o o o .
  bamboo:
    name: {en: Bamboo Grove, vi: Lũy Tre}
    a: [steamer, wrap, lamp]
    b: [lamp, wrap]
    c: [tree, coconut]
    picture: |
      . o o o . o o o .
      . o o o o o o o .
      . b a o o o a b .
      . o a o b o a o .
      c b A o o o A b c
      . o a o b o a o .
      . b a o o o a b .
      c o A o B o A o c
      . o o o o o o o .
