# yaml-language-server: $schema=../../assets/schemas/2048_level.json
version: 1
name: {en: Grand 6×6, vi: Rất lớn 6×6}
order: 3
size: 6
goal: 2048
starting_tiles: 2
spawns: {2: 90, 4: 10}
medals: {bronze: 4096, silver: 8192, gold: 16384}
