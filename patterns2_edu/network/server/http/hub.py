"""The server as a JupyterHub service, where people are who the Hub says they are.

A kernel shows its server's token. A browser goes through the Hub's OAuth and then has a cookie,
which counts only with the Hub's XSRF token, because students' own pages share its origin.
"""

from http import HTTPStatus
from secrets import token_bytes
from typing import Any, NoReturn, Self

from jupyterhub.services.auth import HubOAuth, HubOAuthCallbackHandler, HubOAuthenticated
from tornado.web import HTTPError, RequestHandler, authenticated

from ....game.errors import InputError
from ....game.refusal import TurnedAway
from ....service.messages import OpenRoom, Quit
from ....storage.files import write_whole
from ... import process
from ..runtime.open_room import OpenedRoom
from . import pages
from .handler import GuardedHandler
from .listener import MAX_CONNECTIONS_ON_A_HUB, Listener
from .login import Login

TEACH = "custom:patterns2:teach"
_SECRET_BYTES = 32


class HubLogin(Login):
    """A sender whom the Hub has named. With `teaches`, the sender may open rooms."""

    teaches = False

    @classmethod
    async def of(cls, request: GuardedHandler) -> Self:
        """Ask the Hub. A teacher is in the group of teachers, or has the scope `TEACH`."""
        model = await _ask_the_hub(request)
        self = cls(request, model["name"])
        groups = model.get("groups", ())
        self.teaches = request.registry.settings.teachers in groups or TEACH in model["scopes"]
        return self

    @classmethod
    def set_up(cls, root: str, static: str, page: str, given: dict[str, Any]) -> list[Any]:
        Listener.max_connections = MAX_CONNECTIONS_ON_A_HUB
        return [
            (f"{root}oauth_callback", HubOAuthCallbackHandler),
            (f"{root}({static})", pages.Page, given),
            (f"{root}{page}", LoginPage, given),
        ]

    @classmethod
    def cookie_secret(cls) -> bytes:
        """Return a saved secret, so that open tabs are still logged in after a restart."""
        path = process.folder() / "cookie-secret"
        if not path.exists() or path.stat().st_size != _SECRET_BYTES:
            write_whole(path, token_bytes(_SECRET_BYTES), private=True)
        return path.read_bytes()

    @classmethod
    def may_own(cls, request: GuardedHandler, room: OpenedRoom) -> bool:
        return True  # only the Hub can say, and it has not been asked yet

    def owns(self, room: OpenedRoom) -> bool:
        return self.teaches and self.user == room.owner

    def leads(self, room: OpenedRoom) -> bool:
        return False  # she logs in on her phone too

    def holds(self, room: OpenedRoom, seat: int) -> bool:
        listed = room.state.hosted.enrolled.get(seat)
        return bool(listed and listed.id and listed.id.casefold() == str(self.user).casefold())

    def refuse_the_dashboard(self, request: GuardedHandler) -> NoReturn:
        raise TurnedAway(HTTPStatus.FORBIDDEN, "Only this room's teacher can open its dashboard.")

    async def check_may_open_rooms(self, request: GuardedHandler) -> None:
        if not self.teaches:
            sentence = "Only a teacher can do that. Ask the Hub's administrator to make you one."
            raise TurnedAway(HTTPStatus.FORBIDDEN, sentence)

    def check_request(self, request: object) -> None:
        if isinstance(request, Quit) or (isinstance(request, OpenRoom) and request.is_event):
            raise InputError("The Hub's service does not do that.")


async def _ask_the_hub(request: RequestHandler) -> dict[str, Any]:
    auth = HubOAuth.instance()
    # Over plain HTTP a browser does not say that a script is asking. The Hub's library would then
    # take a GET for a page, and skip its XSRF check.
    request.request.headers["Sec-Fetch-Mode"] = "cors"
    try:
        model: dict[str, Any] | None = await auth.get_user(request, sync=False)
    except HTTPError:
        sentence = "The Hub is not answering, so it cannot say who you are. Try again in a moment."
        raise TurnedAway(HTTPStatus.SERVICE_UNAVAILABLE, sentence) from None
    if not model:
        raise TurnedAway(HTTPStatus.UNAUTHORIZED, "Log in to the Hub again: reload this page.")
    if model.get("kind", "user") != "user" or not auth.check_scopes(auth.access_scopes, model):
        raise TurnedAway(HTTPStatus.FORBIDDEN, "The Hub does not let you use Patterns II.")
    return model


class LoginPage(HubOAuthenticated, pages.Page):  # type: ignore[misc]
    """Sends a stranger to log in."""

    async def get(self, path: str) -> None:  # type: ignore[override]
        await self.hub_auth.get_user(self, sync=False)  # so that `authenticated` need not wait
        self._show(path)

    @authenticated
    def _show(self, path: str) -> Any:
        _ = self.xsrf_token  # reading it sets the cookie that the page's script sends back
        super().get(path)
