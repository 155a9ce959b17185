"""A short record of each game, as JSON values."""

POSITION = {"hands": [["AS", "7C"], ["6H", "9D"]], "stock": ["8D", "10H"], "trump": "H", "attacker": 0}
DURAK = {"game": "durak", "options": {"transfer": False}, "position": POSITION, "moves": ["AS", "9D", "6H", "pass"]}
BLACKJACK = {"game": "blackjack", "position": {"shoe": ["10H", "6S", "5D", "KC", "8S"]}, "moves": ["stand"]}
WAR = {"game": "war", "position": {"piles": [["KH", "2C"], ["9S", "3D"]]}, "moves": ["flip", "flip"]}
