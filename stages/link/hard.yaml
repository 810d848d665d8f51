# yaml-language-server: $schema=../../assets/schemas/link_level.json
version: 1
name: {en: Hard, vi: Khó}
rows: 10
columns: 12
kinds: 10
seconds: 60
pair_seconds: 2
