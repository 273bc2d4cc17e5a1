"""Downloads Liu et al.'s edition of SNIPS and converts it to JSON Lines."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from rasa_czsl.decoding.span_crf import BEGIN, INSIDE, OUTSIDE
from rasa_czsl.errors import CZSLError
from rasa_czsl.modeling.bilstm import decode_bio_spans
from training.harness.jobs import write_atomically

SOURCE = "https://raw.githubusercontent.com/W-lw/PCLC/5fb6ba7/data/snips"
CHECKSUMS = {
    "AddToPlaylist": "3af5a5a09f6a02bbf3f1196c75a55f02854eb3fe812130cfb128a1d1c77a064a",
    "BookRestaurant": "87ff174b75aafba9d6fafae60ea02598f1dbc98c67579b4d8261664984a03aee",
    "GetWeather": "061704fb94274845bd73596f038becdebee7fe32b10973438bbe99070a418ca8",
    "PlayMusic": "403882e8b4338244a7fa8a0d84b72958f3579a36c89cdeb7a646cf310ccdcbe9",
    "RateBook": "a8ff178affe7c65a5c88dd5a1ca9bb9f17ed478a1bdcef6d62ad0ea0d28f7701",
    "SearchCreativeWork": "90d1d2d25c6f0b310925f851169b552218eb40e5ff46f70a8f11c5460aaf6b0e",
    "SearchScreeningEvent": "03db3d039a5e84f52498fbba97ae164ffdf09ddf9ebac9c1cbf99358561ff1e4",
}
_TAGS = {"O": OUTSIDE, "B": BEGIN, "I": INSIDE}


def ensure_snips(data_directory: Path, source: str = SOURCE) -> None:
    """Write each `snips/<Domain>.jsonl` that is missing from `data_directory`."""
    for domain, checksum in CHECKSUMS.items():
        path = data_directory / "snips" / f"{domain}.jsonl"
        if not path.exists():
            text = _download(f"{source}/{domain}/{domain}.txt", checksum)
            lines = (json.dumps(to_record(line, domain)) + "\n" for line in text.splitlines())
            write_atomically(path, "".join(lines).encode())


def _download(url: str, checksum: str) -> str:
    try:
        with urlopen(url, timeout=60) as response:
            content: bytes = response.read()
    except OSError as error:
        raise CZSLError(
            f"{url} could not be downloaded ({error}). Check your connection, or give --data a "
            "directory that contains SNIPS."
        ) from error
    if hashlib.sha256(content).hexdigest() != checksum:
        raise CZSLError(f"{url} does not match its checksum, so it was discarded. Try again.")
    return content.decode()


def to_record(line: str, domain: str) -> dict[str, Any]:
    """Parse a line that holds words, a tab and their BIO tags."""
    words, tags = (part.split() for part in line.split("\t"))
    names = [tag[2:] for tag in tags]
    entities = [
        {
            "start": len(" ".join([*words[:first_index], ""])),
            "end": len(" ".join(words[: last_index + 1])),
            "entity": names[first_index],
        }
        for first_index, last_index, _ in decode_bio_spans(
            [_TAGS[tag[0]] for tag in tags], list(map(names.index, names))
        )
    ]
    return {"text": " ".join(words), "intent": domain, "domain": domain, "entities": entities}
