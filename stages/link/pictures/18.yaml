# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Silk Lantern, vi: Đèn lồng lụa}
colour: "#ff4030"
board: |
  . . . o o o o o o . . .
  . . . . o o o o . . . .
  . . o o o o o o o o . .
  . o o o o o o o o o o .
  o o o o o o o o o o o o
  o o o o o o o o o o o o
  . o o o o o o o o o o .
  . . o o o o o o o o . .
  . . . . o o o o . . . .
  . . . . . o o . . . . .
  . . . . . o o . . . . .
kinds: 20
seconds: 120
pair_seconds: 3
medals: {silver: 155, gold: 105}
