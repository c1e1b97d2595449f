"""What a school can set, in environment variables that the server reads as it starts."""

import os
import re
from dataclasses import dataclass
from ipaddress import IPv4Address
from urllib.parse import urljoin, urlsplit

from ...game.errors import InputError
from ...game.words import quoted

DEFAULT_PORT = 8036


@dataclass(frozen=True)
class Settings:
    """The server's settings. `from_environment` reads and checks them."""

    port: int | None = None
    idle_seconds: float = 6 * 3600
    public_url: str | None = None
    """Where a reverse proxy on this computer shows the server. It ends with a slash."""
    addresses: tuple[str, ...] | None = None
    service_url: str | None = None
    """Where a JupyterHub expects the server, when it is that Hub's service."""
    teachers: str = "teachers"

    @property
    def is_a_service(self) -> bool:
        """Whether a JupyterHub starts and ends the server, which then outlives its rooms."""
        return self.service_url is not None

    @property
    def prefix(self) -> str:
        return urlsplit(self.public_url or "").path.rstrip("/")

    @classmethod
    def from_environment(cls, *, on_a_hub: bool = False) -> "Settings":
        port = _read("PORT", r"[0-5]?[0-9]{1,4}|6[0-4][0-9]{3}", "a number like 8036")
        hours = _read("IDLE_HOURS", r"(?=.*[1-9])[0-9]*[.,]?[0-9]+", "a number above 0")
        url = _read("PUBLIC_URL", r"https?://[\w.:-]+[\w./~-]*", "like https://example.org/p2/")
        service = os.environ.get("JUPYTERHUB_SERVICE_URL") if on_a_hub else None
        if on_a_hub:
            own = os.environ.get("JUPYTERHUB_PUBLIC_URL")  # with subdomains, not at the Hub's host
            site = own or os.environ.get("JUPYTERHUB_PUBLIC_HUB_URL", "")
            url = url or (site and urljoin(site, os.environ.get("JUPYTERHUB_SERVICE_PREFIX")))
            if not (service and url):
                raise InputError(
                    "The Hub must start it, with a `url`, and with c.JupyterHub.public_url set."
                )
        listed = _read("ADDRESSES", r"[0-9.,;\s]+", "like 192.168.1.5,10.0.0.7")
        try:
            addresses = [IPv4Address(each) for each in re.findall(r"[0-9.]+", listed or "")]
        except ValueError as error:
            raise InputError(f"PATTERNS2_ADDRESSES cannot be read: {error}.") from None
        return cls(
            port=int(port) if port else None,
            idle_seconds=float(hours.replace(",", ".")) * 3600 if hours else cls.idle_seconds,
            public_url=f"{url.rstrip('/')}/" if url else None,
            addresses=tuple(map(str, addresses)) or None,
            service_url=service,
            teachers=os.environ.get("PATTERNS2_TEACHERS") or cls.teachers,
        )


def _read(name: str, form: str, example: str) -> str | None:
    value = os.environ.get(f"PATTERNS2_{name}", "").strip().strip('"')
    if value and not re.fullmatch(form, value, re.ASCII):
        raise InputError(f"PATTERNS2_{name} should be {example}, not {quoted(value)}.")
    return value or None
