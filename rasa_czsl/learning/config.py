"""The hyperparameters of training. `modeling.config` has those of the modules and losses."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class OptimizerConfig:
    """For AdamW. Learning rates belong to the parameter groups."""

    betas: tuple[float, float] = (0.9, 0.999)
    weight_decay: float = 0.0
    max_gradient_norm: float | None = None


@dataclass(frozen=True)
class BatchConfig:
    batch_size: int = 24
    negative_example_count: int = 3  # included in `batch_size`
    entity_count: int = 8  # exceeded if the examples contain more
    min_absent_entity_count: int = 2  # entities of the task that no example contains
    distractor_count: int = 5  # entities of another task
    distractor_probability: float = 0.25
    entity_dropout_probability: float = 0.06


@dataclass(frozen=True)
class AugmentationConfig:
    # (probability of a description, probability of example values), and that style's weight
    definition_styles: tuple[tuple[tuple[float, float], int], ...] = (
        ((0, 0), 28),
        ((1, 0), 20),
        ((1, 1), 30),
        ((0, 1), 7),
        ((0.7, 0.5), 15),
    )
    primary_name_probability: float = 0.5
    vague_name_probability: float = 0.15
    example_value_counts: tuple[int, ...] = (1, 2, 2, 3, 3, 3, 4, 5, 8)
    lookup_probability: float = 0.05
    max_lookup_size: int = 100
    keep_requested_probability: float = 0.5
    short_answer_probability: float = 0.06
    short_answer_requested_probability: float = 0.7
    random_requested_probability: float = 0.06
    present_entity_weight: int = 3  # in sampling a requested entity; a random entity has weight 1
    list_extension_probability: float = 0.35
    misspelling_probability: float = 0.1
    # Cumulative probabilities of the casing styles. The first style is also lowercase.
    unpunctuated_threshold: float = 0.35
    lowercase_threshold: float = 0.55
    uppercase_threshold: float = 0.57
    capitalized_values_threshold: float = 0.62


@dataclass(frozen=True)
class TaskConfig:
    size_exponent: float = 0.15  # below 1, so that intents with few examples are oversampled
    min_adjacent_fraction: float = 0.05  # of an entity's values, for it to be a list entity


@dataclass(frozen=True)
class LanguageConfig:
    min_word_count: int = 3  # for a text's language to be detected
    max_characters: int = 500  # of a text, for detection
    min_english_word_fraction: float = 1 / 3  # for a text to be English
    min_foreign_count: int = 3  # of texts, for a warning
    min_foreign_fraction: float = 0.2
    english_to_foreign_ratio: int = 2  # the target of oversampling
    max_repeat_count: int = 40


@dataclass(frozen=True)
class FineTuningConfig:
    optimizer: OptimizerConfig = OptimizerConfig(betas=(0.9, 0.98), max_gradient_norm=1.0)
    low_learning_rate: float = 1.3e-4
    high_learning_rate: float = 3e-4
    high_rate_step_multiplier: int = 2  # of the default step count, at `high_learning_rate`
    head_learning_rate_multiplier: float = 8  # for randomly initialized layers
    interpolation_weight: float = 0.3  # of the initial weights in the final weights
    replay_interval: int = 4  # steps
    heap_trim_interval: int = 4  # steps
    # The default step count grows with the square root of the example count, up to `plateau_steps`,
    # and linearly for large bots.
    steps_per_sqrt_example: float = 6
    plateau_steps: int = 100
    examples_per_step: int = 40
    min_steps_per_task: int = 12
    max_steps: int = 300


@dataclass(frozen=True)
class SelfTrainingConfig:
    step_fraction: float = 0.75  # of the step count for as many annotated examples
    annotated_task_weight: float = 0.25
    max_messages_per_intent: int = 500
    min_selected_per_intent: int = 8
    selected_fraction: float = 0.5
    max_expected_error_count: float = 1.0  # per span
    min_nonempty_fraction: float = 0.3  # below it, an intent's spans are likely false positives
    min_candidate_confidence: float = 0.02  # for a candidate to count toward the expected errors
    swap_rate: float = 0.5  # the student learns little from the teacher's unchanged inputs


@dataclass(frozen=True)
class SupervisedTaggerConfig:
    optimizer: OptimizerConfig = OptimizerConfig(weight_decay=0.01)
    learning_rate: float = 5e-3
    batch_size: int = 32
    epoch_count: int = 3
    variants_per_example: int = 4
    min_example_count: int = 1_000  # after augmentation
    max_example_count: int = 10_000
    swap_rate: float = 0.6
    intent_noise_probability: float = 0.1  # simulates errors of the intent classifier
    half_weight_annotation_count: int = 35  # gives an entity an interpolation weight of 0.5


@dataclass(frozen=True)
class EpochConfig:
    learning_rate: float = 5e-4
    batch_size: int = 32
    max_epochs: int = 300
    early_stopping_epochs: int = 5  # without a better validation score
    min_batches_per_epoch: int = 50  # or a small bot would stop early before its loss decreases


@dataclass(frozen=True)
class BiLSTMDataConfig:
    validation_fraction: float = 0.1
    min_examples_to_split: int = 200  # a smaller bot validates on its training set
    negative_example_fraction: float = 0.1
    max_vector_count: int = 200_000  # 60 MB of the archive, at 300 dimensions


@dataclass(frozen=True)
class IntentConfig:
    max_exemplars: int = 64  # per intent
    self_training_iterations: int = 4
    min_confidence: float = 0.5  # of a pseudo-label
    min_message_count: int = 5  # per intent; the mean of fewer would expose individual messages
    message_weight: float = 0.25  # of an unlabeled message, relative to an example
    max_total_message_weight: float = 3.0


@dataclass(frozen=True)
class IntentHeadConfig:
    """The L2 penalties pull toward the prototypes, against a loss summed over examples."""

    l2_penalty: float = 0.01
    shared_layer_l2_penalty: float = 10.0
    max_iterations: int = 30
    history_size: int = 8
    ngram_scale: float = 0.4
    max_ngram_weight_count: int = 500_000


@dataclass(frozen=True)
class RoleTrainingConfig:
    l2_penalty: float = 0.04
    max_iterations: int = 60
    history_size: int = 10
    # Above the threshold of inference, so that a doubtful annotation exempts no entity.
    min_negation_probability: float = 0.9


@dataclass(frozen=True)
class TrainingConfig:
    warmup_fraction: float = 0.05
    batches: BatchConfig = BatchConfig()
    augmentation: AugmentationConfig = AugmentationConfig()
    tasks: TaskConfig = TaskConfig()
    language: LanguageConfig = LanguageConfig()
    fine_tuning: FineTuningConfig = FineTuningConfig()
    self_training: SelfTrainingConfig = SelfTrainingConfig()
    supervised_tagger: SupervisedTaggerConfig = SupervisedTaggerConfig()
    epochs: EpochConfig = EpochConfig()
    bilstm_data: BiLSTMDataConfig = BiLSTMDataConfig()
    intents: IntentConfig = IntentConfig()
    intent_head: IntentHeadConfig = IntentHeadConfig()
    roles: RoleTrainingConfig = RoleTrainingConfig()


TRAINING_CONFIG = TrainingConfig()
