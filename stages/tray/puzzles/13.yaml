# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Wooden Clog, vi: Guốc mộc}
idea:
  en: The last swap can set off three lines, one after another.
  vi: Nước cuối có thể kéo theo ba hàng nối tiếp nhau.
board: |
  G P . . .
  P M P . .
  P G M P P
  M M G M M
legend: {P: pho, M: banh_mi, G: goi_cuon}
solution:
  - 0,0>0,1
  - 3,1>3,2
  - 0,1>1,1
