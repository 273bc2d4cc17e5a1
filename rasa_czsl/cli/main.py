"""Try descriptions, score them and suggest annotations, with no `rasa train` in between."""

from __future__ import annotations

import argparse
import io
import logging
import sys
from contextlib import suppress
from pathlib import Path

from rasa_czsl import __version__
from rasa_czsl.cli.project import open_project
from rasa_czsl.errors import CZSLError

logger = logging.getLogger(__name__)


class _UsageExit(SystemExit):
    """Has argparse's exit status, as status 1 means that a check failed."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.code = 2


def _parse_percentage(text: str) -> float:
    with suppress(ValueError):
        if 0 < (percentage := float(text)) <= 1:
            logger.warning(f"The minimum {text} means {text}%. Did you mean {100 * percentage:g}?")
        if 0 <= percentage <= 100:
            return percentage
    raise argparse.ArgumentTypeError(f"'{text}' is not a percentage. Give a number from 0 to 100.")


def _create_parser() -> argparse.ArgumentParser:
    common = argparse.ArgumentParser(add_help=False)
    model = common.add_mutually_exclusive_group()
    model.add_argument(
        "-m",
        "--model",
        type=Path,
        help="an archive or a directory of them (default: newest in models/, else --starter)",
    )
    model.add_argument("--starter", action="store_true", help="use only the pretrained weights")
    common.add_argument(
        "-d",
        "--domain",
        help="a file or a directory (default: domain.yml, domain/, else the model's)",
    )
    common.add_argument("--json", action="store_true", help="print JSON")

    parser = argparse.ArgumentParser(prog="rasa-czsl", description=__doc__)
    parser.add_argument("--version", action="version", version=__version__)
    add_parser = parser.add_subparsers(dest="subcommand", required=True).add_parser
    subcommand = add_parser(
        "try", parents=[common], help="show a message's intent, entities and near misses"
    )
    subcommand.add_argument("message", nargs="?", help="without one, read messages line by line")
    subcommand.add_argument("--intent", help="use this intent instead of the predicted one")
    subcommand.add_argument(
        "--asked", metavar="SLOT", help="as if a form had just asked for this slot"
    )
    subcommand = add_parser(
        "evaluate", parents=[common], help="score the intents and entities of annotated messages"
    )
    subcommand.add_argument("file", type=Path, help="Rasa NLU data: a file or a directory")
    subcommand.add_argument(
        "--html", type=Path, default=Path("results/czsl_report.html"), help="default: %(default)s"
    )
    subcommand.add_argument(
        "--baseline",
        type=Path,
        metavar="MODEL",
        help="compare with an archive, or the newest in a directory, as it was trained",
    )
    for option in ("--min-entity-f1", "--min-intent-accuracy"):
        subcommand.add_argument(
            option,
            type=_parse_percentage,
            metavar="PERCENT",
            help="exit with status 1 if the score is lower",
        )
    subcommand = add_parser(
        "annotate", parents=[common], help="write a copy with suggested annotations"
    )
    subcommand.add_argument(
        "file", type=Path, help="a Rasa NLU file (.yml), or text with one message per line"
    )
    subcommand.add_argument(
        "-o", "--out", type=Path, help="a new file (default: NAME.annotated.yml, here)"
    )
    subcommand.add_argument("--intent", help="the intent of a text file's messages")
    subcommand = add_parser("check", help="find mistakes in the config, domain and NLU data")
    subcommand.add_argument(
        "-c", "--config", type=Path, default=Path("config.yml"), help="default: %(default)s"
    )
    subcommand.add_argument(
        "-d", "--domain", help="a file or a directory (default: domain.yml, domain/)"
    )
    subcommand.add_argument(
        "--data", type=Path, nargs="+", help="NLU files or directories (default: data/)"
    )
    subcommand.add_argument(
        "--ignore",
        action="append",
        default=[],
        metavar="KIND[:NAME]",
        help="omit these findings; can be repeated",
    )
    subcommand.add_argument("--json", action="store_true", help="print JSON")
    return parser


def _configure_utf8_streams() -> None:
    """On Windows, pipes default to a code page such as cp1252, which lacks most letters."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="strict")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def _run_subcommand(args: argparse.Namespace) -> int:
    """Return the exit status. Imports are deferred, as `try` must not wait for Rasa to load."""
    if args.subcommand == "check":
        from rasa_czsl.cli.check.command import check_bot

        return check_bot(args.config, args.domain, args.data, args.ignore, as_json=args.json)
    with open_project(args.model, args.domain, pretrained_only=args.starter) as project:
        if args.subcommand == "try":
            from rasa_czsl.cli.try_command import try_messages

            try_messages(project, args.message, args.intent, args.asked, as_json=args.json)
        elif args.subcommand == "annotate":
            from rasa_czsl.cli.annotate_command import annotate_file

            annotate_file(project, args.file, args.out, args.intent, as_json=args.json)
        else:
            from rasa_czsl.cli.evaluate_command import evaluate_file

            has_passed = evaluate_file(
                project,
                args.file,
                args.html,
                baseline_path=args.baseline,
                min_entity_f1=args.min_entity_f1,
                min_intent_accuracy=args.min_intent_accuracy,
                as_json=args.json,
            )
            return 0 if has_passed else 1
    return 0


def main(arguments: list[str] | None = None) -> None:
    _configure_utf8_streams()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("rasa_czsl.cli").setLevel(logging.INFO)
    args = _create_parser().parse_args(arguments)
    try:
        if exit_status := _run_subcommand(args):
            sys.exit(exit_status)
    except (CZSLError, OSError) as error:
        usage_exit = _UsageExit(f"rasa-czsl: {error}")
        print(usage_exit, file=sys.stderr)
        raise usage_exit from error
    except KeyboardInterrupt:
        sys.exit(130)
