# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Bowl of Phở, vi: Tô phở}
colour: "#58b0ff"
board: |
  . . o . . o . . . o o .
  . . o . . o . . o o . .
  . . . . . . . o o . . .
  o o o o o o o o o o o o
  o o o o o o o o o o o o
  o o o o o o o o o o o o
  . o o o o o o o o o o .
  . . o o o o o o o o . .
  . . . . o o o o . . . .
  . . . o o o o o o . . .
kinds: 20
seconds: 100
pair_seconds: 3
medals: {silver: 130, gold: 90}
