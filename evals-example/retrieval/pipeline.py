"""A planner, a retriever and a writer over a small handbook. No model is called."""

from __future__ import annotations

import re
from typing import TypedDict

HANDBOOK = [
    "Employees get 28 days of holiday a year.",
    "Expenses are repaid within 14 days of a claim.",
    "The office opens at 8 and closes at 19 on weekdays.",
    "Laptops are replaced every 3 years.",
    "Parental leave lasts 20 weeks at full pay.",
]
COMMON = {"are", "can", "does", "how", "many", "the", "what", "when", "there"}


class Call(TypedDict):
    name: str
    args: dict[str, list[str]]
    result: list[str]


class Request(TypedDict, total=False):
    input: str
    replay: list[Call]


def terms_of(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{3,}", text.lower())) - COMMON


def search(terms: list[str]) -> list[str]:
    best = max(HANDBOOK, key=lambda passage: len(terms_of(passage) & set(terms)))
    return [best] if terms_of(best) & set(terms) else []


def run(request: Request) -> dict[str, object]:
    question = request["input"]
    terms = sorted(terms_of(question))
    # In a replay, tools answer from the first run's record.
    recorded = request.get("replay")
    passages = recorded[0]["result"] if recorded else search(terms)
    call: Call = {"name": "search", "args": {"terms": terms}, "result": passages}
    answer = passages[0] if passages else "The handbook does not say."
    return {
        "output": answer,
        "steps": [
            {"agent": "planner", "input": question, "output": {"terms": terms}},
            {"agent": "retriever", "context": passages, "toolCalls": [call]},
            {"agent": "writer", "input": question, "output": answer},
        ],
    }
