import numpy as np
import pytest
import torch

from rasa_czsl.modeling.hierarchy import HierarchyLoss


@pytest.mark.parametrize(
    ("kind", "category_probability"),
    [("average", 0.4), ("at-least-one", 0.68), ("multi-task", 0.5)],
)
def test_category_loss_matches_formula(kind, category_probability):
    probabilities, targets = torch.tensor([[0.6, 0.2, 0.9]]), torch.tensor([[1.0, 0, 0]])
    loss = HierarchyLoss(kind, ["a", "a", ""], 2)(
        torch.ones(1, 2), torch.ones(3, 2), probabilities, targets
    )
    assert loss.item() == pytest.approx(-0.25 * np.log(category_probability))


def test_cluster_penalty_reduces_distance_within_category():
    weights = torch.tensor([[1.0], [-1.0], [0.0]], requires_grad=True)
    HierarchyLoss("cluster", ["a", "a", ""], 1)(None, weights, None, None).backward()
    assert weights.grad.sign().flatten().tolist() == [1, -1, 0]
