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
from collections.abc import Awaitable, Callable

CHANNEL = 3
loops: list[Callable[[Awaitable[object]], object]] = []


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


def finish(value: object) -> object:
    """Awaits on one event loop for all calls, as async clients are bound to theirs."""
    if not isinstance(value, Awaitable):
        return value
    if not loops:
        import asyncio

        loop = asyncio.new_event_loop()
        asyncio.set_event_loop(loop)
        loops.append(loop.run_until_complete)
    return loops[0](value)


def plain(value: object) -> object:
    """Turns SDKs' models, dataclasses, arrays and the like into JSON's types."""
    for method in ("model_dump", "to_dict", "tolist", "isoformat"):
        if hasattr(value, method):
            return getattr(value, method)()
    if hasattr(value, "__dataclass_fields__"):
        return {name: getattr(value, name) for name in value.__dataclass_fields__}
    if isinstance(value, (set, frozenset)):
        return sorted(value, key=str)
    if hasattr(value, "__float__"):
        return float(value)
    raise TypeError(f"a {type(value).__name__} in the reply cannot be written as JSON")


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

    statuses = found("status", "status_code", "statusCode")
    headers = [each for each in found("headers") if hasattr(each, "items")]
    bodies = [each for each in found("body") if isinstance(each, (str, dict))]
    codes = [each for each in found("code", "type") if isinstance(each, str)]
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
                    function, value = load(message["file"], message["name"]), None
                else:
                    os.chdir(message["cwd"])
                    value = finish(function(message["payload"]))
                answer = {"value": value, "seconds": time.perf_counter() - began}
                text = json.dumps(
                    answer, default=plain, allow_nan=False, ensure_ascii=False
                )
            except Exception as error:  # noqa: BLE001 - whatever it is, it is reported
                seconds = time.perf_counter() - began
                answer = {"thrown": describe(error), "seconds": seconds}
                text = json.dumps(answer, default=str)
            outbox.write(text.encode(errors="replace") + b"\n")
            outbox.flush()


if __name__ == "__main__":
    main()
