import asyncio
import os
import time
from functools import partial

import pytest

from bot import process_lane
from bot.lanes import LaneFull
from bot.process_lane import JobFailed, ProcessLane
from tests.wire.stage import until


@pytest.fixture
async def lane():
    yield (lane := ProcessLane(room=3))
    await lane.close()


async def test_jobs_run_in_order_in_one_other_process_until_the_lane_is_full(lane):
    jobs = [os.getpid, partial(int, "x"), partial(bytes, 200_000), os.getpid]
    pid, failed, large, refused = await asyncio.gather(*map(lane.run, jobs), return_exceptions=True)
    assert (type(failed), len(large), type(refused)) == (JobFailed, 200_000, LaneFull)
    assert "ValueError" in str(failed)
    assert await lane.run(os.getpid) == pid != os.getpid()


@pytest.mark.parametrize("mishap", [partial(os._exit, 1), partial(time.sleep, 60)], ids=["dies", "hangs"])
async def test_a_process_that_fails_is_replaced_but_not_at_once(lane, mishap, monkeypatch):
    first = await lane.run(os.getpid)
    monkeypatch.setattr(process_lane, "STUCK_SECONDS", 0.2)
    await lane.run(os.getpid)
    with pytest.raises(LaneFull):
        await lane.run(mishap)
    monkeypatch.setattr(process_lane, "STUCK_SECONDS", 3600)
    with pytest.raises(LaneFull):
        await lane.run(os.getpid)
    lane._started_at -= 3600
    assert await lane.run(os.getpid) != first


async def test_a_process_is_told_no_secret_and_ends_after_its_rest(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgresql://dicehall:secret@127.0.0.1/dicehall")
    lane = ProcessLane(room=1, rest_seconds=0)
    assert await lane.run(partial(os.getenv, "DATABASE_URL")) == ""
    assert not lane.running
    await until(lambda: len(asyncio.all_tasks()) == 1)
