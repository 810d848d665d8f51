# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  title: {en: "2048", vi: "2048"}
  rules: {en: How to play, vi: Cách chơi}
  slide: {en: Slide, vi: Trượt}
  slide_text:
    en: Every lantern slides as far as it can. Then a new one appears, most often a 2 and sometimes a 4. If nothing moves, nothing appears.
    vi: Mọi chiếc đèn trượt xa hết mức. Sau đó một chiếc mới hiện ra, thường là 2, đôi khi là 4. Nếu không đèn nào di chuyển thì không có đèn mới.
  merge: {en: Merge, vi: Ghép}
  merge_text:
    en: Two equal lanterns that meet become one of twice the number. You score that number.
    vi: Hai chiếc đèn cùng số gặp nhau sẽ nhập thành một chiếc có số gấp đôi. Bạn được chừng ấy điểm.
  edge: {en: The front pair first, vi: Cặp phía trước ghép trước}
  edge_text:
    en: Of three in a row, the two nearest the edge that you slide towards merge.
    vi: Khi có ba chiếc liền nhau, hai chiếc gần mép mà bạn trượt tới sẽ ghép lại.
  once: {en: Once a slide, vi: Mỗi lượt một lần}
  once_text:
    en: A lantern that has just been made waits for the next slide before it merges again.
    vi: Chiếc đèn vừa ghép xong phải chờ tới lượt sau mới ghép tiếp được.
  glow: {en: Light the stall, vi: Thắp sáng gian hàng}
  glow_text:
    en: From 128 up, lanterns glow ever brighter. Make 2048 to win, and keep going if you like. The game is over when nothing can move.
    vi: Từ 128 trở lên, đèn càng lúc càng sáng. Ghép được 2048 là thắng, và bạn vẫn có thể chơi tiếp. Ván kết thúc khi không còn nước đi.

  controls: {en: Controls, vi: Điều khiển}
  mouse: {en: Mouse or touch, vi: Chuột hoặc cảm ứng}
  mouse_text:
    en: Swipe across the board, or press the four arrows beside it.
    vi: Vuốt trên bàn chơi, hoặc bấm bốn mũi tên bên cạnh.
  keyboard: {en: Keyboard, vi: Bàn phím}
  keyboard_text:
    en: "Slide with {keys_move}. {key_undo} undoes, {key_hint} gives a hint, {key_special} starts a new game and {key_pause} pauses. You can change these in the settings."
    vi: "Trượt bằng {keys_move}. {key_undo} để đi lại, {key_hint} để xem gợi ý, {key_special} để chơi ván mới, {key_pause} để tạm dừng. Bạn có thể đổi phím trong phần cài đặt."
  gamepad: {en: Gamepad, vi: Tay cầm}
  gamepad_text:
    en: "Slide with {pad_move}. {pad_undo} undoes, {pad_hint} gives a hint, {pad_special} starts a new game and {pad_pause} pauses."
    vi: "Trượt bằng {pad_move}. {pad_undo} để đi lại, {pad_hint} để xem gợi ý, {pad_special} để chơi ván mới, {pad_pause} để tạm dừng."

  extras: {en: A helping hand, vi: Trợ giúp}
  undo: {en: Undo, vi: Đi lại}
  undo_text:
    en: Take back as many slides as you like, even after the game is over. The same slide then brings the same new lantern.
    vi: Rút lại bao nhiêu nước cũng được, kể cả khi đã hết nước đi. Nếu trượt lại đúng hướng cũ, chiếc đèn mới vẫn y như trước.
  hint: {en: Hint, vi: Gợi ý}
  hint_text:
    en: The hint looks a few slides ahead and points the way. It does not know which lantern will come next.
    vi: Gợi ý tính trước vài nước rồi chỉ hướng nên trượt. Nó không biết chiếc đèn nào sắp hiện ra.
  bests: {en: Boards and best scores, vi: Cỡ bàn và kỷ lục}
  bests_text:
    en: Each board, from 3×3 to 6×6, has its own best score, and another for games with an undo or a hint. The 3×3 board has a smaller goal.
    vi: Mỗi cỡ bàn, từ 3×3 đến 6×6, có một kỷ lục riêng, và một kỷ lục khác cho những ván có đi lại hoặc gợi ý. Bàn 3×3 có mục tiêu nhỏ hơn.
  medals: {en: Medals, vi: Huy chương}
  medals_text:
    en: Each board has three medals, pinned under the lanterns that earn them. Gold is only for a game with no undo or hint. Their stars light up the market.
    vi: Mỗi cỡ bàn có ba huy chương, gắn dưới chiếc đèn cần ghép được. Huy chương vàng chỉ dành cho ván không đi lại, không gợi ý. Sao của chúng thắp sáng chợ đêm.
