"""The child process in which a Python agent or grader runs.

Messages are JSON lines on file descriptor 3. The first names the function; each
later one is a call of it. Only the standard library is used.
"""

from __future__ import annotations

import importlib.util
import json
import os
import sys
import time
from collections.abc import Callable

from agent_evals_replies import resolve_reply, to_json

CHANNEL = 3


def load(file: str, name: str) -> Callable[[object], object]:
    folder, module_name = os.path.split(os.path.splitext(file)[0])
    package = ""
    # A file inside a package may use relative imports.
    root = folder
    while os.path.exists(os.path.join(root, "__init__.py")):
        root, part = os.path.split(root)
        package = f"{part}.{package}"
    sys.path[0:1] = [root, folder, os.getcwd()]
    spec = importlib.util.spec_from_file_location(package + module_name, file)
    if spec is None or spec.loader is None:
        raise ImportError("it is not a Python file")
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(spec.name, module)
    spec.loader.exec_module(module)
    function = getattr(module, name, None)
    if not callable(function):
        raise ImportError(f'it has no function "{name}". Name one as FILE:name.')
    return function


class WatchedReply(dict):
    """A grader's reply, which notes the keys that the grader looks at."""

    def __init__(self, reply: dict[str, object]) -> None:
        super().__init__(reply)
        self.used: set[str] = set()

    def __getitem__(self, key: str) -> object:
        self.used.add(key)
        return super().__getitem__(key)

    def get(self, key: str, default: object = None) -> object:
        self.used.add(key)
        return super().get(key, default)


def call(
    function: Callable[[object], object], message: dict[str, object]
) -> dict[str, object]:
    os.chdir(message["cwd"])
    payload = message["payload"]
    if "watch" not in message:
        return {"value": resolve_reply(function(payload))}
    reply = payload["reply"] = WatchedReply(payload["reply"])
    value = resolve_reply(function(payload))
    return {"value": value, "used": reply.used.intersection(message["watch"])}


def describe(error: BaseException) -> dict[str, object]:
    import traceback

    chain: list[object] = []
    link: object = error
    while isinstance(link, BaseException) and len(chain) < 5:
        chain.append(link)
        link = link.__cause__ or getattr(link, "reason", None)
    holders = [h for link in chain for h in (link, getattr(link, "response", None))]

    def found(*names: str) -> list[object]:
        values = (getattr(holder, name, None) for holder in holders for name in names)
        return [value for value in values if value is not None]

    # boto3 keeps the response as a dict, and Google's SDK has the status as `code`.
    aws = [each for each in found("response") if isinstance(each, dict)]
    statuses = found("status", "status_code", "statusCode")
    statuses += [each.get("ResponseMetadata", {}).get("HTTPStatusCode") for each in aws]
    statuses += [each for each in found("code") if each in range(400, 600)]
    headers = [each for each in found("headers") if hasattr(each, "items")]
    bodies = [each for each in found("body") if isinstance(each, (str, dict))]
    codes = [each for each in found("code", "type") if isinstance(each, str)]
    codes += [str(each.get("Error", {}).get("Code")) for each in aws]
    return {
        "message": f"{type(error).__name__}: {error}",
        "stack": traceback.format_exc(),
        "status": next((each for each in statuses if isinstance(each, int)), 0),
        "kinds": codes + [c.__name__ for link in chain for c in type(link).__mro__],
        "headers": {
            str(name).lower(): str(value)
            for each in headers
            for name, value in each.items()
            if str(name).lower().startswith("retry-after")
        },
        "body": bodies[0] if bodies else None,
    }


def main() -> None:
    os.set_inheritable(CHANNEL, False)
    function = None
    with open(CHANNEL, "rb") as inbox, open(os.dup(CHANNEL), "wb") as outbox:
        for line in inbox:
            message = json.loads(line)
            began = time.perf_counter()
            try:
                if function is None:
                    function, answer = load(message["file"], message["name"]), {}
                else:
                    answer = call(function, message)
                text = to_json({**answer, "seconds": time.perf_counter() - began})
            except Exception as error:  # noqa: BLE001 - whatever it is, it is reported
                seconds = time.perf_counter() - began
                answer = {"thrown": describe(error), "seconds": seconds}
                text = json.dumps(answer, default=str)
            outbox.write(text.encode(errors="replace") + b"\n")
            outbox.flush()


if __name__ == "__main__":
    main()
