# Copy this to .github/workflows/ in your port's repository.
name: Dice Chess conformance
on: [push, pull_request]
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Install the oracle
        env:
          ORACLE_GIT_URL: ${{ vars.ORACLE_GIT_URL }}
        run: cargo install --locked --git "$ORACLE_GIT_URL" dicechess-oracle
      # Build your port here, and put its command after the `--`.
      - name: Check the port
        run: |
          dicechess-oracle check --suite-version 5 --jobs 4 \
            --junit report.xml --json report.json --markdown "$GITHUB_STEP_SUMMARY" -- ./my-port
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: conformance
          path: report.*
