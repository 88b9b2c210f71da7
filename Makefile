PYTHON ?= python3
BIN := .venv/bin
WEB := lab_site/web
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build test test-browsers lint bench wheels plotting chromium

serve: plotting
	$(BIN)/mkdocs serve

build: plotting
	$(BIN)/mkdocs build --strict

test: lint plotting chromium
	$(BIN)/pytest -n 2 --dist worksteal

# The main journey in Firefox and WebKit. docs/manual/browsers.md says what to install.
test-browsers: plotting
	xvfb-run --auto-servernum $(BIN)/pytest -m other_browsers tests/browser

lint: .venv/installed $(WEB)/node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	cd $(WEB) && npm run --silent check

bench: plotting chromium
	$(BIN)/python -m benchmarks

wheels: .venv/installed
	$(BIN)/lab-site wheels

# Compiles matplotlib for the browser only if it can be neither found nor downloaded.
plotting: .venv/installed
	$(BIN)/lab-site wheels --if-needed

chromium: .venv/installed
	$(BIN)/python -m tests.support.browsers

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[test]"
	touch $@

$(WEB)/node_modules/.package-lock.json: $(WEB)/package-lock.json
	cd $(WEB) && npm ci --no-audit --no-fund
