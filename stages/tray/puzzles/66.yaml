# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Red Bridge, vi: Cầu Thê Húc}
idea:
  en: Start under the keystone. Every line can lie flat.
  vi: Bắt đầu dưới đỉnh cầu. Hàng nào cũng có thể nằm ngang.
board: |
  . . . M P M . . .
  . G M G M G M G .
  G M P P G P P M G
  P P R G R G R P P
legend: {P: pho, M: banh_mi, R: rau_muong, G: goi_cuon}
solution:
  - 1,4>2,4
  - 1,1>2,1
  - 2,2>3,2
  - 3,2>3,3
  - 3,5>3,6
  - 2,4>3,4
  - 2,6>3,6
  - 2,6>3,6
