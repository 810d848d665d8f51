# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Teapot, vi: Ấm trà}
colour: "#6098ff"
board: |
  . . . . . . o o . . . . . .
  . . . . o o o o o o . . . .
  o o . . . o o o o . . . . .
  . o . . o o o o o o o o o o
  . o . o o o o o o o o . . o
  . o o o o o o o o o o . . o
  . . o o o o o o o o o o o o
  . . . o o o o o o o o . . .
  . . . . o o o o o o . . . .
kinds: 19
seconds: 95
pair_seconds: 3
medals: {silver: 125, gold: 85}
