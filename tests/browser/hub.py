"""A real JupyterHub on loopback, configured from the manual."""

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

from tests.browser.pages import screen
from tests.installing import ROOT
from tests.needs import cannot_run
from tests.network.devices import request
from tests.waiting import wait_for

MANUAL = ROOT / "docs" / "it" / "jupyterhub.md"
ADMIN = token_hex(16)
FOR_THE_TEST = """
c.JupyterHub.bind_url, c.JupyterHub.hub_port = "http://127.0.0.1:{public}", {hub}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy}"
c.JupyterHub.authenticator_class, c.Authenticator.allow_all = "dummy", True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {folder!r} + "/{{username}}"
c.Spawner.args, c.Spawner.http_timeout = ["--allow-root"], 120
c.Spawner.environment = {{"PYTHONPATH": {kit!r}}}
for service in c.JupyterHub.services:
    service["environment"]["PYTHONPATH"] = {kit!r}
c.JupyterHub.services.append({{"name": "tester", "api_token": "{admin}"}})
powers = ["admin:servers", "admin:users", "tokens"]
c.JupyterHub.load_roles.append({{"name": "tester", "services": ["tester"], "scopes": powers}})
c.Authenticator.allowed_users = {{"noether", "curie", "meitner", "ada", "grace"}}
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
        """Starts a user's server, and returns a function that runs code in its environment."""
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

    def log(self):
        return (self.folder / "hub.log").read_bytes()

    def token(self, user):
        return self.ask(f"/hub/api/users/{user}/tokens", {})[1]["token"]

    def log_in(self, browser, user, link):
        page = browser.new_context(viewport={"width": 1000, "height": 760}).new_page()
        page.goto(link)
        page.get_by_label("Username").fill(user)
        page.keyboard.press("Enter")
        return screen(page)


@contextmanager
def running_hub(folder, more, ports, name="127.0.0.1"):
    """Runs a Hub that browsers know by `name`. Each port after the third is for a service."""
    if not (find_spec("jupyterhub") and shutil.which("configurable-http-proxy")):
        cannot_run("The JupyterHub tests need the hub extra, and configurable-http-proxy on PATH.")
    public, hub, proxy, *services = ports
    url, lines = f"http://127.0.0.1:{public}", MANUAL.read_text(encoding="utf-8")
    config = "".join(re.findall(r"```python\n(.*?)```", lines, re.DOTALL))
    config = re.sub("further = .*", f"further = {dict(enumerate(services[1:], 2))}", config)
    config = config.replace(":8036", f":{services[0]}")
    config = config.replace("https://hub.example.org", f"http://{name}:{public}")
    config = config.replace("/srv/patterns2", (folder / "service").as_posix())
    given = {"public": public, "hub": hub, "proxy": proxy, "folder": str(folder), "admin": ADMIN}
    config += FOR_THE_TEST.format(**given, kit=str(ROOT)) + more
    (folder / "jupyterhub_config.py").write_text(config, encoding="utf-8")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    with (folder / "hub.log").open("wb") as log:
        command, env = [sys.executable, "-m", "jupyterhub"], {**os.environ, "PATH": path}
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log)

    def is_up():
        assert process.poll() is None, (folder / "hub.log").read_text(errors="replace")
        with suppress(OSError):
            icons = (request(f"http://127.0.0.1:{port}/static/icon.svg") for port in services)
            has_started = b"JupyterHub is now running" in Hub(url, process, folder).log()
            return has_started and all(icon.status == 200 for icon in icons)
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
