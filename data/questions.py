"""How a question is stored. The keys are a promise, as in data/codec.py."""

import orjson

from bot.games.core import Setup
from bot.model.question import Question


def encode(question: Question) -> str:
    setup = question.setup
    doc = {
        "kind": question.kind,
        "game": setup.game,
        "players": setup.players,
        "house": setup.house,
        "mode": setup.mode,
        "teams": setup.teams,
        "steps": " ".join(question.steps),
        "chances": dict(question.chances),
        "rating": question.rating,
        "key": question.key,
        "error": question.error,
    }
    return orjson.dumps(doc).decode()


def decode(text: str) -> Question:
    doc = orjson.loads(text)
    setup = Setup(doc["game"], doc["players"], doc["house"], doc["mode"], tuple(map(tuple, doc["teams"])))
    steps = tuple(doc["steps"].split())
    return Question(doc["kind"], setup, steps, doc["chances"], doc["rating"], doc["key"], doc["error"])
