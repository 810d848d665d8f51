# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  start: {en: Start, vi: Bắt đầu}
  again: {en: Play again, vi: Chơi lại}
  options: {en: Change game, vi: Đổi kiểu chơi}
  bests: {en: Your best, vi: Kỷ lục của bạn}
  new: {en: New!, vi: Mới!}
