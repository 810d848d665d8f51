# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Elephant, vi: Con voi}
colour: "#90a8d8"
board: |
  . . . . . . . . o o o o . .
  . . o o o o o o o o o o o .
  . o o o o o o o o o o o o o
  o o o o o o o o o o o . o o
  o o o o o o o o o o o o o o
  o o o o o o o o o o o o o o
  o . o o o o o o o o . . o o
  . . o o o o o o o o . . o o
  . . o o o . . o o o . . o o
  . . o o o . . o o o . . o o
kinds: 24
seconds: 150
pair_seconds: 2.5
medals: {silver: 225, gold: 155}
