# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Nho Quế River, vi: Sông Nho Quế}
difficulty: easy
moves: 18
stars: [7, 11]
grand_combos: true
goals:
  goi_cuon: 25
  ca_phe_trung: 20
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . . M M C M M C C
  . . X X P M X X M
  . P X P M P C G G
  . X G M M G G X .
  . C P X C M X M .
  . G D D P X X P .
  P G M M D F G M .
  G C M P X G G . .
  X C P G C C X . .
legend:
  M: banh_mi
  X: banh_xeo
  C: ca_phe_trung
  G: goi_cuon
  P: pho
  F: firecracker
  D: dragon_fly
refill: [banh_xeo, banh_mi, pho, ca_phe_trung, banh_xeo]
lesson:
  - text:
      en: Swap two Dragon Flies, and three fly out for the dish that you need most.
      vi: Đổi chỗ hai Chuồn chuồn, ba con sẽ bay đi lấy món bạn đang thiếu nhiều nhất.
    move: "5,2>5,3"
  - text:
      en: Swap a Dragon Fly with a Firecracker. It carries it off, and drops it on a dish that you need.
      vi: Đổi Chuồn chuồn với Pháo đùng. Nó sẽ mang pháo đi, thả trúng món bạn cần.
    move: "6,4>6,5"
  - text:
      en: A Dragon Fly can carry a Popper too. Now finish the order!
      vi: Chuồn chuồn cũng mang được Pháo giấy. Giờ dọn nốt các món nhé!
notes: >-
  A winding gorge, where Dragon Flies swarm and carry a Firecracker.
