# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Carp, vi: Cá chép}
colour: "#ff8828"
board: |
  . . . . o o o . . . . . .
  . . o o o o o o . . . o o
  . o o o o o o o o . o o o
  o o . o o o o o o o o o .
  o o o o o o o o o o o o .
  . o o o o o o o o . o o o
  . . o o o o o o . . . o o
  . . . . . o o . . . . . .
kinds: 13
seconds: 90
pair_seconds: 2.5
medals: {silver: 90, gold: 65}
