#!/usr/bin/env python3
"""A mahjong bot that imitates the winners in a file from `parlor export`: learner.py FILE"""

import json
import sys
from collections import Counter

Kind = tuple[object, ...]


def kind_of(action: str, question: dict) -> Kind:
    """Actions of one kind share what is learned: a discard goes by the tiles around it."""
    verb, _, tile = action.partition(" ")
    if verb != "discard":
        return (verb,)
    own = question["view"]["seats"][question["seat"]]
    held = Counter([*own["hand"], own.get("drawn")])
    rank, suit = int(tile[0]), tile[1]
    near = [suit != "z" and held[f"{rank + step}{suit}"] > 0 for step in (-2, -1, 1, 2)]
    return (held[tile], suit == "z", *near)


offered: Counter[Kind] = Counter()
taken: Counter[Kind] = Counter()
with open(sys.argv[1], encoding="utf-8") as decisions:
    for decision in map(json.loads, decisions):
        if decision["reward"] > 0:
            offered.update(kind_of(action, decision) for action in decision["legal"])
            taken[kind_of(decision["action"], decision)] += 1


def liking(action: str, question: dict) -> float:
    kind = kind_of(action, question)
    return taken[kind] / (offered[kind] + 1)


for asked in map(json.loads, sys.stdin):
    best = max(asked["legal"], key=lambda action: liking(action, asked))
    print(json.dumps({"action": best}), flush=True)
