"""A real Synapse on loopback."""

import json
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from signedjson.key import generate_signing_key, write_signing_keys

UNLIMITED = {"per_second": 10_000, "burst_count": 10_000}
ACCOUNT_LIMITS = {
    "rc_registration": UNLIMITED,
    "rc_login": dict.fromkeys(("address", "account", "failed_attempts"), UNLIMITED),
}
PLAY_LIMITS = {
    "rc_message": UNLIMITED,
    "rc_room_creation": UNLIMITED,
    "rc_media_create": UNLIMITED,
    "rc_joins_per_room": UNLIMITED,
    "rc_joins": dict.fromkeys(("local", "remote"), UNLIMITED),
    "rc_invites": dict.fromkeys(("per_room", "per_user", "per_issuer"), UNLIMITED),
}
READY = "Synapse now listening on TCP port"


@dataclass(frozen=True)
class Homeserver:
    url: str


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def synapse(folder: Path, *, default_limits=False, database=":memory:", push=False):
    """Run a homeserver. With `default_limits`, only signing up and logging in are unlimited.

    With `push` it applies the push rules, and lists each account's notifications. It sends none.
    """
    port = free_port()
    command = [
        sys.executable,
        "-m",
        "synapse.app.homeserver",
        "-c",
        _configure(folder, port, default_limits, database, push),
    ]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as process:
        try:
            _wait_until_listening(process)
            yield Homeserver(f"http://127.0.0.1:{port}")
        finally:
            process.kill()


def _wait_until_listening(process):
    output = []
    for line in process.stderr:
        output.append(line)
        if READY in line:
            threading.Thread(target=process.stderr.read, daemon=True).start()  # a full pipe would stall it
            return
    raise RuntimeError(f"Synapse did not start:\n{''.join(output)}")


def _configure(folder, port, default_limits, database, push):
    if not (folder / "signing.key").exists():
        with (folder / "signing.key").open("w") as file:
            write_signing_keys(file, [generate_signing_key("tests")])
    logging = {
        "version": 1,
        "handlers": {"stderr": {"class": "logging.StreamHandler"}},
        "root": {"level": "ERROR", "handlers": ["stderr"]},
        "loggers": {"synapse.app._base": {"level": "INFO"}},
        "disable_existing_loggers": False,
    }
    listener = {"port": port, "bind_addresses": ["127.0.0.1"], "type": "http", "tls": False}
    config = {
        "server_name": "localhost",
        "report_stats": False,
        "listeners": [{**listener, "resources": [{"names": ["client"]}]}],
        "database": {"name": "sqlite3", "args": {"database": str(database)}},
        "media_store_path": str(folder / "media"),
        "signing_key_path": str(folder / "signing.key"),
        "log_config": str(folder / "logging.yaml"),
        "macaroon_secret_key": "for-tests-only",
        "trusted_key_servers": [],
        "federation_domain_whitelist": [],
        "send_federation": False,
        "push": {"enabled": push},
        # Nothing that a game needs, and all of it costs time.
        "presence": {"enabled": False},
        "stats": {"enabled": False},
        "enable_search": False,
        "update_user_directory_from_worker": "nobody",
        "caches": {"global_factor": 10},
        "gc_thresholds": [100_000, 100, 100],
        "enable_registration": True,
        "enable_registration_without_verification": True,
        "enable_authenticated_media": False,  # so that older clients can show pictures
        "thumbnail_sizes": [],
        "dynamic_thumbnails": True,  # only when someone looks
        "bcrypt_rounds": 4,
        **ACCOUNT_LIMITS,
        **({} if default_limits else PLAY_LIMITS),
    }
    (folder / "logging.yaml").write_text(json.dumps(logging))  # JSON is YAML
    (folder / "homeserver.yaml").write_text(json.dumps(config))
    return folder / "homeserver.yaml"
