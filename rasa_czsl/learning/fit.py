"""The order of the stages that train one bot's entity model, for Rasa and for the benchmarks."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path

from rasa_czsl import pretrained
from rasa_czsl.data.lexicon import Lexicon
from rasa_czsl.data.unannotated_examples import select_unannotated_examples
from rasa_czsl.export.graphs import export_entity_model
from rasa_czsl.learning.datasets.bot_tasks import add_annotated_values, build_bot_tasks
from rasa_czsl.learning.datasets.partial_annotation import create_detector, label_unannotated_values
from rasa_czsl.learning.environment import configure_training_environment
from rasa_czsl.learning.stages.bilstm import fit_bilstm
from rasa_czsl.learning.stages.fine_tuning import fine_tune_model, load_pretrained_checkpoint
from rasa_czsl.learning.stages.roles import fit_role_models
from rasa_czsl.learning.stages.self_training import self_train_model
from rasa_czsl.learning.stages.supervised_tagger import fit_supervised_tagger
from rasa_czsl.persistence.files import TAGGER_FILE, WEIGHTS_FILE
from rasa_czsl.persistence.lexicon import save_lexicon
from rasa_czsl.schema import Entity, Example
from rasa_czsl.settings import BILSTM, Settings

logger = logging.getLogger(__name__)


@configure_training_environment()
def fit(
    examples: Sequence[Example],
    entities: Iterable[Entity],
    settings: Settings,
    model_directory: Path,
    *,
    lexicon: Lexicon | None = None,
    resume: Path | None = None,
    logs: Sequence[Example] = (),
) -> None:
    """Write a model to `model_directory`, from the pretrained weights or from those at `resume`.

    `logs` are unannotated messages. They affect only the weights.
    """
    entities = sorted(entities, key=lambda entity: entity.name)
    (model_directory / TAGGER_FILE).unlink(missing_ok=True)  # that of the model being fine-tuned
    fit_role_models(examples, model_directory)
    lexicon = add_annotated_values(lexicon or Lexicon(), examples)
    save_lexicon(lexicon, model_directory)

    tasks = build_bot_tasks(examples, entities)
    if settings.encoder == BILSTM:
        detector = create_detector(None, entities, lexicon, model_directory)
        tasks = label_unannotated_values(tasks, detector)
        fit_bilstm(tasks, entities, settings, model_directory, resume)
        return

    unlabeled_messages = [*select_unannotated_examples(examples, entities, settings), *logs]
    checkpoint = load_pretrained_checkpoint(settings)
    model = checkpoint.model
    if tasks and settings.steps != 0:
        teacher = model if settings.encoder in pretrained.BY_NAME else None
        detector = create_detector(teacher, entities, lexicon, model_directory)
        tasks = label_unannotated_values(tasks, detector)
        del detector  # frees the teacher's ONNX sessions
    fine_tune_model(checkpoint, tasks, settings, resume)
    if unlabeled_messages or settings.unlabelled:
        self_train_model(model, unlabeled_messages, entities, tasks, settings, model_directory)
    elif not tasks or settings.steps == 0:
        logger.info("No training step is needed: entities are extracted by their descriptions.")
    if settings.steps != 0:
        intents = {example.intent for example in examples}
        fit_supervised_tagger(model.encoder, tasks, intents, settings.random_seed, model_directory)
    checkpoint.save(model_directory / WEIGHTS_FILE)
    export_entity_model(model, model_directory)
