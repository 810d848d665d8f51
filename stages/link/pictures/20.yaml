# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Turtle, vi: Cụ rùa}
colour: "#68c848"
board: |
  . . . . o o o o . . . . . .
  . . o o o o o o o o . . . .
  . o o o o o o o o o o . . .
  . o o o o o o o o o o . o o
  o o o o o o o o o o o o o o
  o o o o o o o o o o o o o o
  . o o o o o o o o o o . . .
  . o o o . . . . o o o . . .
  . o o . . . . . . o o . . .
kinds: 23
seconds: 130
pair_seconds: 3
medals: {silver: 175, gold: 125}
