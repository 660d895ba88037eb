"""Writes logs/harbor-job with Harbor's own models. Harbor itself needs containers, so no agent is run."""

from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

from harbor.models.job.result import JobResult, JobStats
from harbor.models.trajectories import Trajectory
from harbor.models.trial.paths import TrialPaths
from harbor.models.trial.result import TrialResult

JOB = Path(__file__).parent / "logs" / "harbor-job"
NOW = datetime(2026, 1, 1, tzinfo=UTC)


def trajectory(name, task, tool):
    call = {"tool_call_id": "1", "function_name": tool, "arguments": {"path": "tmp"}}
    return Trajectory(
        session_id=name,
        agent={"name": "demo", "version": "1", "model_name": "small"},
        steps=[
            {"step_id": 1, "source": "user", "message": f"Please {task} the folder."},
            {
                "step_id": 2,
                "source": "agent",
                "message": "",
                "tool_calls": [call],
                "observation": {"results": [{"source_call_id": "1", "content": "ok"}]},
                "metrics": {"prompt_tokens": 10, "completion_tokens": 2},
            },
            {
                "step_id": 3,
                "source": "agent",
                "message": [{"type": "text", "text": "Done."}],
            },
        ],
        final_metrics={
            "total_prompt_tokens": 30,
            "total_completion_tokens": 5,
            "total_cost_usd": 0.01,
        },
    )


def trial(name, reward, tool, exception=None):
    task = name.split("__")[0]
    result = TrialResult(
        task_name=task,
        trial_name=name,
        trial_uri=f"file:///project/jobs/{name}",
        task_id={"path": task},
        task_checksum="0",
        config={"task": {"path": task}, "trial_name": name},
        agent_info={"name": "demo", "version": "1", "model_info": {"name": "small"}},
        verifier_result={"rewards": {"reward": reward}},
        exception_info=exception
        and {
            "exception_type": exception,
            "exception_message": "No.",
            "exception_traceback": "",
            "occurred_at": NOW,
        },
        finished_at=NOW,
    )
    paths = TrialPaths(JOB / name)
    paths.agent_dir.mkdir(parents=True, exist_ok=True)
    paths.result_path.write_text(result.model_dump_json() + "\n")
    (paths.agent_dir / "trajectory.json").write_text(
        trajectory(name, task, tool).model_dump_json(exclude_none=True) + "\n"
    )
    return result


trials = [
    trial("list__a", 1.0, "ls"),
    trial("list__b", 1.0, "ls", "ApiRateLimitError"),
    trial("tidy__a", 1.0, "wipe"),
    trial("tidy__b", 0.0, "ls", "AgentTimeoutError"),
]
stats = JobStats.from_trial_results(trials, n_total_trials=len(trials))
job = JobResult(
    id=uuid4(), started_at=NOW, finished_at=NOW, n_total_trials=len(trials), stats=stats
)
(JOB / "result.json").write_text(job.model_dump_json(exclude={"trial_results"}) + "\n")
