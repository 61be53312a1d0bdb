"""schemathesis finds no 500, and no answer that the OpenAPI description does not allow.

The instance has no mail server and no webhook, and the API can add neither. So no made-up value can make it call out.
"""

import subprocess
import sys
from pathlib import Path

from instance import ENVIRONMENT, EVENT, running

HERE = Path(__file__).resolve().parent
QUESTIONS = [
    {"key": "diet", "kind": "checkboxes", "label": "Diet", "options": [{"label": "Vegan"}], "other": True},
    {"key": "age", "kind": "number", "label": "Age", "per_person": True},
    {"key": "home", "kind": "address", "label": "Home", "show_if": {"question": "diet", "is": "vegan"}},
    {"key": "table", "kind": "short_text", "label": "Table", "host_only": True},
]

with running() as instance:
    common = {"slug": "seeded", "published": True, "questions": QUESTIONS}
    instance.create("events", {**EVENT, **common, "max_guests": 3, "repeat": {"count": 2}})
    for_all = [{**question, "per_person": False} for question in QUESTIONS]
    instance.create("forms", {**common, "title": "Poll", "ask_name": True, "questions": for_all})
    # So the event has response and invitation 1, and the form has number 2 of each.
    for collection in ["events", "forms"]:
        answers = {"diet": ["vegan"], "age": 41.5, "home": {"line1": "1 Mill Lane", "city": "Ely"}}
        instance.create(f"{collection}/seeded/responses", {"name": "Ines", "answers": answers, "notes": {"table": "4"}})
        instance.create(f"{collection}/seeded/invitations", {"name": "Omar"})
    command = [sys.executable, "-m", "schemathesis.cli", "--config-file", HERE / "schemathesis.toml", "run"]
    command += [f"{instance.url}/api/v1/openapi.json", "--header", f"Authorization: Bearer {instance.key}", *sys.argv[1:]]
    status = subprocess.run(command, cwd=instance.folder, env=ENVIRONMENT, timeout=1800, check=False).returncode
sys.exit(status)
