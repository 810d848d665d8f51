# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  next: {en: Next to light up, vi: Sắp lên đèn}
  lit: {en: Now lit!, vi: Đã lên đèn!}
  # The pieces of tuning/market.yaml.
  star_lantern: {en: Star lantern, vi: Đèn ông sao}
  fruit_boat: {en: Fruit boat, vi: Ghe trái cây}
  pho_stall: {en: Phở stall, vi: Hàng phở}
  carp_lantern: {en: Carp lantern, vi: Đèn cá chép}
  bridge_lights: {en: Bridge lights, vi: Đèn trên cầu}
  flower_boat: {en: Flower boat, vi: Ghe hoa}
  lantern_stall: {en: Lantern stall, vi: Hàng đèn lồng}
  sky_lanterns: {en: Sky lanterns, vi: Đèn trời}
  basket_boats: {en: Basket boats, vi: Thuyền thúng}
  apricot_tree: {en: Apricot blossom, vi: Cây mai vàng}
  lotus_lanterns: {en: Lotus lanterns, vi: Đèn hoa sen}
  tea_stall: {en: Tea stall, vi: Quán trà}
  lantern_boat: {en: Lantern boat, vi: Thuyền đèn lồng}
  lion_dance: {en: Lion dance, vi: Múa lân}
  festival_flags: {en: Festival flags, vi: Cờ hội}
  water_puppets: {en: Water puppets, vi: Múa rối nước}
  fireworks: {en: Fireworks, vi: Pháo hoa}
  butterfly_kite: {en: Butterfly kite, vi: Diều bướm}
  grand_fireworks: {en: Grand fireworks, vi: Đại hội pháo hoa}
  golden_dragon: {en: Golden dragon, vi: Rồng vàng}
