import numpy as np
import pytest

from rasa_czsl.cli.evaluation.bootstrap import compare_scores


def to_ratios(outcomes):
    return [(int(is_correct), 1) for is_correct in outcomes]


def test_equally_accurate_models_rarely_differ_significantly():
    rng = np.random.default_rng(0)
    significant_count = sum(
        compare_scores(*map(to_ratios, rng.random((2, 200)) < 0.8))["significant"]
        for _ in range(100)
    )
    assert 1 <= significant_count <= 10


def test_pairing_detects_small_consistent_gain():
    baseline, current = (to_ratios(np.arange(1000) < count) for count in (500, 510))
    score = compare_scores(baseline, current)
    assert (score["difference"], score["significant"]) == (1, True)
    assert score["interval"] == pytest.approx([0.4, 1.6], abs=0.11)  # 1.96 standard errors
    assert compare_scores(current, baseline)["significant"]


def test_one_changed_message_is_noise():
    assert not compare_scores(to_ratios([0, 1, 1, 1]), to_ratios([1, 1, 1, 1]))["significant"]
