# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Crescent Moon, vi: Trăng lưỡi liềm}
colour: "#ffd848"
board: |
  . . o o o . . .
  . o o o . . . .
  o o o . . . . .
  o o o . . . . .
  o o o . . . . o
  o o o o . . o o
  . o o o o o o o
  . . o o o o o .
kinds: 6
seconds: 45
pair_seconds: 3
medals: {silver: 36, gold: 25}
