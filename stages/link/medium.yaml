# yaml-language-server: $schema=../../assets/schemas/link_level.json
version: 1
name: {en: Medium, vi: Vừa}
colour: "#ffc040"
rows: 8
columns: 10
kinds: 8
seconds: 75
pair_seconds: 1.5
medals: {silver: 95, gold: 70}
