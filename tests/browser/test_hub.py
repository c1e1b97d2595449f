"""A real JupyterHub on loopback, configured from the manual, with real notebook servers."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from secrets import token_hex

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.lab import wait_for
from tests.browser.pages import hand_in, observe, screen
from tests.games import TEXT
from tests.network.wire import request

MANUAL = Path(__file__).parents[2] / "docs" / "jupyterhub.md"
ADMIN = token_hex(16)
FOR_THE_TEST = """
c.JupyterHub.bind_url, c.JupyterHub.hub_port = "{public}", {hub}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy}"
c.JupyterHub.authenticator_class, c.Authenticator.allow_all = "dummy", True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {folder!r} + "/{{username}}"
c.Spawner.args, c.Spawner.http_timeout = ["--allow-root"], 120
c.JupyterHub.services.append({{"name": "tester", "api_token": "{admin}"}})
powers = ["admin:servers", "admin:users", "tokens"]
c.JupyterHub.load_roles.append({{"name": "tester", "services": ["tester"], "scopes": powers}})
c.JupyterHub.custom_scopes = {{"custom:patterns2:teach": {{"description": "Teaches"}}}}
teach = list(c.JupyterHub.custom_scopes)
c.JupyterHub.load_roles.append({{"name": "teach", "users": ["curie"], "scopes": teach}})
c.Authenticator.allowed_users = {{"noether", "curie", "ada", "grace"}}
"""


def free_ports(number):
    sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(number)]
    ports = [each.getsockname()[1] for each in sockets]
    for each in sockets:
        each.close()
    return ports


class Hub:
    def __init__(self, url, process, folder):
        self.url, self.process, self.folder = url, process, folder

    def ask(self, path, message=None, token=ADMIN, **headers):
        body = None if message is None else json.dumps(message).encode()
        headers = {"Authorization": f"token {token}", "Patterns-Tab": "test", **headers}
        response = request(f"{self.url}{path}", body, headers)
        return response.status, response.body and json.loads(response.body)

    def notebook(self, user):
        """Runs code with the environment that the Hub gave to her own server."""
        self.ask(f"/hub/api/users/{user}/server", {})
        wait_for(lambda: self.ask(f"/hub/api/users/{user}")[1]["server"], 180)
        environments = (each.environ() for each in psutil.Process(self.process.pid).children())
        env = next(each for each in environments if each.get("JUPYTERHUB_USER") == user)

        def run(code):
            command = [sys.executable, "-c", f"import patterns2_edu as p2\n{code}"]
            done = subprocess.run(
                command,
                env=env,
                cwd=env["HOME"],
                capture_output=True,
                text=True,
                check=False,
                timeout=120,
            )
            return (done.stdout or done.stderr.splitlines()[-1]).strip()

        return run

    def token(self, user):
        return self.ask(f"/hub/api/users/{user}/tokens", {})[1]["token"]

    def log_in(self, browser, user, link):
        page = browser.new_context(viewport={"width": 1000, "height": 760}).new_page()
        page.goto(link)
        page.get_by_label("Username").fill(user)
        page.keyboard.press("Enter")
        return screen(page)


@contextmanager
def running_hub(folder):
    public, hub, proxy, service = free_ports(4)
    url, lines = f"http://127.0.0.1:{public}", MANUAL.read_text(encoding="utf-8")
    config = re.findall(r"```python\n(.*?)```", lines, re.DOTALL)[0]
    config = config.replace("https://hub.example.org", url).replace(":8036", f":{service}")
    config = config.replace("/srv/patterns2", (folder / "service").as_posix())
    config += FOR_THE_TEST.format(public=url, hub=hub, proxy=proxy, folder=str(folder), admin=ADMIN)
    (folder / "jupyterhub_config.py").write_text(config, encoding="utf-8")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    with (folder / "hub.log").open("wb") as log:
        command, env = [sys.executable, "-m", "jupyterhub"], {**os.environ, "PATH": path}
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log)

    def is_up():
        assert process.poll() is None, (folder / "hub.log").read_text(errors="replace")
        with suppress(OSError):
            return request(f"{url}/services/patterns2/static/icon.svg").status == 200
        return False

    try:
        wait_for(is_up, 180)
        yield Hub(url, process, folder)
    finally:
        started = (
            psutil.Process(process.pid).children(recursive=True) if process.poll() is None else []
        )
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(30)
        process.kill()
        for each in started:
            with suppress(psutil.NoSuchProcess):
                each.kill()


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    if not (find_spec("jupyterhub") and shutil.which("configurable-http-proxy")):
        missing = "The JupyterHub test needs the hub extra, and configurable-http-proxy on PATH."
        (pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip)(missing)
    with running_hub(tmp_path_factory.mktemp("hub")) as running:
        yield running


def test_a_teacher_and_two_students_play_a_round_and_a_student_is_refused_the_dashboard(
    hub, browser
):
    teacher, ada = hub.notebook("noether"), hub.notebook("ada")
    host = 'room = p2.host("Period 3")\n'
    link = teacher(
        f"{host}room.enrol('Name,ID\\nAda "
        f"Byron,Ada')\nroom.start_round({TEXT!r})\nprint(room.address)"
    )
    assert link.startswith(f"{hub.url}/services/patterns2/")
    seat = f"seat = p2.join({link[-5:]!r})\n"
    play = f"sheet = seat.sheet()\nsheet.query('A1:B1')\nsheet.guess({TEXT!r})\nsheet.hand_in()"
    assert ada(f"{seat}{play}\nprint(seat.name)") == "Ada Byron"
    assert ada(f"print(p2.join({link!r}, 'Someone Else').name)") == "Ada Byron"
    assert "Only a teacher" in ada(host)

    grace = hub.log_in(browser, "grace", link)
    observe(grace, "A1")
    hand_in(grace)
    dashboard = hub.log_in(browser, "noether", f"{link}/teacher")
    dashboard.shows("2 of 2 finished")
    key = teacher(f"{host}print(room.line.key)")
    grace.page.goto(f"{link}/teacher#{key}")
    grace.shows("Only this room's teacher")
    expect(grace.button("Reveal")).to_have_count(0)
    without_xsrf = "(url) => fetch(url, {headers: {'Patterns-Tab': 'x'}}).then((r) => r.status)"
    assert dashboard.page.evaluate(without_xsrf, f"../api/rooms/{link[-5:]}/teacher") == 401

    assert teacher(f"{host}print(room.reveal().scores)") == "{'grace': 35, 'Ada Byron': 34}"
    after = "room.stop()\nprint(room.export('m.csv').read_text('utf-8'), p2.debrief())"
    said = teacher(host + after)
    assert re.search("Ada,Ada Byron,1,.*,handed in,34,.*grace,grace,1.*2 sheets", said, re.DOTALL)
    assert not list((hub.folder / "noether").rglob("*.sqlite"))


def test_one_teacher_cannot_open_anothers_room_and_a_seat_is_only_its_users(hub):
    api, tokens = (
        "/services/patterns2/api",
        {u: hub.token(u) for u in ("noether", "curie", "ada", "grace")},
    )
    hers, other = (
        hub.ask(f"{api}/server", {"type": "open", "name": "8B"}, tokens[u])[1]
        for u in ("noether", "curie")
    )
    assert hers["code"] != other["code"]
    room = f"{api}/rooms/{hers['code']}"
    for user, status in [("noether", 200), ("curie", 403), ("ada", 403)]:
        assert (
            hub.ask(f"{room}/teacher", None, tokens[user], **{"Patterns-Key": hers["key"]})[0]
            == status
        )
    hub.ask(f"{api}/server", {"type": "open", "name": "Private"}, tokens["noether"])
    assert list(hub.ask(f"{api}/server", None, tokens["curie"])[1]["rooms"]) == ["8B"]
    for message in ({"type": "fetch", "kind": "csv", "room": "Private"}, {"type": "quit"}):
        assert hub.ask(f"{api}/server", message, tokens["curie"])[0] == 400
    joining = {"type": "new seat", "name": "noether", "token": "t" * 32}
    seat = hub.ask(room, joining, tokens["ada"])[1]
    assert seat["name"] == "ada"
    for token, status in [
        (tokens["ada"], 200),
        (tokens["grace"], 403),
        ("nobody", 401),
        (ADMIN, 403),
    ]:
        assert hub.ask(f"{room}/seat", None, token, **{"Patterns-Key": seat["token"]})[0] == status
