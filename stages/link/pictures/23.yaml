# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Lucky Cat, vi: Mèo thần tài}
colour: "#ffc890"
board: |
  . o o . . . . . . . . o o .
  . o o o . . . . . . o o o .
  . o o o o o o o o o o o o .
  . o o o o o o o o o o o o .
  . o o o . o o o o . o o o .
  o o o o . o o o o . o o o o
  . o o o o o o o o o o o o .
  o o o o o o . . o o o o o o
  . o o o o o o o o o o o o .
  . . o o o o o o o o o o . .
  . . . . o o o o o o . . . .
kinds: 24
seconds: 145
pair_seconds: 2.5
medals: {silver: 215, gold: 150}
