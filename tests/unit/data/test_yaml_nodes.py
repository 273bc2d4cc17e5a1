import time

import pytest

from rasa_czsl.data.domain_entities import read_domain_schema
from rasa_czsl.errors import CZSLError
from tests.helpers import UNBOUNDED_YAML


@pytest.mark.parametrize("name", UNBOUNDED_YAML)
def test_unbounded_yaml_is_rejected_quickly(tmp_path, name):
    content, expected = UNBOUNDED_YAML[name]
    (tmp_path / "domain.yml").write_text(content)
    start_time = time.process_time()
    with pytest.raises(CZSLError, match=rf"domain\.yml cannot be read.*{expected}"):
        read_domain_schema(tmp_path / "domain.yml")
    assert time.process_time() - start_time < 2


def test_alias_shared_by_many_entities_is_accepted(tmp_path):
    values = ", ".join(f"value{index}" for index in range(500))
    aliases = "".join(f"- entity{index}: {{<<: *shared}}\n" for index in range(100))
    (tmp_path / "domain.yml").write_text(
        f"entities:\n- a: &shared\n   examples: [{values}]\n{aliases}"
    )
    entities = read_domain_schema(tmp_path / "domain.yml").entities
    assert [len(entity.examples) for entity in entities] == [500] * 101
