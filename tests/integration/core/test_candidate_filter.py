from rasa_czsl import pretrained
from rasa_czsl.extractor import Extractor
from rasa_czsl.inference.config import INFERENCE_CONFIG
from rasa_czsl.learning.datasets.tasks import TaskDataset
from rasa_czsl.schema import Entity
from tests.helpers import extract_pairs

MAX_CANDIDATES = INFERENCE_CONFIG.candidate_filter.max_candidates


def test_filter_selects_entity_by_description_among_many(pretrained_model):
    tasks = TaskDataset.load(pretrained.REPLAY_PATH).tasks
    distractor_names = sorted(
        {
            name
            for task in tasks
            for name in task.entities
            if name.endswith(("_id", "date", "time", "number"))
        }
    )
    entities = [*map(Entity, distractor_names), Entity("zoo_animal", "a kind of wild animal")]
    assert len(entities) > 2 * MAX_CANDIDATES
    assert ("giraffe", "zoo_animal") in extract_pairs(
        Extractor(pretrained_model, entities), "feed the giraffe"
    )
