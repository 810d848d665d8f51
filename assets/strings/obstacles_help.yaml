# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  obstacles: {en: Obstacles, vi: Chướng ngại}
  lamp: {en: Lamps, vi: Đèn sàn}
  lamp_text:
    en: A lamp lies under the dishes. Whenever its cell clears, it loses one dark layer. A shuttered lamp has two.
    vi: Đèn nằm dưới các món. Mỗi lần ô của nó được dọn, đèn bớt một lớp tối. Đèn còn nắp che có hai lớp.
  steamer: {en: Steamers, vi: Xửng hấp}
  steamer_text:
    en: A stack never moves, and nothing falls through it. A match beside it, or a blast, takes off one layer.
    vi: Chồng xửng đứng yên và chặn món rơi qua. Ghép món sát bên hoặc cho nổ để dỡ một tầng.
  wrap: {en: Wraps, vi: Gói lá chuối}
  wrap_text:
    en: A wrapped dish cannot swap or fall, but it still matches. A match through it, or a blast, opens the leaf and leaves the dish.
    vi: Món gói lá không đổi chỗ hay rơi được, nhưng vẫn ghép được. Ghép qua nó hoặc cho nổ thì lá mở ra, còn món ở lại.
  coconut: {en: Coconuts, vi: Trái dừa}
  coconut_text:
    en: A coconut swaps and falls like a dish, and matches nothing. Only a blast cracks it.
    vi: Trái dừa đổi chỗ và rơi như một món, nhưng không ghép được với gì. Chỉ vụ nổ mới làm nó vỡ.
  tiffin: {en: Tiffins, vi: Cà mèn}
  tiffin_text:
    en: Nothing can break a tiffin. Clear what is under it, or swap it, until it reaches the foot of a column.
    vi: Không gì làm vỡ được cà mèn. Hãy dọn các món bên dưới hoặc đổi chỗ cho tới khi nó xuống đáy cột.
  tree: {en: The peach tree, vi: Cây đào}
  tree_text:
    en: It never leaves. A match beside it, or a blast, shakes down one red envelope.
    vi: Cây luôn ở yên đó. Mỗi lần ghép sát bên hoặc nổ trúng, một bao lì xì rơi xuống.
  hyacinth: {en: Water hyacinth, vi: Lục bình}
  hyacinth_text:
    en: A match beside it, or a blast, removes a plant. After a move that removes none, it takes over one dish. The bud shows which, as the board stands.
    vi: Ghép sát bên hoặc cho nổ để vớt một cụm. Lượt nào bạn không vớt được cụm nào, nó lan sang một món. Chiếc nụ báo trước ô đó, theo bàn chơi hiện tại.
  current: {en: Currents, vi: Dòng nước}
  current_text:
    en: After each move, all that is on the water drifts one cell along. What leaves the end comes back at the start.
    vi: Sau mỗi lượt, mọi thứ trên dòng nước trôi đi một ô. Thứ trôi khỏi cuối dòng sẽ hiện lại ở đầu dòng.
  grand: {en: Grand combinations, vi: Đại kết hợp}
  tap: {en: Tap to fire, vi: Chạm để nổ}
  tap_text:
    en: "In stages with grand combinations, a special fires where it stands if you pick it twice, or press {key_special} or {pad_special} on it. That takes a move. Specials caught in a blast fire too."
    vi: "Ở màn có đại kết hợp, vật phẩm nổ tại chỗ khi bạn chọn nó hai lần, hoặc nhấn {key_special} hay {pad_special} trên nó. Việc này tốn một lượt. Vật phẩm bị nổ trúng cũng kích hoạt theo."
  cross: {en: Two Poppers, vi: Hai Pháo giấy}
  cross_text:
    en: The row and the column through the cell that you picked second.
    vi: Dọn hàng và cột đi qua ô bạn chọn sau.
  barrage: {en: Firecracker + Popper, vi: Pháo đùng + Pháo giấy}
  barrage_text: {en: Three rows and three columns., vi: Dọn ba hàng và ba cột.}
  big_bang: {en: Two Firecrackers, vi: Hai Pháo đùng}
  big_bang_text: {en: A blast of 5×5., vi: Nổ cả vùng 5×5.}
  airlift: {en: Dragon Fly + Popper or Firecracker, vi: Chuồn chuồn + Pháo}
  airlift_text:
    en: The Dragon Fly carries the other to its target, and it fires there. It goes for obstacles first.
    vi: Chuồn chuồn mang quả pháo tới mục tiêu rồi cho nổ ở đó. Nó nhắm vào chướng ngại trước.
  swarm: {en: Two Dragon Flies, vi: Hai Chuồn chuồn}
  swarm_text: {en: They hit three targets., vi: Đánh trúng ba mục tiêu.}
  conversion: {en: Sticky Rice + another special, vi: Xôi ngũ sắc + vật phẩm khác}
  conversion_text:
    en: Every dish of the kind that you need most turns into that special, and they all fire.
    vi: Mọi ô của món bạn cần nhất hóa thành vật phẩm đó, rồi cùng kích hoạt.
  full_board: {en: Two Sticky Rice, vi: Hai Xôi ngũ sắc}
  full_board_text: {en: Every cell is hit., vi: Đánh trúng mọi ô trên bàn.}
