# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Lotus, vi: Hoa sen}
colour: "#ff70b8"
board: |
  . . . . . . o . . . . . .
  . . . . . o o o . . . . .
  . o o . o o o o o . o o .
  . o o . o o o o o . o o .
  . o o o . o o o . o o o .
  . o o o o o o o o o o o .
  . . o o o o o o o o o . .
  o o . . o o o o o . . o o
  o o o o o o o o o o o o o
  . . o o o o o o o o o . .
kinds: 22
seconds: 120
pair_seconds: 3
medals: {silver: 160, gold: 115}
