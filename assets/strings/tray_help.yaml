# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  title: {en: Clear the Tray, vi: Dọn Mâm}
  basics: {en: To the last bite, vi: Dọn đến miếng cuối}
  swap: {en: Line up three, vi: Xếp hàng ba}
  swap_text:
    en: Swap two neighbours so that three or more alike stand in a row or a column. Pick both, or drag one.
    vi: Đổi chỗ hai món cạnh nhau để có từ ba món giống nhau nằm liền trên một hàng hoặc một cột. Chọn cả hai, hoặc kéo một món.
  fall: {en: Nothing refills, vi: Không có món mới}
  fall_text:
    en: Food falls straight down, and any line that it makes clears too. You cannot swap with an empty cell.
    vi: Món rơi thẳng xuống, tạo thành hàng nào thì hàng đó cũng được dọn. Không thể đổi với ô trống.
  counts: {en: Mind the counts, vi: Để ý số món}
  counts_text:
    en: When only one or two of a kind are left, its count shows a warning. Only a spare can clear them.
    vi: Khi một loại chỉ còn một hoặc hai món, ô đếm sẽ cảnh báo. Phải có món dự trữ mới dọn được.
  ending: {en: The end, vi: Hết ván}
  ending_text:
    en: The game ends when the tray is empty or you give up. The fewer left, the better.
    vi: Ván kết thúc khi mâm sạch hoặc bạn bỏ cuộc. Còn càng ít món càng giỏi.
  sparing: {en: Spares and coins, vi: Món dự trữ và xu}
  earn: {en: Earn a spare, vi: Nhận món dự trữ}
  earn_text:
    en: Every line of four or more puts a spare of its kind in your rack.
    vi: Mỗi hàng từ bốn món trở lên cho bạn một món dự trữ cùng loại trên kệ.
  drop: {en: Drop it in, vi: Thả vào mâm}
  drop_text:
    en: Pick a spare, then any column with room. Spares that you do not use cost nothing, and vanish at the end.
    vi: Chọn món dự trữ rồi chọn một cột còn chỗ. Món không dùng sẽ mất khi hết ván, và không bị tính vào kết quả.
  coins: {en: Coins, vi: Xu}
  coins_text:
    en: "{rewards} A deal pays each coin once. You keep your coins, and {price} buy any spare."
    vi: "{rewards} Mỗi ván chỉ thưởng mỗi xu một lần. Xu được giữ lại, và {price} xu mua được một món dự trữ bất kỳ."
  rung: {en: "Fewer than {fewer_than} left pays {coins}.", vi: "Còn dưới {fewer_than} món được {coins} xu."}
  top_rung: {en: "An empty tray pays {coins}.", vi: "Sạch mâm được {coins} xu."}
  stuck: {en: Take your time, vi: Cứ thong thả}
  undo: {en: Undo and redo, vi: Đi lại và đi tiếp}
  undo_text:
    en: Go back and forth as often as you like, even from the end. Coins and bought spares stay yours.
    vi: Lùi hay tiến bao nhiêu lần cũng được, kể cả khi đã hết ván. Xu và món đã mua vẫn là của bạn.
  hint: {en: Hints, vi: Gợi ý}
  hint_text:
    en: A hint shows a move that leads to an empty tray. If it finds none, it offers to go back to where it knows one.
    vi: Gợi ý chỉ một nước dẫn tới sạch mâm. Nếu chưa tìm ra, nó sẽ mời bạn lùi về chỗ chắc chắn có cách.
  deals: {en: Every deal can be won, vi: Ván nào cũng thắng được}
  deals_text:
    en: No deal needs a spare. Press a deal's number to type in another, so you can retry it or share it.
    vi: Không ván nào bắt buộc dùng món dự trữ. Bấm vào số ván để nhập số khác, khi muốn chơi lại hoặc chia sẻ.
  free: {en: Free swaps, vi: Đổi tự do}
  free_text:
    en: This option allows swaps that make no line. It has its own records, and pays no coins.
    vi: Tùy chọn này cho đổi chỗ dù không thành hàng. Nó có bảng kỷ lục riêng và không thưởng xu.
  mastery: {en: Puzzles and medals, vi: Câu đố và huy chương}
  puzzles: {en: The puzzle book, vi: Sách giải đố}
  puzzles_text:
    en: Its trays are pictures, from two moves to fiendish. Swaps alone can clear each, and you may take them in any order.
    vi: Mỗi mâm là một bức hình, từ hai nước đến cực khó. Mâm nào cũng dọn được chỉ bằng cách đổi chỗ, và bạn chơi theo thứ tự nào cũng được.
  medals: {en: Medals and records, vi: Huy chương và kỷ lục}
  medals_text:
    en: An empty tray earns bronze. Silver allows no hint or bought spare, and gold no undo either. Records rank by tiles left, then help, then moves.
    vi: Sạch mâm được huy chương đồng. Không gợi ý, không mua món thì được bạc; không cả đi lại thì được vàng. Kỷ lục xếp theo số món còn lại, rồi số lần trợ giúp, rồi số nước.
  controls: {en: Controls, vi: Điều khiển}
  keyboard: {en: Keyboard, vi: Bàn phím}
  keyboard_text:
    en: "Move with {keys_move}, and pick with {keys_confirm}. {key_undo} undoes, {key_redo} redoes and {key_hint} hints. {key_previous} and {key_next} pick a spare, and {key_special} buys one."
    vi: "Di chuyển bằng {keys_move}, chọn bằng {keys_confirm}. {key_undo} đi lại, {key_redo} đi tiếp, {key_hint} gợi ý. {key_previous} và {key_next} chọn món dự trữ, {key_special} để mua."
  gamepad: {en: Gamepad, vi: Tay cầm}
  gamepad_text:
    en: "{pad_confirm} picks, {pad_undo} undoes, {pad_redo} redoes and {pad_hint} hints. {pad_previous} and {pad_next} pick a spare, and {pad_special} buys one."
    vi: "{pad_confirm} để chọn, {pad_undo} đi lại, {pad_redo} đi tiếp, {pad_hint} gợi ý. {pad_previous} và {pad_next} chọn món dự trữ, {pad_special} để mua."
