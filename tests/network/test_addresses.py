"""Join links as people type them, and this computer's addresses."""

import re

import pytest
import segno

import patterns2_edu as p2
from patterns2_edu.network.links import read_link
from patterns2_edu.network.server.runtime.addresses import qr_code, ranked

SERVER = "http://192.168.1.5:8036/"


@pytest.mark.parametrize(
    "typed",
    [
        "http://192.168.1.5:8036/BCDGH",
        "HTTP://192.168.1.5:8036/bcdgh/",
        "192.168.1.5:8036 BCDGH",
        "192.168.1.5:8036/\nBCDGH",
        "192.168.1.5 : 8036 / BCDGH.",
        "192.168.1.5:8036\\BCDGH",
        "192.168.1.5:8036BCDGH",
        "\ufeff“192.168.1.5:8036/BCDGH”\r\n",
        "１９２.168.1.5：8036／ＢＣＤＧＨ",
        "<http://192.168.1.5:8036/BCDGH/projector>",
        "http://192.168.1.5:8036/BCDGH?from=chat",
    ],
)
def test_a_link_reads_however_it_was_copied(typed):
    assert read_link(typed) == (SERVER, "BCDGH")


def test_a_link_keeps_its_prefix_and_a_bare_code_has_no_server():
    assert read_link("https://school.test/a/p2/BCDGH") == ("https://school.test/a/p2/", "BCDGH")
    assert read_link(" bcd gh ") == (None, "BCDGH")
    with pytest.raises(p2.InputError, match="only the room code"):
        p2.join("BCDGH", "Ada")


@pytest.mark.parametrize(
    "typed",
    [
        "",
        None,
        5,
        "Ada",
        "Period 3",
        "192.168.1.5:8036",
        "1.2.3.4:99999/BCDGH",
        "ftp://x/BCDGH",
        "http://BCDGH",
        "Ada Smith",
        "192.168.1.5:8036/BCDG",
    ],
)
def test_what_is_not_a_link_is_told_so(typed):
    with pytest.raises(p2.InputError, match="not a join link"):
        read_link(typed)


def test_the_wifi_is_offered_before_cables_vpns_and_dead_links():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("vEthernet (WSL)", "172.20.0.1"),
        ("Ethernet 2", "169.254.3.3"),
        ("eth0", "10.0.0.7"),
        ("Wi-Fi", "192.168.1.5"),
    ]
    assert [each.label for each in ranked(interfaces)] == [
        "Wi-Fi",
        "eth0",
        "Ethernet 2",
        "docker0, virtual or VPN",
        "vEthernet (WSL), virtual or VPN",
    ]


@pytest.mark.parametrize(
    ("wifi", "name", "address"),
    [
        ("Wi-Fi", "Local Area Connection* 10", "192.168.137.1"),
        ("WLAN", "LAN-Verbindung* 2", "192.168.137.1"),
        ("en0", "bridge100", "192.168.2.1"),
        ("wlan0", "wlp3s0", "10.42.0.1"),
    ],
)
def test_the_computers_own_hotspot_is_offered_first_and_by_that_name(wifi, name, address):
    first, _ = ranked([(wifi, "10.0.0.7"), (name, address)])
    assert (first.address, first.label) == (address, f"{name}, this computer's hotspot")


@pytest.mark.parametrize(
    "interface",
    [
        ("bridge100", "192.168.64.1"),  # a Mac's virtual machines
        ("vEthernet (Internal)", "192.168.137.1"),  # Hyper-V's
        ("cni0", "10.42.0.1"),  # containers
        ("Ethernet", "192.168.137.15"),  # a guest of another computer
    ],
)
def test_what_only_resembles_a_hotspot_comes_after_the_wifi(interface):
    first, second = ranked([interface, ("Wi-Fi", "10.0.0.7")])
    assert first.label == "Wi-Fi"
    assert "hotspot" not in second.label


def test_the_drawn_qr_code_has_every_module_and_its_quiet_border():
    link = f"{SERVER}BCDGH"
    code, matrix = qr_code(link), segno.make_qr(link, error="m").matrix
    strokes = [map(int, found) for found in re.findall(r"M(\d+) (\d+)\.5h(\d+)", code.path)]
    drawn = {(x + n - 4, y - 4) for x, y, length in strokes for n in range(length)}
    assert drawn == {(x, y) for y, row in enumerate(matrix) for x, dark in enumerate(row) if dark}
    assert code.size == len(matrix) + 8
