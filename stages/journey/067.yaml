# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Hòn Chồng Rocks, vi: Hòn Chồng}
difficulty: hard
moves: 21
stars: [4, 10]
grand_combos: true
goals:
  coconut: all
  steamer: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . o o o o o . .
  . . o o o o o . .
  N . o o o o o . N
  N . o o o o o . N
  A . o o o o o . A
  . . o o o o o . .
  . o o o o o o o .
  o o o B B B o o o
  o o B B B B B o o
legend:
  A: steamer
  B: steamer_2
  N: coconut
notes: Coconuts are piled on two rocks offshore, where no match can reach, so fire poppers along their rows.
