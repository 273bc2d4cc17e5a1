"""The messages whose outputs are pinned. Only Rasa's API is used, so any release can run this."""

import asyncio
from pathlib import Path
from typing import NamedTuple

from rasa.core.agent import Agent
from rasa.core.channels import UserMessage
from rasa.shared.core.events import ActiveLoop, SlotSet
from rasa.shared.core.slots import AnySlot
from rasa.shared.core.trackers import DialogueStateTracker

DIRECTORY = Path(__file__).parent
ARCHIVE_PATHS = {
    **{f"format_{n}": DIRECTORY / f"format_{n}.tar.gz" for n in (1, 2, 3, 4)},
    # Release 0.4.0 trained these two on project/. The BiLSTM has 16 units, to keep the file small.
    "format_4_project": DIRECTORY / "format_4_project.tar.gz",
    "format_4_bilstm": DIRECTORY / "format_4_bilstm.tar.gz",
}


class Case(NamedTuple):
    text: str
    requested_slot: str | None = None


CASES = {
    "one entity": Case("go to Porto"),
    "lowercase value": Case("go to porto"),
    "no entity": Case("hello"),
    "blank": Case(" "),
    "described intent": Case("money back"),
    "roles": Case("fly from Ghent to Turin"),
    "several entities": Case("add apple pie and soup to booking XY90"),
    "lookup table and regex": Case("bring me fish stew with booking QZ47"),
    "synonym": Case("a trip to Oporto"),
    "accents": Case("go to Málaga"),
    "chinese": Case("我想去北京"),
    "chinese and latin": Case("我想去Porto和上海"),
    "several windows": Case(" and ".join(["go to Porto", "a trip to Ghent", "fly to Oslo"] * 8)),
    "requested role": Case("Ghent", "goal"),
    "requested slot": Case("curry", "meal"),
    "other slot of the form": Case("soup and go to Porto", "meal"),
}
# Release 0.4.0 classified a message of several windows by its first and last 32 words.
UNPINNED_INTENTS = {"several windows"}


def parse_cases(archive_path):
    """Each case's entities, intent confidences and category."""
    processor = Agent.load(archive_path).processor
    outputs = {}
    for name, (text, slot) in CASES.items():
        events = [ActiveLoop("trip_form"), SlotSet("requested_slot", slot)] if slot else []
        tracker = DialogueStateTracker.from_events("user", events, [AnySlot("requested_slot", [])])
        parsed = asyncio.run(processor.parse_message(UserMessage(text), tracker))
        outputs[name] = {"entities": parsed["entities"]}
        if name not in UNPINNED_INTENTS:
            for key, ranking in (
                ("intents", parsed.get("intent_ranking", [])),
                ("category", [parsed["category"]] if "category" in parsed else []),
            ):
                outputs[name][key] = {label["name"]: label["confidence"] for label in ranking}
    return outputs
