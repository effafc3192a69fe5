import pytest

from tests.wire.loopback import TOKEN, Loopback
from tests.wire.stage import Stage


@pytest.fixture
async def stage(tmp_path, library):
    async with Loopback() as discord:
        stage = Stage(discord, tmp_path, library.folder)
        yield stage
        await stage.close()
    for process in stage.processes:
        assert "Traceback" not in process.log
        assert TOKEN not in process.log
