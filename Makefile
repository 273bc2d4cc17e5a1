export RASA_TELEMETRY_ENABLED = false
BIN := $(CURDIR)/.venv/bin
LATEST_VENV := .venv-latest
# The newest Python that onnxruntime has wheels for.
LATEST_PYTHON := 3.14
VECTORS := $(CURDIR)/.venv/spacy-models

.PHONY: demo research test test-latest test-unit

demo: .venv/installed
	cd example_bot && $(BIN)/rasa train
	@# `rasa shell` polls stdin, which works on a pipe but not on a regular file.
	cd example_bot && cat demo.txt | $(BIN)/rasa shell --interface 127.0.0.1 --port 5055

# The word vectors and the parser that `python -m training` uses, 550 MB: from conda-forge, else from spaCy's releases.
research: .venv/installed
	if $(BIN)/python -c 'import importlib.util as i; exit(not (i.find_spec("en_core_web_lg") and i.find_spec("en_core_web_md")))'; then :; \
	elif command -v micromamba >/dev/null; then \
		micromamba create --yes --quiet --no-deps --prefix $(VECTORS) --channel conda-forge \
			spacy-model-en_core_web_lg=3.4.0 spacy-model-en_core_web_md=3.4.0 \
		&& echo $(VECTORS) > "$$($(BIN)/python -c 'import site; print(site.getsitepackages()[0])')/spacy-models.pth"; \
	else for size in lg md; do $(BIN)/python -m spacy download --direct en_core_web_$$size-3.4.0 || exit; done; fi

test: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

# The tests that need no Rasa and no download.
test-unit: .venv/installed
	HF_HUB_OFFLINE=1 $(BIN)/pytest tests/unit

# The tests that need no Rasa, with the newest libraries. Delete the environment to upgrade them.
# huggingface_hub 2 raises OverflowError if it inherits a very large timeout.
test-latest: $(LATEST_VENV)/installed
	HF_HUB_ETAG_TIMEOUT=300 $(LATEST_VENV)/bin/python -m pytest tests/unit tests/integration/core

.venv/installed: pyproject.toml
	scripts/create_venv.sh 3.10 .venv --editable '.[rasa,dev]' torch==2.12.1
	touch $@

$(LATEST_VENV)/installed: pyproject.toml
	scripts/create_venv.sh $(LATEST_PYTHON) $(LATEST_VENV) --editable '.[train]' pytest spacy
	touch $@
