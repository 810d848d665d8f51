# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Comb, vi: Chiếc lược}
idea:
  en: "Ten bánh mì: two crossings of five."
  vi: "Mười ổ bánh mì: hai lần hàng cắt nhau, mỗi lần năm ổ."
board: |
  P . M . M . P
  P . M . M . P
  M M G M G M M
  G P G M G P G
legend: {P: pho, M: banh_mi, G: goi_cuon}
solution:
  - 2,2>2,3
  - 3,0>3,1
  - 3,3>3,4
  - 2,4>3,4
  - 3,5>3,6
