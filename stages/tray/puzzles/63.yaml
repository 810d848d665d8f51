# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Fortress, vi: Thành cổ}
idea:
  en: Sixteen guards of coffee. Just once, take four.
  vi: Mười sáu lính gác cà phê. Chỉ một lần lấy bốn thôi.
board: |
  C . C . C . C
  P C C . C C P
  C P P M P P C
  M M C M C M M
  C R C R C R C
legend: {P: pho, M: banh_mi, R: rau_muong, C: ca_phe_trung}
solution:
  - 1,2>2,2
  - 3,3>3,4
  - 2,3>3,3
  - 2,6>3,6
  - 3,2>3,3
  - 2,0>2,1
  - 4,1>4,2
  - 4,4>4,5
