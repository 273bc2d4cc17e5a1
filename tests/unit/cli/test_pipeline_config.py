import pytest

from rasa_czsl.cli.pretrained_model import read_pipeline_config


@pytest.mark.parametrize(("option", "expected"), [("", "de"), (", locale: en_GB", "en_GB")])
def test_locale_defaults_to_bot_language(tmp_path, option, expected):
    path = tmp_path / "config.yml"
    path.write_text(f"language: de\npipeline: [{{name: rasa_czsl.CZSLEntityExtractor{option}}}]")
    assert read_pipeline_config(path).settings.locale == expected
