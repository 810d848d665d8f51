# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Stilt House, vi: Nhà sàn}
idea:
  en: "Lift the roof off whole: five bánh mì in a row."
  vi: "Nhấc nguyên mái nhà: năm ổ bánh mì một hàng."
board: |
  . . . X . . .
  . . X M X . .
  . M M P M M .
  C C P R P C C
  R R C R C R R
legend: {P: pho, M: banh_mi, R: rau_muong, C: ca_phe_trung, X: banh_xeo}
solution:
  - 1,3>2,3
  - 3,2>4,2
  - 4,2>4,3
  - 3,3>3,4
  - 3,4>4,4
