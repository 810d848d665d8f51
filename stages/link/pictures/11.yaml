# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Pagoda, vi: Ngôi chùa}
colour: "#e87040"
board: |
  . . . . . . o . . . . . .
  . . . o . o o o . o . . .
  . . . o o o o o o o . . .
  . . . . . o . o . . . . .
  . o . . o o o o o . . o .
  . o o o o o o o o o o o .
  . . . o o . o . o o . . .
  o . o o o o o o o o o . o
  o o o o o o o o o o o o o
  . . o o o . . . o o o . .
  . . o o o . . . o o o . .
kinds: 12
seconds: 85
pair_seconds: 2.5
medals: {silver: 90, gold: 65}
