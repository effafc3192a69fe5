import asyncio
import itertools

import pytest

from bot.cli import logins


def moments_of(shards):
    """Returns when each of these shards logs in, if each asks as soon as the one before has."""
    booked, now = [], 0
    for shard in shards:
        now = logins.next_moment([each for each in booked if each[0] > now - 86_400], shard, now)
        booked.append((now, shard))
    return [at for at, _shard in booked]


def gaps(moments):
    return [later - earlier for earlier, later in itertools.pairwise(moments)]


def test_shards_take_turns_whichever_process_runs_them(tmp_path):
    assert [logins.book(tmp_path, shard, lambda: 1000) for shard in range(3)] == [0, 5.5, 5.5]
    assert [logins.book(tmp_path, shard, lambda: 1005.5) for shard in (1, 2)] == [0, 5.5]


def test_a_shard_that_keeps_logging_in_backs_off():
    assert gaps(moments_of([0] * 6)) == [5.5, 11, 22, 44, 88]


@pytest.mark.parametrize("shards", [1, 16])
def test_a_login_loop_neither_spends_the_days_logins_nor_waits_long(shards):
    moments = moments_of(attempt % shards for attempt in range(1200))
    assert all(later - earlier >= 86_400 for earlier, later in zip(moments, moments[901:], strict=False))
    assert min(gaps(moments)) >= 5 and max(gaps(moments)) < 8 * 60


async def test_a_wait_that_is_given_up_books_nothing(tmp_path):
    logins.book(tmp_path, 0, lambda: 1000)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(logins.take_turn(tmp_path, lambda: 1001, 0), 0.05)
    assert logins.book(tmp_path, 0, lambda: 1005.5) == 0


async def test_after_a_long_wait_a_new_connection_is_asked_for(tmp_path, monkeypatch):
    monkeypatch.setattr(logins, "SOCKET_SECONDS", 0)
    logins.book(tmp_path, 0, lambda: 1000)
    with pytest.raises(TimeoutError, match="new connection"):
        await logins.take_turn(tmp_path, lambda: 1005.49, 0)


def test_a_login_that_seems_to_lie_ahead_is_not_waited_for(tmp_path):
    (tmp_path / "logins").write_text("80000 1\n")
    assert logins.book(tmp_path, 0, lambda: 1000) == 0


def test_a_damaged_book_is_no_obstacle(tmp_path):
    (tmp_path / "logins").write_bytes(b"\xff\xfe\n12\nnan 0\n1000 1\n")
    assert logins.book(tmp_path, 0, lambda: 1000) == 5.5


async def test_logins_that_cannot_be_noted_on_disk_still_back_off(tmp_path, monkeypatch):
    async def sleep(seconds):
        clock[0] += seconds

    (folder := tmp_path / "not-a-folder").touch()
    clock, moments = [1000], []
    monkeypatch.setattr(logins, "_uncounted", [])
    monkeypatch.setattr(asyncio, "sleep", sleep)
    for _ in range(5):
        await logins.take_turn(folder, lambda: clock[0], 0)
        moments.append(clock[0])
    assert gaps([1000, *moments]) == [5.5, 5.5, 11, 22, 44]
