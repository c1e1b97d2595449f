"""The server as a JupyterHub service, where people are who the Hub says they are.

A kernel shows its server's token. A browser goes through the Hub's OAuth and then has a cookie,
which counts only with the Hub's XSRF token, because students' own pages share its origin.
"""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from jupyterhub.services.auth import HubOAuth, HubOAuthCallbackHandler, HubOAuthenticated
from tornado.web import HTTPError, RequestHandler, authenticated

from ..protocol import TurnedAway
from . import pages

TEACH = "custom:patterns2:teach"
Callback = HubOAuthCallbackHandler


@dataclass(frozen=True)
class User:
    name: str
    teaches: bool


async def identify(handler: RequestHandler, teachers: str) -> User:
    """A teacher is in the group `teachers`, or has the scope `TEACH`."""
    auth = HubOAuth.instance()
    try:
        model = await auth.get_user(handler, sync=False)
    except HTTPError:
        sentence = "The Hub is not answering, so it cannot say who you are. Try again in a moment."
        raise TurnedAway(HTTPStatus.SERVICE_UNAVAILABLE, sentence) from None
    if not model:
        raise TurnedAway(HTTPStatus.UNAUTHORIZED, "Log in to the Hub again: reload this page.")
    if model.get("kind", "user") != "user" or not auth.check_scopes(auth.access_scopes, model):
        raise TurnedAway(HTTPStatus.FORBIDDEN, "The Hub does not let you use Patterns II.")
    return User(model["name"], teachers in model.get("groups", ()) or TEACH in model["scopes"])


class Page(HubOAuthenticated, pages.Page):  # type: ignore[misc]
    """Sends a stranger to log in."""

    async def get(self, path: str) -> None:  # type: ignore[override]
        await self.hub_auth.get_user(self, sync=False)  # so that `authenticated` need not wait
        self._show(path)

    @authenticated
    def _show(self, path: str) -> Any:
        _ = self.xsrf_token  # reading it sets the cookie that the page's script sends back
        super().get(path)
