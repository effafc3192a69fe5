"""Plays seeded matches of any game, and checks that their boards account for every change of a score."""

import random
import re
from collections import Counter, defaultdict

from bot.games.core import Die
from bot.games.engine.play import Play
from bot.model.view import view
from bot.odds.review import review
from bot.table import lobby, turns
from bot.ui.match.board import board, look_of
from bot.ui.match.review import report
from bot.ui.seats import MARKERS
from tests.harness.records import label
from tests.support.wordy_matches import seated

NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"]


def played_match(setup, number=0, target=0):
    """Yield a match as each change leaves it. Its number decides whether it has computers, Auto-roll and a quitter."""
    rng = random.Random(f"{label(setup)} {number}")
    match = lobby.begin(seated(setup, NAMES, target, computers=number % 3 == 1))._replace(seed=rng.randbytes(32))
    quits_at = rng.randrange(2, 12) if number % 2 else None
    for clicks in range(2000):
        yield (match := match if match.over else turns.advance(match, None))
        if match.over:
            return
        player, need = match.to_act, match.played.need
        rolls = isinstance(need, Die) and need.opens and not match.played.cube.pending
        if clicks == quits_at:
            match = turns.resign(match, player.user_id)
        elif match.between_games:
            match = turns.time_out(match)._replace(seed=rng.randbytes(32))
        elif rng.random() < 0.1 and not player.missed:
            match = turns.time_out(match)
        elif number % 3 == 2 and rolls and not player.auto and rng.random() < 0.3:
            match = turns.switch_auto_roll(match, player, 0)
        else:
            action = turns.ROLL if isinstance(need, Die) else rng.choice(need.choices)
            if match.played.may_double and rng.random() < 0.2:
                action = "double"
            elif match.position.rules.can_finish_turn and not match.played.cube.pending and rng.random() < 0.5:
                action = turns.FINISH_TURN
            match = turns.move(match, player, match.step_count, action)
    raise AssertionError("the match does not end")


def check_scores_are_told(matches):
    """Replay the steps between each two boards, and look for what they did to the scores in the second."""
    play, games = None, None
    for match in matches:
        if games != len(match.past_games):
            play, games = Play.of(match.position.rules, series=match.series), len(match.past_games)
        changes = defaultdict(dict)
        for step in match.played.steps[len(play.steps) :]:
            turn, before = play.turn_number, play.position.scores
            play.apply(step)
            for seat, (old, new) in enumerate(zip(before, play.position.scores, strict=True)):
                if old != new:
                    changes[turn][seat] = changes[turn].get(seat, (old,))[0], new
        if changes:
            _check_board(match, changes)


def _check_board(match, changes):
    text = board(view(match)).embed["description"]
    for name in sorted(look_of(match).names, key=len, reverse=True):
        text = text.replace(name, "someone")
    lines, untold = dict(re.findall(r"^\*\*(\d+)\.\*\* (.*)", text, re.M)), Counter()
    for turn, by_seat in changes.items():
        for seat, (old, new) in by_seat.items():
            if str(turn) not in lines:
                untold[MARKERS[seat].emoji] += new - old
            elif old != new:
                figures = [int(each) for each in re.findall(r"\d+", lines[str(turn)])]
                overshot = new == 0 and any(figure > old for figure in figures)
                assert abs(new - old) in figures or new in figures or overshot, (turn, old, new, text)
    summed = re.findall(r"(\S)\ufe0f?\xa0([+−]\d+)", text)
    assert {marker: int(points.replace("−", "-")) for marker, points in summed} == {
        marker[0]: points for marker, points in untold.items() if points
    }, text


def check_reviews_add_up(match, judge):
    """Read each seat's account in the Review of each game: its start and its parts must come to its total.

    The dice get what rounding leaves over, so their part is also held to the luck, or it could hide a missing cause.
    """
    for game in filter(None, map(match.one_game, range(len(match.past_games) + 1)) if match.series else [match]):
        for at, account in enumerate(review(game.record, judge).accounts):
            text = report(view(game), judge, shown=at).embed["description"]
            name = re.escape(look_of(game).names[at])
            sign, start, total, parts = re.search(rf"\*\*{name}\*\* ([≈<]?)(\d+)% → (\d+)%\n(.*)", text).groups()
            changes = [int(each.replace("−", "-")) for each in re.findall(r"([+−]\d+)%", parts)]
            assert int(start) - (sign == "<") + sum(changes) == int(total) == 100 * (at in game.winners), text
            assert abs(changes[0] - 100 * account.luck) <= 1 + len(changes) / 2, text
            assert not re.search("≈(0|100)%", text), text
            if quit_on := re.search(rf"{name} (?:resigned|folded) on ≈?(\d+)%", text):
                assert -int(quit_on[1]) in changes or quit_on[1] == "0", text
