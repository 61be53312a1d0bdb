"""The standardwebhooks package verifies a real delivery, and refuses it once it is altered."""

import re
from http.server import BaseHTTPRequestHandler, HTTPServer

from instance import ADMIN, EVENT, running
from standardwebhooks import Webhook, WebhookVerificationError

NAME = "Zoë ليلى"
received = []


class Target(BaseHTTPRequestHandler):
    def do_POST(self):
        received.append((self.rfile.read(int(self.headers["Content-Length"])), dict(self.headers)))
        self.send_response_only(204)
        self.end_headers()


with running('webhook_allow = "127.0.0.1"') as instance, HTTPServer(("127.0.0.1", 0), Target) as target:
    instance.session.post(f"{instance.url}/sign-in", data=ADMIN, timeout=60).raise_for_status()
    webhook = {"url": f"http://127.0.0.1:{target.server_port}/", "trigger": "response.created"}
    page = instance.session.post(f"{instance.url}/host/webhooks", data=webhook, timeout=60).text
    event = instance.create("events", EVENT)
    instance.session.post(event["url"], data={"name": NAME, "attending": "yes"}, timeout=60).raise_for_status()
    target.timeout = 60
    target.handle_request()

assert received, "No delivery arrived."
verifier, (body, headers) = Webhook(re.search(r'whsec_[^"]+', page)[0]), received[0]
payload = verifier.verify(body, headers)
assert (payload["type"], payload["data"]["response"]["name"]) == ("response.created", NAME), payload
try:
    verifier.verify(body.replace(b"going", b"maybe"), headers)
except WebhookVerificationError:
    print("standardwebhooks verified a delivery, and refused an altered one.")
else:
    raise AssertionError("An altered delivery passed.")
