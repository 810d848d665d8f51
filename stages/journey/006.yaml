# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Mountain Crossroads, vi: Ngã Tư Lưng Núi}
difficulty: easy
moves: 19
stars: [6, 10]
grand_combos: true
goals:
  ca_phe_trung: 29
  banh_mi: 29
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, rau_muong: 1}
board: |
  . . M G G C X . .
  . . G R C C X . .
  M X C M G X M R G
  R G M X C C M R X
  M R C C M C R C C
  X C M M V R X G X
  R R G G C G M C R
  . . X R R C X . .
  . . H C X R V . .
legend:
  M: banh_mi
  X: banh_xeo
  C: ca_phe_trung
  G: goi_cuon
  R: rau_muong
  H: row_popper
  V: column_popper
refill: [banh_mi, rau_muong, banh_mi, rau_muong, banh_mi, rau_muong, goi_cuon, ca_phe_trung, banh_xeo,
  goi_cuon, banh_xeo, banh_mi, banh_xeo, ca_phe_trung, banh_xeo, rau_muong, ca_phe_trung, banh_xeo, rau_muong,
  banh_mi, banh_xeo, ca_phe_trung, rau_muong, banh_xeo, banh_mi, goi_cuon, banh_mi, rau_muong, ca_phe_trung,
  banh_xeo, rau_muong, goi_cuon, rau_muong]
lesson:
  - text:
      en: Specials are stronger together. First make a Popper beside this one.
      vi: Vật phẩm đi đôi sẽ mạnh hơn. Trước hết, hãy tạo một Pháo giấy cạnh chiếc có sẵn.
    move: "3,4>4,4"
  - text:
      en: Now swap the two Poppers. They clear a row and a column at once!
      vi: Giờ hãy đổi chỗ hai Pháo giấy. Chúng dọn cả hàng lẫn cột cùng lúc!
    move: "5,4>4,4"
  - text:
      en: A blast sets off any special in its way. Tap this Popper, and watch the other.
      vi: Vật phẩm trúng pháo sẽ nổ theo. Hãy chạm Pháo giấy này và xem chiếc bên kia.
    move: "8,2"
  - text:
      en: Two for one move! Before you fire a special, look for a partner.
      vi: Một lượt mà nổ cả hai! Trước khi dùng vật phẩm, hãy thử tìm bạn cho nó.
notes: >-
  A crossroads, where two Poppers make a cross and one blast sets off another.
