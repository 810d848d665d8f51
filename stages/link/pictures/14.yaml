# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Water Buffalo, vi: Con trâu}
colour: "#a0a0c8"
board: |
  . o o . . . . . . . . o o .
  o o . . . . . . . . . . o o
  o o . . . . . . . . . . o o
  o o o o . o o o o . o o o o
  . o o o o o o o o o o o o .
  . . . o o o o o o o o . . .
  . o o o o . o o . o o o o .
  . . . o o o o o o o o . . .
  . . . . o o o o o o . . . .
  . . . . o o o o o o . . . .
  . . . . . o o o o . . . . .
kinds: 18
seconds: 100
pair_seconds: 2.5
medals: {silver: 110, gold: 80}
