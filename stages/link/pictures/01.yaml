# yaml-language-server: $schema=../../../assets/schemas/link_level.json
version: 1
name: {en: Conical Hat, vi: Nón lá}
colour: "#e8c068"
board: |
  . . . . o o . . . .
  . . . o o o o . . .
  . . o o o o o o . .
  . o o o o o o o o .
  o o o o o o o o o o
kinds: 5
seconds: 45
pair_seconds: 3
medals: {silver: 32, gold: 22}
