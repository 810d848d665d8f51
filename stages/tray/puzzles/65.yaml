# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Cathedral, vi: Nhà thờ Đức Bà}
idea:
  en: Begin in the nave with five bánh mì. The spires come down last.
  vi: Bắt đầu ở gian giữa với năm ổ bánh mì. Hai tháp chuông hạ sau cùng.
board: |
  . P . . . P .
  . P . . . P .
  M G P . P G M
  G M M X M M G
  M M G M G M M
  R X X R X X R
legend: {P: pho, M: banh_mi, R: rau_muong, X: banh_xeo, G: goi_cuon}
solution:
  - 3,3>4,3
  - 3,2>4,2
  - 3,4>4,4
  - 4,3>5,3
  - 5,0>5,1
  - 5,1>5,2
  - 5,5>5,6
  - 5,4>5,5
