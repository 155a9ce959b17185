"""Card games that say which rules fired. The names here are the package's public API.

>>> from gettext import NullTranslations
>>> record = read_record('{"game": "war", "position": {"piles": [["KH", "2C"], ["9S", "3D"]]}}')
>>> game = GAMES[record.game]
>>> turn = game.apply(game.start(record).state, 0, "flip")
>>> explain(turn.events[1]).render(NullTranslations())
'Your K♥ beats 9♠, because its rank is higher.'
"""

from games.narrator import explain
from games.reader import read_record
from games.record import Record, Unplayable
from games.registry import GAMES, RULES

__all__ = ["GAMES", "RULES", "Record", "Unplayable", "explain", "read_record"]
