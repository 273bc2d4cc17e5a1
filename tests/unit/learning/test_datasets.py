import pytest

from rasa_czsl.learning.datasets.bot_tasks import build_bot_tasks
from rasa_czsl.learning.datasets.tasks import TaskDataset
from rasa_czsl.schema import Example, Span
from tests.helpers import parse_example
from tests.unit.travel_data import ENTITIES, EXAMPLES, create_batch


def test_unannotated_intents_and_entities_are_excluded_from_tasks():
    (task,) = build_bot_tasks([*EXAMPLES, Example("pasta in porto", intent="eat")], ENTITIES)
    assert task.examples == EXAMPLES
    assert set(task.entities) == {"bags", "city"}


def test_annotation_at_window_boundary_is_kept():
    for padding_count in range(58, 68):
        example = parse_example("so " * padding_count + "to [new york city](city)", "travel")
        (task,) = build_bot_tasks([example], ENTITIES)
        assert task.entities["city"].values == ("new york city",)


def test_misaligned_and_overlapping_annotations_are_logged(caplog):
    overlapping = Example("new york", (Span(0, 8, "city"), Span(4, 8, "city")), "travel")
    (task,) = build_bot_tasks([parse_example("to [port](city)o", "travel"), overlapping], ENTITIES)
    assert task.entities["city"].values == ("porto", "new york")
    assert "cuts a word" in caplog.text and "[york](city) in 'new york' is skipped" in caplog.text


@pytest.mark.parametrize("seed", range(20))
def test_augmented_spans_stay_aligned_with_values(seed):
    batch = create_batch(seed)
    for row, (words, spans) in enumerate(zip(batch.words, batch.spans, strict=True)):
        for first, last, entity in spans:
            value = " ".join(word.text for word in words[first : last + 1])
            assert batch.candidates[row, entity]
            assert value.isdigit() == batch.entities[entity].name.startswith("bags")


def test_task_dataset_round_trips(tmp_path):
    dataset = TaskDataset(build_bot_tasks(EXAMPLES, ENTITIES), ["hello"])
    dataset.save(tmp_path / "saved")
    assert TaskDataset.load(tmp_path / "saved") == dataset
