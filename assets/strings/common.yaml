# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  "on": {en: "On", vi: Bật}
  "off": {en: "Off", vi: Tắt}
  close: {en: Close, vi: Đóng}
  home: {en: Menu, vi: Trang chính}
  map: {en: Map, vi: Bản đồ}
  hint: {en: Hint, vi: Gợi ý}
  pause: {en: Pause, vi: Tạm dừng}
  previous: {en: Previous, vi: Trước}
  next: {en: Next, vi: Sau}
  export: {en: Save replay, vi: Lưu ván chơi}
  undo: {en: Undo, vi: Đi lại}
  redo: {en: Redo, vi: Đi tiếp}
  score: {en: Score, vi: Điểm}
  best: {en: Best, vi: Kỷ lục}
  cell:
    en: "{piece}, row {row}, column {column}"
    vi: "{piece}, hàng {row}, cột {column}"
  question: {en: "Start a new game?", vi: "Bắt đầu ván mới?"}
  stake:
    en: Your game of {name} has moves in it. A new game will end it.
    vi: Ván {name} của bạn đang chơi dở. Ván mới sẽ kết thúc ván ấy.
  stay: {en: Keep playing, vi: Chơi tiếp}
  new_game: {en: New game, vi: Ván mới}
  in_progress: {en: In progress, vi: Đang chơi dở}
