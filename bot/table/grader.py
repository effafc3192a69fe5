"""Works out each finished match's luck, accuracy and feats, after its result is stored and shown."""

from collections.abc import Mapping

from bot.games.core import RuleError, rules_for
from bot.lanes import Lane
from bot.model.results import Grade
from bot.odds.judge import Judge
from bot.odds.library import Library
from bot.odds.review import review
from bot.table import feats
from data import grades
from data.connection import Database
from data.grades import Findings, Ungraded


async def grade_waiting(db: Database, library: Library, lane: Lane) -> bool:
    """Empty the queue. False if some matches stay in it, because their game has not been solved yet."""
    after, emptied = 0, True
    while waiting := await db.browse(grades.waiting, after):
        graded = await lane.run(grade, waiting, library)
        await db.write(grades.store, graded)
        after, emptied = max(waiting), emptied and len(graded) == len(waiting)
    return emptied


def grade(waiting: Mapping[int, Ungraded | None], library: Library) -> dict[int, Findings | None]:
    """None stands for a match whose steps are damaged."""
    graded: dict[int, Findings | None] = {}
    for seq, ungraded in waiting.items():
        if ungraded is None:
            graded[seq] = None
        elif judge := library.judge(rules_for(ungraded.record.setup)):
            try:
                graded[seq] = _examine(ungraded, judge)
            except (RuleError, StopIteration):
                graded[seq] = None
    return graded


def _examine(ungraded: Ungraded, judge: Judge) -> Findings:
    """Grades are kept only between people and where they are exact, so that they can be compared."""
    match, record, winners = ungraded
    graded = judge.exact and match.kind == "people"
    play, difficulty = feats.replayed(record, judge if graded else None)
    found = review(record, judge) if graded or (judge.exact and winners) else None
    findings = Findings({}, {})
    for at in (at for at, seat in enumerate(match.seats) if seat.user_id):
        done = findings.feats[at] = set(feats.in_play(play, at))
        if at in winners:
            done.update(feats.in_victory(match, play, at))
        if found:
            done.update(feats.in_review(match, found, at, winners, difficulty[at]))
        if found and graded:
            account = found.accounts[at]
            findings.grades[at] = Grade(account.luck, account.cost, account.choices, difficulty[at])
    return findings
