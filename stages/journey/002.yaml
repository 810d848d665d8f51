# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Heaven's Gate, vi: Cổng Trời Quản Bạ}
difficulty: easy
moves: 15
stars: [6, 9]
grand_combos: true
goals:
  banh_mi: 20
  goi_cuon: 20
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  R P . . . G X
  G G P . X G G
  R G X M P P X
  R M M R M R R
  X P R P G G M
  G P R R M G R
  G M P X R P G
  M G R X X G R
legend:
  M: banh_mi
  X: banh_xeo
  G: goi_cuon
  P: pho
  R: rau_muong
refill: [banh_mi, goi_cuon, banh_xeo, goi_cuon, banh_xeo, rau_muong, banh_mi, pho, rau_muong, banh_mi,
  banh_mi, pho, goi_cuon, goi_cuon, pho, goi_cuon, rau_muong, goi_cuon, banh_mi, goi_cuon]
lesson:
  - text:
      en: Four in a row make something special. Move this bánh mì down.
      vi: Bốn món thành hàng sẽ tạo ra vật phẩm. Hãy đưa ổ bánh mì này xuống.
    move: "2,3>3,3"
  - text:
      en: A Row Popper! Tap it to clear its whole row.
      vi: Pháo giấy ngang đây! Chạm vào nó để dọn cả hàng.
    move: "3,3"
  - text:
      en: Now line up four gỏi cuốn in a column.
      vi: Giờ hãy xếp bốn chiếc gỏi cuốn thành một cột.
    move: "6,6>6,5"
  - text:
      en: "A Column Popper! You can also swap a special: it fires where it lands."
      vi: "Pháo giấy dọc đây! Bạn cũng có thể đổi chỗ vật phẩm: đến ô nào, nó nổ ở ô đó."
    move: "7,5>7,4"
  - text:
      en: Dishes in a blast count for the order. Make more Poppers to finish it!
      vi: Món trúng pháo cũng được tính. Hãy tạo thêm Pháo giấy để dọn đủ món!
notes: >-
  A notch between two cliffs: make both Poppers, tap one and swap the other.
