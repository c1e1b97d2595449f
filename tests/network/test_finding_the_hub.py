"""Which way a notebook takes to the Hub's service. Nothing here makes a connection."""

from types import SimpleNamespace

import psutil
import pytest

from patterns2_edu.game.errors import NetworkError
from patterns2_edu.network.client.hub import _reachable_url

PREFIX = "/services/patterns2/"
HERE, ELSEWHERE = "192.0.2.1", "192.0.2.2"


@pytest.fixture(autouse=True)
def on_a_hub(monkeypatch):
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {"eth0": [SimpleNamespace(address=HERE)]})
    monkeypatch.setenv("JUPYTERHUB_PUBLIC_HUB_URL", "https://hub.example.org/hub/")
    monkeypatch.setenv("JUPYTERHUB_PUBLIC_URL", "https://hub.example.org/user/ada/")


@pytest.mark.parametrize(
    ("service", "hub", "way"),
    [
        ("127.0.0.1", "localhost", "http://127.0.0.1:8036"),
        ("127.0.0.1", HERE, "http://127.0.0.1:8036"),
        ("127.0.0.1", ELSEWHERE, "https://hub.example.org"),
        ("localhost", ELSEWHERE, "https://hub.example.org"),
        ("0.0.0.0", ELSEWHERE, "https://hub.example.org"),
        ("jupyterhub", ELSEWHERE, "http://jupyterhub:8036"),
    ],
)
def test_a_notebook_dials_loopback_only_on_the_hubs_own_computer(service, hub, way):
    assert (
        _reachable_url(f"http://{service}:8036", PREFIX, f"http://{hub}:8081/hub/api")
        == way + PREFIX
    )


def test_a_notebook_with_no_way_there_says_what_to_ask_for(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_PUBLIC_URL", "https://ada.hub.example.org/user/ada/")
    with pytest.raises(NetworkError, match="give the service a `url` that notebooks can reach"):
        _reachable_url("http://127.0.0.1:8036", PREFIX, f"http://{ELSEWHERE}:8081/hub/api")
