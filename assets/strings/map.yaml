# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  old_quarter: {en: Hà Nội Old Quarter, vi: Phố cổ Hà Nội}
  terraces: {en: Sa Pa Terraces, vi: Ruộng bậc thang Sa Pa}
  bay: {en: Hạ Long Bay, vi: Vịnh Hạ Long}
  river_town: {en: Hội An Riverside, vi: Bến sông Hội An}
  boulevard: {en: Sài Gòn Boulevard, vi: Đại lộ Sài Gòn}
  own: {en: Your Own Stages, vi: Màn chơi tự tạo}
  page: {en: "{page} / {pages}", vi: "{page} / {pages}"}
  progress: {en: Progress, vi: Thành tích}
  market_stars: {en: "Stars for the market: {stars}", vi: "Sao thắp chợ đêm: {stars}"}
  totals:
    en: "Won: {won} of {count}     Gold lanterns: {gold}"
    vi: "Đã thắng: {won}/{count}     Đèn vàng: {gold}"
  latest_untried: {en: Not played, vi: Chưa chơi}
  latest_won: {en: "Latest: won", vi: "Lần cuối: thắng"}
  latest_lost: {en: "Latest: lost", vi: "Lần cuối: thua"}
  best: {en: "Best: {moves} left", vi: "Kỷ lục: dư {moves}"}
  easy: {en: Easy, vi: Dễ}
  medium: {en: Medium, vi: Vừa}
  hard: {en: Hard, vi: Khó}
  very_hard: {en: Very hard, vi: Rất khó}
  arena: {en: Training arena, vi: Sân tập}
  broken: {en: Has a fault, vi: Tệp bị lỗi}
