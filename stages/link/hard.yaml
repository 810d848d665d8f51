# yaml-language-server: $schema=../../assets/schemas/link_level.json
version: 1
name: {en: Hard, vi: Khó}
colour: "#ff6848"
rows: 10
columns: 12
kinds: 10
seconds: 60
pair_seconds: 2
medals: {silver: 155, gold: 110}
