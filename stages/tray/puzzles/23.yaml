# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Rooftop, vi: Mái ngói}
idea:
  en: Start under the eaves, and work inward.
  vi: Bắt đầu dưới mái hiên rồi dọn dần vào giữa.
board: |
  M . . . . . M
  M . G P G . M
  G M G M G M G
  P P M P M P P
legend: {P: pho, M: banh_mi, G: goi_cuon}
solution:
  - 2,0>2,1
  - 2,3>2,4
  - 2,5>2,6
  - 3,3>3,4
  - 3,2>3,3
