# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Bamboo Basket, vi: Rổ tre}
idea:
  en: Unweave it so that five coffees and five gỏi cuốn leave in the last swap.
  vi: Gỡ nan sao cho năm ly cà phê và năm gỏi cuốn cùng đi ở nước cuối.
board: |
  X R M C M R X
  R M R X R M R
  G X G R G X G
  M G X C X G M
  X R C G C R X
  X G G C G G X
legend: {M: banh_mi, R: rau_muong, C: ca_phe_trung, X: banh_xeo, G: goi_cuon}
solution:
  - 2,1>3,1
  - 2,5>3,5
  - 2,0>3,0
  - 2,6>3,6
  - 3,0>3,1
  - 3,5>3,6
  - 2,3>3,3
  - 4,3>5,3
