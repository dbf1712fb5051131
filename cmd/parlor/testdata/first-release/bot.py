#!/usr/bin/env python3
"""A bot for `parlor arena`: it wins when it can, and otherwise avoids the rash moves."""

import json
import sys

RASH = ("detonate", "chow", "pung")


def choose(legal: list[str]) -> str:
    if "win" in legal:
        return "win"
    calm = [action for action in legal if not action.startswith(RASH)]
    return (calm or legal)[-1]


for line in sys.stdin:
    question = json.loads(line)  # also holds "game", "seat" and "view"
    # Without the flush, the answer would sit in a buffer while the arena waits.
    print(json.dumps({"action": choose(question["legal"])}), flush=True)
