# Each target sets up what it needs, in .venv.
PYTHON ?= python3
BIN := .venv/bin
# A test that hangs fails, with its stack.
PYTEST := $(BIN)/pytest --numprocesses=auto --dist=worksteal \
	-o faulthandler_timeout=600 -o faulthandler_exit_on_timeout=true

.PHONY: check test test-all lint types newest

check: .venv/installed
	$(BIN)/monocheck check $(ARGS)

test: .venv/installed
	$(PYTEST) -m "not slow" $(ARGS)

test-all: .venv/installed
	$(PYTEST) $(ARGS)

lint types newest: .venv/installed
	$(BIN)/tox run -e $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[test]' tox
	touch $@
