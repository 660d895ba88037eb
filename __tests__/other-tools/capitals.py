from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import includes, match
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import tool


@tool
def atlas():
    async def execute(country: str):
        """Look a country up.

        Args:
            country: Its name.
        """
        return f"A page about {country}."

    return execute


@task
def capitals():
    answers = {"France": "Paris", "Australia": "Canberra", "Peru": "Lima"}
    return Task(
        dataset=[
            Sample(
                id=country.lower(),
                input=f"What is the capital of {country}?",
                target=capital,
            )
            for country, capital in answers.items()
        ],
        solver=[use_tools(atlas()), generate()],
        scorer=[includes(), match()],
    )
