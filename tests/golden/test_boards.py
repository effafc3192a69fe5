from pathlib import Path

from tests.golden import boards


def test_every_play_through_reads_as_its_golden_file(library):
    """After a change of wording, run `make golden`."""
    for name, content in boards.files(library).items():
        assert content == (Path(__file__).parent / name).read_text("utf-8"), name
