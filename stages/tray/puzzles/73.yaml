# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Firecracker, vi: Quả pháo}
idea:
  en: Light it in the middle, with the three phở.
  vi: Châm ngòi ở giữa, bằng ba tô phở.
board: |
  . X .
  . X .
  G M G
  M P M
  P X P
  M G M
  G M G
  R G R
  G R G
legend: {P: pho, M: banh_mi, R: rau_muong, X: banh_xeo, G: goi_cuon}
solution:
  - 3,1>4,1
  - 3,0>3,1
  - 3,1>4,1
  - 6,1>7,1
  - 7,1>8,1
  - 8,1>8,2
