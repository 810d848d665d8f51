# yaml-language-server: $schema=../schemas/generator_motifs.json
# a, b and c are slots, each filled with one of the things listed for it. A capital has more layers.
# x cuts a hole, and arrows are a current.
version: 1
motifs:
  # Walls
  wall:
    a: [steamer, wrap]
    at: [middle, low]
    clip: true
    form: wall
    picture: |
      a a a a a a a a a
  double_wall:
    a: [steamer, hyacinth]
    at: [middle, low]
    clip: true
    form: wall
    picture: |
      a a a a a a a a a
      A A A A A A A A A
  gated_wall:
    a: [steamer, wrap, hyacinth]
    at: [middle, low]
    clip: true
    form: wall
    picture: |
      a a a . . . a a a
      A A A . . . A A A
  sluices:
    a: [steamer, wrap, scooter]
    at: [high, middle, low]
    form: wall
    picture: |
      A . a a . a a . A
  dam:
    a: [steamer]
    b: [lamp, wrap]
    at: [low, bottom]
    clip: true
    form: wall
    weight: 3
    picture: |
      A A A A A A A A A
      . . . . . . . . .
      . b . b . b . b .
      . b . b . b . b .
  cellar:
    a: [steamer, wrap]
    b: [lamp]
    at: [bottom]
    clip: true
    form: wall
    weight: 3
    picture: |
      a a a A A A a a a
      b b b b b b b b b
      . B B B B B B B .
  storeroom:
    a: [steamer, wrap]
    b: [coconut]
    at: [low, bottom]
    clip: true
    form: wall
    picture: |
      a a a A A A a a a
      . . . . . . . . .
      b . b . b . b . b
  shelf:
    a: [steamer, wrap]
    b: [coconut, tiffin]
    at: [high, middle]
    form: row
    weight: 3
    picture: |
      . b . b . b .
      a a A A A a a
  two_shelves:
    a: [steamer, wrap]
    b: [coconut, tiffin]
    at: [top, high, middle]
    copies: pair
    weight: 3
    picture: |
      . b .
      A A A
  bricks:
    a: [steamer, wrap, lamp]
    at: [middle, low]
    form: wall
    picture: |
      a a . a a . a a
      . . . . . . . .
      A A . A A . A A
  courses:
    a: [steamer, hyacinth, lamp]
    at: [low, bottom]
    form: wall
    picture: |
      a a a a a a a
      A A A . A A A
      A A A . A A A
  terraces:
    a: [steamer, wrap, lamp]
    at: [middle, low, bottom]
    clip: true
    form: steps
    picture: |
      . . a a a a a . .
      . . . . . . . . .
      . a a a a a a a .
      . . . . . . . . .
      A A A A A A A A A
  footing:
    a: [lamp, steamer, hyacinth]
    at: [floor]
    clip: true
    weight: 3
    picture: |
      a a a a a a a a a
      A A A A A A A A A
  skirting:
    a: [lamp, steamer, wrap]
    at: [floor]
    clip: true
    form: row
    picture: |
      A A A A A A A A A
  roof:
    a: [wrap]
    at: [ceiling]
    clip: true
    form: row
    weight: 1
    picture: |
      a a a a a a a a a
  chevron:
    a: [lamp, steamer, wrap]
    at: [middle, low]
    clip: true
    form: wings
    picture: |
      a . . . . . . . a
      a a . . . . . a a
      . a a . . . a a .
      . . A A . A A . .
      . . . A A A . . .
  gable:
    a: [steamer, wrap, lamp]
    b: [lamp, hyacinth, nothing]
    at: [low, bottom]
    clip: true
    form: hill
    picture: |
      . . . A A A . . .
      . . a a b a a . .
      . a a b b b a a .
      a a b b b b b a a
  stairs:
    a: [steamer, wrap, lamp]
    at: [middle, low]
    clip: true
    form: steps
    picture: |
      . . . . . . a A A
      . . . . a a A . .
      . . a a a . . . .
      a a a . . . . . .
  laden_stairs:
    a: [steamer, lamp]
    b: [coconut]
    at: [middle, low]
    form: steps
    picture: |
      . . . . . . . b b
      . . . . . b b A A
      . . . b b A A . .
      . b b a a . . . .
      . a a . . . . . .
  arch:
    a: [steamer, wrap, lamp]
    b: [lamp, hyacinth, nothing]
    at: [middle, low, bottom]
    form: gate
    picture: |
      . a A A A a .
      a a . . . a a
      a . b b b . a
      a . b b b . a
  gateway:
    a: [steamer, wrap]
    b: [lamp, coconut, nothing]
    at: [middle, low, bottom]
    form: gate
    picture: |
      a a a A a a a
      . a . . . a .
      . A . b . A .
      . A . b . A .

  # Rings
  ring:
    a: [lamp, steamer, wrap, scooter]
    b: [tree, coconut, nothing]
    at: [middle, low]
    form: ring
    weight: 3
    picture: |
      . a A a .
      a . . . a
      A . b . A
      a . . . a
      . a A a .
  filled_ring:
    a: [steamer, wrap, lamp]
    b: [lamp, hyacinth]
    at: [middle, low]
    form: ring
    weight: 3
    picture: |
      . a a a .
      a b b b a
      a b B b a
      a b b b a
      . a a a .
  well:
    a: [lamp, steamer, wrap]
    at: [middle]
    form: ring
    picture: |
      . A A A .
      A . . . A
      A . x . A
      A . . . A
      . A A A .
  wide_ring:
    a: [lamp, wrap, steamer]
    b: [lamp, steamer, hyacinth, nothing]
    at: [middle]
    form: ring
    picture: |
      . . a A a . .
      . a . . . a .
      a . . b . . a
      A . b B b . A
      a . . b . . a
      . a . . . a .
      . . a A a . .
  diamond:
    a: [lamp, wrap, steamer]
    b: [tree, coconut, nothing]
    at: [middle]
    form: net
    picture: |
      . . . A . . .
      . . a . a . .
      . a . . . a .
      A . . b . . A
      . a . . . a .
      . . a . a . .
      . . . A . . .
  small_diamond:
    a: [lamp, steamer, wrap, hyacinth]
    b: [tree, coconut, lamp, steamer, wrap, hyacinth]
    at: [middle, low]
    form: flower
    weight: 3
    picture: |
      . . a . .
      . a A a .
      a A b A a
      . a A a .
      . . a . .
  courtyard:
    a: [lamp, steamer]
    b: [tree, coconut, nothing]
    at: [middle]
    form: yard
    picture: |
      A a a a A
      a . . . a
      a . b . a
      a . . . a
      A a a a A
  walled_garden:
    a: [steamer, hyacinth, wrap]
    b: [tree, coconut]
    at: [middle, low]
    form: yard
    picture: |
      . a A A A a .
      a a b . b a a
      . a A A A a .
  wheel:
    a: [lamp]
    b: [tree, nothing]
    at: [middle]
    form: wheel
    picture: |
      . . A A A . .
      . A . a . A .
      A . . a . . A
      A a a b a a A
      A . . a . . A
      . A . a . A .
      . . A A A . .
  twin_rings:
    a: [lamp, steamer, wrap, hyacinth]
    b: [tree, coconut, nothing]
    at: [middle, low]
    copies: pair
    form: ring
    picture: |
      a A a
      A b A
      a A a
  rosettes:
    a: [lamp, steamer, wrap, hyacinth, scooter]
    b: [tree, coconut]
    at: [high, middle, low]
    copies: pair
    form: flower
    weight: 3
    picture: |
      . a .
      A b A
      . a .
  four_rosettes:
    a: [lamp, wrap]
    b: [tree, lamp]
    at: [top, high]
    copies: four
    form: flower
    picture: |
      . a .
      a b a
      . a .
  moat:
    a: [lamp, steamer, hyacinth, wrap]
    b: [tree, coconut, nothing]
    at: [middle]
    form: island
    weight: 3
    picture: |
      . > > > > v .
      . ^ a a a v .
      . ^ A b A v .
      . ^ a a a v .
      . ^ < < < < .
  whirlpool:
    a: [tree, coconut, nothing]
    at: [middle]
    picture: |
      > > > > v
      ^ . . . v
      ^ . a . v
      ^ . . . v
      ^ < < < <
  ringed_whirlpool:
    a: [lamp, steamer, wrap]
    at: [middle, low]
    form: ring
    picture: |
      . a A A A a .
      a > > > > v a
      A ^ . . . v A
      A ^ . . . v A
      a ^ < < < < a
      . a A A A a .
  eddies:
    a: [tree, lamp, steamer, nothing]
    at: [middle, low]
    copies: pair
    picture: |
      > > v
      ^ a v
      ^ < <

  # Pockets
  pots:
    a: [steamer, wrap]
    b: [coconut, hyacinth, lamp]
    at: [low, bottom]
    copies: pair
    form: baskets
    weight: 3
    picture: |
      a b a
      a b a
      A A A
  pot:
    a: [steamer, wrap]
    b: [lamp, hyacinth]
    at: [low, bottom]
    form: boat
    picture: |
      a . b . b . a
      a b b b b b a
      . A A A A A .
  barrel:
    a: [steamer, wrap]
    b: [coconut, hyacinth, lamp]
    at: [middle, low]
    form: boat
    picture: |
      a b b b a
      a b b b a
      . A A A .
  crates:
    a: [steamer, wrap, lamp, hyacinth]
    at: [high]
    copies: four
    form: baskets
    weight: 3
    picture: |
      a a
      A A
  stacks:
    a: [steamer, wrap, lamp, hyacinth]
    at: [middle, low, bottom]
    copies: pair
    form: tower
    picture: |
      a a
      a a
      A A
  corners:
    a: [lamp, steamer, wrap, hyacinth]
    at: [top, high]
    copies: four
    clip: true
    form: yard
    picture: |
      A a a
      a a .
      a . .
  banks:
    a: [lamp, steamer, hyacinth]
    at: [bottom, floor]
    copies: pair
    form: banks
    weight: 3
    picture: |
      a . . .
      a a . .
      A a a .
      A A a a
  ponds:
    a: [lamp, hyacinth]
    at: [middle, low, bottom]
    copies: pair
    form: pond
    picture: |
      . a a .
      a A A a
      a A A a
      . a a .
  pond:
    a: [lamp, hyacinth]
    at: [middle, low, bottom]
    form: pond
    weight: 3
    picture: |
      . a a a a a .
      a a A A A a a
      a a A A A a a
      . a a a a a .
  islands:
    a: [hyacinth, lamp, steamer]
    b: [tree, coconut]
    at: [middle, low]
    form: pond
    picture: |
      . a a a a a .
      a a b A b a a
      . a a a a a .
  hull:
    a: [steamer, hyacinth, lamp, wrap]
    at: [low, bottom]
    form: boat
    weight: 3
    picture: |
      a a a a a a a
      . A A A A A .
      . . A A A . .
  cargo:
    a: [steamer, hyacinth, wrap]
    b: [coconut, tiffin]
    at: [middle, low]
    form: boat
    picture: |
      . b . b . b .
      a a a a a a a
      . A A A A A .
  mound:
    a: [steamer, hyacinth, lamp, wrap]
    at: [low, bottom]
    form: hill
    picture: |
      . . . a . . .
      . . a A a . .
      . a A A A a .
      a a A A A a a
  hidden_mound:
    a: [steamer, wrap]
    b: [hyacinth, lamp, coconut]
    at: [low, bottom]
    form: hill
    picture: |
      . . . a . . .
      . . a b a . .
      . a b b b a .
      A A A A A A A
  thickets:
    a: [hyacinth, steamer]
    b: [coconut]
    at: [low, bottom]
    copies: pair
    form: banks
    picture: |
      a a a
      a b a
      b b b
  patches:
    a: [lamp, hyacinth]
    at: [top, high]
    copies: four
    form: field
    picture: |
      a a a
      a A a
      a a a
  slant_patches:
    a: [lamp, steamer, hyacinth, wrap]
    at: [top, high]
    copies: turned
    form: banks
    picture: |
      a a a
      a A A
      a A A
  heart:
    a: [lamp]
    at: [middle, low]
    form: heart
    picture: |
      . a a . a a .
      a A A a A A a
      a A A A A A a
      . a A A A a .
      . . a A a . .
      . . . a . . .
  open_heart:
    a: [wrap, lamp, steamer]
    b: [tree, nothing]
    at: [middle, low]
    form: heart
    picture: |
      . a a . a a .
      a . . A . . a
      a . b . b . a
      . a . . . a .
      . . a . a . .
      . . . A . . .
  lake:
    a: [lamp]
    at: [middle, low]
    form: pond
    picture: |
      . . a a a . .
      . a a A a a .
      a a A A A a a
      a a A A A a a
      . a a A a a .
      . . a a a . .
  carpet:
    a: [lamp]
    at: [middle, low, bottom]
    clip: true
    form: field
    picture: |
      a a a a a a a
      a A A A A A a
      a A A A A A a
      a a a a a a a

  vase:
    a: [lamp]
    at: [middle, low]
    form: flower
    picture: |
      a a . a . a a
      . a a A a a .
      . . A A A . .
      . . . A . . .
      . . a A a . .
  kite:
    a: [lamp]
    b: [lamp, tree, steamer, wrap]
    at: [middle]
    form: flower
    picture: |
      . . . a . . .
      . . a A a . .
      . a A b A a .
      a A A A A A a
      . a A A A a .
      . . a A a . .
      . . . a . . .
  reeds:
    a: [hyacinth, lamp, steamer]
    at: [low, bottom]
    clip: true
    form: banks
    picture: |
      a a . . . . . a a
      a a a . . . a a a
      A A a a . a a A A
      . A A a . a A A .
  marsh:
    a: [hyacinth]
    at: [middle, low, bottom]
    form: pond
    picture: |
      . a a a a a .
      a a a a a a a
      a A A A A A a
  lanterns:
    a: [lamp, wrap, steamer]
    at: [middle, low]
    copies: pair
    form: curtain
    picture: |
      . a .
      a A a
      a A a
      . a .
  nave:
    a: [lamp]
    at: [low, bottom]
    clip: true
    form: field
    weight: 1
    picture: |
      a a a a a a a a a
      a a a a a a a a a
      a a A A A A A a a
      a a A A A A A a a
      a a a a a a a a a

  # Columns and fields
  pillars:
    a: [lamp, steamer, wrap]
    at: [middle, low, bottom]
    form: tower
    weight: 3
    picture: |
      a . a . a . a
      a . a . a . a
      A . A . A . A
      A . A . A . A
  three_pillars:
    a: [lamp, steamer, wrap, hyacinth]
    at: [middle, low, bottom]
    form: tower
    picture: |
      a . . a . . a
      a . . a . . a
      A . . A . . A
      A . . A . . A
  laden_pillars:
    a: [steamer, wrap]
    b: [tiffin, coconut]
    at: [top, high, middle]
    form: tower
    weight: 3
    picture: |
      b . . b . . b
      a . . a . . a
      A . . A . . A
      A . . A . . A
  twin_towers:
    a: [steamer, wrap]
    b: [tiffin, coconut]
    at: [high, middle]
    copies: pair
    form: tower
    picture: |
      . b .
      . a .
      a A a
      a A a
  towers:
    a: [steamer, lamp]
    at: [low, bottom]
    form: tower
    picture: |
      . . . a . . .
      . a . A . a .
      a A . A . A a
      A A . A . A A
  stalactites:
    a: [steamer, wrap]
    b: [coconut, tiffin, nothing]
    at: [ceiling]
    form: curtain
    picture: |
      b . b . b . b
      A . A . A . A
      a . a . a . a
  shafts:
    a: [lamp, wrap]
    b: [tiffin]
    at: [top]
    form: curtain
    weight: 3
    picture: |
      b . . b . . b
      . . . . . . .
      A . . A . . A
      a . . a . . a
      a . . a . . a
      a . . a . . a
  posts:
    a: [steamer, wrap, lamp, scooter]
    at: [middle, low]
    copies: pair
    picture: |
      a
      a
      A
      A
  curtains:
    a: [lamp, wrap, hyacinth]
    at: [middle]
    copies: pair
    form: curtain
    picture: |
      A a
      A a
      A a
      A a
      A a
  cross:
    a: [steamer, wrap, lamp, scooter]
    at: [middle]
    form: flower
    picture: |
      . . a . .
      . . a . .
      a a A a a
      . . a . .
      . . a . .
  saltire:
    a: [lamp, steamer, wrap]
    b: [tree, lamp, steamer, wrap]
    at: [middle]
    form: net
    picture: |
      A . . . . . A
      . a . . . a .
      . . a . a . .
      . . . b . . .
      . . a . a . .
      . a . . . a .
      A . . . . . A
  chequers:
    a: [lamp, wrap, steamer]
    at: [middle, low, bottom]
    form: net
    picture: |
      a . a . a . a
      . A . A . A .
      a . a . a . a
      . A . A . A .
  weave:
    a: [wrap, steamer]
    b: [lamp]
    at: [middle, low]
    form: net
    picture: |
      a . a . a . a
      . b . b . b .
      a . a . a . a
      . b . b . b .
  dots:
    a: [wrap, steamer, scooter]
    at: [middle, low]
    form: field
    picture: |
      a . a . a . a
      . . . . . . .
      . A . A . A .
      . . . . . . .
      a . a . a . a
  stripes:
    a: [lamp, wrap]
    at: [middle, low]
    clip: true
    form: field
    picture: |
      a a a a a a a
      . . . . . . .
      A A A A A A A
      . . . . . . .
      a a a a a a a
  zigzag:
    a: [lamp, wrap, steamer, scooter]
    at: [high, middle, low]
    clip: true
    form: row
    picture: |
      a . . . a . . . a
      . A . A . A . A .
      . . a . . . a . .
  garland:
    a: [lamp, wrap]
    at: [high, middle, low]
    clip: true
    form: garland
    picture: |
      a a . . . . . a a
      . a a a . a a a .
      . . . A A A . . .
  sash:
    a: [lamp, hyacinth]
    at: [middle]
    clip: true
    form: trail
    picture: |
      a a . . . . . . .
      a a a . . . . . .
      . a A A . . . . .
      . . . A A A . . .
      . . . . . A A a .
      . . . . . . a a a
      . . . . . . . a a
  switchback:
    a: [lamp]
    at: [middle, low]
    form: trail
    picture: |
      a a a a a . .
      . . . . a . .
      . A A A A . .
      . A . . . . .
      . A A A A A A
  row:
    a: [scooter, coconut, wrap, steamer]
    at: [high, middle, low, bottom]
    form: row
    picture: |
      a . a . a . a
  short_row:
    a: [steamer, wrap, lamp, hyacinth, scooter, coconut]
    at: [top, high, low, bottom]
    form: row
    weight: 1
    picture: |
      a A A A a
  tufts:
    a: [hyacinth, steamer, wrap, lamp]
    at: [bottom, floor]
    copies: pair
    weight: 1
    picture: |
      a a
      A A
  studs:
    a: [tree, coconut, scooter, steamer, wrap]
    at: [high, middle, low]
    copies: pair
    weight: 1
    picture: |
      a

  spindles:
    a: [lamp]
    at: [middle, low]
    form: tower
    picture: |
      a . a . a . a
      a . a . a . a
      A . A . A . A
      A . A . A . A
      a . a . a . a
      a . a . a . a
  frame:
    a: [lamp, wrap]
    b: [tree, coconut, nothing]
    at: [middle]
    form: yard
    picture: |
      A a a a a a A
      a . . . . . a
      a . . b . . a
      a . . . . . a
      A a a a a a A
  clock:
    a: [lamp, wrap]
    b: [tree]
    at: [middle]
    form: wheel
    picture: |
      . . . a A a . . .
      . . . . . . . . .
      a . . . . . . . a
      A . . . b . . . A
      a . . . . . . . a
      . . . . . . . . .
      . . . a A a . . .
  two_rows:
    a: [steamer, wrap, lamp]
    at: [middle, low]
    clip: true
    form: wall
    picture: |
      . a a a a a a a .
      . . . . . . . . .
      . . . . . . . . .
      . A A A A A A A .

  # Trees
  grove:
    a: [tree]
    at: [middle, low]
    form: grove
    picture: |
      a . . . a
      . . . . .
      . . a . .
  avenue:
    a: [tree]
    at: [high, middle, low]
    form: row
    weight: 3
    picture: |
      a . . a . . a
  orchard:
    a: [tree]
    at: [high]
    copies: four
    form: grove
    weight: 3
    picture: |
      a
  old_tree:
    a: [tree]
    at: [middle]
    weight: 1
    picture: |
      a
  tree_ring:
    a: [tree, coconut]
    at: [middle]
    form: grove
    picture: |
      . . a . .
      . . . . .
      a . . . a
      . . . . .
      . . a . .
  tree_rows:
    a: [tree]
    at: [middle]
    form: grove
    picture: |
      a . . a . . a
      . . . . . . .
      . . . . . . .
      . a . . . a .
  beds:
    a: [wrap, lamp, steamer]
    b: [tree]
    at: [middle, low]
    form: field
    weight: 3
    picture: |
      b . . b . . b
      . . . . . . .
      a . . a . . a
      A . . A . . A
      A . . A . . A
  lit_trees:
    a: [lamp]
    b: [tree]
    at: [high, middle, low]
    form: garland
    picture: |
      . a . . a . . a .
      A b A A b A A b A
      . a . . a . . a .
  hedge:
    a: [steamer, wrap, lamp]
    b: [tree]
    at: [middle, low]
    form: wall
    picture: |
      b a a A A A a a b

  # Coconuts and tiffins
  windfall:
    a: [coconut]
    at: [floor]
    clip: true
    form: row
    weight: 3
    picture: |
      a . a . a . a . a
  heaps:
    a: [coconut, scooter]
    at: [low, bottom]
    copies: pair
    form: heap
    picture: |
      . a .
      a a a
  heap:
    a: [coconut]
    at: [low, bottom]
    form: heap
    weight: 1
    picture: |
      . . a . .
      . a a a .
      a . a . a
  palms:
    a: [coconut]
    at: [ceiling]
    form: bunch
    picture: |
      a a . a . a a
  scatter:
    a: [coconut, scooter]
    at: [high, middle, low]
    form: grove
    picture: |
      a . . a . . a
      . . . . . . .
      . a . . . a .
  two_tiffins:
    a: [tiffin]
    at: [ceiling]
    copies: pair
    weight: 3
    picture: |
      a
  three_tiffins:
    a: [tiffin]
    at: [ceiling]
    form: row
    weight: 3
    picture: |
      a . a . a
  spread_tiffins:
    a: [tiffin]
    at: [ceiling]
    form: row
    picture: |
      a . . a . . a
  four_tiffins:
    a: [tiffin]
    at: [ceiling]
    form: row
    weight: 1
    picture: |
      a . a . a . a
  blocked_tiffins:
    a: [steamer, hyacinth, wrap]
    b: [tiffin]
    at: [top]
    form: wall
    weight: 3
    picture: |
      . b . b . b .
      . . . . . . .
      . . . . . . .
      a a a a a a a
      . A A A A A .
  palm_grove:
    a: [tree]
    b: [coconut]
    at: [middle, low]
    form: grove
    picture: |
      . b a b . b a b .
      . . . . . . . . .
      . . . . . . . . .
      . . b a . a b . .
  palm_row:
    a: [tree]
    b: [coconut]
    at: [middle, low]
    form: row
    picture: |
      a b . b a b . b a
  market_row:
    a: [tree]
    b: [tiffin]
    at: [top, high]
    form: row
    picture: |
      b . . . b . . . b
      . . a . . . a . .
  porters:
    a: [tree, coconut]
    b: [tiffin]
    at: [top, high]
    form: row
    weight: 3
    picture: |
      . b . b . b .
      a . a . a . a
  laden_palms:
    a: [coconut]
    b: [tiffin]
    at: [top]
    form: bunch
    picture: |
      a b a . a b a
  laden_shelves:
    a: [steamer, wrap]
    b: [coconut]
    c: [tiffin]
    at: [top, high]
    form: row
    weight: 3
    picture: |
      . b c b . b c b .
      . a A a . a A a .
  pavilions:
    a: [steamer, wrap]
    b: [lamp, tree, nothing]
    c: [tiffin, coconut]
    at: [top, high]
    form: tower
    picture: |
      . . . . c . . . .
      . . . a A a . . .
      . c . . a . . c .
      a A a . . . a A a
      . b . . . . . b .
  gatehouse:
    a: [steamer, wrap]
    b: [tree]
    c: [tiffin]
    at: [top]
    form: wall
    weight: 3
    picture: |
      . . . c . c . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      b a a A A A a a b
  lamplit_pots:
    a: [steamer, wrap]
    b: [coconut, hyacinth]
    c: [lamp]
    at: [low, bottom]
    copies: pair
    form: baskets
    picture: |
      a b a
      a b a
      A A A
      c c c
  nested_rings:
    a: [steamer, wrap, lamp]
    b: [lamp, hyacinth, wrap]
    c: [tree, coconut]
    at: [middle, low]
    form: ring
    weight: 3
    picture: |
      . . a a a . .
      . a b b b a .
      a b B c B b a
      . a b b b a .
      . . a a a . .
  paddies:
    a: [steamer, wrap]
    b: [lamp, hyacinth]
    c: [coconut, tree]
    at: [low, bottom]
    form: wall
    picture: |
      . c . . c . . c .
      a a a a a a a a a
      b b b b b b b b b
      . B B B B B B B .

  # Lanes
  river:
    at: [high, middle, low, bottom]
    clip: true
    weight: 5
    picture: |
      > > > > > > > > >
  two_rivers:
    at: [middle, low]
    clip: true
    weight: 3
    picture: |
      > > > > > > > > >
      . . . . . . . . .
      < < < < < < < < <
  canal:
    a: [lamp, steamer, wrap, hyacinth]
    at: [middle, low]
    clip: true
    form: island
    picture: |
      > > > > > > > > >
      . a a A A A a a .
      < < < < < < < < <
  riverbank:
    a: [lamp, steamer, wrap, hyacinth]
    at: [middle, low]
    clip: true
    form: banks
    picture: |
      a a A A A A A a a
      > > > > > > > > >
  confluence:
    at: [low, bottom]
    clip: true
    picture: |
      > > > > . < < < <
  falls:
    at: [middle]
    copies: pair
    picture: |
      v
      v
      v
      v
      v
      v
  weir:
    a: [lamp, steamer, wrap]
    at: [middle, low]
    form: tower
    picture: |
      v . a . v
      v . a . v
      v . A . v
      v . A . v
      v . a . v
      v . a . v
  cascade:
    at: [middle, low]
    picture: |
      > > v . . . . . .
      . . > > v . . . .
      . . . . > > v . .
      . . . . . . > > >
  loop:
    a: [lamp, steamer, wrap, hyacinth, nothing]
    at: [middle, low]
    form: island
    picture: |
      > > > > > > v
      ^ . a A a . v
      ^ < < < < < <
  locks:
    a: [lamp, steamer, wrap, hyacinth]
    at: [middle, low]
    form: banks
    picture: |
      a a . v . v . a a
      A A . v . v . A A
      . . . v . v . . .
      a a . v . v . a a
      A A . v . v . A A
  delta:
    a: [lamp, steamer, hyacinth]
    at: [middle, low]
    form: banks
    picture: |
      . . . v . v . . .
      . . v < . > v . .
      a a v . a . v a a
      a a v . A . v a a
      A A v . A . v A A
  meander:
    at: [middle, low]
    weight: 1
    picture: |
      > > v . > > v . .
      . . v . ^ . v . .
      . . > > ^ . > > >

  # Specials to start with
  gifts:
    a: [special]
    at: [high, middle, low]
    copies: pair
    weight: 4
    picture: |
      a
  gift:
    a: [special]
    at: [high, middle, low]
    picture: |
      a
  four_gifts:
    a: [special]
    at: [high]
    copies: four
    weight: 1
    picture: |
      a
