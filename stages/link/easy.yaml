# yaml-language-server: $schema=../../assets/schemas/link_level.json
version: 1
name: {en: Easy, vi: Dễ}
colour: "#68d070"
rows: 6
columns: 8
kinds: 6
seconds: 90
pair_seconds: 1
medals: {silver: 54, gold: 38}
