"""Choosing flips in Memory."""

import random
from dataclasses import dataclass, field

from rig import Json


@dataclass
class Recall:
    """What a player knows of one board. A card that they see sticks with the given chance."""

    chance: float = 1
    symbols: dict[int, int] = field(default_factory=dict)

    def next_flip(self, view: Json) -> int:
        cards = dict(enumerate(view["cards"]))
        up = [index for index, card in cards.items() if card["state"] == "up"]
        first = up[0] if len(up) == 1 else None
        left = [i for i, card in cards.items() if card["state"] != "matched" and i != first]
        known = {index: self.symbols[index] for index in left if index in self.symbols}
        if first is None:
            symbols = list(known.values())
            sure = [index for index, symbol in known.items() if symbols.count(symbol) == 2]
        else:
            sure = [index for index, symbol in known.items() if symbol == cards[first]["symbol"]]
        return random.choice(sure or [index for index in left if index not in known] or left)

    def see(self, view: Json, index: int) -> None:
        if random.random() < self.chance:
            self.symbols[index] = view["cards"][index]["symbol"]


def ms_per_flip(moves: int, elapsed_ms: int) -> float:
    """The first flip starts the clock, so it takes no time."""
    return elapsed_ms / (moves - 1)
