#!/usr/bin/env python3
"""Receives cardroom's `turn.started` webhook, and sends "Your turn" through Expo's push service.

pip install standardwebhooks
WEBHOOK_SECRET=whsec_… DEVICES=devices.json PORT=9000 ./notify.py
"""

import json
import os
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

from standardwebhooks import Webhook, WebhookVerificationError

WEBHOOK = Webhook(os.environ["WEBHOOK_SECRET"])
PUSH_URL = os.environ.get("PUSH_URL", "https://exp.host/--/api/v2/push/send")
# Each player's push token, by their id. Your backend would have these in its database.
DEVICES: dict[str, str] = json.loads(Path(os.environ["DEVICES"]).read_text())
# An event may come twice. Your backend would keep these for three days, in its database too.
pushed: set[str] = set()


def notify(event: dict[str, Any]) -> None:
    turn = event["data"]
    if event["type"] != "turn.started" or event["id"] in pushed or turn["player_id"] not in DEVICES:
        return
    seconds_left = (datetime.fromisoformat(turn["ends_at"]) - datetime.now(UTC)).total_seconds()
    # A retry may come after the turn is over.
    if seconds_left >= 1:
        message = {
            "to": DEVICES[turn["player_id"]],
            "title": "Your turn",
            "ttl": int(seconds_left),
            "data": {"session_id": turn["session_id"]},
        }
        headers = {"Content-Type": "application/json"}
        urlopen(Request(PUSH_URL, json.dumps(message).encode(), headers), timeout=5).close()
        pushed.add(event["id"])


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        try:
            notify(WEBHOOK.verify(body, dict(self.headers)))
        except WebhookVerificationError:
            self.send_error(401)
        except OSError:
            # cardroom will send the event again.
            self.send_error(502)
        else:
            self.send_response(204)
            self.end_headers()


ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Receiver).serve_forever()
