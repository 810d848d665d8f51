"""The model that stands for each game."""

EMBLEMS = {
    "journey": "scooter",
    "campaign": "pho",
    "scoops": "cart",
    "link": "dragon_fruit",
    "tray": "tea_set",
    "2048": "paper_lantern",
}
