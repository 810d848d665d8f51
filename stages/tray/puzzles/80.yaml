# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: One Pillar Pagoda, vi: Chùa Một Cột}
idea:
  en: Begin beside the pillar, and keep three gỏi cuốn for the last swap.
  vi: Bắt đầu cạnh cột chùa, và giữ ba gỏi cuốn cho nước cuối.
board: |
  . . . M . . .
  . . M G M . .
  M . M G M . M
  M M G M G M M
  C C P C P C C
  G P P C P P G
legend: {P: pho, M: banh_mi, C: ca_phe_trung, G: goi_cuon}
solution:
  - 4,2>4,3
  - 2,3>3,3
  - 5,3>5,4
  - 5,0>5,1
  - 4,3>5,3
  - 4,4>5,4
  - 5,5>5,6
