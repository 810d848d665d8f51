# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  start: {en: Start, vi: Bắt đầu}
  again: {en: Play again, vi: Chơi lại}
  options: {en: Change game, vi: Đổi kiểu chơi}
  bests: {en: Your best, vi: Kỷ lục của bạn}
  new: {en: New!, vi: Mới!}
  helped: {en: With help, vi: Có trợ giúp}
  skip: {en: Skip, vi: Bỏ qua}

  levels: {en: Levels, vi: Các màn}
  own_levels: {en: Your levels, vi: Màn của bạn}
  loose_level: {en: From a file, vi: Mở từ tệp}
  next_level: {en: Next, vi: Màn tiếp}
  totals:
    en: "Medals: {won} of {count}     Gold: {gold}"
    vi: "Huy chương: {won}/{count}     Vàng: {gold}"

  bronze: {en: Bronze medal, vi: Huy chương đồng}
  silver: {en: Silver medal, vi: Huy chương bạc}
  gold: {en: Gold medal, vi: Huy chương vàng}
  new_medal: {en: "New: {medal}!", vi: "Mới: {medal}!"}
