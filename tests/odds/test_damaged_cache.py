from bot.odds import library
from bot.odds.library import Library
from tests.support.records import position_of


def test_no_flipped_bit_loads_as_another_solution(tmp_path):
    """Every bit of the archive's headers and directory, which its own checksums leave out, and some of the rest."""
    Library(tmp_path).wait_for(position_of("boxing", "").rules)
    [file] = tmp_path.iterdir()
    raw = file.read_bytes()
    assert library._read(file)
    for at in [*range(100), *range(100, len(raw), 5000), *range(len(raw) - 100, len(raw))]:
        for bit in range(8):
            file.write_bytes(raw[:at] + bytes([raw[at] ^ 1 << bit]) + raw[at + 1 :])
            assert library._read(file) is None
