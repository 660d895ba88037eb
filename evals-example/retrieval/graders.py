"""A custom grader. It is given the case and the reply, here the writer's step."""

from __future__ import annotations

from typing import TypedDict


class Reply(TypedDict, total=False):
    output: str
    context: list[str]


class Subject(TypedDict):
    reply: Reply


def quotes_source(subject: Subject) -> dict[str, object]:
    output, context = subject["reply"]["output"], subject["reply"].get("context", [])
    if not context:
        return {"pass": "does not say" in output, "reason": "nothing was retrieved"}
    return {"pass": output in context, "reason": f"the passages are {context}"}
