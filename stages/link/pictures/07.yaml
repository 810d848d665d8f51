# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Sailing Junk, vi: Thuyền buồm}
colour: "#f07838"
board: |
  . . . . . o . . . . .
  . . . . o o . . . . .
  . . . o o o . o o . .
  . . o o o o . o o o .
  . o o o o o . o o o o
  . . . . . o . . . . .
  o o o o o o o o o o o
  . o o o o o o o o o .
  . . o o o o o o o . .
kinds: 12
seconds: 75
pair_seconds: 2.5
medals: {silver: 60, gold: 43}
