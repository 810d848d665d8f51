# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Dominoes, vi: Quân cờ đổ}
idea:
  en: Take four bánh mì. Then one push topples all the rest.
  vi: Lấy bốn ổ bánh mì. Sau đó chỉ một cú đẩy là đổ hết.
board: |
  R . . . . .
  M M . . . .
  R M P . . .
  M R M P . .
  M M R R P .
legend: {P: pho, M: banh_mi, R: rau_muong}
solution:
  - 2,0>2,1
  - 4,0>4,1
