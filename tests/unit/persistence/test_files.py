import json

import pytest

from rasa_czsl.errors import CZSLError
from rasa_czsl.extractor import Extractor
from rasa_czsl.persistence.files import MANIFEST_FILE
from rasa_czsl.schema import Entity


def test_unknown_format_version_is_rejected(tmp_path):
    (tmp_path / MANIFEST_FILE).write_text(json.dumps({"format": 99}))
    with pytest.raises(CZSLError, match=r"format 99.*Upgrade"):
        Extractor(tmp_path, [Entity("city")])
