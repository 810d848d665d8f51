# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Coffee Cup, vi: Tách cà phê}
colour: "#d08850"
board: |
  . o . o . o . . .
  . o . o . o . . .
  . . . . . . . . .
  o o o o o o o o o
  o o o o o o o . o
  o o o o o o o o o
  . o o o o o . . .
  . . o o o . . . .
kinds: 6
seconds: 50
pair_seconds: 3
medals: {silver: 43, gold: 30}
