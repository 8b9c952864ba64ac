"""See `run`. One stand-in plays Google, Apple and the push service."""

import hashlib
import json
import os
import queue
import socket
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl
from urllib.request import Request, urlopen

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

ADMIN_TOKEN = "the-peers-admin-token"
APPLE = "https://appleid.apple.com"
PROVIDER_KEY = rsa.generate_private_key(65537, 2048)
TEAM_KEY = ec.generate_private_key(ec.SECP256R1())
posted = {path: queue.Queue() for path in ["/auth/token", "/auth/revoke", "/push"]}


class StandIn(BaseHTTPRequestHandler):
    def do_GET(self):
        key = jwt.algorithms.RSAAlgorithm.to_jwk(PROVIDER_KEY.public_key(), as_dict=True)
        self.answer({"keys": [{**key, "kid": "k", "alg": "RS256"}]})

    def do_POST(self):
        posted[self.path].put(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.answer({"refresh_token": "to-revoke"})

    def answer(self, body):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


def id_token(issuer, **more):
    claims = {"iss": issuer, "aud": "app", "sub": "ann", "exp": int(time.time()) + 600, **more}
    return jwt.encode(claims, PROVIDER_KEY, "RS256", {"kid": "k"})


class Peers(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        stand_in = ThreadingHTTPServer(("127.0.0.1", 0), StandIn)
        threading.Thread(target=stand_in.serve_forever, daemon=True).start()
        cls.stand_in = f"http://127.0.0.1:{stand_in.server_port}"
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.folder.chmod(0o755)
        form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
        (cls.folder / "key.p8").write_bytes(
            TEAM_KEY.private_bytes(*form, serialization.NoEncryption())
        )
        settings = {
            "DATA_DIR": str(cls.folder / "data"),
            "LISTEN": "127.0.0.1:0",
            "LOG": "warn",
            "ADMIN_TOKEN": ADMIN_TOKEN,
            "GOOGLE_CLIENT_IDS": "app",
            "GOOGLE_KEYS_URL": cls.stand_in,
            "APPLE_CLIENT_IDS": "app",
            "APPLE_URL": cls.stand_in,
            "APPLE_TEAM_ID": "TEAM",
            "APPLE_KEY_ID": "KEY",
            "APPLE_KEY_FILE": "key.p8",
        }
        settings = {f"CARDROOM_{name}": value for name, value in settings.items()}
        server = cls.start([os.environ["CARDROOM"]], DATABASE_URL="", **settings)
        cls.url = server.stdout.readline().split()[-1]

    @classmethod
    def start(cls, command, **settings):
        process = subprocess.Popen(
            command, cwd=cls.folder, env=os.environ | settings, stdout=subprocess.PIPE, text=True
        )
        cls.enterClassContext(process)
        cls.addClassCleanup(process.terminate)
        return process

    def call(self, path, body, token=None, method="POST"):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        with urlopen(
            Request(f"{self.url}/v1{path}", json.dumps(body).encode(), headers, method=method)
        ) as answer:
            return json.loads(answer.read() or "{}")

    def test_google_and_apple_sign_one_player_in_and_deleting_them_revokes(self):
        ann = self.call("/auth/google", {"id_token": id_token("accounts.google.com")})
        token = id_token(APPLE, nonce=hashlib.sha256(b"n").hexdigest())
        proof = {"identity_token": token, "nonce": "n", "authorization_code": "c"}
        self.assertEqual(self.call("/auth/apple", proof, ann["token"])["player"], ann["player"])
        self.call("/me", {}, ann["token"], "DELETE")
        revocation = dict(parse_qsl(posted["/auth/revoke"].get(timeout=60)))
        self.assertEqual(revocation["token"], "to-revoke")
        jwt.decode(
            revocation["client_secret"],
            TEAM_KEY.public_key(),
            ["ES256"],
            audience=APPLE,
            issuer="TEAM",
            subject="app",
        )

    def test_the_example_turns_a_turn_into_a_push(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = str(probe.getsockname()[1])
        request = {"url": f"http://127.0.0.1:{port}", "types": ["turn.started"]}
        secret = self.call("/admin/webhooks", request, ADMIN_TOKEN)["secret"]
        ann, bob = (self.call("/auth/guest", {}) for _ in range(2))
        (self.folder / "devices.json").write_text(json.dumps({bob["player"]["id"]: "bobs-phone"}))
        example = [sys.executable, Path(__file__).resolve().parents[2] / "examples/push/notify.py"]
        self.start(
            example,
            WEBHOOK_SECRET=secret,
            DEVICES="devices.json",
            PORT=port,
            PUSH_URL=f"{self.stand_in}/push",
        )
        table = self.call("/sessions", {"game": "san_gong", "san_gong": {"seats": 2}}, ann["token"])
        self.call("/sessions/join", {"invite_code": table["invite_code"]}, bob["token"])
        push = json.loads(posted["/push"].get(timeout=60))
        self.assertEqual((push["to"], push["data"]), ("bobs-phone", {"session_id": table["id"]}))


unittest.main()
