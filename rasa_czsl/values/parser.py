"""Duckling's matches in a text, for a locale, a time zone and a reference time."""

from __future__ import annotations

import logging
import platform
from collections.abc import Collection
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import pytz
import regex
import tzlocal

from rasa_czsl.errors import CZSLError
from rasa_czsl.settings import ValueSettings, parse_reference_time
from rasa_czsl.values.client import CLIENT, Request, Response

logger = logging.getLogger(__name__)

MESSAGE_CPU_TIMEOUT = 0.08  # seconds for all of a message's requests; one takes about 0.0005
_STARTUP_CPU_TIMEOUT = 10
_MAX_TEXT_LENGTH = 1000  # characters, so that a request fits in the pipe's buffer
_CONTROL_CHARACTER = regex.compile(r"[\p{Cc}\p{Cs}\p{Z}]")

Details = dict[str, Any]  # Duckling's `value`, which Rasa calls `additional_info`


class Match(NamedTuple):
    start: int
    end: int
    details: Details
    is_latent: bool  # only the context makes it a value, as with "6" for a time
    is_compound: bool = False  # the text says more than one value of the type: "tomorrow at 6pm"


def get_dimension(entity_type: str) -> str:
    return "time" if entity_type in ("date", "time-of-day") else entity_type


class Parser:
    """Raises CZSLError unless `entity_types` can be resolved on this platform with `settings`."""

    def __init__(self, settings: ValueSettings, entity_types: Collection[str]) -> None:
        if not find_spec("duckling"):
            raise CZSLError(
                "Entities with a `type` need the package pyduckling-native-phihos, which exists "
                f"for x86-64 Linux and Apple Silicon. This is {platform.system()} on "
                f"{platform.machine()}. Install it if you can. Otherwise remove `type` from the "
                "domain's entities, and use DucklingEntityExtractor."
            )
        self._locale = settings.locale.upper().replace("-", "_")
        timezone_name = settings.timezone or tzlocal.get_localzone_name() or "UTC"
        try:
            self.timezone = pytz.timezone(timezone_name)
        except pytz.UnknownTimeZoneError as error:
            raise CZSLError(
                f"The time zone '{timezone_name}' is unknown. Set the `timezone` option of "
                "CZSLEntityExtractor to a name such as Europe/Berlin."
            ) from error
        # Duckling needs each future transition listed, as pytz's files do and others may not.
        self._timezone_path = str(Path(pytz.__file__).parent / "zoneinfo" / str(self.timezone))
        self._reference_time = None
        if settings.reference_time:
            time = parse_reference_time(settings.reference_time)
            self._reference_time = time if time.tzinfo else self.timezone.localize(time)
        self._check_locale(settings.locale, entity_types)

    def get_reference_time(self) -> datetime:
        return (self._reference_time or datetime.now(self.timezone)).astimezone(self.timezone)

    def send_request(
        self, text: str, dimension: str, with_latent: bool, time: datetime, cpu_timeout: float
    ) -> Response | None:
        request = Request(
            text, dimension, with_latent, self._locale, self._timezone_path, int(time.timestamp())
        )
        return CLIENT.send_request(request, cpu_timeout)

    def _check_locale(self, locale: str, entity_types: Collection[str]) -> None:
        time = self.get_reference_time()
        response = self.send_request("10:30", "time", True, time, _STARTUP_CPU_TIMEOUT)
        if not response:
            raise CZSLError(
                "Duckling did not start. Run `pip install --force-reinstall "
                "pyduckling-native-phihos`, and uninstall any other package named duckling."
            )
        is_known = response.locale.split("_")[0] == self._locale.split("_")[0]
        needs_time = "time" in map(get_dimension, entity_types)
        if not is_known or (needs_time and not response.matches):
            raise CZSLError(
                f"Duckling resolves no {'dates or times' if is_known else 'values'} in the locale "
                f"'{locale}'. Set the `locale` option of CZSLEntityExtractor to another, such as "
                "en_GB, or remove `type` from the domain's entities."
            )


class MessageParser:
    """One message's requests, which share a reference time, a cache and a CPU timeout."""

    def __init__(self, parser: Parser) -> None:
        self._parser = parser
        self.reference_time = parser.get_reference_time()
        self._remaining_seconds = MESSAGE_CPU_TIMEOUT
        self._cache: dict[tuple[str, str, bool], list[Match]] = {}

    @property
    def has_timed_out(self) -> bool:
        return self._remaining_seconds <= 0

    def find_matches(self, text: str, dimension: str, *, with_latent: bool) -> list[Match]:
        key = _CONTROL_CHARACTER.sub(" ", text), dimension, with_latent
        if key in self._cache or self.has_timed_out or len(text) > _MAX_TEXT_LENGTH:
            return self._cache.get(key, [])
        response = self._parser.send_request(*key, self.reference_time, self._remaining_seconds)
        self._remaining_seconds -= response.cpu_seconds if response else MESSAGE_CPU_TIMEOUT
        if self.has_timed_out:
            logger.warning(
                f"Resolving a message's typed values exceeded {MESSAGE_CPU_TIMEOUT} s of CPU time. "
                "The remaining values are not extracted."
            )
        self._cache[key] = [*map(_to_match, response.matches if response else ())]
        return self._cache[key]

    def format_time(self, local_time: datetime, grain: str) -> Details:
        """Duckling's details for the wall-clock time of `local_time`."""
        time = self._parser.timezone.localize(local_time.replace(tzinfo=None))
        details = {"value": time.isoformat(timespec="milliseconds"), "grain": grain}
        return {"values": [details | {"type": "value"}], **details, "type": "value"}


def _to_match(match: dict[str, Any]) -> Match:
    # The binding capitalizes the key of a duration's unit, unlike Duckling's server.
    details = {key.lower(): value for key, value in match["value"].items()}
    return Match(match["start"], match["end"], details, match["latent"])
