"""A throwaway instance on loopback, with an admin and their key."""

import contextlib
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import requests

BINARY = os.environ["HEADCOUNT_BINARY"]
# Neither the developer's settings nor their proxy may lead anything off this machine.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith("HEADCOUNT_") and not name.lower().endswith("_proxy")
}
ADMIN = {"email": "host@example.org", "password": "a long enough password"}
EVENT = {"title": "Spring supper", "published": True, "starts_at": "2131-05-06T18:00", "time_zone": "Europe/Vienna"}
LIMITS = """
[limits]
store_timeout = "60s"
edge.max = 1000000
export.max = 1000000
api_key = { max = 100000, window = "1s" }
"""


@dataclass
class Instance:
    url: str
    key: str
    folder: Path
    session: requests.Session

    def create(self, path, body):
        headers = {"Authorization": f"Bearer {self.key}"}
        response = self.session.post(f"{self.url}/api/v1/{path}", json=body, headers=headers, timeout=60)
        assert response.status_code == 201, response.text
        return response.json()


@contextlib.contextmanager
def running(settings=""):
    with tempfile.TemporaryDirectory() as name, requests.Session() as session:
        folder, session.trust_env = Path(name), False
        (folder / "headcount.toml").write_text(settings + LIMITS)
        options = {"cwd": folder, "env": ENVIRONMENT, "text": True, "stdout": subprocess.PIPE}
        subprocess.run([BINARY, "user", "add", ADMIN["email"], "--admin"], input=ADMIN["password"], check=True, **options)
        key = subprocess.run([BINARY, "key", "create", ADMIN["email"]], check=True, **options).stdout.strip()
        log = folder / "log"
        with log.open("w") as errors, subprocess.Popen([BINARY, "--listen", "127.0.0.1:0"], stderr=errors, **options) as server:
            try:
                url = next(line.split()[-1] for line in server.stdout if "serving at" in line)
                yield Instance(url, key, folder, session)
            finally:
                server.kill()
                # actix-web logs a malformed header as an error, and schemathesis sends one on purpose.
                lines = [line for line in log.read_text().splitlines() if "Request parse error" not in line]
                faults = [line for line in lines if "ERROR" in line or "panicked" in line]
                assert not faults, "\n".join(["The server logged faults:", *faults[:20]])
