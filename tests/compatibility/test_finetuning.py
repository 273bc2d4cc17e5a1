"""`rasa train --finetune` accepts an archive of release 0.4.0."""

import shutil

import numpy as np

from tests.compatibility.messages import ARCHIVE_PATHS, DIRECTORY
from tests.integration.with_rasa.bot import read_weights, run_rasa


def test_finetuning_continues_from_the_weights_of_a_released_archive(tmp_path, monkeypatch):
    shutil.copytree(DIRECTORY / "project", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    archive_path = ARCHIVE_PATHS["format_4_project"]

    run_rasa(
        "train", "--finetune", archive_path, "--epoch-fraction", 0.02, "--fixed-model-name", "new"
    )

    released, finetuned = read_weights(archive_path), read_weights("models/new.tar.gz")
    changes = {name: np.abs(finetuned[name] - released[name]).max() for name in released}
    # Three steps change no weight by 0.005. The archive's 150 steps changed some by over 0.05.
    assert max(changes.values()) < 0.005
    assert all(changes[name] > 0 for name in released if name.startswith("scorer."))
