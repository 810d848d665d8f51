# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Crab, vi: Con cua}
colour: "#ff6040"
board: |
  . o o o . . . . . . o o o .
  o o . . . . . . . . . . o o
  o o o o . o . . o . o o o o
  . o o . . o . . o . . o o .
  . o o o o o o o o o o o o .
  . . . o o o o o o o o . . .
  o o o o o o o o o o o o o o
  . . . o o o o o o o o . . .
  . o o o o o o o o o o o o .
  . o . . . . . . . . . . o .
kinds: 16
seconds: 95
pair_seconds: 2.5
medals: {silver: 105, gold: 75}
