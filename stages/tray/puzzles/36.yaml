# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Jewel, vi: Viên ngọc}
idea:
  en: "Cut the stone twice: three phở, and then five."
  vi: "Mài ngọc hai lần: ba tô phở, rồi năm tô."
board: |
  M G P G M
  M P G P M
  P M G M P
  G P M P G
  M G P G M
legend: {P: pho, M: banh_mi, G: goi_cuon}
solution:
  - 3,2>4,2
  - 1,2>2,2
  - 3,0>4,0
  - 3,4>4,4
  - 3,2>4,2
