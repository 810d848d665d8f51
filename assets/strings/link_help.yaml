# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  title: {en: Lantern Link, vi: Nối Đèn}
  basics: {en: How to play, vi: Cách chơi}
  pair: {en: Link two alike, vi: Nối hai ô giống nhau}
  pair_text:
    en: Pick a tile, and then its twin. If a string of lanterns can run between them, both go. Clear the whole board to win. Every deal can be cleared.
    vi: Chọn một ô, rồi chọn ô giống nó. Nếu giăng được dây đèn giữa hai ô, cả hai sẽ biến mất. Dọn sạch bàn là thắng. Ván nào cũng có cách dọn hết.
  turns: {en: Two turns at most, vi: Rẽ tối đa hai lần}
  turns_text:
    en: The string runs along rows and columns, through empty cells only. It may turn once or twice.
    vi: Dây đèn chạy theo hàng và cột, chỉ đi qua ô trống. Dây được rẽ một hoặc hai lần.
  outside: {en: Round the outside, vi: Vòng ra ngoài}
  outside_text:
    en: The string may leave the board and run along its frame, so two tiles on one edge always link.
    vi: Dây đèn có thể ra khỏi bàn và chạy dọc theo khung, nên hai ô giống nhau trên cùng một cạnh luôn nối được.
  blocked: {en: No way through, vi: Không có đường nối}
  blocked_text:
    en: These two would need three turns. Clear the tiles round them first. A wrong try costs nothing.
    vi: Hai ô này cần đến ba lần rẽ. Hãy dọn các ô xung quanh trước. Chọn sai không bị phạt.
  playing: {en: Time and score, vi: Thời gian và điểm}
  clock: {en: The clock, vi: Đồng hồ}
  clock_text:
    en: It starts with your first pick. On Standard each pair adds a little time, Strict adds none, and Relaxed has no clock. Each level and setting keeps its own records.
    vi: Đồng hồ chạy từ lần chọn đầu tiên. Kiểu Cộng giờ thêm chút thời gian cho mỗi cặp, kiểu Nghiêm ngặt không thêm, còn kiểu Thong thả không tính giờ. Mỗi màn và kiểu chơi có kỷ lục riêng.
  score: {en: Combos, vi: Liên hoàn}
  score_text:
    en: A pair scores {pair} times the combo. Link the next within {combo_seconds} seconds to light another lantern, up to ×{max_combo}. A win adds {second_left} for each second left.
    vi: Mỗi cặp được {pair} điểm nhân với mức liên hoàn. Nối cặp tiếp theo trong vòng {combo_seconds} giây để thắp thêm một chiếc đèn, tối đa ×{max_combo}. Khi thắng, mỗi giây còn dư được thêm {second_left} điểm.
  medals: {en: Medals, vi: Huy chương}
  medals_text:
    en: Clearing a level earns bronze, and clearing it quickly earns silver or gold, on any clock. A game with a hint or a Rearrange is marked as helped, and earns silver at most.
    vi: Dọn sạch một màn thì được huy chương đồng, dọn nhanh thì được bạc hoặc vàng, với kiểu đồng hồ nào cũng vậy. Ván có dùng gợi ý hoặc xếp lại được ghi là có trợ giúp, và nhiều nhất chỉ được bạc.
  hints: {en: Hints, vi: Gợi ý}
  hints_text:
    en: You have {hints} a game. A hint looks for a pair that leaves the rest of the board clearable.
    vi: Mỗi ván có {hints} lần gợi ý. Gợi ý sẽ tìm một cặp mà sau khi nối, bàn vẫn dọn hết được.
  rearrange: {en: Rearrange, vi: Xếp lại}
  rearrange_text:
    en: Lays the tiles out afresh, always so that they can be cleared. It ends your combo. When no pair connects it happens by itself, and the combo stands.
    vi: Xếp các ô theo cách mới, luôn dọn hết được, nhưng bạn mất liên hoàn. Khi không còn cặp nào nối được, bàn tự xếp lại và liên hoàn vẫn còn.
  tiles: {en: Stay or fall, vi: Đứng yên hay rơi xuống}
  tiles_text:
    en: Before a game, choose whether tiles stay where they are or fall straight down into the gaps.
    vi: Trước mỗi ván, hãy chọn cho các ô đứng yên hay rơi thẳng xuống chỗ trống.
  pictures: {en: Pictures, vi: Tranh}
  pictures_text:
    en: Under Levels are boards drawn as pictures, from gentle to hard. Their frames stop nothing. Strings cross any gap in a picture, and falling tiles drop through it.
    vi: Trong mục Các màn có những bàn vẽ thành tranh, từ dễ đến khó. Khung tranh không cản gì cả. Dây đèn đi qua được mọi khoảng hở, và các ô cũng rơi xuyên qua đó.
  controls: {en: Keys and gamepad, vi: Bàn phím và tay cầm}
  controls_text:
    en: "The cursor leaps over gaps. With a tile picked, {key_previous} and {key_next} ({pad_previous} and {pad_next} on a gamepad) leap between its twins. {key_hint} ({pad_hint}) is a hint, and {key_special} ({pad_special}) rearranges. You can change the keys in the settings."
    vi: "Con trỏ nhảy qua chỗ trống. Khi đã chọn một ô, {key_previous} và {key_next} ({pad_previous} và {pad_next} trên tay cầm) nhảy giữa các ô giống nó. {key_hint} ({pad_hint}) để gợi ý, {key_special} ({pad_special}) để xếp lại. Bạn có thể đổi phím trong phần cài đặt."
