"""Answers the one question that a service asks of a JupyterHub: whose token is this?"""

import asyncio

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RequestHandler

SCOPE = "access:services!service=patterns2"


class User(RequestHandler):
    def get(self) -> None:
        name = self.request.headers["Authorization"].removeprefix("token ")
        groups = ["teachers"] if name.startswith("teacher") else []
        self.write({"kind": "user", "name": name, "groups": groups, "scopes": [SCOPE]})


async def main() -> None:
    sockets = bind_sockets(0, "127.0.0.1")
    HTTPServer(Application([("/hub/api/user", User)])).add_sockets(sockets)
    print(sockets[0].getsockname()[1], flush=True)
    await asyncio.sleep(3600)


if __name__ == "__main__":
    asyncio.run(main())
