import contextlib

import pytest

from data import schema
from tests.support.stored import empty_database


@pytest.fixture
def db():
    with contextlib.closing(schema.connect(":memory:")) as db:
        db.deserialize(empty_database())
        yield db
