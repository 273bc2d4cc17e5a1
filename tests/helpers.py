import re
import time
from pathlib import Path

from rasa_czsl.learning.datasets.augmentation import join_segments
from rasa_czsl.schema import DialogueContext, SlotLabel

REPOSITORY_ROOT = Path(__file__).parents[1]


def parse_example(markup, intent=None):
    """An example from Rasa's `[value](entity)` notation."""
    parts = re.split(r"\[([^\]]*)\]\((\w+)\)", markup)
    segments = [(parts[0], None)]
    for value, entity, following_text in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        segments += [(value, entity), (following_text, None)]
    return join_segments(segments, intent)


def extract_pairs(extractor, text, intent=None, requested=()):
    context = DialogueContext((intent,) if intent else (), tuple(map(SlotLabel, requested)))
    return [(text[s.start : s.end], s.entity) for s in extractor.extract(text, context)]


CITIES = ["oslo", "porto", "ghent", "rome", "lyon", "graz", "turin"]
COLORS = ["red", "blue", "green", "grey", "black", "brown", "pink"]


def build_toy_examples():
    """Omits the last city and the last color, which occur only in the word vectors."""
    templates = [
        "send the [{1}](colour) one to [{0}](city)",
        "in [{0}](city) we sell [{1}](colour)",
    ]
    return [
        parse_example(template.format(city, color), "ship")
        for template in templates
        for city in CITIES[:-1]
        for color in COLORS[:-1]
    ]


def measure_background_cpu_ratio(function):
    """CPU time of other threads over that of this one, while it calls `function` repeatedly."""
    for duration in (0.5, 0.2):  # the first pass outlasts any busy-waiting from earlier tests
        process_start, thread_start = time.process_time(), time.thread_time()
        while (thread_seconds := time.thread_time() - thread_start) < duration:
            function()
    return (time.process_time() - process_start) / thread_seconds - 1


def build_merge_chain(length, aliases_per_merge):
    merges = (", ".join([f"*a{index}"] * aliases_per_merge) for index in range(length))
    lines = (
        f"a{index + 1}: &a{index + 1} {{<<: [{merge}]}}\n" for index, merge in enumerate(merges)
    )
    return f"a0: &a0 {{key: value}}\n{''.join(lines)}<<: *a{length}\n"


UNBOUNDED_YAML = {  # content and expected error
    "cycle": ("&x {<<: *x}", "refers to itself"),
    "deep": ("a:\n" + "- " * 2_000 + "b", "levels deep"),
    "deep brackets": ("a: " + "[" * 2_000 + "]" * 2_000, "levels deep"),
    "long chain": (build_merge_chain(1_000, 1), "levels deep"),
    "exponential": (build_merge_chain(17, 2), "aliases expand"),
}
