# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Bamboo Grove, vi: Lũy tre}
idea:
  en: Fell an outer stem first. Four rau muống fall together at the end.
  vi: Đốn một cây ngoài rìa trước. Cuối cùng bốn bó rau muống cùng đổ.
board: |
  . . R . R . .
  R . X . X . R
  R . X . X . R
  X R R M R R X
  C R C R C R C
  M M C M C M M
legend: {M: banh_mi, R: rau_muong, C: ca_phe_trung, X: banh_xeo}
solution:
  - 3,0>3,1
  - 3,2>4,2
  - 4,1>4,2
  - 4,2>5,2
  - 5,3>5,4
  - 4,5>4,6
  - 5,5>5,6
  - 5,2>5,3
  - 5,4>5,5
