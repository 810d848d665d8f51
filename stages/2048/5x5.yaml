# yaml-language-server: $schema=../../assets/schemas/2048_level.json
version: 1
name: {en: Large 5×5, vi: Lớn 5×5}
order: 2
size: 5
goal: 2048
starting_tiles: 2
spawns: {2: 90, 4: 10}
medals: {bronze: 2048, silver: 4096, gold: 8192}
