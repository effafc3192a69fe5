"""Works out each finished match's luck and accuracy, after its result is stored and shown."""

from collections.abc import Mapping

from bot.games.core import RuleError, rules_for
from bot.games.engine.record import Record
from bot.lanes import Lane
from bot.model.results import Grade
from bot.odds.library import Library
from bot.odds.review import review
from data import grades
from data.connection import Database


async def grade_waiting(db: Database, library: Library, lane: Lane) -> bool:
    """Empty the queue. False if some matches stay in it, because their game has not been solved yet."""
    after, emptied = 0, True
    while records := await db.browse(grades.waiting, after):
        graded = await lane.run(_grade, records, library)
        await db.write(grades.store, graded)
        after, emptied = max(records), emptied and len(graded) == len(records)
    return emptied


def _grade(records: Mapping[int, Record | None], library: Library) -> dict[int, dict[int, Grade]]:
    """Grades are kept only where they are exact, and so comparable."""
    graded: dict[int, dict[int, Grade]] = {}
    for seq, record in records.items():
        judge = record and library.judge(rules_for(record.setup))
        if record and not judge:
            continue
        try:
            accounts = review(record, judge).accounts if record and judge and judge.exact else []
        except (RuleError, StopIteration):  # its steps are damaged
            accounts = []
        graded[seq] = {at: Grade(account.luck, account.cost, account.choices) for at, account in enumerate(accounts)}
    return graded
