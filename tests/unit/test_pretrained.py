from rasa_czsl import pretrained


def test_pretrained_weights_are_within_size_limit():
    for model in pretrained.BY_NAME.values():
        assert max(model.entity_weights.stat().st_size, model.intent_weights.stat().st_size) <= 25e6
