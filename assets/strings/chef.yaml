# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  about:
    en: "Stages without end, each made for you from the obstacles that you have met."
    vi: "Màn chơi không bao giờ hết, làm riêng cho bạn từ những chướng ngại bạn đã gặp."
  difficulty: {en: Difficulty, vi: Độ khó}
  follows: {en: "Adaptive: {label}", vi: "Theo sức: {label}"}
  wins: {en: "Stages won: {wins}", vi: "Số màn đã thắng: {wins}"}
  last: {en: The latest stage, vi: Màn gần nhất}
  serve: {en: A new stage, vi: Màn mới}
  another: {en: Another stage, vi: Màn khác}
  heading: {en: "Chef's choice · {label}", vi: "Đầu bếp · {label}"}
  moves_left: {en: "Moves left: {moves}", vi: "Còn {moves} lượt"}
  workshop: {en: Open it in the workshop, vi: Mở trong xưởng}
