# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Scooter, vi: Xe máy}
colour: "#30d0c0"
board: |
  . . . . . . . . . o o o . .
  o o o . . . . . . . o o . .
  o o o . . . . . . . o o . .
  o o o o o o o . . . o o . .
  . o o o o o o . . . o o o .
  o o o o o o o o . . o o o .
  o o o o o o o o o o o o o o
  . o o o . . . . . . o o o .
  . o . o . . . . . . o . o .
  . o o o . . . . . . o o o .
kinds: 11
seconds: 80
pair_seconds: 2.5
medals: {silver: 85, gold: 58}
