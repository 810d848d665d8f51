# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Brocade Skirt, vi: Váy Thổ Cẩm}
difficulty: easy
moves: 19
stars: [6, 11]
grand_combos: true
goals:
  banh_mi: 31
  pho: 31
  rau_muong: 31
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . C P P R M . .
  . . C M C P M . .
  . G G R P M C M .
  . R R K H R R P .
  . R P C R G P G .
  G C G C M R P R P
  G P M P G M C G C
  P C M G C C M K K
legend:
  M: banh_mi
  C: ca_phe_trung
  G: goi_cuon
  P: pho
  R: rau_muong
  H: row_popper
  K: sticky_rice
refill: [banh_mi, ca_phe_trung, pho, banh_mi, goi_cuon, ca_phe_trung, banh_mi, ca_phe_trung, pho, goi_cuon,
  rau_muong, ca_phe_trung, rau_muong, banh_mi, ca_phe_trung, banh_mi, ca_phe_trung, banh_mi, goi_cuon, pho,
  goi_cuon, rau_muong, banh_mi, pho, ca_phe_trung, banh_mi, ca_phe_trung, rau_muong, ca_phe_trung, rau_muong,
  pho, goi_cuon, ca_phe_trung, goi_cuon, rau_muong, pho, banh_mi, ca_phe_trung, rau_muong, goi_cuon, pho,
  goi_cuon, pho, rau_muong, pho, banh_mi, goi_cuon, ca_phe_trung, pho, goi_cuon, pho]
lesson:
  - text:
      en: Swap Sticky Rice with a Popper. Every dish of the kind that you need most becomes a Popper!
      vi: Đổi Xôi ngũ sắc với Pháo giấy. Món bạn thiếu nhiều nhất sẽ hóa hết thành Pháo giấy!
    move: "3,3>3,4"
  - text:
      en: And two Sticky Rice together? They clear the whole board!
      vi: Còn hai đĩa Xôi ngũ sắc thì sao? Chúng dọn sạch cả bàn!
    move: "7,8>7,7"
  - text:
      en: What a feast! Sticky Rice does that trick with a Firecracker or a Dragon Fly too.
      vi: Đúng là đại tiệc! Xôi ngũ sắc cũng hóa phép được với Pháo đùng hay Chuồn chuồn.
notes: >-
  A flared skirt with the two largest combinations, both of Sticky Rice.
