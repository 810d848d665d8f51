# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Market Hall, vi: Chợ Bến Thành}
idea:
  en: Sell all the bánh xèo early. Eight bánh mì go at closing time.
  vi: Bán hết bánh xèo thật sớm. Tám ổ bánh mì đi lúc tan chợ.
board: |
  . . . . M . . . .
  . . . M C M . . .
  . . . X P X . . .
  . M M C X C M M .
  X X C X C X C X X
  R R P R M R P R R
legend: {P: pho, M: banh_mi, R: rau_muong, C: ca_phe_trung, X: banh_xeo}
solution:
  - 2,4>3,4
  - 4,2>4,3
  - 5,2>5,3
  - 4,5>4,6
  - 5,5>5,6
  - 4,4>5,4
  - 4,3>5,3
