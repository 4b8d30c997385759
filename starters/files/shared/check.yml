name: Conformance
on: [push, pull_request]
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: @BUILD@
      # Replace OWNER with whoever hosts the oracle on GitHub. A commit or a tag in place of `main` fixes the suite.
      - uses: OWNER/dicechess-oracle@main
        with:
          port: @RUN@
          arguments: @CHECK@
