"""Pre-training and benchmarks. docs/contributing/benchmarks.md gives the protocols."""

from __future__ import annotations

from argparse import ArgumentParser
from importlib import import_module
from typing import Any

from rasa_czsl.errors import CZSLError

_LECTURE = "reproductions.lecture.command"
# name: (module, help). Each module defines `add_arguments(parser)` and `run_command(args)`.
SUBCOMMANDS = {
    "pretrain": ("pretraining.entities", "pre-train the entity model; resumes"),
    "pretrain-intents": ("pretraining.intents", "pre-train the intent encoder"),
    "fit-confidence": ("pretraining.confidence", "fit the calibration of intent confidences"),
    "pretrain-roles": ("pretraining.roles.train", "pre-train the zero-shot role model"),
    "pretrain-negation": ("pretraining.negation.train", "pre-train the negation model"),
    "suite": ("benchmarks.suite.command", "score the pretrained weights on the validation suite"),
    "real-bots": ("benchmarks.real_bots.command", "replace DIET in two public bots; resumes"),
    "snips": ("benchmarks.snips_command", "score SNIPS, leaving one domain out; resumes"),
    "end-to-end": ("benchmarks.end_to_end", "score SNIPS through Rasa, with predicted intents"),
    "intents": ("benchmarks.intents", "score intents on CLINC150 and SNIPS"),
    "padded-messages": ("benchmarks.padded_messages", "score intents on multi-sentence messages"),
    "secondary-intents": ("benchmarks.secondary_intents", "score messages with two requests"),
    "languages": ("benchmarks.languages", "score xSID and MASSIVE; resumes"),
    "roles": ("benchmarks.roles", "score roles on ATIS, against DIET"),
    "typed-values": ("benchmarks.typed_values.command", "score typed entities; resumes"),
    "negation": ("benchmarks.negation", "score rejected and retracted values"),
    "forms": ("benchmarks.forms", "score answers to a requested slot on SGD"),
    "descriptions": ("benchmarks.descriptions", "compare styles of entity description"),
    "held-out": ("benchmarks.held_out", "score the held-out synthetic domains"),
    "speed": ("benchmarks.speed.command", "time training and inference, against DIET; resumes"),
    "worst-case": ("benchmarks.speed.worst_case", "time the slowest messages that a bot accepts"),
    "paper": ("reproductions.paper.command", "reproduce He et al. (2020); resumes"),
    "ksan": (_LECTURE, "K-SAN and its baselines on ATIS; resumes"),
    "hierarchy": (_LECTURE, "diagnosis codes with hierarchy losses on CodiEsp; resumes"),
    "semisupervised": (_LECTURE, "tagging with a language model on MASSIVE; resumes"),
    "cdssm": (_LECTURE, "new intents from their names on CLINC150; resumes"),
    "bilingual": (_LECTURE, "English with few Hindi or Turkish examples on MASSIVE; resumes"),
    "senses": (_LECTURE, "cross-lingual word senses on BCWS; resumes"),
    "trials": (_LECTURE, "three of the lecture's methods in rasa_czsl; resumes"),
}


class _SubcommandParser(ArgumentParser):
    """Imports its module only when it is selected, because most modules import PyTorch."""

    def parse_known_args(self, *args: Any, **kwargs: Any) -> Any:
        module_name, _ = SUBCOMMANDS[self.get_default("subcommand")]
        module = import_module(f"training.{module_name}")
        module.add_arguments(self)
        self.set_defaults(run_command=module.run_command)
        return super().parse_known_args(*args, **kwargs)


def create_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="python -m training", description=__doc__)
    subparsers = parser.add_subparsers(
        metavar="SUBCOMMAND", required=True, parser_class=_SubcommandParser
    )
    for name, (_, summary) in SUBCOMMANDS.items():
        subparsers.add_parser(name, help=summary, description=summary).set_defaults(subcommand=name)
    return parser


def main() -> None:
    args = create_parser().parse_args()
    args.run_command(args)


if __name__ == "__main__":
    try:
        main()
    except (CZSLError, FileNotFoundError) as error:
        raise SystemExit(str(error)) from error
