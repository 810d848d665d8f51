# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Umbrella, vi: Chiếc ô}
colour: "#ff5850"
board: |
  . . . . o o o . . . .
  . . o o o o o o o . .
  . o o o o o o o o o .
  o o o o o o o o o o o
  o o o o o o o o o o o
  . . . . . o . . . . .
  . . . . . o . . . . .
  . . . o . o . . . . .
  . . . o o o . . . . .
kinds: 7
seconds: 70
pair_seconds: 2.5
medals: {silver: 53, gold: 37}
