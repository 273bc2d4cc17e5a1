"""Load test of two servers with two workers each and shared Redis, during a model swap."""

from __future__ import annotations

import asyncio
import itertools
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from aiohttp import ClientError, ClientSession
from ruamel.yaml import YAML

from rasa_czsl.schema import Entity
from training.benchmarks.speed.bots import BenchmarkBot
from training.benchmarks.speed.measure import (
    ENVIRONMENT,
    LONG_MESSAGE_WORDS,
    build_long_message,
    measure_command,
    measure_latencies,
)
from training.benchmarks.speed.services import run_shared_services
from training.harness.rasa_project import build_czsl_pipeline, write_project, write_yaml
from training.harness.rasa_server import RASA, Server, serve

MESSAGE_COUNT, CLIENT_COUNT, SERVER_COUNT, WORKER_COUNT = 50_000, 32, 2, 2
_PARSE_PATH, _REST_PATH = "/model/parse", "/webhooks/rest/webhook"
_STAGE_COUNT, _SWAP_STAGE = 10, 3
_sender_ids = itertools.count()
Request = tuple[str, str]  # a path and a text


def run_load_test(bot: BenchmarkBot, message_count: int = MESSAGE_COUNT) -> dict[str, Any]:
    requests = [
        (path, example.text)
        for example in bot.evaluation_examples[::7]
        for path in (_PARSE_PATH, _REST_PATH)
    ]
    with TemporaryDirectory() as temporary_directory, ExitStack() as stack:
        project_directory = Path(temporary_directory)
        old_archive, new_archive = (
            _train_model(bot, project_directory, name) for name in ("old", "new")
        )
        with serve(RASA, project_directory, ENVIRONMENT) as reference_server:
            model_by_reply, idle_latencies = (
                _collect_expected_replies(reference_server, [old_archive, new_archive], requests),
                _measure_rest_latency(reference_server, bot),
            )

        publish_model = stack.enter_context(run_shared_services(project_directory, old_archive))
        environment = ENVIRONMENT | {"SANIC_WORKERS": str(WORKER_COUNT)}
        servers = [
            stack.enter_context(serve(RASA, project_directory, environment))
            for _ in range(SERVER_COUNT)
        ]
        outcome_counts, memory, stream = Counter[str](), [], itertools.cycle(requests)
        started = perf_counter()
        for stage in range(_STAGE_COUNT):
            publish_model(old_archive if stage < _SWAP_STAGE else new_archive)
            stage_requests = itertools.islice(stream, message_count // _STAGE_COUNT)
            for request, reply in asyncio.run(_send_requests(servers, stage_requests)):
                outcome_counts[
                    model_by_reply.get((request, reply), "failed" if reply is None else "wrong")
                ] += 1
            memory.append(round(sum(server.get_memory_megabytes() for server in servers)))
        throughput = message_count / (perf_counter() - started)
        probe = requests[1]  # the REST channel's reply names the model
        models = [
            model_by_reply.get((probe, r), "wrong")
            for s in servers
            for r in _query_each_worker(s, probe)
        ]
    return {
        "answers": {
            outcome: outcome_counts[outcome]
            for outcome in ("old", "new", "either", "wrong", "failed")
        },
        "workers' models at the end": models,
        "MB after each tenth": memory,
        "messages a second": round(throughput),
        **idle_latencies,
    }


def _train_model(bot: BenchmarkBot, project_directory: Path, name: str) -> Path:
    """Models with different `name`s differ in one entity and in their responses."""
    entities = [*bot.entities, Entity(f"{name}_name", f"the {name} name of something")]
    write_project(project_directory, bot.training_examples, entities, build_czsl_pipeline())
    slots = {
        e.name: {
            "type": "text",
            "influence_conversation": False,
            "mappings": [{"type": "from_entity", "entity": e.name}],
        }
        for e in entities
    }
    values = " ".join(f"{{{slot}}}" for slot in slots)
    intents = sorted({str(example.intent) for example in bot.training_examples})
    domain = {
        "slots": slots,
        "responses": {f"utter_{i}": [{"text": f"{name} {i} {values}"}] for i in intents},
    }
    rules = [{"rule": i, "steps": [{"intent": i}, {"action": f"utter_{i}"}]} for i in intents]
    files = {
        "domain.yml": YAML(typ="safe").load(project_directory / "domain.yml") | domain,
        "config.yml": YAML(typ="safe").load(project_directory / "config.yml")
        | {"policies": [{"name": "RulePolicy"}]},
        "data/rules.yml": {"version": "3.1", "rules": rules},
    }
    write_yaml(project_directory, files)
    measure_command([*RASA, "train", "--fixed-model-name", name], project_directory)
    return project_directory / "models" / f"{name}.tar.gz"


def _build_body(request: Request) -> dict[str, str]:
    path, text = request
    return (
        {"text": text}
        if path == _PARSE_PATH
        else {"sender": str(next(_sender_ids)), "message": text}
    )


def _serialize_reply(reply: Any) -> str:
    """A reply without the sender's id."""
    return json.dumps([m["text"] for m in reply] if isinstance(reply, list) else reply)


def _collect_expected_replies(
    server: Server, models: Sequence[Path], requests: Sequence[Request]
) -> dict[tuple[Request, str | None], str]:
    """Maps each request and reply to its model. `PUT /model` suffices for one worker."""
    model_by_reply: dict[tuple[Request, str | None], str] = {}
    for model in models:
        server("/model", {"model_file": str(model)}, "PUT")
        for request in requests:
            reply = _serialize_reply(server(request[0], _build_body(request)))
            model_by_reply[request, reply] = (
                "either" if (request, reply) in model_by_reply else _get_model_name(model)
            )
    return model_by_reply


def _get_model_name(model: Path) -> str:
    return model.name.split(".")[0]


def _measure_rest_latency(server: Server, bot: BenchmarkBot) -> dict[str, float]:
    short_texts, long_texts = (
        [example.text for example in bot.evaluation_examples[::7]],
        [build_long_message(bot.evaluation_examples)] * 3,
    )
    return {
        f"REST channel alone, {title}, ms": round(
            median(
                measure_latencies(
                    server, (_build_body((_REST_PATH, text)) for text in texts), _REST_PATH, 0
                )[1]
            ),
            1,
        )
        for title, texts in (("median", short_texts), (f"{LONG_MESSAGE_WORDS} words", long_texts))
    }


async def _send_requests(
    servers: Sequence[Server], requests: Iterator[Request]
) -> list[tuple[Request, str | None]]:
    replies: list[tuple[Request, str | None]] = []

    async def run_client(port: int) -> None:
        async with ClientSession(f"http://127.0.0.1:{port}", raise_for_status=True) as session:
            for request in requests:
                try:
                    async with session.post(request[0], json=_build_body(request)) as response:
                        replies.append((request, _serialize_reply(await response.json())))
                except (ClientError, asyncio.TimeoutError):
                    replies.append((request, None))

    await asyncio.gather(*(run_client(servers[n % len(servers)].port) for n in range(CLIENT_COUNT)))
    return replies


def _query_each_worker(server: Server, request: Request) -> list[str]:
    """Each worker's reply. The worker is the process that owns the connection's peer socket."""
    replies: dict[int, str] = {}
    for _ in range(1000):
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request("POST", request[0], json.dumps(_build_body(request)))
            reply, local_address = (
                _serialize_reply(json.load(connection.getresponse())),
                connection.sock.getsockname(),
            )
            for process in server.list_processes():
                if any(
                    socket_info.raddr == local_address for socket_info in process.net_connections()
                ):
                    replies[process.pid] = reply
        if len(replies) == WORKER_COUNT:
            return [*replies.values()]
    raise SystemExit(f"Only {len(replies)} of a server's {WORKER_COUNT} workers answered.")
