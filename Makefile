PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run swarm cluster test bench lint docs clean

run: .venv/.engines
	@echo "Other commands: $(BIN)/playhall --help. To share the hall: make run ARGS=\"--host 0.0.0.0\""
	@exec $(BIN)/playhall serve $(ARGS)

swarm: .venv/.swarm
	@exec $(BIN)/playhall swarm view $(ARGS)

# Needs PostgreSQL, Redis and nginx as well.
cluster: .venv/.cluster .venv/.engines
	@exec $(BIN)/python -m scripts.cluster $(ARGS)

test: .venv/.test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

# These need Node.js as well.
bench: .venv/.bench bench/load/node_modules/.package-lock.json
	$(BIN)/python -m bench.peers $(ARGS)

lint: .venv/.lint node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint
	npm run --silent types
	$(BIN)/mkdocs build

# A broken link or anchor, or a page that mkdocs.yml leaves out, fails the build.
docs: .venv/.docs
	$(BIN)/mkdocs build
	@echo "The manual is in build/manual/index.html"

# The hall's data is elsewhere, and stays.
clean:
	rm -rf .venv node_modules bench/load/node_modules build dist .hypothesis .import_linter_cache .mypy_cache .pytest_cache .ruff_cache
	find . -name __pycache__ -type d -prune -exec rm -rf {} +

.venv/.made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Playhall needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -m venv .venv
	@touch $@

.venv/.run: .venv/.made pyproject.toml constraints.txt
	@echo "Installing Playhall into .venv"
	@$(INSTALL) --editable .
	@touch $@

.venv/.engines: .venv/.run
	@echo "Installing the engines of level 6"
	@$(INSTALL) --only-binary numba,llvmlite,numpy --editable '.[engines]' || \
		echo "numba could not be installed on this machine, so the computer plays up to level 5."
	@touch $@

.venv/.swarm: .venv/.run
	@echo "Installing Swarm's processes and visualizer"
	@$(INSTALL) --editable '.[desktop,swarm]'
	@touch $@

.venv/.test: .venv/.run
	@echo "Installing the test tools"
	@$(INSTALL) --editable '.[test]'
	@$(INSTALL) --only-binary open-spiel --editable '.[oracles]' || \
		echo "OpenSpiel or pydraughts has no build for this machine, so the comparisons with them will skip."
	@touch $@

.venv/.cluster: .venv/.run
	@$(INSTALL) --editable '.[cluster]'
	@touch $@

.venv/.bench: .venv/.run
	@$(INSTALL) --editable '.[bench,cluster]'
	@touch $@

.venv/.docs: .venv/.run
	@$(INSTALL) --editable '.[docs]'
	@touch $@

.venv/.lint: .venv/.run
	@echo "Installing the linters"
	@$(INSTALL) --editable '.[lint]'
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent

bench/load/node_modules/.package-lock.json: bench/load/package-lock.json
	cd bench/load && npm ci --silent
