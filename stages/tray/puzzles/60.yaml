# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Fish, vi: Con cá}
idea:
  en: "Fourteen phở: three threes and an upright five."
  vi: "Mười bốn tô phở: ba bộ ba và một cột năm."
board: |
  X M P P C C P
  M P X X P M P
  P M C M M P M
  X P M C P M P
  X X P P C C P
legend: {P: pho, M: banh_mi, C: ca_phe_trung, X: banh_xeo}
solution:
  - 0,4>1,4
  - 2,0>2,1
  - 2,2>3,2
  - 3,0>3,1
  - 2,5>2,6
  - 3,3>4,3
  - 4,2>4,3
