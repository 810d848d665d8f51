# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Star Lantern, vi: Đèn ông sao}
colour: "#ff4848"
board: |
  . . . . . o . . . . .
  . . . . o o o . . . .
  . . . . o o o . . . .
  o o o o o o o o o o o
  . o o o o o o o o o .
  . . o o o o o o o . .
  . . . o o o o o . . .
  . . o o o o o o o . .
  . . o o o . o o o . .
  . o o o . . . o o o .
kinds: 10
seconds: 80
pair_seconds: 2.5
medals: {silver: 70, gold: 50}
