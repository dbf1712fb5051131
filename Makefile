# `make check` is the quick part, for every commit. `make test` is everything.

GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/$(GOLANGCI_VERSION)/golangci-lint
ACTIONLINT_VERSION := v1.7.12
ACTIONLINT := .tools/$(ACTIONLINT_VERSION)/actionlint
EXAMPLE := examples/liarsdice
NODE_MODULES := web/node_modules/.package-lock.json
PEER_MODULES := bench/peers/node_modules/.package-lock.json

.PHONY: test go-test unit program examples check lint fresh web offline site release browser bench bench-server bench-scale bench-stall bench-tools
.NOTPARALLEL:

# The linter has run vet. Many tests mostly wait, so more run at once than there are cores.
GO_TEST := go test -vet=off -p 3 -parallel 4 -timeout 30m
# The packages whose simulations shrink to a sample under the race detector. See internal/effort.
SAMPLED = $(shell go list -f '{{.ImportPath}} {{.TestImports}} {{.XTestImports}}' ./... | awk '/\/(effort|gametest)[] ]/ { print $$1 }')

# Browsers often wait, so the rest runs beside them, once all that both need is built and installed.
test: fresh program examples site
	scripts/need-postgres
	scripts/need-browsers
	scripts/need-flake8
	printf '%s\n' 'lint unit go-test' browser | xargs -L 1 -P 2 $(MAKE) --no-print-directory -o program -o examples -o site

# The three-node test runs whole under the race detector, so once is enough.
go-test:
	scripts/need-postgres
	scripts/need-goreleaser
	GORACE=atexit_sleep_ms=0 $(GO_TEST) -race ./...
	$(GO_TEST) -skip TestThreeNodes $(SAMPLED)
	cd $(EXAMPLE) && $(GO_TEST) ./...

unit: $(NODE_MODULES) program
	cd web && PARLOR_BIN="$(CURDIR)/.tools/parlor" npm run --silent unit

program:
	go build -o .tools/parlor ./cmd/parlor

# The programs that the browser tests play on the plain screen.
examples:
	go build -C examples/liarsdice -o "$(CURDIR)/.tools/liarsdice" .
	go build -o .tools/court ./web/tests/testdata/court

check: lint fresh unit
	scripts/need-postgres
	go test -short ./...
	go test -C $(EXAMPLE) ./...

lint: $(GOLANGCI) $(ACTIONLINT) $(NODE_MODULES)
	go mod tidy -diff
	$(GOLANGCI) run
	GOOS=js GOARCH=wasm $(GOLANGCI) run --tests=false . ./cmd/parlor-wasm ./internal/local
	cd $(EXAMPLE) && go mod tidy -diff && "$(CURDIR)/$(GOLANGCI)" run
	$(ACTIONLINT) .github/workflows/*.yml
	go run -C tools/lint-dockerfile . < Dockerfile
	scripts/need-flake8
	flake8 examples
	cd web && npm run --silent lint && npm run --silent types

# Rebuilds the wire types and web/dist, which are committed.
web: $(NODE_MODULES)
	go run ./tools/wiregen
	cd web && npm run --silent build

fresh: $(NODE_MODULES)
	scripts/check-fresh

# Writes dist/parlor.html, the one file that plays with no server.
offline: $(NODE_MODULES)
	node web/offline/file.js

# Writes dist/site, the same as an installable web app for any static host.
site: offline
	rm -rf dist/site
	node web/offline/site.js

# Writes dist/release. `make release VERSION=v1.2.3 TARGETS=linux/amd64` names it and builds less.
release: offline
	VERSION="$(VERSION)" TARGETS="$(TARGETS)" scripts/release dist/parlor.html dist/release

# `make browser ARGS="--project=webkit"` passes arguments to Playwright.
browser: site program examples
	scripts/need-browsers
	cd web && PARLOR_BIN="$(CURDIR)/.tools/parlor" PARLOR_HTML="$(CURDIR)/dist/parlor.html" \
		LIARSDICE_BIN="$(CURDIR)/.tools/liarsdice" COURT_BIN="$(CURDIR)/.tools/court" \
		PARLOR_SITE="$(CURDIR)/dist/site" npm test -- $(ARGS)

bench:
	go test -run '^$$' -bench . -cpu 1 -p 1 ./...

# These three take flags, such as ARGS="--only parlor --time 5s". ARGS=--help lists them.
bench-server: bench-tools $(PEER_MODULES)
	cd bench/peers && npm run --silent types
	@.tools/load compare $(ARGS)

bench-scale: bench-tools
	@.tools/load scale $(ARGS)

bench-stall: bench-tools
	@.tools/load stall $(ARGS)

bench-tools:
	go build -o .tools/ ./cmd/parlor ./bench/load

$(GOLANGCI):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)

$(NODE_MODULES) $(PEER_MODULES): %/node_modules/.package-lock.json: %/package-lock.json
	@command -v npm >/dev/null || { echo "Install Node.js 20.19 or later, with npm." >&2; exit 1; }
	cd $* && npm ci --no-audit --no-fund
