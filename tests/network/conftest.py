import pytest

import patterns2_edu as p2


@pytest.fixture
def room():
    return p2.host("Period 3")
