# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Crab, vi: Con cua}
idea:
  en: Claws first. The eyes go last, in a long cascade.
  vi: Bẻ càng trước. Đôi mắt đi sau cùng, trong một chuỗi dài.
board: |
  M . . . . . M
  M . P . P . M
  G . G P G . G
  M G M G M G M
  M M G M G M M
legend: {P: pho, M: banh_mi, G: goi_cuon}
solution:
  - 2,0>3,0
  - 3,5>4,5
  - 3,6>4,6
  - 3,3>4,3
