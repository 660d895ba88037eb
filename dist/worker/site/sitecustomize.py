"""Loaded into each Python process of an agent whose suite names hosts.

Some clients, such as aiohttp by default, ignore HTTPS_PROXY. This refuses their
connections to a stubbed or denied host, and tells the gateway.
"""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

RULES: dict[str, str] = json.loads(os.environ.get("AGENT_EVALS_HOSTS", "{}"))


def treatment(host: str, port: int) -> str:
    """What the most specific pattern says. It must agree with host-patterns.ts."""
    import re

    loopback = re.fullmatch(r"localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]", host)
    best, found = -1.0, "pass"
    for text, how in RULES.items():
        parts = re.fullmatch(r"(.*?)\.?(?::(\d+))?", text.lower())
        if not parts or (text == "*" and loopback):
            continue
        name, its_port = parts.groups()
        rank = ("*" not in name) * 1000 + len(name.replace("*", ""))
        rank += 0.5 if its_port else 0
        glob = re.escape(name).replace(r"\*", ".*")
        if re.fullmatch(glob, host) and int(its_port or port) == port and rank > best:
            best, found = rank, how
    return found


def tell_gateway(proxy: str, authority: str) -> None:
    import base64
    import socket
    from urllib.parse import urlsplit

    url = urlsplit(proxy)
    token = base64.b64encode(f"{url.username}:x".encode()).decode()
    with socket.create_connection((url.hostname, url.port)) as connection:
        connection.sendall(
            f"CONNECT {authority} HTTP/1.1\r\nhost: {authority}\r\n"
            f"proxy-authorization: Basic {token}\r\n"
            "agent-evals-connection: refused\r\n\r\n".encode()
        )
        connection.recv(1)


def check(event: str, args: tuple[object, ...]) -> None:
    if event in ("socket.getaddrinfo", "socket.connect"):
        check_address(args[1] if event == "socket.connect" else args)


def check_address(address: object) -> None:
    if not isinstance(address, tuple) or not address[0]:
        return
    name = address[0].decode() if isinstance(address[0], bytes) else str(address[0])
    host = f"[{name}]" if ":" in name else name.lower().rstrip(".")
    port = int(address[1]) if str(address[1]).isdigit() else 443
    proxy = os.environ.get("AGENT_EVALS_PROXY", "")
    authority = f"{host}:{port}"
    if proxy.endswith(f"@{authority}") or treatment(host, port) not in ("stub", "deny"):
        return
    tell_gateway(proxy, authority)
    raise ConnectionRefusedError(
        f"a direct connection to {authority} is refused by gateway.hosts in the eval "
        "suite. Let the client use HTTPS_PROXY, as with trust_env=True."
    )


def guard(loop: type, name: str, *parameters: str) -> None:
    """Makes a method check its address. `parameters` names its first arguments."""
    method: Callable[..., object] = getattr(loop, name)

    def guarded(self: object, *args: object, **named: object) -> object:
        given = dict(zip(parameters, args), **named)
        check_address(given.get("address") or (given.get("host"), given.get("port")))
        return method(self, *args, **named)

    setattr(loop, name, guarded)


class UvloopFinder:
    """uvloop connects without Python's sockets, and uvicorn uses it unasked."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target) if name == "uvloop" else None
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_guard(module: ModuleType) -> None:
                load(module)
                guard(module.Loop, "getaddrinfo", "host", "port")
                guard(module.Loop, "create_connection", "factory", "host", "port")
                guard(module.Loop, "sock_connect", "sock", "address")

            vars(spec.loader)["exec_module"] = load_and_guard
        return spec


def load_own_sitecustomize() -> None:
    """Runs the file of this name that Python would otherwise have found."""
    from importlib.util import module_from_spec

    rest = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    spec = PathFinder.find_spec("sitecustomize", rest)
    if spec and spec.loader:
        spec.loader.exec_module(module_from_spec(spec))


sys.addaudithook(check)
sys.meta_path.insert(0, UvloopFinder())
load_own_sitecustomize()
