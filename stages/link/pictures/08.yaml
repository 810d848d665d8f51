# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Dragonfly, vi: Chuồn chuồn}
colour: "#48c8f0"
board: |
  . . . . . o o o . . . . .
  o o o o . o o o . o o o o
  o o o o o . o . o o o o o
  . o o o o o o o o o o o .
  . . . . . o o o . . . . .
  . o o o o o o o o o o o .
  . o o o . . o . . o o o .
  . . . . . . o . . . . . .
  . . . . . . o . . . . . .
  . . . . . . o . . . . . .
kinds: 11
seconds: 75
pair_seconds: 2.5
medals: {silver: 70, gold: 48}
