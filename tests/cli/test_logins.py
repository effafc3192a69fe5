from bot.cli import logins


def test_shards_take_turns_whichever_process_runs_them(tmp_path):
    assert [logins.reserve(tmp_path, shard, 1000) for shard in range(3)] == [1000, 1005, 1010]
    assert logins.reserve(tmp_path, 0, 2000) == 2000


def test_a_crash_loop_of_many_shards_never_reaches_a_thousand_logins_a_day(tmp_path):
    now, moments = 0, []
    for attempt in range(1050):
        moments.append(now := logins.reserve(tmp_path, attempt % 4, now + 1))
    assert all(later - earlier >= 86_400 for earlier, later in zip(moments, moments[999:], strict=False))
    assert moments[800] < 5000


def test_a_damaged_book_is_no_obstacle(tmp_path):
    (tmp_path / "logins").write_bytes(b"\xff\xfe\n12\nnan 0\n1000 1\n")
    assert logins.reserve(tmp_path, 0, 1000) == 1005
