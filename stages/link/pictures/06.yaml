# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Lucky Coin, vi: Đồng xu may mắn}
colour: "#ffb820"
board: |
  . . o o o o . .
  . o o o o o o .
  o o o o o o o o
  o o o . . o o o
  o o o . . o o o
  o o o o o o o o
  . o o o o o o .
  . . o o o o . .
kinds: 9
seconds: 70
pair_seconds: 2.5
medals: {silver: 56, gold: 39}
