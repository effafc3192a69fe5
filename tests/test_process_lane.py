import asyncio
import os
import time
from functools import partial

import pytest

from bot import process_lane
from bot.lanes import LaneFull
from bot.process_lane import JobFailed, ProcessLane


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
