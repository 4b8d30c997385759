# Copy this to .github/workflows/ in your port's repository. OWNER is whoever hosts the oracle on GitHub.
name: Conformance
on: [push, pull_request]
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      # Build your port here.
      - uses: OWNER/dicechess-oracle@main
        with:
          port: ./my-port
          arguments: check --jobs 4 --junit report.xml --json report.json
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: conformance
          path: report.*
