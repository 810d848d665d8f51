# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Ice Cream, vi: Kem ốc quế}
colour: "#ff80b0"
board: |
  . . o o o o . .
  . o o o o o o .
  . o o o o o o .
  o o o o o o o o
  . . . . . . . .
  . o o o o o o .
  . . o o o o . .
  . . o o o o . .
  . . . o o . . .
  . . . o o . . .
kinds: 7
seconds: 55
pair_seconds: 3
medals: {silver: 46, gold: 32}
