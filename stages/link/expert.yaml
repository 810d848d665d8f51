# yaml-language-server: $schema=../../assets/schemas/link_level.json
version: 1
name: {en: Expert, vi: Cao thủ}
colour: "#c070ff"
rows: 8
columns: 18
kinds: 24
seconds: 180
pair_seconds: 3
medals: {silver: 310, gold: 220}
