# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  won: {en: Delicious!, vi: Ngon tuyệt!}
  gold:
    en: "Won with no boosters: a gold lantern! Moves left: {moves}"
    vi: "Thắng không cần tiếp sức: được đèn vàng! Còn {moves} lượt"
  boosted:
    en: "Moves left: {moves}. Win with no boosters for a gold lantern."
    vi: "Còn {moves} lượt. Thắng không cần tiếp sức để được đèn vàng."
  next: {en: Next stage, vi: Màn tiếp theo}
  to_finale: {en: To the festival, vi: Đi trẩy hội}
  go_back: {en: Go back, vi: Quay lại}
  retry: {en: Try again, vi: Chơi lại}
  lost: {en: Out of moves, vi: Hết lượt rồi}
  lost_text: {en: "This much was still to serve:", vi: "Vẫn còn thiếu:"}
  stuck: {en: No way to go on, vi: Không thể đi tiếp}
  stuck_text:
    en: No order of tiles gives a move on this board.
    vi: Xếp cách nào bàn này cũng không còn nước đi.
  overrun: {en: Overgrown!, vi: Lục bình phủ kín!}
  overrun_text:
    en: The hyacinth has left no room for a move.
    vi: Lục bình lan kín, xếp cách nào cũng không còn nước đi.
  finale: {en: The lantern festival!, vi: Đêm hội hoa đăng!}
  finale_text:
    en: From Hà Nội to Sài Gòn, you have reached the last stall. Thank you for playing!
    vi: Từ Hà Nội đến Sài Gòn, bạn đã tới gánh hàng cuối cùng. Cảm ơn bạn đã chơi!
