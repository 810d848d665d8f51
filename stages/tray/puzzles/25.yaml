# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Rabbit, vi: Chú thỏ}
idea:
  en: Twelve coffees make four threes. Don't be greedy.
  vi: Mười hai ly cà phê là bốn bộ ba. Đừng tham nhé.
board: |
  . G . G .
  . C . C .
  C C R C C
  C R G R C
  G C G C G
  R C R C R
legend: {R: rau_muong, C: ca_phe_trung, G: goi_cuon}
solution:
  - 3,1>4,1
  - 2,3>3,3
  - 4,0>5,0
  - 5,0>5,1
  - 5,3>5,4
