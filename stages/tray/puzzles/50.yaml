# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Village Gate, vi: Cổng làng}
idea:
  en: Pull down one post. A cascade of three closes the gate.
  vi: Hạ một trụ cổng. Chuỗi ba hàng sẽ khép cổng lại.
board: |
  . . . M . . .
  M . M G M . M
  M . G M G . M
  C M C P C M C
  M C P C P C M
legend: {P: pho, M: banh_mi, C: ca_phe_trung, G: goi_cuon}
solution:
  - 3,0>4,0
  - 3,2>4,2
  - 3,6>4,6
  - 3,2>4,2
