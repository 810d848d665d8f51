# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Market Gate, vi: Cổng chợ}
colour: "#ffc038"
board: |
  . . . . . . o o . . . . . .
  . . . . o o o o o o . . . .
  . . . . o o . . o o . . . .
  . . . . o o . . o o . . . .
  . . o o o o o o o o o o . .
  o o o o o o o o o o o o o o
  o o o o o o o o o o o o o o
  o o o o o o o o o o o o o o
  o o o o o o . . o o o o o o
  o o o o o . . . . o o o o o
  o o o o o . . . . o o o o o
kinds: 24
seconds: 145
pair_seconds: 2.5
medals: {silver: 195, gold: 135}
