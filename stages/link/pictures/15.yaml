# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Market Stall, vi: Sạp hàng}
colour: "#58d078"
board: |
  . . o o o o o o o o o o . .
  . o o o o o o o o o o o o .
  o o o o o o o o o o o o o o
  o o . o o . o o . o o . o o
  . o . . . . . . . . . . o .
  . o . . o o . . o o . . o .
  . o o o o o o o o o o o o .
  . o o o o o o o o o o o o .
  . o o o o o o o o o o o o .
  . o o . . . . . . . . o o .
kinds: 21
seconds: 110
pair_seconds: 2.5
medals: {silver: 135, gold: 95}
