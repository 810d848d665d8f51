# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  title: {en: Settings, vi: Cài đặt}
  language: {en: Language, vi: Ngôn ngữ}
  en: {en: English, vi: English}
  vi: {en: Tiếng Việt, vi: Tiếng Việt}
  music: {en: Music, vi: Nhạc nền}
  music_volume: {en: Music volume, vi: Âm lượng nhạc}
  effects: {en: Sound effects, vi: Hiệu ứng âm thanh}
  effects_volume: {en: Effects volume, vi: Âm lượng hiệu ứng}
  fullscreen: {en: Fullscreen, vi: Toàn màn hình}
  reduced_motion: {en: Reduced motion, vi: Giảm chuyển động}
  animation_speed: {en: Animation speed, vi: Tốc độ hoạt ảnh}
  text_scale: {en: Text size, vi: Cỡ chữ}
  badges: {en: High-contrast badges, vi: Ký hiệu tương phản cao}
  captions: {en: Captions, vi: Phụ đề}
  speech: {en: Speech, vi: Giọng đọc}
  hints: {en: Hint when idle, vi: Tự gợi ý khi chờ lâu}
  rumble: {en: Gamepad rumble, vi: Rung tay cầm}
  quality: {en: Picture quality, vi: Chất lượng hình}
  quality_auto: {en: Automatic, vi: Tự động}
  quality_high: {en: High, vi: Cao}
  quality_low: {en: Low, vi: Thấp}
  keys: {en: Keys, vi: Phím bấm}
  lessons: {en: Repeat lessons, vi: Học lại từ đầu}
