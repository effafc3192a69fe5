import pytest

from bot.ui import text


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë 李", "Zoë 李"),
        ("__a__ ||b||", r"\_\_a\_\_ \|\|b\|\|"),
        ("- item", r"\- item"),
        ("1. item", r"1\. item"),
        ("# big\n> quote", r"\# big\> quote"),
        ("https://x.example", r"https\:\/\/x.example"),
        ("trailing\\", "trailing\\\\"),
        ("\u202eevil", "evil"),
        ("שלום", "\u200eשלום\u200e"),
        ("x" * 40, "x" * 31 + "…"),
    ],
)
def test_names_stay_text(name, shown):
    assert text.escaped(name) == shown


def test_bars_and_percentages_never_round_to_a_certainty():
    assert [text.bar(value, 200).count("█") for value in (0, 1, 199, 200, 250)] == [0, 1, 9, 10, 10]
    assert [text.percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
