"""Each catalogue keeps to its glossary: the wordings that were rejected do not come back."""

import re

import pytest

from bot.locales import extract, faults

REJECTED = {
    "de": r"\bW[\d{%]|[pP]atz(er|t)|Präzision|Podium|Pokal|Mod-Team|\bSpieler\b",
    "es-ES": r"de la casa|\bmarea\b|quita \{(damage|face)|movimiento|\bretar|jugadores",
    "pt-BR": r"tira (\*\*)?\{(damage|points|gain)|tontura|[dD]esvi[aeo]|Naja|equipes|jogadores",
    "ru": r"[дД]омашни|^(удар|шанс) \{chance\}$|\b[сС]дач[аи]\b|[кК]убки",
}


@pytest.mark.parametrize(("code", "rejected"), REJECTED.items(), ids=list(REJECTED))
def test_no_translation_uses_a_rejected_wording(code, rejected):
    catalogue = extract.read(extract.FOLDER / f"{code}.po")
    texts = [
        text for message in catalogue if message.id and not message.context for text in faults.forms(message.string)
    ]
    assert [text for text in texts if re.search(rejected, text)] == []
