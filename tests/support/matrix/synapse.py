"""A real Synapse on loopback."""

import json
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from ipaddress import IPv4Network
from pathlib import Path

import trustme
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
ALL_IPV4, LOOPBACK = IPv4Network("0.0.0.0/0"), IPv4Network("127.0.0.1/32")
READY = "Synapse now listening on TCP port"


@dataclass(frozen=True)
class Homeserver:
    url: str


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def synapse(folder: Path, *, default_limits=False, database=":memory:", push=False, federation=None):
    """Run a homeserver. With `default_limits`, only signing up and logging in are unlimited.

    With `push` it applies the push rules, and lists each account's notifications. It sends none.
    """
    port = free_port()
    command = [
        sys.executable,
        "-m",
        "synapse.app.homeserver",
        "-c",
        _configure(folder, port, default_limits, database, push, federation),
    ]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as process:
        try:
            _wait_until_listening(process)
            yield Homeserver(f"http://127.0.0.1:{port}")
        finally:
            process.kill()


@contextmanager
def federating(folder: Path):
    """Run two homeservers that know only each other. Their names are addresses, so none is looked up."""
    authority, ports = trustme.CA(), [free_port(), free_port()]
    authority.cert_pem.write_to_path(folder / "authority.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "tls.pem")
    with ExitStack() as running:
        servers = []
        for port in ports:
            (own := folder / str(port)).mkdir()
            servers.append(running.enter_context(synapse(own, federation=_federation(folder, port, ports))))
        yield servers


def _federation(folder, port, ports):
    return {
        "server_name": f"127.0.0.1:{port}",
        "listeners": [_listener(port, "federation", tls=True)],
        "tls_certificate_path": str(folder / "tls.pem"),
        "tls_private_key_path": str(folder / "tls.pem"),
        "federation_custom_ca_list": [str(folder / "authority.pem")],
        "federation_domain_whitelist": [f"127.0.0.1:{known}" for known in ports],
        "ip_range_blacklist": [str(block) for block in (*ALL_IPV4.address_exclude(LOOPBACK), "::/0")],
        "send_federation": True,
    }


def _listener(port, resource, *, tls):
    resources = [{"names": [resource]}]
    return {"port": port, "bind_addresses": ["127.0.0.1"], "type": "http", "tls": tls, "resources": resources}


def _wait_until_listening(process):
    output = []
    for line in process.stderr:
        output.append(line)
        if READY in line and "(TLS)" not in line:
            threading.Thread(target=process.stderr.read, daemon=True).start()  # a full pipe would stall it
            return
    raise RuntimeError(f"Synapse did not start:\n{''.join(output)}")


def _configure(folder, port, default_limits, database, push, federation):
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
    config = {
        "server_name": "localhost",
        "report_stats": False,
        "listeners": [],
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
        **(federation or {}),
    }
    config["listeners"] = [*config["listeners"], _listener(port, "client", tls=False)]
    (folder / "logging.yaml").write_text(json.dumps(logging))  # JSON is YAML
    (folder / "homeserver.yaml").write_text(json.dumps(config))
    return folder / "homeserver.yaml"
