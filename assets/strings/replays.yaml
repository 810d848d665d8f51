# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  title: {en: Replays, vi: Xem lại ván chơi}
  nothing:
    en: No replay yet. Press Save replay in the pause of any game, or on its result, and it appears here.
    vi: Chưa có ván nào. Hãy bấm Lưu ván chơi khi tạm dừng hoặc khi hết ván, ván ấy sẽ hiện ở đây.
  folder: {en: "Their files are in {path}", vi: "Các tệp nằm trong {path}"}
  date: {en: "{year}-{month}-{day} {time}", vi: "{day}/{month}/{year} {time}"}

  play: {en: Play, vi: Phát}
  stop: {en: Pause, vi: Dừng}
  back: {en: One move back, vi: Lùi một nước}
  step: {en: One move on, vi: Tới một nước}
  speed: {en: Speed, vi: Tốc độ}
