from rasa_czsl.text.caching import MAX_ENTRIES, cache_short_keys


def test_cache_evicts_the_least_recent_key_when_full():
    calls = []
    get_value = cache_short_keys(calls.append)
    for key in ["a", "a", *map(str, range(MAX_ENTRIES)), "a"]:
        get_value(key)
    assert calls.count("a") == 2
