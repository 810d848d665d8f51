# yaml-language-server: $schema=../../assets/schemas/2048_level.json
version: 1
name: {en: Small 3×3, vi: Nhỏ 3×3}
order: 4
size: 3
goal: 256   # nine cells cannot hold the makings of 2048
starting_tiles: 2
spawns: {2: 90, 4: 10}
medals: {bronze: 64, silver: 128, gold: 256}
