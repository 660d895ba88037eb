"""Turns what a Python agent returns into JSON's types.

A framework's result is recognised by its attributes, because the framework is the
user's dependency and cannot be imported here. The keys that start with a dollar sign
are those of formats/markers.ts.
"""

from __future__ import annotations

import codecs
import json
from collections.abc import AsyncIterable, Awaitable, Callable, Iterator, Mapping

REPLY_BYTES = 16 * 1024 * 1024
loops: list[Callable[[Awaitable[object]], object]] = []


def wait(value: object) -> object:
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
        if hasattr(value, method) and not isinstance(value, type):
            return getattr(value, method)()
    if hasattr(value, "__dataclass_fields__"):
        return {name: getattr(value, name, None) for name in value.__dataclass_fields__}
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, (set, frozenset)):
        return sorted(value, key=str)
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if hasattr(value, "__float__"):
        return float(value)
    if hasattr(value, "_value_"):
        return value._value_
    if type(value).__module__.split(".")[0] in ("uuid", "pathlib", "datetime"):
        return str(value)
    return {"$unread": f"an object of the class {type(value).__name__}"}


def to_json(value: object) -> str:
    return json.dumps(value, default=plain, allow_nan=False, ensure_ascii=False)


def drain(stream: Iterator[object] | AsyncIterable[object]) -> list[object]:
    """Stops just past the size limit, so that an endless stream is refused."""
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    chunks: list[object] = []
    size = 0

    def is_full(chunk: object) -> bool:
        nonlocal size
        text = to_json(decoder.decode(chunk) if isinstance(chunk, bytes) else chunk)
        chunks.append(json.loads(text))
        size += len(text) + 1
        return size > REPLY_BYTES

    async def drain_async(events: AsyncIterable[object]) -> None:
        async for chunk in events:
            if is_full(chunk):
                return

    if isinstance(stream, AsyncIterable):
        wait(drain_async(stream))
    else:
        any(map(is_full, stream))
    return chunks


async def finish_run(events: AsyncIterable[object]) -> None:
    async for _ in events:
        pass


def read_openai_agents(result: object) -> dict[str, object]:
    if hasattr(result, "stream_events"):
        wait(finish_run(result.stream_events()))
    model = result.last_agent.model
    items = [item for item in result.new_items if item.type != "tool_approval_item"]
    return {
        "messages": [item.to_input_item() for item in items],
        "answer": result.final_output,
        "usage": result.context_wrapper.usage,
        "model": model if isinstance(model, str) else getattr(model, "model", None),
    }


def read_pydantic_ai(result: object) -> dict[str, object]:
    messages = json.loads(result.new_messages_json())
    # The tool that only carries a structured output is not something the agent did.
    carrier = getattr(result, "_output_tool_name", None)
    for message in messages if carrier else []:
        message["parts"] = [
            p for p in message["parts"] if p.get("tool_name") != carrier
        ]
    last = next((m for m in reversed(messages) if m["kind"] == "response"), {})
    return {
        "messages": messages,
        "answer": result.output,
        "model": last.get("model_name"),
        "finished": last.get("finish_reason") != "length",
    }


FRAMEWORKS = [
    (("final_output", "new_items", "context_wrapper"), read_openai_agents),
    (("output", "new_messages_json"), read_pydantic_ai),
]


def resolve_value(given: object) -> object:
    value = wait(given)
    if isinstance(value, (str, dict, list)):
        return value
    # An error that is caught and returned, as by `asyncio.gather`, is no answer.
    if isinstance(value, Exception):
        raise value
    for names, read in FRAMEWORKS:
        if all(hasattr(value, name) for name in names):
            return {"$result": read(value)}
    if all(hasattr(value, name) for name in ("status_code", "headers", "text")):
        headers = {name.lower(): text for name, text in value.headers.items()}
        response = {"status": value.status_code, "headers": headers, "body": value.text}
        return {"$response": response}
    if isinstance(value, (Iterator, AsyncIterable)):
        return {"$stream": drain(value)}
    return value


def resolve_reply(returned: object) -> object:
    """Waits for what a function returned, and for each value of it."""
    reply = resolve_value(returned)
    if not isinstance(reply, dict):
        return reply
    return {k: resolve_value(v) if k == "output" else wait(v) for k, v in reply.items()}
