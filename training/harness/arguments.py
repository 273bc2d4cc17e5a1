"""Command-line arguments that several subcommands share."""

from __future__ import annotations

from argparse import ArgumentParser
from pathlib import Path

from ruamel.yaml import YAML


def add_data_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, required=True, help="directory of the public data")


def add_split_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--split", choices=("dev", "test"), default="test")


def add_options_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--options",
        type=YAML(typ="safe").load,
        default={},
        help="the component's options in YAML, such as '{crf: false}'",
    )


def add_weights_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--weights", type=Path, help="replaces the package's pretrained weights")
