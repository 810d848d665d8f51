# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Butterfly, vi: Bươm bướm}
colour: "#b878ff"
board: |
  o o o . . o . . o . . o o o
  o o o o . . o o . . o o o o
  o o o o o . o o . o o o o o
  o o . o o o o o o o o . o o
  o o o o o o o o o o o o o o
  . o o o o o o o o o o o o .
  . . . . o o o o o o . . . .
  . . o o o o o o o o o o . .
  . o o o o . o o . o o o o .
  . o o o o . o o . o o o o .
  . . o o . . . . . . o o . .
kinds: 24
seconds: 135
pair_seconds: 2.5
medals: {silver: 200, gold: 140}
